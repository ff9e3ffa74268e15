/** The puzzles that are kept for later, or for a book. */

import { counted, make, part, say } from "./dom";
import { type Puzzle, unplayed } from "./puzzle";
import type { Store } from "./store";

/** More buttons than this would slow every edit. */
const MOST_LISTED = 1000;

export class Collection {
  private listed?: Puzzle[];
  private chosen = -1;

  constructor(private readonly store: Store) {
    const all = () => store.work.collection;
    const on = (id: string, action: () => void) => part(id).addEventListener("click", action);
    on("keep", () => {
      this.chosen = all().length;
      store.collect([...all(), unplayed(store.puzzle)]);
    });
    on("drop", () => store.collect(all().filter((_, at) => at !== this.chosen), [all()[this.chosen]]));
    on("empty", () => store.collect([], all()));
    on("restore", () => store.collect([...all(), ...store.work.removed], []));
    store.onCollect = () => this.refresh();
  }

  refresh(): void {
    const { collection, removed, puzzle } = this.store.work;
    const isOnBoard = (one?: Puzzle) =>
      one !== undefined && JSON.stringify(unplayed(one)) === JSON.stringify(unplayed(puzzle));
    if (!isOnBoard(collection[this.chosen])) this.chosen = -1;
    const isEmpty = collection.length === 0;
    say("shelf-title", isEmpty ? "Collection" : `Collection of ${collection.length}`);
    say("restore", `Bring back ${counted(removed.length, "puzzle")}`);
    part("restore").hidden = removed.length === 0;
    part("shelf").hidden = part("empty").hidden = isEmpty;
    part("drop").hidden = this.chosen < 0;
    if (collection !== this.listed) {
      this.listed = collection;
      part("shelf").replaceChildren(...collection.slice(0, MOST_LISTED).map((one, at) => this.item(one, at)));
    }
    part("shelf").querySelector("[aria-current]")?.removeAttribute("aria-current");
    part("shelf").children.item(this.chosen)?.firstElementChild?.setAttribute("aria-current", "true");
  }

  private item(puzzle: Puzzle, at: number): HTMLElement {
    const item = make("li");
    item.append(make("button", {
      textContent: puzzle.name ?? String(at + 1),
      ariaLabel: `Puzzle ${at + 1}, ${puzzle.name ?? puzzle.genre}`,
      onclick: () => {
        this.chosen = at;
        this.store.open(puzzle);
        this.refresh();
      },
    }));
    return item;
  }
}
