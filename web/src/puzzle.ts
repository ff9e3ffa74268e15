/** The puzzle document of docs/formats.md, and what the verbs say about one. */

export type Cell = [row: number, column: number];
export type Genre = "sudoku" | "numberlink" | "wataridori" | "mintonette";
export type Solution = number[][] | Cell[][];

export interface Cage { cells: Cell[]; sum?: number }
export interface Circle { cell: Cell; number?: number }

export interface State {
  entries?: number[][];
  candidates?: number[][][];
  lines?: Cell[][];
  crosses?: Cell[][];
}

export interface Step { technique: string; where: string; text: string }

export interface Puzzle {
  genre: Genre;
  name?: string;
  author?: string;
  size?: number;
  rows?: number;
  columns?: number;
  symbols?: string;
  givens?: number[][];
  clues?: number[][];
  regions?: number[][] | "none";
  cages?: Cage[];
  circles?: Circle[];
  diagonals?: boolean;
  rules?: { fill?: boolean; self_touch?: boolean };
  solution?: Solution;
  state?: State;
  meta?: {
    step?: Step;
    added?: Cell[];
    unavoidable?: Cell[];
    lower_bound?: number;
    [key: string]: unknown;
  };
}

/** The fields of all the verbs' results. */
export interface Result {
  status: string;
  error?: string;
  solution?: Solution;
  count?: string;
  faults?: { rule: string; cells: Cell[]; text: string }[];
  grade?: string;
  rating?: number;
  steps?: Step[];
  redundant?: Cell[];
}

export const isPuzzle = (one: Puzzle | Result | undefined): one is Puzzle =>
  one !== undefined && !("status" in one);

export function shapeOf(puzzle: Puzzle): [rows: number, columns: number] {
  const rows = puzzle.clues ?? (puzzle.genre === "wataridori" ? puzzle.regions : undefined);
  if (Array.isArray(rows)) return [rows.length, rows[0].length];
  return [puzzle.size ?? puzzle.rows ?? 0, puzzle.size ?? puzzle.columns ?? 0];
}

export function gridOf<T>(puzzle: Puzzle, value: (cell: Cell) => T): T[][] {
  const [rows, columns] = shapeOf(puzzle);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => value([row, column])));
}

export function emptyPuzzle(genre: Genre, rows: number, columns: number): Puzzle {
  if (genre === "sudoku") return { genre, size: rows };
  if (genre === "mintonette") return { genre, rows, columns };
  const zeros = gridOf({ genre: "mintonette", rows, columns }, () => 0);
  return genre === "numberlink" ? { genre, clues: zeros } : { genre, regions: zeros };
}

export const same = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];
export const includes = (cells: Cell[], cell: Cell): boolean => cells.some((one) => same(one, cell));

export const cageAt = (puzzle: Puzzle, cell: Cell): Cage | undefined =>
  puzzle.cages?.find((cage) => includes(cage.cells, cell));

export const circleAt = (puzzle: Puzzle, cell: Cell): Circle | undefined =>
  puzzle.circles?.find((circle) => same(circle.cell, cell));

/** The puzzle as it is set, without what a player has written. */
export const unplayed = (puzzle: Puzzle): Puzzle => ({ ...puzzle, state: undefined });

/** For whoever cannot see the board. */
export function describe(puzzle: Puzzle, cell: Cell): string {
  const [row, column] = cell;
  const clue = (puzzle.givens ?? puzzle.clues)?.[row]?.[column];
  const entry = puzzle.state?.entries?.[row]?.[column];
  const [circle, cage] = [circleAt(puzzle, cell), cageAt(puzzle, cell)];
  const symbols = Array.from(puzzle.symbols ?? "");
  const contents = [
    clue && `given ${symbols.at(clue - 1) ?? clue}`,
    entry && `entry ${symbols.at(entry - 1) ?? entry}`,
    circle && `circle ${circle.number ?? "with no number"}`,
    cage && `cage of ${cage.cells.length} with ${cage.sum === undefined ? "no sum" : cage.sum}`,
  ].filter(Boolean);
  return `Row ${row + 1}, column ${column + 1}: ${contents.join(", ") || "empty"}`;
}
