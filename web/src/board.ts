/** The board on the page: its figure, its marks, and what pointer and keyboard do to it. */

import { draw, type Drawing } from "./api";
import { Latest, make, part, say } from "./dom";
import { figureOf, svg } from "./figure";
import { type Cell, describe, includes, type Puzzle, same } from "./puzzle";
import type { Store } from "./store";

/** What a mode does with the board. */
export interface Hands {
  /** A drag has ended, or Enter was pressed, on these cells in the order that they were taken. */
  stroke(cells: Cell[]): void;
  /** A drag, or Shift and an arrow, has gone on to a neighbour. */
  step?(from: Cell, to: Cell, isFirst: boolean): void;
  /** A character, or "Delete". False if it means nothing here. */
  key(key: string): boolean;
  /** The cells that an edit of these would change too. */
  twins?(cells: Cell[]): Cell[];
}

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
};

/** Digits that follow each other sooner than this make one number. */
const TYPING_MILLISECONDS = 1500;

export class Board {
  hands: Hands = { stroke: () => undefined, key: () => false };
  cursor: Cell = [0, 0];
  selection: Cell[] = [[0, 0]];
  drawing?: Drawing;

  private readonly root = part("board");
  private readonly overlay = svg("g", {});
  private readonly painter = new Latest();
  private marks: Record<string, Cell[]> = {};
  private puzzle?: Puzzle;
  private typed: { number: number; time: number; before?: Puzzle } = { number: 0, time: -Infinity };
  private pointer?: number;

  constructor(private readonly store: Store) {
    this.root.addEventListener("keydown", (event) => this.onKey(event));
    this.root.addEventListener("pointerdown", (event) => this.onPress(event));
    this.root.addEventListener("pointermove", (event) => this.onDrag(event));
    this.root.addEventListener("pointerup", (event) => {
      if (event.pointerId !== this.pointer) return;
      this.pointer = undefined;
      this.hands.stroke(this.selection);
    });
    this.root.addEventListener("pointercancel", () => (this.pointer = undefined));
  }

  /** A later call wins, even if this one's figure comes after it. */
  show(puzzle: Puzzle, withSolution = false, then?: (drawing: Drawing) => void): void {
    this.puzzle = puzzle;
    this.painter.start(async (signal) => {
      const drawing = await draw(puzzle, signal, withSolution);
      const { rows, columns } = (this.drawing = drawing);
      const figure = figureOf(drawing);
      figure.append(this.overlay);
      this.root.replaceChildren(figure);
      this.root.style.setProperty("--aspect", String(columns / rows));
      const isOff = this.selection.some(([row, column]) => row >= rows || column >= columns);
      if (isOff) this.select([[0, 0]]);
      this.decorate();
      then?.(drawing);
    });
  }

  /** Tints cells, by the classes of the style sheet. */
  mark(marks: Record<string, Cell[]>): void {
    this.marks = marks;
    this.decorate();
  }

  select(cells: Cell[], cursor = cells[cells.length - 1]): void {
    this.selection = cells;
    this.cursor = cursor;
    this.typed.time = -Infinity;
    this.decorate();
  }

  /**
   * The number that this digit makes with those just typed here, if that is at most `most`. What
   * those did is then taken back.
   */
  numberAfter(digit: string, most: number): number {
    const longer = 10 * this.typed.number + Number(digit);
    const goesOn = performance.now() - this.typed.time < TYPING_MILLISECONDS && longer <= most;
    if (goesOn && this.typed.before) this.store.retractTo(this.typed.before);
    const before = this.store.puzzle;
    this.typed = { number: goesOn ? longer : Number(digit), time: performance.now(), before };
    return this.typed.number;
  }

  /** Buttons for whoever has no keyboard. */
  offerKeys(keys: string[], how: string): void {
    say("how", how);
    const pad = part("keypad");
    if (pad.dataset.keys === keys.join()) return;
    pad.dataset.keys = keys.join();
    const faces: Partial<Record<string, string[]>> = { Delete: ["⌫", "Erase"], o: ["◯", "Circle"] };
    pad.replaceChildren(...keys.map((key) => make("button", {
      textContent: faces[key]?.[0] ?? key,
      ariaLabel: faces[key]?.[1] ?? key,
      // The board takes the same keys, so these would only lengthen the way to the next control.
      tabIndex: -1,
      onmousedown: (event) => event.preventDefault(),
      onclick: () => this.press(key),
    })));
  }

  private press(key: string): boolean {
    if (!/^\d$/.test(key)) this.typed.time = -Infinity;
    return this.hands.key(key);
  }

  private decorate(): void {
    const twins = this.hands.twins?.(this.selection) ?? [];
    const layers = { ...this.marks, twin: twins, selected: this.selection };
    const square = ([row, column]: Cell) => `M${column},${row}h1v1h-1z`;
    const [y, x] = this.cursor;
    this.overlay.replaceChildren(
      ...Object.entries(layers).map(([name, cells]) =>
        svg("path", { class: name, d: cells.map(square).join("") })),
      svg("rect", { class: "cursor", x: x + 0.035, y: y + 0.035, width: 0.93, height: 0.93 }));
    const text = this.puzzle ? describe(this.puzzle, this.cursor) : "";
    if (part("cursor").textContent !== text) say("cursor", text);
  }

  private within([row, column]: Cell): Cell {
    const clamp = (value: number, count = 1) => Math.max(0, Math.min(value, count - 1));
    return [clamp(row, this.drawing?.rows), clamp(column, this.drawing?.columns)];
  }

  private cellAt({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width } = this.root.getBoundingClientRect();
    const side = width / (this.drawing?.columns ?? 1);
    return this.within([Math.floor((clientY - top) / side), Math.floor((clientX - left) / side)]);
  }

  /** A quick pointer skips cells, so this walks there. */
  private extendTo(target: Cell): void {
    while (!same(this.cursor, target)) {
      const from = this.cursor;
      const [down, across] = [target[0] - from[0], target[1] - from[1]];
      const to: Cell = Math.abs(down) > Math.abs(across)
        ? [from[0] + Math.sign(down), from[1]] : [from[0], from[1] + Math.sign(across)];
      const isFirst = this.selection.length === 1;
      this.select(includes(this.selection, to) ? this.selection : [...this.selection, to], to);
      this.hands.step?.(from, to, isFirst);
    }
  }

  private onPress(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.pointer = event.pointerId;
    this.root.setPointerCapture(event.pointerId);
    this.root.focus({ preventScroll: true });
    this.select([this.cellAt(event)]);
  }

  private onDrag(event: PointerEvent): void {
    if (event.pointerId === this.pointer) this.extendTo(this.cellAt(event));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = this.within([this.cursor[0] + arrow[0], this.cursor[1] + arrow[1]]);
      if (event.shiftKey) this.extendTo(next);
      else this.select([next]);
    } else if (event.key === "Enter") {
      this.hands.stroke(this.selection);
    } else if (event.key === "Escape") {
      this.select([this.cursor]);
    } else if (!this.press(event.key === "Backspace" ? "Delete" : event.key)) {
      return;
    }
    event.preventDefault();
  }
}

/** The keys for a Sudoku's digits. Without symbols, those above 9 are typed as two figures. */
export const digitKeys = (size: number, symbols = "1234567890"): string[] =>
  [...Array.from(symbols).slice(0, size), "Delete"];

/** The digit that a key stands for in a Sudoku; undefined if it is none, and 0 to erase. */
export function digitFor(key: string, puzzle: Puzzle, board: Board): number | undefined {
  const size = puzzle.size ?? 0;
  const symbol = key.length === 1 ? puzzle.symbols?.toUpperCase().indexOf(key.toUpperCase()) : -1;
  if (symbol !== undefined && symbol >= 0) return symbol + 1;
  if (key === "Delete") return 0;
  const digit = /^\d$/.test(key) ? board.numberAfter(key, size) : Infinity;
  return digit <= size ? digit : undefined;
}
