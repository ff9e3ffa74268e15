/** What can be said about the puzzle being set. The verdict comes first, and an edit cancels all. */

import { examine, type Options, run } from "./api";
import type { Board } from "./board";
import { byId, counted, Latest, make, part, say, sentence } from "./dom";
import { type Cell, isPuzzle, type Puzzle, type Result, type Solution, unplayed } from "./puzzle";
import type { Store } from "./store";

const MOST_COUNTED = 100_000;
const BRIEFLY = { "time-limit": 3 };

/** A quick verdict replaces the last one without a flicker between them. */
const PATIENCE_MILLISECONDS = 150;

const VERDICTS: Partial<Record<string, string>> = {
  unique: "Unique", multiple: "Several solutions", none: "No solution", unknown: "Undecided",
  draft: "Not a puzzle yet", working: "Working…",
};

interface Knowledge {
  solution?: Solution;
  possible?: number[][][];
  clashes?: Cell[];
  differences?: Cell[];
  redundant?: Cell[];
  repaired?: Puzzle;
}

export class Analysis {
  private readonly task = new Latest((cause) => this.announce("unknown", cause));
  private readonly overlays = byId("overlays", HTMLFieldSetElement);
  private readonly repair = byId("repair", HTMLButtonElement);
  private known: Knowledge = {};
  private isPreviewing = false;

  constructor(private readonly store: Store, private readonly board: Board) {
    this.overlays.addEventListener("change", () => this.start());
    this.repair.addEventListener("click", () => {
      const givens = this.known.repaired?.givens;
      if (givens) store.edit((puzzle) => (puzzle.givens = givens));
      part("board").focus();
    });
    for (const type of ["pointerenter", "focus", "pointerleave", "blur"]) {
      this.repair.addEventListener(type, () => {
        this.isPreviewing = type === "pointerenter" || type === "focus";
        this.mark();
      });
    }
  }

  stop(): void {
    this.task.cancel();
    this.known = {};
    this.board.mark({});
  }

  start(): void {
    this.stop();
    this.repair.hidden = true;
    part("findings").replaceChildren();
    this.draw();
    this.task.start((signal) => this.analyse(unplayed(this.store.puzzle), signal));
  }

  private shows(name: string): boolean {
    return (this.overlays.elements.namedItem(name) as HTMLInputElement).checked;
  }

  private draw(): void {
    const solution = this.shows("solution") ? this.known.solution : undefined;
    const state = this.known.possible && { candidates: this.known.possible };
    this.board.show({ ...this.store.puzzle, solution, state }, solution !== undefined);
  }

  private mark(): void {
    const { clashes = [], differences = [], redundant = [], repaired } = this.known;
    this.board.mark({
      clash: clashes,
      difference: this.shows("differences") ? differences : [],
      redundant: this.shows("redundant") ? redundant : [],
      addition: (this.isPreviewing ? repaired?.meta?.added : undefined) ?? [],
    });
  }

  private announce(status: string, reason = ""): void {
    part("verdict").dataset.status = status;
    say("verdict", VERDICTS[status] ?? status);
    say("reason", reason && sentence(reason));
  }

  private report(term: string, text: string): void {
    part("findings").append(make("dt", { textContent: term }), make("dd", { textContent: text }));
    this.mark();
  }

  private async analyse(stated: Puzzle, signal: AbortSignal): Promise<void> {
    const puzzle = { ...stated, solution: undefined };
    if (puzzle.genre !== "sudoku" && !puzzle.circles?.length && !puzzle.clues?.flat().some(Boolean)) {
      this.announce("draft", "there is nothing to join");
      return;
    }
    const timer = setTimeout(() => this.announce("working"), PATIENCE_MILLISECONDS);
    const { results: [solved] } = await run("solve", puzzle, { threads: 1, "time-limit": 60 }, signal)
      .finally(() => clearTimeout(timer));
    if (solved.error !== undefined) {
      this.announce("draft", solved.error.replace(/^input:\d+: /, ""));
      return;
    }
    this.announce(solved.status, solved.status === "unknown" ? "a minute was not enough" : "");
    this.known.solution = solved.solution;
    if (this.shows("solution")) this.draw();

    const ask = <T = Result>(verb: string, options: Options = {}) =>
      examine<T>(verb, puzzle, options, signal);
    if (solved.status === "none") await this.explain(ask);
    if (solved.status === "none" || solved.status === "unknown") return;
    const isSudoku = puzzle.genre === "sudoku";
    await Promise.all([
      solved.status === "unique" ? this.rate(ask, isSudoku) : this.measure(ask, isSudoku),
      isSudoku && this.shows("possible") && this.findPossible(ask),
    ]);
  }

  private async explain(ask: Ask): Promise<void> {
    const { faults = [] } = await ask("check");
    this.known.clashes = faults.flatMap((fault) => fault.cells);
    say("reason", faults.slice(0, 3).map((fault) => sentence(fault.text)).join(" "));
    this.mark();
  }

  private async rate(ask: Ask, isSudoku: boolean): Promise<void> {
    const { grade, rating } = await ask("grade");
    this.report("Grade", grade ? `${grade}, rated ${rating?.toFixed(1) ?? ""}` : "not found in time");
    if (!isSudoku || !this.store.puzzle.givens?.flat().some(Boolean)) return;
    const { status, redundant = [] } = await ask("minimize", { redundant: true });
    this.known.redundant = redundant;
    const some = `${counted(redundant.length, "given")} could each go`;
    const text = redundant.length > 0 ? some : "none; every given is needed";
    this.report("Redundant", status === "ok" ? text : "not found in time");
  }

  private async measure(ask: Ask, isSudoku: boolean): Promise<void> {
    const { faults = [] } = await ask("check");
    this.known.differences = faults.flatMap((fault) => fault.cells);
    this.report("Two differ in", counted(this.known.differences.length, "cell"));
    const { status, count } = await ask("count", { limit: MOST_COUNTED, "time-limit": 1 });
    const number = Math.max(Number(count), 2).toLocaleString("en");
    this.report("Solutions", status === "exact" ? number : `${number} or more`);
    if (!isSudoku) return;
    const repaired = await ask<Puzzle | Result>("repair", BRIEFLY);
    if (!isPuzzle(repaired)) return;
    this.known.repaired = repaired;
    const [added, least] = [repaired.meta?.added?.length ?? 0, repaired.meta?.lower_bound ?? 0];
    this.report("Fewest to add", least < added ? `${least} to ${added} givens` : counted(added, "given"));
    this.repair.textContent = `Add ${counted(added, "given")}`;
    this.repair.hidden = false;
  }

  private async findPossible(ask: Ask): Promise<void> {
    const marked = await ask<Puzzle | Result>("candidates");
    if (!isPuzzle(marked)) this.report("Digits", "not found in time");
    else this.known.possible = marked.state?.candidates;
    this.draw();
  }
}

type Ask = <T = Result>(verb: string, options?: Options) => Promise<T>;
