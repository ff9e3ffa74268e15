/** The puzzle at hand, its history and the collection. All of it outlives a reload. */

import { notify } from "./dom";
import { emptyPuzzle, type Puzzle } from "./puzzle";

const KEY = "gridsmith.workbench.1";
const MOST_UNDOS = 500;
const MOST_UNDOS_KEPT = 30;

interface Work {
  puzzle: Puzzle;
  past: Puzzle[];
  future: Puzzle[];
  collection: Puzzle[];
  /** What last left the collection, so that it can be brought back. */
  removed: Puzzle[];
  /** The values of the page's controls. */
  settings: Partial<Record<string, string | boolean>>;
}

function storedIn(storage: () => Storage): Partial<Work> {
  try {
    return JSON.parse(storage().getItem(KEY) ?? "{}") as Partial<Work>;
  } catch {
    return {};
  }
}

/** Each tab has its own puzzle and history. A new one starts from those that were saved last. */
function restored(): Work {
  const puzzle = emptyPuzzle("sudoku", 9, 9);
  const fresh = { puzzle, past: [], future: [], collection: [], removed: [], settings: {} };
  return { ...fresh, ...storedIn(() => localStorage), ...storedIn(() => sessionStorage) };
}

/** The puzzle as a solver should get it, after the `#` of the page's address. */
export function fragmentOf(puzzle: Puzzle): string {
  const json = JSON.stringify({ ...puzzle, solution: undefined, state: undefined });
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  return `#${btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws if it is damaged. What it gives has yet to be checked. */
export function puzzleIn(fragment: string): Puzzle {
  const bytes = atob(fragment.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
  const json = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  return { genre: "sudoku", ...(JSON.parse(json) as Partial<Puzzle>) };
}

export class Store {
  readonly work = restored();
  onChange: () => void = () => undefined;
  onCollect: () => void = () => undefined;

  private lastGroup?: string;

  constructor(private readonly learnedKeys: string[]) {
    // Another tab's additions must not be saved over.
    addEventListener("storage", () => {
      const { collection, removed } = restored();
      Object.assign(this.work, { collection, removed });
      this.onCollect();
    });
  }

  get puzzle(): Puzzle {
    return this.work.puzzle;
  }

  /** Neighbouring changes of one `group`, such as the letters of a title, are undone together. */
  open(puzzle: Puzzle, group?: string): void {
    if (JSON.stringify(puzzle) === JSON.stringify(this.puzzle)) return;
    if (group === undefined || group !== this.lastGroup) this.work.past.push(this.puzzle);
    this.work.past.splice(0, this.work.past.length - MOST_UNDOS);
    this.work.future = [];
    this.settle(puzzle, group);
  }

  /** For a change that leaves the rules and clues alone. */
  annotate(change: (copy: Puzzle) => void, group?: string): void {
    const copy = structuredClone(this.puzzle);
    change(copy);
    this.open(copy, group);
  }

  /** For one that makes it another puzzle, so that what was known of the old one goes. */
  edit(change: (copy: Puzzle) => void): void {
    const copy = structuredClone(this.puzzle);
    change(copy);
    if (JSON.stringify(copy) === JSON.stringify(this.puzzle)) return;
    const own = Object.entries(copy.meta ?? {}).filter(([key]) => !this.learnedKeys.includes(key));
    const meta = own.length > 0 ? Object.fromEntries(own) : undefined;
    this.open({ ...copy, solution: undefined, state: undefined, meta });
  }

  travel(direction: "undo" | "redo"): void {
    const { past, future } = this.work;
    const [from, to] = direction === "undo" ? [past, future] : [future, past];
    const puzzle = from.pop();
    if (puzzle === undefined) return;
    to.push(this.puzzle);
    this.settle(puzzle);
  }

  /** Takes back the last change without a trace, if it was made to this puzzle. */
  retractTo(puzzle: Puzzle): void {
    if (this.work.past.at(-1) !== puzzle) return;
    this.work.past.pop();
    this.settle(puzzle);
  }

  collect(collection: Puzzle[], removed = this.work.removed): void {
    Object.assign(this.work, { collection, removed });
    this.onCollect();
    this.save();
  }

  /** If the browser has no room for everything, the puzzle at hand comes first. */
  save(): void {
    const { past, future } = this.work;
    const recent = { past: past.slice(-MOST_UNDOS_KEPT), future: future.slice(-MOST_UNDOS_KEPT) };
    const bare = { past: [], future: [] };
    for (const less of [recent, bare, { ...bare, collection: [], removed: [] }]) {
      try {
        const work = { ...this.work, ...less };
        sessionStorage.setItem(KEY, JSON.stringify({ ...work, collection: undefined, removed: undefined }));
        localStorage.setItem(KEY, JSON.stringify(work));
        if ("collection" in less) break;
        return;
      } catch {
        continue;
      }
    }
    notify("The browser has no room to keep all this. Export it before you leave the page.");
  }

  private settle(puzzle: Puzzle, group?: string): void {
    this.work.puzzle = puzzle;
    this.lastGroup = group;
    this.onChange();
    this.save();
  }
}
