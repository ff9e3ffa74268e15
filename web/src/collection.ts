/** The puzzles that are kept for later, or for a book. */

import { byId, make, part, say } from "./dom";
import { type Puzzle, unplayed } from "./puzzle";
import type { Store } from "./store";

/** More buttons than this would slow every edit. */
const MOST_LISTED = 1000;

export class Collection {
  private listed?: Puzzle[];
  private chosen = -1;
  /** So that emptying it, which the puzzle's history does not hold, can be taken back. */
  private emptied: Puzzle[] = [];

  constructor(private readonly store: Store) {
    const all = () => store.work.collection;
    part("keep").addEventListener("click", () => {
      this.chosen = all().length;
      store.collect([...all(), unplayed(store.puzzle)]);
    });
    part("drop").addEventListener("click", () => {
      const kept = all().filter((_, at) => at !== this.chosen);
      this.chosen = -1;
      store.collect(kept);
    });
    part("empty").addEventListener("click", () => {
      const restored = all().length === 0 ? this.emptied : [];
      this.emptied = all();
      this.chosen = -1;
      store.collect(restored);
    });
  }

  refresh(): void {
    const { collection } = this.store.work;
    const isEmpty = collection.length === 0;
    say("shelf-title", isEmpty ? "Collection" : `Collection of ${collection.length}`);
    say("empty", isEmpty ? "Bring it back" : "Empty it");
    part("empty").hidden = isEmpty && this.emptied.length === 0;
    part("shelf").hidden = isEmpty;
    byId("drop", HTMLButtonElement).hidden = this.chosen < 0;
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
