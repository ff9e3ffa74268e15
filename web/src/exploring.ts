/** Views for the curious: the constraint graph, unavoidable sets and the reduction. */

import { causeIn, draw, examine, run } from "./api";
import { byId, control, counted, keepVisibleChoice, Latest, make, part, say } from "./dom";
import { figureOf } from "./figure";
import { isPuzzle, type Puzzle, type Result, unplayed } from "./puzzle";
import type { Store } from "./store";

const MOST_SETS = 500;

export class Exploring {
  private readonly views = byId("views", HTMLFormElement);
  private readonly solved = byId("solved", HTMLInputElement);
  private readonly slider = byId("set", HTMLInputElement);
  private readonly task = new Latest((cause) => say("view-text", cause));
  private sets: Puzzle[] = [];

  constructor(private readonly store: Store) {
    const zoom = byId("zoom", HTMLInputElement);
    zoom.addEventListener("input", () => this.zoomTo(zoom.value));
    this.views.addEventListener("change", () => this.refresh());
    this.solved.addEventListener("change", () => this.refresh());
    this.slider.addEventListener("input", () => this.task.start((signal) => this.showSet(signal)));
  }

  leave(): void {
    this.task.cancel();
  }

  refresh(): void {
    const puzzle = unplayed(this.store.puzzle);
    keepVisibleChoice(this.views);
    const hasView = puzzle.genre === "sudoku" || puzzle.genre === "numberlink";
    const view = hasView ? control(this.views, "view").value : "";
    this.views.hidden = !hasView;
    part("view").replaceChildren();
    part("original").replaceChildren();
    part("set-choice").hidden = true;
    part("solved-choice").hidden = view === "sets" || !hasView;
    say("view-text", "Working…");
    this.task.start(async (signal) => {
      if (view === "graph") return this.showGraph(puzzle, signal);
      if (view === "sets") return this.findSets(puzzle, signal);
      if (view === "image") return this.showImage(puzzle, signal);
      say("view-title", "No views for this genre");
      say("view-text", "A Sudoku has its graph and its unavoidable sets, and a Numberlink its image.");
      part("view").append(figureOf(await draw(puzzle, signal)));
    });
  }

  /** What is in the middle stays there. */
  private zoomTo(factor: string): void {
    const port = part("viewport");
    const across = (port.scrollLeft + port.clientWidth / 2) / port.scrollWidth;
    const down = (port.scrollTop + port.clientHeight / 2) / port.scrollHeight;
    port.style.setProperty("--zoom", factor);
    port.scrollTo(across * port.scrollWidth - port.clientWidth / 2,
      down * port.scrollHeight - port.clientHeight / 2);
  }

  private async showGraph(puzzle: Puzzle, signal: AbortSignal): Promise<void> {
    say("view-title", "Constraint graph");
    const { vertices, edges } = await examine<Record<string, number>>("graph", puzzle, {}, signal);
    const options = { format: "svg", solution: this.solved.checked, "time-limit": 20 };
    const { file } = await run("graph", { ...puzzle, name: "", author: "" }, options, signal);
    const image = make("img", { alt: "" });
    image.src = URL.createObjectURL(new Blob(file, { type: "image/svg+xml" }));
    image.onload = () => URL.revokeObjectURL(image.src);
    part("view").append(image);
    say("view-text", `${vertices} vertices, one for each cell, and ${counted(edges, "edge")} between `
      + "cells that must differ. Each digit is a colour, so a solution colours the whole graph with "
      + "no edge between equals.");
  }

  private async findSets(puzzle: Puzzle, signal: AbortSignal): Promise<void> {
    say("view-title", "Unavoidable sets");
    const options = { unavoidable: true, number: MOST_SETS, "time-limit": 5 };
    const reply = await run<Puzzle | Result>("minimize", puzzle, options, signal);
    this.sets = reply.results.filter(isPuzzle);
    if (this.sets.length === 0) {
      throw new Error(reply.exit === 0 ? "its solution has no set of up to 12 cells" : causeIn(reply));
    }
    this.slider.max = String(this.sets.length);
    this.slider.valueAsNumber = 1;
    part("set-choice").hidden = false;
    await this.showSet(signal);
  }

  private async showSet(signal: AbortSignal): Promise<void> {
    const number = this.slider.valueAsNumber;
    const shown = this.sets[number - 1];
    part("view").replaceChildren(figureOf(await draw(shown, signal, true)));
    say("view-text", `Set ${number} of the ${this.sets.length} smallest has `
      + `${counted(shown.meta?.unavoidable?.length ?? 0, "cell")}. Their digits can be rearranged `
      + "into another solution, so every proper puzzle for this grid has a given among them.");
  }

  private async showImage(puzzle: Puzzle, signal: AbortSignal): Promise<void> {
    say("view-title", "A Numberlink as a Wataridori");
    const isSolved = this.solved.checked;
    const found = isSolved ? await examine("solve", puzzle, { first: true }, signal) : undefined;
    const original = { ...puzzle, solution: found?.solution };
    part("original").append(figureOf(await draw(original, signal, isSolved)));
    const image = await draw(await examine<Puzzle>("reduce", original, {}, signal), signal, isSolved);
    part("view").append(figureOf(image));
    say("view-text", `Each cell becomes a block of regions and circles. The ${image.rows}×`
      + `${image.columns} Wataridori has a solution exactly if the Numberlink has one.`);
  }
}
