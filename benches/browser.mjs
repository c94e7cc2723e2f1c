// The Yatzy solve and the reading of a screenshot in Chromium, through the real game.
// `benches/run.sh browser` builds the site and runs this.
import { DESKTOP, Host, startChromium, Tab } from "../tests/end_to_end/support/browser.js";
import { command } from "../tests/end_to_end/support/project.js";
import { drawScreenshot } from "../tests/end_to_end/support/screenshot.js";
import { median, report } from "./support/figures.mjs";

const RULE_SETS = ["upper-first", "scandinavian", "forced", "american", "maxi"];
const ROUNDS = Number(process.argv[2] ?? 3);

const [browser, host] = [await startChromium(), await Host.start()];

/** A game in a new profile.
 * @param {string} rules */
async function startGame(rules) {
  const tab = await Tab.open(await browser.newContext(DESKTOP), host, DESKTOP);
  // A known seed is unranked already, so the first press gives a hint and no warning.
  await tab.visit("?seed=1");
  await tab.click("game.yatzy", "setup.rules", `rules.${rules}`, "common.start");
  return tab;
}

/** From the H key to the spoken hint.
 * @param {Tab} tab */
async function secondsToHint(tab) {
  const start = performance.now();
  await tab.press("h");
  await tab.hear(/Best\b/);
  return (performance.now() - start) / 1000;
}

/** @param {Tab} tab */
const megabytesOf = (tab) => tab.page.evaluate(() => wasm_memory.buffer.byteLength / 1e6);

/** The longest time from one frame to the next, in milliseconds, over three seconds.
 * @param {Tab} tab */
function longestPause(tab) {
  return tab.page.evaluate(async () => {
    const end = performance.now() + 3000;
    let longest = 0;
    for (let last = performance.now(); last < end; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
    }
    return longest;
  });
}

/** A hint three seconds after the first throw.
 * @param {string} rules */
async function firstHint(rules) {
  const tab = await startGame(rules);
  await tab.click("yatzy.throw");
  const pause = await longestPause(tab);
  const seconds = await secondsToHint(tab);
  const megabytes = await megabytesOf(tab);
  await tab.page.context().close();
  return { seconds, pause, megabytes };
}

/** Maxi's hardest hint comes late, when its last rows are solved exactly. The upper ones are left
 * for then, since they bring the bonus into it. */
async function hintAtEachMaxiTurn() {
  const tab = await startGame("maxi");
  let slowest = 0;
  for (const row of Object.keys(JSON.parse(command("yatzy score --rules maxi 123456".split(" ")))).reverse()) {
    await tab.click("yatzy.throw");
    slowest = Math.max(slowest, await secondsToHint(tab));
    await tab.click(`row.${row}`);
  }
  report("maxi: the slowest hint of a game", slowest, "s", 1);
  report("maxi: the game's memory at its end", await megabytesOf(tab), "MB", 64);
}

/** From the drop of a PNG of 1170 by 2532 pixels to the spoken answer, in a new profile. */
async function secondsToReadScreenshot() {
  const tab = await Tab.open(await browser.newContext(DESKTOP), host, DESKTOP);
  await tab.visit();
  const drop = await drawScreenshot(tab.page, "image/png");
  const start = performance.now();
  await drop();
  await tab.hear(/\d+ safe squares/);
  const seconds = (performance.now() - start) / 1000;
  await tab.page.context().close();
  return seconds;
}

try {
  const readings = [];
  while (readings.length < ROUNDS) readings.push(await secondsToReadScreenshot());
  report("a phone's screenshot: from drop to answer", median(readings), "s", 1);
  for (const rules of RULE_SETS) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await firstHint(rules));
    report(`${rules}: from key to hint`, median(rounds.map((it) => it.seconds)), "s", 0.1);
    report(`${rules}: the longest frame before it`, median(rounds.map((it) => it.pause)), "ms");
    report(`${rules}: the game's memory`, median(rounds.map((it) => it.megabytes)), "MB");
  }
  await hintAtEachMaxiTurn();
} finally {
  await browser.close();
  host.close();
}
