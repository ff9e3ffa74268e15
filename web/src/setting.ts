/** The mode in which a puzzle is drawn. */

import { Analysis } from "./analysis";
import { imagesUnder } from "./api";
import { type Board, digitFor, digitKeys, type Hands } from "./board";
import { byId, causeOf, control, keepVisibleChoice, notify, offer, say, sentence } from "./dom";
import * as edits from "./edits";
import { cageAt, type Cell, circleAt, gridOf, includes, type Puzzle, shapeOf } from "./puzzle";
import type { Store } from "./store";

const HOW: Record<string, string> = {
  digits: "Choose a cell and type a digit. The arrow keys move, and Delete erases.",
  labels: "Choose a cell and type a number. Each number goes in two cells.",
  circles: "Choose a cell and type a number, or O for an empty circle. Delete erases.",
  cages: "Drag out a cage, or use Shift with the arrows and then Enter. Then type its sum.",
  spread: "Drag from a region over the cells that it should take, or use Shift, arrows and Enter.",
  cut: "Drag out a region, or use Shift with the arrows and then Enter.",
};

const HIGHEST_CLUE = 999;

export class Setting implements Hands {
  private readonly tools = byId("tools", HTMLFormElement);
  private readonly details = byId("details", HTMLFormElement);
  private readonly analysis: Analysis;
  /** For each motion of the symmetry, where each cell goes; and what they were asked for. */
  private images: number[][] = [];
  private imagesFor = "";
  private analysed = "";

  constructor(private readonly store: Store, private readonly board: Board, symmetries: string[]) {
    this.analysis = new Analysis(store, board);
    offer(this.details, "symmetry", symmetries);
    this.tools.addEventListener("change", () => this.refresh());
    this.details.addEventListener("input", ({ target }) => this.onDetail(target as HTMLInputElement));
  }

  leave(): void {
    this.analysis.stop();
    this.analysed = "";
  }

  refresh(): void {
    const { puzzle } = this.store;
    this.board.hands = this;
    keepVisibleChoice(this.tools);
    say("clue-tool", { sudoku: "Givens", numberlink: "Numbers" }[puzzle.genre as string] ?? "Circles");
    this.showDetails(puzzle);
    this.offerKeys(puzzle);
    this.fetchImages().catch((error: unknown) => notify(sentence(causeOf(error))));
    const essence = JSON.stringify({ ...puzzle, name: "", author: "" });
    if (essence !== this.analysed) this.analysis.start();
    this.analysed = essence;
  }

  twins(cells: Cell[]): Cell[] {
    return this.mirrored(cells).flat().filter((cell) => !includes(cells, cell));
  }

  stroke(cells: Cell[]): void {
    const { puzzle } = this.store;
    const cage = cageAt(puzzle, cells[0]);
    const shapes = edits.joinOverlapping(this.mirrored(cells));
    if (this.tool === "cages" && cells.length === 1) {
      // A click only chooses; a sum then makes a cage of one cell.
      if (cage) this.board.select(cage.cells, cells[0]);
    } else if (this.tool === "cages") {
      if (this.isOneCage(cells)) return;
      this.store.edit((copy) => shapes.forEach((shape) => edits.putCage(copy, shape)));
      this.board.select(cageAt(this.store.puzzle, cells[0])?.cells ?? cells, this.board.cursor);
    } else if (this.tool === "regions") {
      this.store.edit((copy) => this.paint(copy, cells, shapes));
      this.board.select([this.board.cursor]);
    }
  }

  key(key: string): boolean {
    if (this.tool === "regions") return false;
    if (this.tool === "cages") return this.typeSum(key);
    return this.store.puzzle.genre === "sudoku" ? this.typeGiven(key) : this.typeClue(key);
  }

  private get tool(): string {
    return control(this.tools, "tool").value;
  }

  private isOneCage(cells: Cell[]): boolean {
    const cage = cageAt(this.store.puzzle, cells[0]);
    return cage?.cells.length === cells.length && cells.every((cell) => includes(cage.cells, cell));
  }

  /** The cells under each motion, starting with themselves. */
  private mirrored(cells: Cell[]): Cell[][] {
    const [, columns] = shapeOf(this.store.puzzle);
    const cellAt = (index: number): Cell => [Math.floor(index / columns), index % columns];
    return [cells, ...this.images.slice(1).map((image) =>
      cells.map(([row, column]) => cellAt(image[row * columns + column])))];
  }

  private paint(puzzle: Puzzle, cells: Cell[], shapes: Cell[][]): void {
    if (puzzle.genre === "wataridori") {
      puzzle.regions = edits.cutRegions(puzzle.regions as number[][], shapes);
    } else if (cells.length > 1) {
      // The usual boxes are only implied, and a Latin square starts from its rows.
      const drawn = this.board.drawing?.regions ?? [];
      const size = puzzle.size ?? 0;
      const regions = Array.isArray(puzzle.regions)
        ? puzzle.regions : gridOf(puzzle, ([row, column]) => drawn.at(row * size + column) ?? row);
      edits.spreadRegions(regions, this.mirrored(cells));
      puzzle.regions = regions;
    }
  }

  private typeGiven(key: string): boolean {
    const digit = digitFor(key, this.store.puzzle, this.board);
    if (digit === undefined) return false;
    // No digit can be mirrored, so the twins are only shown; erasing reaches them.
    const cells = digit === 0 ? this.mirrored(this.board.selection).flat() : [this.board.cursor];
    this.store.edit((copy) => cells.forEach((cell) => edits.putClue(copy, cell, digit)));
    return true;
  }

  private typeClue(key: string): boolean {
    const number = /^\d$/.test(key) ? this.board.numberAfter(key, HIGHEST_CLUE) : undefined;
    const hasCircles = this.store.puzzle.genre !== "numberlink";
    if (number === undefined && key !== "Delete" && !(hasCircles && /^[oO ]$/.test(key))) return false;
    const { cursor, selection } = this.board;
    this.store.edit((copy) => {
      for (const cell of key === "Delete" ? this.mirrored(selection).flat() : []) {
        if (hasCircles) edits.removeCircle(copy, cell);
        else edits.putClue(copy, cell, 0);
      }
      if (key === "Delete") return;
      if (!hasCircles) edits.putClue(copy, cursor, number ?? 0);
      for (const twin of hasCircles ? this.twins([cursor]) : []) {
        if (!circleAt(copy, twin)) edits.putCircle(copy, twin);
      }
      if (hasCircles) edits.putCircle(copy, cursor, number);
    });
    return true;
  }

  private typeSum(key: string): boolean {
    const { cursor, selection } = this.board;
    if (key === "Delete") {
      const caged = selection.flatMap((cell) => cageAt(this.store.puzzle, cell)?.cells ?? []);
      this.store.edit((copy) => edits.uncage(copy, this.mirrored(caged).flat()));
      return true;
    }
    if (!/^\d$/.test(key)) return false;
    const size = this.store.puzzle.size ?? 0;
    const sum = this.board.numberAfter(key, Math.max(99, size * size));
    const isNew = selection.length > 1 ? !this.isOneCage(selection) : !cageAt(this.store.puzzle, cursor);
    this.store.edit((copy) => {
      const shapes = isNew ? edits.joinOverlapping(this.mirrored(selection)) : [];
      for (const shape of shapes) edits.putCage(copy, shape);
      const cage = cageAt(copy, cursor);
      if (cage) cage.sum = sum > 0 ? sum : undefined;
    });
    return true;
  }

  private offerKeys({ genre, size = 0, symbols }: Puzzle): void {
    const numbers = digitKeys(10);
    if (this.tool === "cages") this.board.offerKeys(numbers, HOW.cages);
    else if (this.tool === "regions") this.board.offerKeys([], genre === "sudoku" ? HOW.spread : HOW.cut);
    else if (genre === "sudoku") this.board.offerKeys(digitKeys(size, symbols), HOW.digits);
    else if (genre === "numberlink") this.board.offerKeys(numbers, HOW.labels);
    else this.board.offerKeys(["o", ...numbers], HOW.circles);
  }

  private showDetails(puzzle: Puzzle): void {
    for (const name of ["name", "author"] as const) {
      const field = control(this.details, name);
      if (field.value !== (puzzle[name] ?? "")) field.value = puzzle[name] ?? "";
    }
    control(this.details, "diagonals").checked = puzzle.diagonals === true;
    control(this.details, "latin").checked = puzzle.regions === "none";
    control(this.details, "latin").disabled = Array.isArray(puzzle.regions);
    control(this.details, "fill").checked = puzzle.rules?.fill === true;
    control(this.details, "apart").checked = puzzle.rules?.self_touch === false;
  }

  private onDetail({ name, value, checked }: HTMLInputElement): void {
    if (name === "symmetry") this.refresh();
    if (name === "name" || name === "author") {
      this.store.annotate((copy) => (copy[name] = value || undefined), name);
      return;
    }
    this.store.edit((copy) => {
      if (name === "diagonals") copy.diagonals = checked || undefined;
      if (name === "latin") copy.regions = checked ? "none" : undefined;
      if (name === "fill") copy.rules = { ...copy.rules, fill: checked };
      if (name === "apart") copy.rules = { ...copy.rules, self_touch: !checked };
    });
  }

  private async fetchImages(): Promise<void> {
    const choice = control(this.details, "symmetry");
    const [rows, columns] = shapeOf(this.store.puzzle);
    const wanted = [choice.value, rows, columns].join();
    if (wanted === this.imagesFor) return;
    this.imagesFor = wanted;
    this.images = [];
    try {
      const images = await imagesUnder(choice.value, rows, columns);
      if (wanted === this.imagesFor) this.images = images;
    } catch (error) {
      choice.value = "none";
      throw error;
    } finally {
      this.board.select(this.board.selection, this.board.cursor);
    }
  }
}
