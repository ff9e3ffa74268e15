/** Small helpers over the document. Text only ever goes in as text. */

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);

export function say(id: string, text: string): void {
  part(id).textContent = text;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K, properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), properties);
}

/** A form's control, or its group of radio buttons, which has a value too. */
export function control(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

export function offer(form: HTMLFormElement, name: string, choices: string[]): void {
  control(form, name).append(...choices.map((choice) => new Option(choice)));
}

/** Hides what names other values in this data attribute. `data-for` controls are also left out. */
export function showOnly(root: ParentNode, wanted: Record<string, string>): void {
  const keys = Object.keys(wanted);
  for (const one of root.querySelectorAll<HTMLElement>(keys.map((key) => `[data-${key}]`).join())) {
    one.hidden = keys.some((key) => one.dataset[key]?.split(" ").includes(wanted[key]) === false);
    for (const input of one.dataset.for ? one.querySelectorAll("input, select") : []) {
      input.toggleAttribute("disabled", one.hidden);
    }
  }
}

/** Moves a group of radio buttons off a choice that is hidden. */
export function keepVisibleChoice(form: HTMLFormElement): void {
  const shown = [...form.querySelectorAll("input")].filter((one) => !one.parentElement?.hidden);
  if (shown.length > 0 && !shown.some((one) => one.checked)) shown[0].checked = true;
}

export const sentence = (text: string): string =>
  (/^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)).replace(/([^.])$/, "$1.");

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

let noticeTimer = 0;

export function notify(text: string): void {
  say("notice", text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => say("notice", ""), 4000 + 60 * text.length);
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** One task at a time, each of which cancels the one before. */
export class Latest {
  private controller = new AbortController();

  constructor(private readonly onFailure: (cause: string) => void = notify) {}

  cancel(): void {
    this.controller.abort();
  }

  start(task: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    task(signal).catch((error: unknown) => {
      if (!signal.aborted) this.onFailure(sentence(causeOf(error)));
    });
  }
}
