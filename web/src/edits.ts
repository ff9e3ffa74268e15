/** Changes to a puzzle. Each works on a copy that the store has made. */

import { type Cell, gridOf, includes, type Puzzle, same } from "./puzzle";

/** A Sudoku's given or a Numberlink's label; 0 takes it away. */
export function putClue(puzzle: Puzzle, [row, column]: Cell, clue: number): void {
  const key = puzzle.genre === "sudoku" ? "givens" : "clues";
  (puzzle[key] ??= gridOf(puzzle, () => 0))[row][column] = clue;
  if (key === "clues" && clue > (puzzle.symbols?.length ?? Infinity)) delete puzzle.symbols;
}

export function removeCircle(puzzle: Puzzle, cell: Cell): void {
  puzzle.circles = puzzle.circles?.filter((circle) => !same(circle.cell, cell));
}

export function putCircle(puzzle: Puzzle, cell: Cell, number?: number): void {
  removeCircle(puzzle, cell);
  (puzzle.circles ??= []).push({ cell, number });
}

/** Joins the shapes that `meet` each other, directly or through others. */
function gathered(shapes: Cell[][], meet: (one: Cell, other: Cell) => boolean): Cell[][] {
  return shapes.reduce<Cell[][]>((apart, shape) => {
    const meets = (cells: Cell[]) => cells.some((one) => shape.some((other) => meet(one, other)));
    const more = apart.filter(meets).flat().filter((cell) => !includes(shape, cell));
    return [...apart.filter((other) => !meets(other)), [...more, ...shape]];
  }, []);
}

const touch = (one: Cell, other: Cell) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]) === 1;

/** A cage that loses some of its cells loses its sum too, and may fall into pieces. */
export function uncage(puzzle: Puzzle, cells: Cell[]): void {
  puzzle.cages = puzzle.cages?.flatMap((cage) => {
    const kept = cage.cells.filter((cell) => !includes(cells, cell));
    if (kept.length === cage.cells.length) return [cage];
    return gathered(kept.map((cell) => [cell]), touch).map((piece) => ({ cells: piece }));
  });
}

export function putCage(puzzle: Puzzle, cells: Cell[]): void {
  uncage(puzzle, cells);
  (puzzle.cages ??= []).push({ cells });
}

/** Where a shape meets its own mirror image, the two are one. */
export const joinOverlapping = (shapes: Cell[][]): Cell[][] => gathered(shapes, same);

/** Gives each stroke's cells the region of its first cell. */
export function spreadRegions(regions: number[][], strokes: Cell[][]): void {
  const labels = strokes.map(([[row, column]]) => regions[row][column]);
  strokes.forEach((cells, at) => {
    for (const [row, column] of cells) regions[row][column] = labels[at];
  });
}

/** Makes a region of each shape, and of each piece that they leave of the old regions. */
export function cutRegions(regions: number[][], shapes: Cell[][]): number[][] {
  shapes.forEach((cells, at) => {
    for (const [row, column] of cells) regions[row][column] = -1 - at;
  });
  const pieces = regions.map((row) => row.map(() => -1));
  let count = 0;
  regions.forEach((labels, top) => labels.forEach((label, left) => {
    if (pieces[top][left] >= 0) return;
    for (const reached: Cell[] = [[top, left]]; reached.length > 0;) {
      const [[row, column]] = reached.splice(-1);
      if (row < 0 || regions.at(row)?.[column] !== label || pieces[row][column] >= 0) continue;
      pieces[row][column] = count;
      reached.push([row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]);
    }
    ++count;
  }));
  return pieces;
}

/** A player's lines as single steps, however the document has them in runs. */
export function stepsOf(runs: Cell[][] = []): Cell[][] {
  return runs.flatMap((run) => run.slice(1).map((cell, at) => [run[at], cell]));
}

/** The same as paths from end to end. Undefined if they branch or close a loop. */
export function pathsOf(runs?: Cell[][]): Cell[][] | undefined {
  const neighbours = new Map<string, Cell[]>();
  const beside = (cell: Cell) => neighbours.get(cell.join()) ?? [];
  const steps = stepsOf(runs);
  for (const [one, other] of steps) {
    neighbours.set(one.join(), [...beside(one), other]).set(other.join(), [...beside(other), one]);
  }
  const paths: Cell[][] = [];
  for (const start of steps.flat()) {
    if (beside(start).length > 2) return undefined;
    if (beside(start).length !== 1) continue;
    const path = [start];
    for (let next: Cell | undefined = beside(start)[0]; next;) {
      const cell: Cell = next;
      next = beside(cell).find((one) => !same(one, path[path.length - 1]));
      neighbours.delete(cell.join());
      path.push(cell);
    }
    paths.push(path);
  }
  return paths.flat().length - paths.length === steps.length ? paths : undefined;
}
