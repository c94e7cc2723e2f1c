// Three browser profiles play one match, by QR codes that an outside decoder reads.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { Board, playYatzy } from "./support/games.js";
import { newTab, visit } from "./support/profiles.js";
import { emptyFolder, until, words } from "./support/project.js";
import { Display } from "./support/window.js";

/** @typedef {import("./support/browser.js").Tab} Tab */

/** Reads the link off the screen as a phone's camera would, and returns what follows the address.
 * @param {Tab} tab */
async function scan(tab) {
  await tab.find("share.copy");
  const path = join(emptyFolder(), "screen.png");
  await tab.page.screenshot({ path });
  const link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], { encoding: "utf8" }).trim();
  assert.ok(link.startsWith(`${tab.host.url}#code=P`), link);
  return link.slice(tab.host.url.length);
}

/** @param {Tab} tab
 * @param {string} name */
async function giveName(tab, name) {
  if (tab.hands.touch) {
    await tab.page.fill("#answer", name);
    await tab.page.click("#ok");
  } else {
    await tab.find("common.ok");
    await tab.press(...name, "Enter");
  }
}

/** A link that differs only after the # reaches the game that is running.
 * @param {Tab} tab
 * @param {string} link */
async function follow(tab, link) {
  await tab.toTitle();
  await tab.page.evaluate((hash) => (location.hash = hash), link);
  await tab.find("match.rematch");
  await until("the address to drop the code", () => !tab.page.url().includes("#"));
}

/** Each person's result in a profile's export, by name.
 * @param {Tab} tab */
async function results(tab) {
  /** @type {{ name: string, result?: number }[]} */
  const logs = (await tab.exportRecords()).current.journal;
  const named = logs.filter(({ name, result }) => name && result);
  return Object.fromEntries(named.map(({ name, result }) => [name, result]));
}

test("a family joins a game of Yatzy before anyone has moved, and one last scan gives all the table", async () => {
  const host = await visit("?seed=7", DESKTOP);
  await host.click("game.yatzy", "match.together", "match.same-dice");
  await giveName(host, "Asa");
  const invitation = await scan(host);
  await host.click("match.play");
  const score = await playYatzy(host, 7);

  const guests = [await newTab(PHONE), await newTab(DESKTOP)];
  for (const [place, guest] of guests.entries()) {
    await guest.visit(invitation);
    await playYatzy(guest, 7);
    await guest.click("ending.send");
    await giveName(guest, ["Bo", "Cy"][place]);
    await follow(host, await scan(guest));
  }
  await host.click("match.send");
  const table = await scan(host);
  for (const guest of guests) await follow(guest, table);
  for (const tab of [host, ...guests]) assert.deepEqual(await results(tab), { Asa: score, Bo: score, Cy: score });
});

test("a finished board is sent, and a phone and a desktop window open it from encoded links", async () => {
  const sender = await visit("?seed=7", DESKTOP);
  await sender.click("game.mines", "common.start");
  await Board.easy(7).win(sender);
  await sender.click("ending.send");
  await giveName(sender, "Asa");
  const link = await scan(sender);

  const friend = await newTab(PHONE);
  await friend.visit(link.replace("=", "%3D"));
  await Board.easy(7).win(friend);
  await friend.click("match.result", "match.send");
  await giveName(friend, "Bo");
  await follow(sender, await scan(friend));
  assert.deepEqual(await results(sender), await results(friend));

  const display = await Display.start();
  try {
    const window = await display.open([]);
    await window.paste(`Have a go: https://filter.example/?to=${encodeURIComponent(sender.host.url + link)}&amp;id=5`);
    await window.hear(words("match.joined", { name: "Asa" }));
  } finally {
    display.close();
  }
});
