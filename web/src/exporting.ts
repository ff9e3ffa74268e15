/** Writes the puzzle or the collection in any format, as a picture, or as a book. */

import { type About, run } from "./api";
import { Dialog } from "./dialog";
import { byId, control, Latest, offer, part, showOnly } from "./dom";
import { type Puzzle, unplayed } from "./puzzle";
import { fragmentOf, type Store } from "./store";

const LINK = "workbench link";

const PICTURES: Partial<Record<string, string>> = {
  svg: "image/svg+xml", png: "image/png", pdf: "application/pdf", book: "application/pdf",
};

/** The formats whose files are named after them. */
const EXTENSIONS = [
  "json", "csv", "sdk", "sdm", "ss", "sdx", "opensudoku", "cnf", "dlx", "svg", "png", "pdf",
];

export class Exporting {
  private readonly dialog = new Dialog("export-dialog", () => this.download(), () => this.open());
  private readonly task = new Latest((cause) => this.dialog.tell(cause, true));
  private readonly preview = byId("preview", HTMLImageElement);
  private address = "";

  constructor(private readonly store: Store, about: About) {
    const { form, element } = this.dialog;
    const formats = [...about.output_formats, ...about.export_formats]
      .filter((format) => !["json", "document", "dimacs"].includes(format));
    offer(form, "format", ["json", LINK, ...Object.keys(PICTURES), ...formats]);
    form.addEventListener("input", () => this.prepare());
    element.addEventListener("close", () => this.task.cancel());
    control(form, "copy").addEventListener("click", () => this.task.start(async () => {
      await navigator.clipboard.writeText(control(form, "text").value);
      this.dialog.tell("Copied.");
    }));
  }

  private get format(): string {
    return control(this.dialog.form, "format").value;
  }

  private open(): void {
    const scope = control(this.dialog.form, "scope");
    scope.disabled = this.store.work.collection.length === 0;
    if (scope.disabled) scope.value = "one";
    this.prepare();
  }

  private prepare(): void {
    const { form } = this.dialog;
    const type = PICTURES[this.format];
    const [text, copy, save] = ["text", "copy", "save"].map((name) => control(form, name));
    showOnly(form, { for: this.format });
    part("text-field").hidden = copy.hidden = type !== undefined;
    this.preview.hidden = copy.disabled = save.disabled = true;
    text.value = "";
    this.dialog.tell("Working…");
    const { puzzle, collection } = this.store.work;
    this.task.start(async (signal) => {
      const puzzles = control(form, "scope").value === "all" ? collection : [puzzle];
      const file = new Blob(await this.write(puzzles, signal), { type: type ?? "text/plain" });
      if (type === undefined) text.value = await file.text();
      URL.revokeObjectURL(this.address);
      this.address = URL.createObjectURL(file);
      if (type?.startsWith("image")) Object.assign(this.preview, { src: this.address, hidden: false });
      copy.disabled = save.disabled = false;
      this.dialog.tell(type === "application/pdf" ? "The PDF is ready." : "");
    });
  }

  private async write(puzzles: Puzzle[], signal: AbortSignal): Promise<BlobPart[]> {
    const { format } = this;
    if (format === LINK) return puzzles.map((one) => `${location.origin}/${fragmentOf(one)}\n`);
    // A draft can be saved, though no verb would take it.
    if (format === "json") return puzzles.map((one) => `${JSON.stringify({ version: 1, ...one })}\n`);
    const input = puzzles.map((one) => JSON.stringify(format === "sdx" ? one : unplayed(one))).join("\n");
    const options = { ...this.dialog.options(), scope: undefined };
    const { file, messages, exit } = format === "book"
      ? await run("book", input, { ...options, format: "pdf" }, signal)
      : await run(format in PICTURES ? "render" : "convert", input, options, signal);
    if (exit === 0) return file;
    const place = puzzles.length > 1 ? "Puzzle $1: " : "";
    throw new Error(messages.slice(0, 4).join("\n").replace(/^Line (\d+): /gm, place));
  }

  private download(): void {
    const format = this.format === "book" ? "pdf" : this.format;
    const isOne = this.format !== "book" && control(this.dialog.form, "scope").value === "one";
    const link = document.createElement("a");
    link.href = this.address;
    link.download = `${isOne ? "puzzle" : "puzzles"}.${EXTENSIONS.includes(format) ? format : "txt"}`;
    link.click();
  }
}
