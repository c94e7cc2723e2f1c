// The Yatzy solve in Chromium, through the real game. `benches/run.sh browser` builds the site and runs this.
import { DESKTOP, Host, startChromium, Tab } from "../tests/end_to_end/support/browser.js";
import { command } from "../tests/end_to_end/support/project.js";
import { median, report } from "./support/figures.js";

const RULE_SETS = ["upper-first", "scandinavian", "forced", "american", "maxi"];
const ROUNDS = Number(process.argv[2] ?? 3);

const [browser, host] = [await startChromium(), await Host.start()];

/** A game in a new profile.
 * @param {string} rules */
async function startGame(rules) {
  const tab = await Tab.open(await browser.newContext(DESKTOP), host, DESKTOP);
  await tab.visit();
  await tab.click("game.yatzy", `rules.${rules}`, "common.start");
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

/** @param {string} rules */
async function solve(rules) {
  const tab = await startGame(rules);
  await tab.click("yatzy.throw");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = await secondsToHint(tab);
  const { metrics } = await session.send("Performance.getMetrics");
  const megabytes = await megabytesOf(tab);
  await tab.page.context().close();
  return { seconds, busy: metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN, megabytes };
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

try {
  for (const rules of RULE_SETS) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await solve(rules));
    report(`${rules}: from key to hint`, median(rounds.map((it) => it.seconds)), "s");
    report(`${rules}: the game's processor time`, median(rounds.map((it) => it.busy)), "s");
    report(`${rules}: the game's memory`, median(rounds.map((it) => it.megabytes)), "MB");
  }
  await hintAtEachMaxiTurn();
} finally {
  await browser.close();
  host.close();
}
