/** The mode in which a puzzle is solved, with hints or step by step. */

import { causeIn, examine, run } from "./api";
import { type Board, digitFor, digitKeys, type Hands } from "./board";
import { byId, control, Latest, part, say } from "./dom";
import { pathsOf, stepsOf } from "./edits";
import { type Cell, gridOf, includes, isPuzzle, type Puzzle, type Result, unplayed } from "./puzzle";
import type { Store } from "./store";

const HOW = {
  digits: "Choose cells and type a digit. The space bar switches to pencil marks and back.",
  paths: "Drag to draw a path and again to rub it out, or use Shift with the arrows.",
};

const NOT_UNIQUE: Partial<Record<string, string>> = {
  multiple: "This puzzle has several solutions, so no step is forced.",
  none: "This puzzle has no solution.",
};

const whyNot = ({ status }: Result): string => NOT_UNIQUE[status] ?? "None was found in time.";
const inWords = (technique: string): string => technique.replaceAll("-", " ");

/** What the player has written, if it could be a whole solution. */
function answerIn(puzzle: Puzzle): Puzzle["solution"] {
  const { entries, lines } = puzzle.state ?? {};
  if (!entries) return lines?.length ? pathsOf(lines) : undefined;
  const grid = gridOf(puzzle, ([row, column]) => (puzzle.givens?.[row][column] ?? 0) || entries[row][column]);
  return grid.flat().includes(0) ? undefined : grid;
}

export class Playing implements Hands {
  private readonly pens = byId("pens", HTMLFormElement);
  private readonly slider = byId("step", HTMLInputElement);
  private readonly hints = new Latest((cause) => say("hint", cause));
  private readonly explanation = new Latest((cause) => say("step-text", cause));
  /** A draft that is no puzzle yet simply is not solved. */
  private readonly referee = new Latest(() => undefined);
  private steps: Puzzle[] = [];
  private drag = { number: 0, erases: false, trail: [] as Cell[] };

  constructor(private readonly store: Store, private readonly board: Board) {
    for (const button of document.querySelectorAll<HTMLElement>("[data-level]")) {
      button.addEventListener("click", () => this.hint(Number(button.dataset.level)));
    }
    const on = (id: string, action: () => void) => part(id).addEventListener("click", action);
    on("apply-hint", () => this.applyHint());
    on("restart", () => store.open(unplayed(store.puzzle)));
    on("explain", () => this.explain());
    on("step-back", () => this.showStep(this.slider.valueAsNumber - 1));
    on("step-on", () => this.showStep(this.slider.valueAsNumber + 1));
    on("leave-walk", () => {
      this.refresh();
      part("explain").focus();
    });
    this.slider.addEventListener("input", () => this.showStep(this.slider.valueAsNumber));
  }

  leave(): void {
    for (const task of [this.hints, this.explanation, this.referee]) task.cancel();
    for (const id of ["hint", "step-text", "outcome"]) say(id, "");
    this.steps = [];
    part("walk").hidden = part("apply-hint").hidden = true;
    part("explain").hidden = false;
  }

  refresh(): void {
    const { puzzle } = this.store;
    this.leave();
    this.board.hands = this;
    if (puzzle.size) this.board.offerKeys(digitKeys(puzzle.size, puzzle.symbols), HOW.digits);
    else this.board.offerKeys([], HOW.paths);
    this.board.show(puzzle, false, ({ kind, rules }) => {
      say("play-title", puzzle.name ?? kind);
      say("rules", rules.join(" "));
    });
    const solution = answerIn(puzzle);
    if (!solution) return;
    this.referee.start(async (signal) => {
      const { faults = [] } = await examine("check", { ...unplayed(puzzle), solution }, {}, signal);
      const isRight = faults.every(({ rule }) => rule === "solution_is_unique");
      if (isRight) say("outcome", "Solved. Well done!");
      else if (puzzle.genre === "sudoku") say("hint", "The grid is full, but something is wrong.");
    });
  }

  stroke(): void {
    if (this.store.puzzle.genre !== "sudoku") this.board.select([this.board.cursor]);
  }

  step(from: Cell, to: Cell, isFirst: boolean): void {
    if (this.store.puzzle.genre === "sudoku" || this.steps.length > 0) return;
    const isOther = (line: Cell[]) => !includes(line, from) || !includes(line, to);
    const lines = stepsOf(this.store.puzzle.state?.lines);
    if (isFirst) this.drag = { number: this.drag.number + 1, erases: !lines.every(isOther), trail: [] };
    const { trail } = this.drag;
    const goesBack = includes(trail.slice(-1), to);
    this.drag.trail = goesBack ? trail.slice(0, -1) : [...trail, from];
    this.store.annotate((copy) => {
      const drawn = this.drag.erases || goesBack ? [] : [[from, to]];
      const crosses = copy.state?.crosses && stepsOf(copy.state.crosses).filter(isOther);
      copy.state = { ...copy.state, lines: [...lines.filter(isOther), ...drawn], crosses };
    }, `drag ${this.drag.number}`);
  }

  key(key: string): boolean {
    const { puzzle } = this.store;
    if (puzzle.genre !== "sudoku" || this.steps.length > 0) return false;
    const pen = control(this.pens, "pen");
    if (key === " ") pen.value = pen.value === "marks" ? "digits" : "marks";
    const digit = digitFor(key, puzzle, this.board);
    if (digit === undefined) return key === " ";
    const cells = this.board.selection.filter(([row, column]) => !puzzle.givens?.[row][column]);
    const isMark = digit > 0 && pen.value === "marks";
    this.store.annotate((copy) => {
      const state = (copy.state ??= {});
      const entries = (state.entries ??= gridOf(copy, () => 0));
      if (isMark) state.candidates ??= gridOf(copy, () => []);
      const hasMark = cells.every(([row, column]) => state.candidates?.[row][column].includes(digit));
      for (const [row, column] of cells) {
        entries[row][column] = isMark ? 0 : digit;
        if (!state.candidates) continue;
        const others = state.candidates[row][column].filter((mark) => isMark && mark !== digit);
        state.candidates[row][column] = isMark && !hasMark ? [...others, digit] : others;
      }
    });
    return true;
  }

  private hint(level: number): void {
    const { puzzle } = this.store;
    this.refresh();
    this.hints.start(async (signal) => {
      const result = await examine("hint", puzzle, {}, signal);
      const { steps } = result;
      if (!steps?.length) {
        say("hint", steps ? "There is nothing left to do." : whyNot(result));
        return;
      }
      const [step] = steps;
      const whole = steps.map(({ text }) => text).join(" ");
      say("hint", [step.where, `${step.where} Try: ${inWords(step.technique)}.`, whole][level - 1]);
      part("apply-hint").hidden = level < 3;
      if (level === 3) this.board.show({ ...puzzle, meta: { step } });
    });
  }

  private applyHint(): void {
    this.hints.start(async (signal) => {
      const options = { apply: true };
      const applied = await examine<Puzzle | Result>("hint", this.store.puzzle, options, signal);
      if (isPuzzle(applied)) this.store.annotate((copy) => (copy.state = applied.state));
      part("board").focus();
    });
  }

  private explain(): void {
    say("step-text", "Working…");
    this.explanation.start(async (signal) => {
      const options = { steps: true, format: "document", "time-limit": 120 };
      const reply = await run<Puzzle | Result>("grade", unplayed(this.store.puzzle), options, signal);
      if (reply.exit === 2) throw new Error(causeIn(reply));
      const first = reply.results.at(0);
      if (!isPuzzle(first)) throw new Error(first ? whyNot(first) : "there is nothing to do");
      this.steps = reply.results.filter(isPuzzle);
      this.slider.max = String(this.steps.length);
      part("explain").hidden = true;
      part("walk").hidden = false;
      part("step-on").focus();
      this.showStep(1);
    });
  }

  private showStep(wanted: number): void {
    const number = Math.max(1, Math.min(wanted, this.steps.length));
    const shown = this.steps[number - 1];
    const { technique = "", text = "" } = shown.meta?.step ?? {};
    this.slider.valueAsNumber = number;
    say("step-text", `Step ${number} of ${this.steps.length}, ${inWords(technique)}. ${text}`);
    this.board.show(shown);
  }
}
