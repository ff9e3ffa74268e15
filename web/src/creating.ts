/** The dialogs that make a puzzle: an empty board, or generated ones. */

import { type About, run } from "./api";
import { Dialog } from "./dialog";
import { control, counted, Latest, offer, sentence, showOnly } from "./dom";
import { emptyPuzzle, type Genre, type Puzzle } from "./puzzle";
import type { Store } from "./store";

export function offerNewBoards(store: Store): void {
  const dialog: Dialog = new Dialog("new-dialog", () => {
    const { genre, rows, columns } = dialog.options();
    store.open(emptyPuzzle(genre as Genre, Number(rows), Number(columns)));
    dialog.element.close();
  });
  const keepSquare = () => {
    const columns = control(dialog.form, "columns");
    columns.disabled = control(dialog.form, "genre").value === "sudoku";
    if (columns.disabled) columns.value = control(dialog.form, "rows").value;
  };
  dialog.form.addEventListener("input", keepSquare);
  keepSquare();
}

export class Generating {
  private readonly dialog = new Dialog("generate-dialog", () => this.start());
  private readonly task = new Latest((cause) => this.finish(cause));
  private readonly progress = this.dialog.form.querySelector("progress") as HTMLProgressElement;
  private made: Puzzle[] = [];

  constructor(private readonly store: Store, about: About) {
    const { form, element } = this.dialog;
    offer(form, "genre", about.genres);
    offer(form, "grade", about.grades);
    offer(form, "symmetry", about.symmetries);
    offer(form, "needs", about.techniques);
    const suitGenre = () => showOnly(form, { for: control(form, "genre").value });
    form.addEventListener("change", suitGenre);
    suitGenre();
    control(form, "stop").addEventListener("click", () => this.stop());
    element.addEventListener("close", () => this.stop());
  }

  private showRunning(isRunning: boolean): void {
    const [start, stop] = ["start", "stop"].map((name) => control(this.dialog.form, name));
    this.progress.hidden = stop.hidden = !isRunning;
    start.hidden = isRunning;
    if (this.dialog.element.open) (isRunning ? stop : start).focus();
  }

  private start(): void {
    const options = this.dialog.options();
    const [wanted, began] = [Number(options.number), performance.now()];
    this.progress.removeAttribute("value");
    this.dialog.tell("Working…");
    this.showRunning(true);
    this.task.start(async (signal) => {
      const { exit, messages } = await run<Puzzle>("generate", "", options, signal, ({ results }) => {
        this.made = results;
        if (results.length > 0) this.progress.value = results.length / wanted;
        const seconds = Math.floor((performance.now() - began) / 1000);
        this.dialog.tell(`${results.length} of ${wanted}, after ${seconds} s`);
      });
      this.finish(exit === 0 ? "" : sentence(messages.at(-1) ?? "a limit came first"));
      if (exit === 0) this.dialog.element.close();
    });
  }

  private stop(): void {
    if (this.progress.hidden) return;
    const { length } = this.made;
    this.task.cancel();
    this.finish("");
    this.dialog.tell(`Stopped, with ${counted(length, "puzzle")} kept.`);
  }

  /** What has been made is kept, however it ended. */
  private finish(cause: string): void {
    const made = this.made.splice(0);
    this.showRunning(false);
    this.dialog.tell(cause, true);
    if (made.length > 1) this.store.collect([...this.store.work.collection, ...made]);
    if (made.length > 0) this.store.open(made[0]);
  }
}
