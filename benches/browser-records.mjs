// A long history in Chromium, beside a short one. `benches/run.sh browser-records` builds the site and runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, Host, startProfileIn, Tab } from "../tests/end_to_end/support/browser.js";
import { Board } from "../tests/end_to_end/support/games.js";
import { emptyFolder, ROOT, until } from "../tests/end_to_end/support/project.js";
import { median, report } from "./support/figures.mjs";

const ROUNDS = 3;
const FLAGS = 40;
const board = Board.easy(7);
const host = await Host.start();

/** A keen player's games. `EXPORTS` names a folder that has them already, as `500.json` and so on.
 * @param {number} count */
function exportOf(count) {
  if (process.env.EXPORTS) return join(process.env.EXPORTS, `${count}.json`);
  const path = join(emptyFolder(), "export.json");
  const file = openSync(path, "w");
  const words = `bench --quiet --locked --bench records -- --export ${count}`.split(" ");
  execFileSync("cargo", words, { cwd: ROOT, stdio: ["ignore", file, "inherit"] });
  closeSync(file);
  return path;
}

/** @param {string} folder */
async function openTab(folder) {
  const tab = await Tab.open(await startProfileIn(folder), host, DESKTOP);
  await tab.page.addInitScript(() => {
    const describe = window.pipsweeperDescribe;
    /** @type {number[]} */
    const frameTimes = [];
    Object.assign(window, { frameTimes });
    window.pipsweeperDescribe = (text) => (frameTimes.push(performance.now()), describe?.(text));
  });
  return tab;
}

/** Waits until no frame has been drawn for half a second, and returns the time of the last.
 * @param {Tab} tab
 * @returns {Promise<number>} */
const restsAt = (tab) =>
  until("rest", () => tab.page.evaluate("performance.now() > frameTimes.at(-1) + 500 && frameTimes.at(-1)"), 100);

/** @type {(folder: string, file: string) => Promise<void>} */
async function fill(folder, file) {
  const tab = await openTab(folder);
  await tab.visit();
  await restsAt(tab);
  await tab.page.setInputFiles("#picker", file);
  await tab.hear("imported.games");
  await restsAt(tab);
  await tab.namesInDatabase();
  await tab.page.context().close();
}

/** A start of the browser, a dig at once, and flags when the history has been read.
 * @param {string} folder */
async function play(folder) {
  const tab = await openTab(folder);
  await tab.visit("?seed=7&start=mines");
  await tab.press("F2");
  const [first, mine] = await board.spots(tab, [board.digs()[0], board.mines[0]]);
  const clickedAt = performance.now();
  await tab.clickAt(first);
  await tab.hear("mines.opened");
  const firstMove = performance.now() - clickedAt;
  await tab.press("p");
  const read = await restsAt(tab);
  await tab.press("p");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  for (let flag = 0; flag < FLAGS; flag++) {
    await tab.act(() => tab.page.mouse.click(mine.x, mine.y, { button: "right" }));
    await sleep(50);
  }
  const { metrics } = await session.send("Performance.getMetrics");
  const move = (1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN)) / FLAGS;
  /** @type {[number, number]} */
  const [firstFrame, bytes] = await tab.page.evaluate("[frameTimes[0], wasm_memory.buffer.byteLength]");
  await tab.page.context().close();
  return { firstFrame, firstMove, read, move, megabytes: bytes / 1e6 };
}

/** @param {string} folder */
async function gamesExportedFrom(folder) {
  const tab = await openTab(folder);
  await tab.visit();
  await restsAt(tab);
  const { games } = await tab.exportRecords();
  await tab.page.context().close();
  return games.length;
}

try {
  for (const count of [500, 50_000]) {
    const folder = emptyFolder();
    const file = exportOf(count);
    await fill(folder, file);
    assert.equal(await gamesExportedFrom(folder), count);
    /** @type {Awaited<ReturnType<typeof play>>[]} */
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await play(folder));
    /** @type {(what: string, figure: keyof typeof rounds[0], unit?: string) => void} */
    const show = (what, figure, unit = "ms") =>
      report(`${count} games: ${what}`, median(rounds.map((it) => it[figure])), unit);
    report(`${count} games: the export`, statSync(file).size / 1e6, "MB");
    show("the first frame", "firstFrame");
    show("the first move, from click to word", "firstMove");
    show("all read and at rest", "read");
    show("processor time for a flag and its save", "move");
    show("the game's memory", "megabytes", "MB");
  }
} finally {
  host.close();
}
