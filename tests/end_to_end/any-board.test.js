// A screenshot, a position's link and another program's link, in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { newTab, visit } from "./support/profiles.js";
import { command } from "./support/project.js";
import { drawScreenshot, ROWS } from "./support/screenshot.js";

/** The safe squares that the native command finds in a text.
 * @param {string} text
 * @returns {number[][]} */
const safeSquares = (text) => JSON.parse(command(["mines", "analyse", "-"], { input: text })).safe;

test("a dropped screenshot gives its safe squares, and its link opens on another device", async () => {
  const safe = safeSquares(`mines 40\n${ROWS.join("\n")}`);
  const verdict = new RegExp(`\\b${safe.length} safe squares`);
  const tab = await visit();
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const drop = await drawScreenshot(tab.page, "image/jpeg");
  await drop();
  await tab.hear(verdict);
  const [, column, row] = (await tab.hear(/column \d+, row \d+, safe/)).split(/\D+/).map(Number);
  assert.ok(safe.some(([x, y]) => x === column - 1 && y === row - 1));

  await tab.click("match.send", "any.confirm", "share.copy");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(safeSquares(link), safe);
  const friend = await visit(link.slice(tab.host.url.length), PHONE);
  await friend.hear(verdict);
});

test("another program's link or game id in the address is played", async () => {
  for (const address of ["?b=55&m=a0001", "#5x5:2,2,u5000008"]) {
    const tab = await newTab();
    await tab.visit(address);
    const board = await tab.find("mines.board");
    assert.equal(board.width, board.height);
    assert.equal(tab.page.url(), tab.host.url);
  }
});
