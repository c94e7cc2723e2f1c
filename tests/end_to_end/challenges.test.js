// Two browser profiles play a challenge and its answer, one by mouse and one by touch.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { Board, playYatzy } from "./support/games.js";
import { newTab, visit } from "./support/profiles.js";
import { emptyFolder, until, words } from "./support/project.js";
import { Display } from "./support/window.js";

/** Reads the link off the screen as a phone's camera would, and returns what follows the address.
 * @param {import("./support/browser.js").Tab} tab */
async function scan(tab) {
  await tab.find("share.copy");
  const path = join(emptyFolder(), "screen.png");
  await tab.page.screenshot({ path });
  const link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).trim();
  assert.ok(link.startsWith(`${tab.host.url}#code=C`), link);
  return link.slice(tab.host.url.length);
}

/** Each attempt's result in a profile's export, the player's own first.
 * @param {import("./support/browser.js").Tab} tab */
async function results(tab) {
  /** @type {{ friend?: string, result: number }[]} */
  const notes = (await tab.exportRecords()).current.journal;
  return [notes.filter((note) => !("friend" in note)), notes.filter((note) => "friend" in note)].map(
    ([note]) => note.result,
  );
}

/** @type {Record<string, (player: import("./support/player.js").Player) => Promise<unknown>>} */
const GAMES = { mines: (player) => Board.easy(7).win(player), yatzy: (player) => playYatzy(player, 7) };

for (const [game, play] of Object.entries(GAMES)) {
  test(`a challenge in ${game} is answered, and both agree on the result`, async () => {
    const sender = await visit("?seed=7", DESKTOP);
    await sender.click(`game.${game}`, "common.start");
    await play(sender);
    await sender.click("challenge.button");
    const link = await scan(sender);

    const friend = await newTab(PHONE);
    await friend.visit(link);
    await friend.click("daily.play");
    await play(friend);
    await friend.click("challenge.compare", "challenge.answer");
    const answer = await scan(friend);

    // The sender's tab is still running.
    await sender.page.evaluate((hash) => (location.hash = hash), answer);
    await sender.find("yatzy.rematch");
    await until("the address to drop the code", () => !sender.page.url().includes("#"));
    assert.deepEqual(await results(sender), (await results(friend)).reverse());

    const display = await Display.start();
    try {
      const window = await display.open([]);
      await window.paste(`Have a go: ${sender.host.url}${link}`);
      await window.hear(words("challenge.from"));
    } finally {
      display.close();
    }
  });
}
