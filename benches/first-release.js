// This build beside release 1.0.0, in one run. `benches/run.sh first-release` builds both and runs this.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { DESKTOP, Host, startChromium, Tab } from "../tests/end_to_end/support/browser.js";
import { Board } from "../tests/end_to_end/support/games.js";
import { assertHolds, BINARY, command, emptyFolder, SITE, storedIn } from "../tests/end_to_end/support/project.js";
import { median, report } from "./support/figures.js";

const [OLD_BINARY, OLD_SITE] = process.argv.slice(2);
const ROUNDS = 51;
const ONE_DIG_BOARD = "*....\n.....\n.....\n.....\n.....\n\n";
const games = execFileSync(join(dirname(BINARY), "examples/many_games"), ["5000"], { maxBuffer: Infinity }).toString();

/** Evens out the three ways in which hints are meant to differ from 1.0.0's.
 * @param {string} output */
const withoutNewHints = (output) =>
  output
    .replaceAll("all five", "them all")
    .replace(/\sTo win: [^"\n]*/g, "")
    .replace(/[^"\n]* Numbers: [^"\n]*/g, "a step, now near the last move");

function compareCommands() {
  const rows = Object.keys(JSON.parse(command(["yatzy", "score", "12345"])));
  const turns = rows.map((row) => `throw\nhint\nhold 1 3\nthrow\nthrow\ncard\nscore ${row}\n`).join("");
  const digs = "hint\ndig 4 4\nflag 0 0\nlook 3 3\nrow 2\nchord 3 3\nhint\ndig 99 0\nhelp\nquit\n";
  const cases = [
    ...["text", "code"].map((format) => [`mines generate --level hard --count 50 --no-guess --format ${format}`]),
    ["mines autoplay --level medium --games 300"],
    ["mines stats -", command(["mines", "generate", "--level", "medium", "--count", "20"])],
    ["mines analyse -", "mines 3\n?F???\n11211\n00000\n00011\n0001?\n"],
    ...["", " --json"].map((json) => [`mines play --level hard${json}`, digs]),
    ...["upper-first", "scandinavian", "forced", "american"].flatMap((rules) => [
      [`yatzy score 22333 --rules ${rules}`],
      [`yatzy advise - --rules ${rules}`, '{"filled":["ones"],"upper_sum":3,"dice":"22356","throws_left":2}'],
      ...["easy", "normal", "perfect"].map((player) => [
        `yatzy autoplay --player ${player} --games 200 --rules ${rules}`,
      ]),
      ...["", " --json"].map((json) => [`yatzy play --players A,cpu:normal --rules ${rules}${json}`, turns]),
    ]),
  ];
  for (const [line, input] of cases) {
    const words = [...line.split(" "), "--seed", "7"];
    const [old, now] = [OLD_BINARY, BINARY].map((binary) =>
      withoutNewHints(command(words, { binary, input })).trim().split("\n"),
    );
    assert.equal(now.length, old.length, line);
    const parsed = (/** @type {string} */ text) => (text.startsWith("{") ? JSON.parse(text) : text);
    assertHolds(now.map(parsed), old.map(parsed));
  }
  console.log(`${cases.length} commands give all that they gave for the same seed`);
}

/** Starts a game that the next line wins.
 * @type {(binary: string, folder: string) => Promise<() => Promise<{ millis: number, saved: boolean }>>} */
async function aboutToWin(binary, folder) {
  const child = spawn(binary, ["mines", "play", "--board", "-", "--json", "--data-dir", folder]);
  const [replies, closed] = [createInterface(child.stdout), once(child, "close")];
  child.stdin.write(ONE_DIG_BOARD);
  await once(replies, "line");
  return async () => {
    const start = performance.now();
    child.stdin.write("dig 4 4\n");
    const [reply] = await once(replies, "line");
    const millis = performance.now() - start;
    await closed;
    return { millis, saved: JSON.parse(reply).saved };
  };
}

/** @type {(where: string, old: number[], now: number[]) => void} */
function reportEndings(where, old, now) {
  const mean = (/** @type {number[]} */ times) => times.reduce((sum, time) => sum + time) / times.length;
  report(`Ending a game ${where}, 1.0.0`, mean(old), "ms (mean)");
  report(`Ending a game ${where}, now`, mean(now), "ms (mean)");
  report("  the share of the means", mean(now) / mean(old), "", 0.25);
  report("  the share of the medians", median(now) / median(old), "", 0.25);
}

async function compareFolders() {
  const [old, now] = [emptyFolder(), emptyFolder()];
  command(["records", "import", "-"], { binary: OLD_BINARY, folder: old, input: games });
  const before = JSON.parse(command(["records", "export"], { binary: OLD_BINARY, folder: old }));
  cpSync(old, now, { recursive: true });
  const stillOpen = await aboutToWin(OLD_BINARY, now);
  assertHolds(storedIn(now), before);
  assert.equal((await stillOpen()).saved, false);
  assertHolds(storedIn(now), before);
  console.log("A folder of 1.0.0 opens whole, and a 1.0.0 that is still open says that it cannot save");

  const times = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    times[0].push((await (await aboutToWin(OLD_BINARY, old))()).millis);
    times[1].push((await (await aboutToWin(BINARY, now))()).millis);
  }
  reportEndings("natively", times[0], times[1]);
}

/** The time that the page takes over the release that ends a game: its frame and its save.
 * @param {Tab} tab */
async function timeEnding(tab) {
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "board.txt"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, ONE_DIG_BOARD);
  const [spot] = await new Board(ONE_DIG_BOARD).spots(tab, [{ x: 4, y: 4 }]);
  await tab.page.waitForTimeout(400);
  return tab.page.evaluate(({ x, y }) => {
    const fire = (/** @type {string} */ type) =>
      canvas.dispatchEvent(new MouseEvent(type, { clientX: x, clientY: y, bubbles: true }));
    fire("mousedown");
    const start = performance.now();
    fire("mouseup");
    return performance.now() - start;
  }, spot);
}

async function compareBrowsers() {
  const browser = await startChromium();
  const file = join(emptyFolder(), "games.json");
  writeFileSync(file, games);
  const tabs = [];
  for (const site of [OLD_SITE, SITE]) {
    const host = Object.assign(await Host.start(), { folder: OLD_SITE });
    const tab = await Tab.open(await browser.newContext({ ...DESKTOP, serviceWorkers: "block" }), host, DESKTOP);
    await tab.page.route("**", (route) => route.continue());
    await tab.visit();
    await tab.page.setInputFiles("#picker", file);
    await tab.hear(/5000/);
    const before = await tab.exportRecords();
    host.folder = site;
    await tab.visit();
    assertHolds(await tab.exportRecords(), before);
    tabs.push(tab);
  }
  console.log("A browser store of 1.0.0 opens whole");
  const times = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    for (const place of [0, 1]) times[place].push(await timeEnding(tabs[place]));
  }
  reportEndings("in Chromium", times[0], times[1]);
  await browser.close();
  for (const { host } of tabs) host.close();
}

compareCommands();
await compareFolders();
await compareBrowsers();
