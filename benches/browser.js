// The Yatzy solve in Chromium, through the real game. `benches/run.sh browser` builds the site and runs this.
import { DESKTOP, Host, startChromium, Tab } from "../tests/end_to_end/support/browser.js";
import { median, report } from "./support/figures.js";

const RULE_SETS = ["upper-first", "scandinavian", "forced", "american", "maxi"];
const ROUNDS = Number(process.argv[2] ?? 3);

const [browser, host] = [await startChromium(), await Host.start()];

/** One solve in a new profile, from the H key to the spoken hint.
 * @param {string} rules */
async function solve(rules) {
  const tab = await Tab.open(await browser.newContext(DESKTOP), host, DESKTOP);
  await tab.visit();
  await tab.click("game.yatzy", `rules.${rules}`, "common.start", "yatzy.throw");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const start = performance.now();
  await tab.press("h");
  await tab.hear(/Best\b/);
  const seconds = (performance.now() - start) / 1000;
  const { metrics } = await session.send("Performance.getMetrics");
  const megabytes = await tab.page.evaluate(() => wasm_memory.buffer.byteLength / 1e6);
  await tab.page.context().close();
  return { seconds, busy: metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN, megabytes };
}

try {
  for (const rules of RULE_SETS) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await solve(rules));
    report(`${rules}: from key to hint`, median(rounds.map((it) => it.seconds)), "s");
    report(`${rules}: the game's processor time`, median(rounds.map((it) => it.busy)), "s");
    report(`${rules}: the game's memory`, median(rounds.map((it) => it.megabytes)), "MB");
  }
} finally {
  await browser.close();
  host.close();
}
