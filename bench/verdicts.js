/** Prints how long the workbench takes from a key to its verdict, in Chromium. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

const [, , PROGRAM] = process.argv;
const PUZZLES = 15;

const server = spawn(PROGRAM, ["serve", "--port", "0"]);
const address = (await once(server.stdout, "data")).toString().trim();
const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();

/** Erases a clue and takes that back, timing each until the page has written its verdict. */
async function timeEdits(puzzle) {
  await page.goto(`${address}#${btoa(JSON.stringify(puzzle)).replaceAll("+", "-").replaceAll("/", "_")}`);
  await page.locator("#findings").getByText("rated").waitFor();
  await page.locator(`[name=tool][value=${puzzle.cages ? "cages" : "clues"}]`).check();
  const board = page.locator("#board");
  const side = (await board.boundingBox()).width / (puzzle.size ?? 10);
  const cells = (puzzle.givens ?? puzzle.clues ?? []).flatMap((clues, row) =>
    clues.flatMap((clue, column) => (clue ? [[row, column]] : [])));
  const [row, column] = puzzle.circles?.[0].cell ?? cells[0] ?? [0, 0];
  await board.click({ position: { x: (column + 0.5) * side, y: (row + 0.5) * side } });
  const times = [];
  for (const key of ["Delete", "Control+z"]) {
    const watch = await page.evaluateHandle(() => ({ time: new Promise((resolve) => {
      let start;
      const verdict = document.getElementById("verdict");
      document.addEventListener("keydown", ({ timeStamp }) => (start = timeStamp), true);
      new MutationObserver(() => verdict.dataset.status !== "working" && resolve(performance.now() - start))
        .observe(verdict, { childList: true });
    }) }));
    await page.keyboard.press(key);
    times.push(await watch.evaluate(({ time }) => time));
  }
  return times;
}

async function timeGenre(genre) {
  const made = execFileSync(PROGRAM, ["generate", genre, `-n${PUZZLES}`, "--format=json"], { stdio: "pipe" });
  const times = [];
  for (const line of made.toString().trim().split("\n")) times.push(...(await timeEdits(JSON.parse(line))));
  times.sort((one, other) => one - other);
  return [times[PUZZLES], times.at(-1)].map(Math.round);
}

console.log("\n| ms from key to verdict | median | slowest | median beside a long job | slowest |");
console.log("| --- | --- | --- | --- | --- |");
for (const genre of ["sudoku", "killer", "jigsaw", "numberlink", "wataridori", "mintonette"]) {
  const alone = await timeGenre(genre);
  const job = new AbortController();
  const body = JSON.stringify({ input: { size: 16 } });
  const reply = await fetch(`${address}api/count`, { method: "POST", body, signal: job.signal });
  reply.text().catch(() => undefined);
  console.log(`| ${[genre, ...alone, ...(await timeGenre(genre))].join(" | ")} |`);
  job.abort();
}
await browser.close();
server.kill();
