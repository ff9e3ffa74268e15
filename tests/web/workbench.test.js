/** The workbench as a setter uses it, in Chromium. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const PROGRAM = process.env.GRIDSMITH;
const CLASSIC = ".8.5.......492...8.69.......9..65.8.81.....36.7.41..5.......29.6...798.......2.1.";

const gridsmith = (words, input = "") => execFileSync(PROGRAM, [...words, "-q"], { input }).toString();

let server, address, browser;

before(async () => {
  server = spawn(PROGRAM, ["serve", "--port", "0", "--no-open"]);
  address = (await once(server.stdout, "data")).toString().trim();
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  server.kill();
});

class Bench {
  constructor(page) {
    this.page = page;
  }

  press = (name) => this.page.getByRole("button", { name, exact: true }).last().click();
  choose = (name) => this.page.getByRole("radio", { name, exact: true }).check();
  field = (name) => this.page.locator(`dialog[open] [name="${name}"]`);
  sees = (id, text) => this.page.locator(`#${id}`).getByText(text).first().waitFor();
  saved = () => this.page.evaluate(() => JSON.parse(localStorage.getItem("gridsmith.workbench.1")));

  async create(genre, rows, columns = rows) {
    await this.press("New");
    await this.field("genre").selectOption(genre);
    await this.field("rows").fill(String(rows));
    if (genre !== "sudoku") await this.field("columns").fill(String(columns));
    await this.press("Create");
    await this.page.locator(`#board svg[viewBox="0 0 ${columns} ${rows}"]`).waitFor();
  }

  async centreOf([row, column]) {
    const { x, y, width } = await this.page.locator("#board").boundingBox();
    const side = width / (await this.page.locator("#board svg").evaluate((svg) => svg.viewBox.baseVal.width));
    return [x + (column + 0.5) * side, y + (row + 0.5) * side];
  }

  async drag(cells, typed = "") {
    for (const [at, cell] of cells.entries()) {
      await this.page.mouse.move(...(await this.centreOf(cell)));
      if (at === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await this.page.keyboard.type(typed);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async exported(format) {
    await this.press("Export");
    await this.field("format").selectOption(format);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Download")]);
    await this.press("Close");
    return readFileSync(await download.path());
  }

  async tabTo(selector) {
    for (let presses = 0; presses < 40; ++presses) {
      if (await this.page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      await this.page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reaches ${selector}`);
  }
}

/** A test on a fresh page, which may throw nothing and ask no other server. */
function scene(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().includes(address) || faults.push(request.url()));
    await page.goto(address);
    const bench = new Bench(page);
    await bench.sees("verdict", "Several solutions");
    await body(bench, page);
    await context.close();
    assert.deepEqual(faults, []);
  });
}

scene("a killer is drawn, found ambiguous, repaired, exported and read back", async (bench) => {
  await bench.create("sudoku", 4);
  await bench.choose("Cages");
  await bench.drag([[0, 0], [0, 1]], "3");
  await bench.drag([[1, 0], [2, 0], [3, 0]], "9");
  await bench.drag([[2, 2], [2, 3], [3, 3]], "8");
  await bench.sees("verdict", "Several solutions");
  await bench.page.locator("#repair").click();
  await bench.sees("verdict", "Unique");
  const file = await bench.exported("fpuzzles");
  assert.match(gridsmith(["solve"], file), /\tunique\n$/);

  const { puzzle } = await bench.saved();
  assert.deepEqual(puzzle.cages.map(({ sum, cells }) => [sum, cells.length]), [[3, 2], [9, 3], [8, 3]]);
  await bench.create("sudoku", 9);
  await bench.paste(file.toString());
  await bench.sees("verdict", "Unique");
  const read = (await bench.saved()).puzzle;
  assert.deepEqual([read.cages, read.givens], [puzzle.cages, puzzle.givens]);
});

scene("a Wataridori is drawn and then solved", async (bench) => {
  await bench.create("wataridori", 2, 3);
  await bench.choose("Regions");
  for (const column of [0, 1]) for (const row of [0, 1]) await bench.drag([[row, column]]);
  await bench.choose("Circles");
  await bench.drag([[0, 0]], "2");
  await bench.sees("verdict", "Not a puzzle yet");
  await bench.drag([[0, 1]], "2");
  await bench.sees("verdict", "Unique");
  await bench.choose("Play");
  await bench.drag([[0, 0], [0, 1]]);
  await bench.sees("outcome", "Solved");
});

scene("a link from another site opens, and a rule that we lack is named", async (bench) => {
  const made = gridsmith(["generate", "wataridori", "--seed", "web", "--format", "puzzlink"]);
  assert.match(made, /^https:\/\/puzz\.link\/p\?wataridori\//);
  await bench.paste(made);
  await bench.sees("verdict", "Unique");
  await bench.sees("findings", "rated");
  await bench.paste('{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],'
    + '"thermometer":[{"lines":[["R1C1","R1C2"]]}]}');
  await bench.sees("notice", /thermometer/i);
  assert.equal((await bench.saved()).puzzle.genre, "wataridori");
});

scene("a reload loses nothing, and the address alone holds the puzzle", async (bench, page) => {
  await bench.paste(CLASSIC);
  await bench.sees("verdict", "Unique");
  await bench.press("Add this puzzle");
  await bench.choose("Play");
  await bench.drag([[0, 0]], "2");
  await bench.drag([[0, 2]], " 13");
  const work = await bench.saved();
  assert.deepEqual([work.puzzle.state.entries[0][0], work.puzzle.state.candidates[0][2]], [2, [1, 3]]);
  await page.reload();
  await bench.sees("rules", "row");
  assert.deepEqual(await bench.saved(), work);
  await bench.press("Undo");
  assert.deepEqual((await bench.saved()).puzzle.state.candidates[0][2], [1]);

  const other = new Bench(await browser.newPage());
  await other.page.goto(page.url());
  await other.sees("verdict", "Unique");
  assert.equal((await other.exported("line")).toString(), `${CLASSIC}\n`);
  await other.page.close();
});

scene("two tabs keep their own puzzles and share the collection", async (bench, page) => {
  await bench.paste(CLASSIC);
  await bench.sees("verdict", "Unique");
  await bench.choose("Play");
  await bench.drag([[0, 0]], "2");
  const other = new Bench(await page.context().newPage());
  await other.page.goto(address);
  await other.create("sudoku", 4);
  await other.press("Add this puzzle");
  await other.press("Empty it");
  await page.reload();
  await bench.sees("cursor", "entry 2");
  await bench.press("Bring back 1 puzzle");
  await other.sees("shelf-title", "Collection of 1");
});

scene("a draft is saved and opened, and any right answer solves it", async (bench) => {
  await bench.create("numberlink", 3);
  await bench.sees("verdict", "Not a puzzle yet");
  await bench.drag([[0, 0]], "12");
  const files = [await bench.exported("json"), await bench.exported("workbench link")];
  await bench.press("Undo");
  await bench.sees("reason", "nothing to join");
  await bench.paste(files.join(""));
  await bench.sees("shelf-title", "Collection of 2");
  await bench.drag([[0, 2]], "12");
  await bench.sees("verdict", "Several solutions");
  await bench.choose("Play");
  await bench.drag([[0, 0], [2, 0], [1, 0], [1, 2], [0, 2]]);
  await bench.sees("outcome", "Solved");
});

scene("a title with markup stays text", async (bench, page) => {
  const title = '<img src="x" id="intruder"> & </title>';
  await bench.paste(CLASSIC);
  await bench.sees("verdict", "Unique");
  await page.getByLabel("Title", { exact: true }).fill(title);
  await bench.press("Add this puzzle");
  await bench.choose("Play");
  await bench.sees("play-title", title);
  await bench.sees("shelf", title);
  assert.equal(await page.title(), `${title} · gridsmith`);
  assert.equal(await page.locator("#intruder").count(), 0);
  assert.doesNotMatch((await bench.exported("svg")).toString(), /<img/);
});

scene("the keyboard alone sets a mirrored cage, and every control has a name", async (bench, page) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await bench.tabTo("#details select");
  await Promise.all([page.waitForResponse("**/api/symmetry"), page.keyboard.type("rotate180")]);
  await page.locator("#board .twin[d^='M8,8']").waitFor();
  await bench.tabTo("#tools input");
  await keys("ArrowRight");
  await bench.tabTo("#board");
  await keys("Shift+ArrowRight", "Enter", "1", "9");
  await bench.sees("reason", "the most is 17");
  assert.deepEqual((await bench.saved()).puzzle.cages,
    [{ cells: [[0, 0], [0, 1]], sum: 19 }, { cells: [[8, 8], [8, 7]] }]);
  await keys("Control+z");
  await bench.sees("cursor", "cage of 2 with no sum");

  const nameless = await page.locator("input, select, textarea, button").evaluateAll((all) => all
    .filter((one) => !(one.labels.length || one.ariaLabel || one.textContent || one.hidden)).length);
  assert.equal(nameless, 0);
});

scene("hints, steps and the views follow the puzzle", async (bench, page) => {
  await bench.paste(CLASSIC);
  await bench.sees("verdict", "Unique");
  await bench.choose("Play");
  await bench.press("Whole step");
  await bench.press("Apply it");
  await page.locator("#board text:not(.bold)").first().waitFor();
  await bench.press("Step through it");
  await bench.press("Next step");
  await bench.sees("step-text", "Step 2 of");
  await bench.choose("Explore");
  await bench.sees("view-text", "81 vertices, one for each cell, and 810 edges");
  await bench.choose("Unavoidable sets");
  await bench.sees("view-text", "Set 1 of");
  await bench.paste(gridsmith(["generate", "numberlink", "--size", "5", "--seed", "web"]));
  await bench.sees("view-text", "Wataridori has a solution exactly if");
});

scene("generated puzzles become a book, and a long run can be stopped", async (bench) => {
  await bench.press("Generate");
  await bench.field("genre").selectOption("killer");
  await bench.field("number").fill("3");
  await bench.field("start").click();
  await bench.sees("shelf-title", "Collection of 3");
  assert.equal((await bench.exported("book")).subarray(0, 5).toString(), "%PDF-");

  await bench.press("Generate");
  await bench.field("genre").selectOption("jigsaw");
  await bench.field("size").fill("16");
  await bench.field("number").fill("1000");
  await bench.field("start").click();
  await bench.press("Stop");
  await bench.sees("generate-dialog", "Stopped, with");
});

scene("a finger sets a given on a phone, where nothing sticks out", async (bench, page) => {
  await page.touchscreen.tap(...(await bench.centreOf([4, 5])));
  await page.getByRole("button", { name: "7", exact: true }).tap();
  await bench.sees("cursor", "Row 5, column 6: given 7");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
}, { viewport: { width: 375, height: 740 }, hasTouch: true });
