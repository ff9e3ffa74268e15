/** Opens whatever the command line reads: typed, pasted, dropped or chosen as a file. */

import { draw, run } from "./api";
import { Dialog } from "./dialog";
import { control, counted, Latest, notify, offer } from "./dom";
import { isPuzzle, type Puzzle, type Result } from "./puzzle";
import { puzzleIn, type Store } from "./store";

const MOST_MESSAGES = 4;
const LINK = /http:\/\/(?:127\.0\.0\.1|localhost)[:\d]*\/(#[\w-]+)/g;

function documentIn(fragment: string): string {
  try {
    return JSON.stringify(puzzleIn(fragment));
  } catch {
    throw new Error("this link is damaged or cut off");
  }
}

/** Documents, a line each, that can be drawn though they are no puzzles yet. */
async function draftsIn(text: string, signal: AbortSignal): Promise<Puzzle[] | undefined> {
  try {
    const drafts = text.split("\n").filter((line) => line.trim())
      .map((line): Puzzle => ({ genre: "sudoku", ...(JSON.parse(line) as Partial<Puzzle>) }));
    for (const draft of drafts) await draw(draft, signal);
    return drafts;
  } catch {
    signal.throwIfAborted();
    return undefined;
  }
}

export class Importing {
  private readonly dialog = new Dialog("open-dialog", () => this.submit());
  private readonly task = new Latest((cause) => this.complain(cause));

  constructor(private readonly store: Store, formats: string[]) {
    offer(this.dialog.form, "from", formats);
    control(this.dialog.form, "file").addEventListener("change", () => this.submit());
    document.addEventListener("paste", (event) => {
      if ((event.target as Element).matches("textarea, input:not([type=radio], [type=checkbox])")) return;
      event.preventDefault();
      this.take(event.clipboardData);
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      event.preventDefault();
      this.take(event.dataTransfer);
    });
  }

  private complain(cause: string): void {
    if (this.dialog.element.open) this.dialog.tell(cause, true);
    else notify(cause);
  }

  private take(data: DataTransfer | null): void {
    this.read([...(data?.files ?? [])], data?.getData("text/plain") ?? "", "auto");
  }

  private submit(): void {
    const { form } = this.dialog;
    const files = [...(control(form, "file").files ?? [])];
    control(form, "file").value = "";
    this.read(files, control(form, "text").value, control(form, "from").value);
  }

  private read(files: File[], typed: string, from: string): void {
    this.task.start(async (signal) => {
      const texts = files.length > 0 ? await Promise.all(files.map((one) => one.text())) : [typed];
      const text = texts.join("\n\n").replace(LINK, (_, fragment: string) => documentIn(fragment));
      const { results, messages } = await run<Puzzle | Result>("convert", text, { from }, signal);
      const drafts = results.every(isPuzzle) ? undefined : await draftsIn(text, signal);
      const puzzles = drafts ?? results.filter(isPuzzle);
      const complaints = messages.slice(0, MOST_MESSAGES).join("\n");
      if (puzzles.length === 0) throw new Error(complaints || "there is no puzzle in that");
      if (puzzles.length > 1) this.store.collect([...this.store.work.collection, ...puzzles]);
      this.store.open(puzzles[0]);
      this.dialog.element.close();
      const refused = results.length - puzzles.length;
      const opened = `Opened ${counted(puzzles.length, "puzzle")}`;
      notify(refused > 0 ? `${opened}, and left out ${refused}:\n${complaints}` : `${opened}.`);
    });
  }
}
