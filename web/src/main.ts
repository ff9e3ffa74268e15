/** Puts the workbench together. */

import { about, draw } from "./api";
import { Board } from "./board";
import { Collection } from "./collection";
import { Generating, offerNewBoards } from "./creating";
import { byId, causeOf, control, notify, part, sentence, showOnly } from "./dom";
import { Exploring } from "./exploring";
import { Exporting } from "./exporting";
import { Importing } from "./importing";
import { Playing } from "./playing";
import { Setting } from "./setting";
import { fragmentOf, puzzleIn, Store } from "./store";

interface Mode {
  refresh(): void;
  leave(): void;
}

/** Keeps the choices that belong to the page rather than to the puzzle. */
function rememberSettings(store: Store): void {
  const { settings } = store.work;
  const inputs = document.querySelectorAll<HTMLInputElement>(
    ".segments input, #overlays input, #details select");
  for (const input of inputs) {
    const saved = settings[input.name];
    if (input.type === "radio") input.checked ||= saved === input.value;
    else if (typeof saved === "boolean") input.checked = saved;
    else input.value = saved ?? input.value;
    input.addEventListener("change", () => {
      settings[input.name] = input.type === "checkbox" ? input.checked : input.value;
      store.save();
    });
  }
}

function offerUndo(store: Store): void {
  for (const way of ["undo", "redo"] as const) part(way).onclick = () => store.travel(way);
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches("dialog *, #details [autocomplete]");
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    store.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

/** What was on the board before stays in the history. */
async function followLink(store: Store): Promise<void> {
  if (location.hash.length < 2 || location.hash === fragmentOf(store.puzzle)) return;
  try {
    const puzzle = puzzleIn(location.hash);
    await draw(puzzle);
    store.open(puzzle);
  } catch (error) {
    notify(`This link is damaged or cut off. ${sentence(causeOf(error))}`);
  }
}

async function start(): Promise<void> {
  const names = await about();
  const store = new Store(names.learned_keys);
  const board = new Board(store);
  const collection = new Collection(store);
  const modes: Record<string, Mode> = {
    set: new Setting(store, board, names.symmetries),
    play: new Playing(store, board),
    explore: new Exploring(store),
  };
  offerNewBoards(store);
  new Generating(store, names);
  new Importing(store, names.input_formats);
  new Exporting(store, names);
  offerUndo(store);
  rememberSettings(store);
  for (const form of document.querySelectorAll("main form, header form")) {
    form.addEventListener("submit", (event) => event.preventDefault());
  }
  await followLink(store);

  const chooser = byId("modes", HTMLFormElement);
  store.onChange = () => {
    const { puzzle, past, future } = store.work;
    const mode = control(chooser, "mode").value;
    showOnly(document, { modes: mode, genres: puzzle.genre });
    byId("undo", HTMLButtonElement).disabled = past.length === 0;
    byId("redo", HTMLButtonElement).disabled = future.length === 0;
    document.title = puzzle.name ? `${puzzle.name} · gridsmith` : "gridsmith";
    modes[mode].refresh();
    collection.refresh();
    if (location.hash !== fragmentOf(puzzle)) history.replaceState(null, "", fragmentOf(puzzle));
  };
  chooser.addEventListener("change", () => {
    for (const mode of Object.values(modes)) mode.leave();
    store.onChange();
  });
  addEventListener("hashchange", () => void followLink(store));
  store.onChange();
}

start().catch((error: unknown) => notify(sentence(causeOf(error))));
