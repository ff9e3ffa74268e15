/** The server's interface, as docs/workbench.md has it. */

import type { Puzzle, Result } from "./puzzle";

export interface Outline {
  points: [number, number][];
  width: number;
  ink: number;
  dash?: number;
  radius?: number;
  hue?: number;
  path?: boolean;
}

export interface Label {
  text: string;
  at: [number, number];
  centred: boolean;
  size: number;
  room: number;
  bold: boolean;
}

export interface Drawing {
  rows: number;
  columns: number;
  regions: number[];
  kind: string;
  rules: string[];
  problem: string;
  outlines: Outline[];
  labels: Label[];
}

export type About = Record<
  "genres" | "symmetries" | "grades" | "techniques" | "input_formats" | "output_formats"
  | "export_formats" | "learned_keys", string[]>;

export type Options = Record<string, string | number | boolean | undefined>;

export interface Reply<T> {
  results: T[];
  /** Of any format but JSON. */
  file: BlobPart[];
  messages: string[];
  exit: number;
}

interface Event<T> {
  result?: T;
  text?: string;
  base64?: string;
  message?: string;
  exit?: number;
  error?: string;
}

async function post(name: string, request: object, signal?: AbortSignal): Promise<Response> {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`/api/${name}`, {
    method: "POST", headers, body: JSON.stringify(request), signal,
  }).catch(() => {
    throw new Error("the workbench's server is not running; start it with gridsmith serve");
  });
  if (response.ok) return response;
  if (response.status === 413) throw new Error("that is too large for the workbench");
  throw new Error(((await response.json()) as { error: string }).error.split("\n")[0]);
}

async function ask<T>(name: string, request: object, signal?: AbortSignal): Promise<T> {
  const answer = (await (await post(name, request, signal)).json()) as T;
  signal?.throwIfAborted();
  return answer;
}

export const about = (): Promise<About> => ask("about", {});

export const draw = (input: Puzzle, signal?: AbortSignal, solution = false): Promise<Drawing> =>
  ask("board", { input, solution }, signal);

export const imagesUnder = async (symmetry: string, rows: number, columns: number) =>
  (await ask<{ images: number[][] }>("symmetry", { symmetry, rows, columns })).images;

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader?.read(); piece?.done === false; piece = await reader?.read()) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** Runs a verb. Aborting the signal ends its search, and `watch` sees the reply as it grows. */
export async function run<T = Result>(
  verb: string, input: Puzzle | string, options: Options, signal?: AbortSignal,
  watch?: (reply: Reply<T>) => void,
): Promise<Reply<T>> {
  const reply: Reply<T> = { results: [], file: [], messages: [], exit: -1 };
  for await (const line of linesOf(await post(verb, { input, options }, signal))) {
    const { result, text, base64, message, exit, error } = JSON.parse(line) as Event<T>;
    if (error !== undefined) throw new Error(error);
    if (result !== undefined) reply.results.push(result);
    if (text !== undefined) reply.file.push(text);
    if (base64) reply.file.push(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    if (message !== undefined) reply.messages.push(message.replace(/^input:/, "Line "));
    reply.exit = exit ?? reply.exit;
    watch?.(reply);
  }
  signal?.throwIfAborted();
  if (reply.exit < 0) throw new Error("the server stopped before it had answered");
  return reply;
}

export const causeIn = (reply: Reply<unknown>): string =>
  reply.messages.at(0)?.replace(/^Line \d+: /, "") ?? "the time limit came first";

/** The one result for one puzzle, on one thread so that other work goes on beside it. */
export async function examine<T = Result>(
  verb: string, puzzle: Puzzle, options: Options, signal: AbortSignal,
): Promise<T> {
  const reply = await run<T>(verb, puzzle, { threads: 1, "time-limit": 20, ...options }, signal);
  if (reply.exit === 2 || reply.results.length === 0) throw new Error(causeIn(reply));
  return reply.results[0];
}
