import type { Options } from "./api";
import { byId } from "./dom";

/** One of the page's dialogs, each of which is a form. */
export class Dialog {
  readonly element: HTMLDialogElement;
  readonly form: HTMLFormElement;

  constructor(id: string, onSubmit: () => void, onOpen?: () => void) {
    this.element = byId(id, HTMLDialogElement);
    this.form = this.element.firstElementChild as HTMLFormElement;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });
    this.form.querySelector("[data-closes]")?.addEventListener("click", () => this.element.close());
    document.querySelector(`[data-opens="${id}"]`)?.addEventListener("click", () => {
      this.tell("");
      onOpen?.();
      this.element.showModal();
    });
  }

  tell(text: string, isFailure = false): void {
    const output = this.form.querySelector("output");
    output?.replaceChildren(text);
    output?.classList.toggle("failed", isFailure);
  }

  /** The controls that are in use, which are named as the verbs' options are. */
  options(): Options {
    const options: Options = {};
    for (const input of this.form.querySelectorAll<HTMLInputElement>("input, select")) {
      if (!input.disabled) options[input.name] = input.type === "checkbox" ? input.checked : input.value;
    }
    return options;
  }
}
