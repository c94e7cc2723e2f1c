import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./support/browser.js";
import { Board, results } from "./support/games.js";
import { middle } from "./support/player.js";
import { visit } from "./support/profiles.js";
import { until } from "./support/project.js";
import { chromiumReader } from "./support/readers.js";
import { adjustSettings, finishHunt, finishYatzy, squareName, winMinesweeper } from "./support/spoken-games.js";

/** @typedef {import("./support/browser.js").Tab} Tab */

const AXE = readFileSync(join(import.meta.dirname, "node_modules/axe-core/axe.min.js"), "utf8");
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

/** @param {Tab} tab */
async function assertAxeFindsNothing({ page }) {
  await page.evaluate(AXE);
  /** @type {{ id: string, nodes: { html: string }[] }[]} */
  const violations = await page.evaluate("axe.run().then(({ violations }) => violations)");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

/** The words of what a finger finds at a spot.
 * @type {(tab: Tab, spot: import("./support/player.js").Spot) => Promise<string | null | undefined>} */
const wordsAt = ({ page, ratio }, { x, y }) =>
  page.evaluate(([left, top]) => document.elementFromPoint(left, top)?.textContent, [x / ratio, y / ratio]);

test("a client that knows only Chromium's accessibility tree plays each game to its end", async () => {
  const tab = await visit("?seed=7", DESKTOP);
  const reader = await chromiumReader(tab.page);
  await adjustSettings(reader);
  await winMinesweeper(reader, 7, "reader.flag-mode");
  await assertAxeFindsNothing(tab);
  await reader.toTitle();
  const par = await finishHunt(reader, 7);
  await assertAxeFindsNothing(tab);
  await reader.toTitle();
  const score = await finishYatzy(reader);
  await assertAxeFindsNothing(tab);
  assert.deepEqual(results(await tab.exportRecords()), ["mines won", `hunt ${par}`, `yatzy ${score}`]);
});

test("axe-core finds nothing in the menus, a dialog or a game under way", async () => {
  const tab = await visit("?seed=7", SMALL_PHONE);
  const reader = await chromiumReader(tab.page);
  const stops = [
    { presses: [], shown: "records.title" },
    { presses: ["settings.title"], shown: "settings.volume" },
    { presses: ["common.back", "game.mines", "level.custom"], shown: "common.ok" },
    { presses: ["common.ok", "common.start"], shown: "mines.board" },
    { presses: ["common.to-menu", "common.back", "game.yatzy", "common.start"], shown: "yatzy.throw" },
  ];
  for (const { presses, shown } of stops) {
    await reader.follow(...presses);
    await reader.hear(shown);
    await assertAxeFindsNothing(tab);
  }
});

test("a finger finds each square where it is drawn, and a tap on it is one move", async () => {
  const board = Board.easy(7);
  const tab = await visit("?seed=7&start=mines", SMALL_PHONE);
  const reader = await chromiumReader(tab.page);
  await reader.find("mines.board");
  for (const square of [board.squares[0], board.squares[board.squares.length - 1]]) {
    const [spot] = await board.spots(tab, [square]);
    assert.match((await wordsAt(tab, spot)) ?? "", squareName(square, "hidden"));
  }
  await board.dig(tab, board.digs().slice(0, 1));
  // A second move on the square would take the flag away.
  await tab.click("mines.flag");
  await board.dig(tab, board.mines.slice(0, 1));
  await reader.find(squareName(board.mines[0], "flag"), { role: "gridcell", isFocused: true });
  await reader.press(squareName(board.mines[1], "hidden"));
  await reader.find(squareName(board.mines[1], "flag"), { role: "gridcell" });
});

test("a mouse goes through the elements, the focus follows the keys, and a huge board has few elements", async () => {
  const tab = await visit("", DESKTOP);
  const reader = await chromiumReader(tab.page);
  await reader.find("records.title");
  const spot = middle(await tab.find("records.title"));
  assert.match((await wordsAt(tab, spot)) ?? "", /\w/);
  await tab.page.mouse.move(spot.x, spot.y);
  assert.equal(await wordsAt(tab, spot), "");

  const board = `*${".".repeat(99)}\n`.repeat(100);
  const [picker] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.click("settings.title", "records.import"),
  ]);
  await picker.setFiles({ name: "board.txt", mimeType: "text/plain", buffer: Buffer.from(board) });
  await tab.find("mines.board");
  await tab.press("ArrowDown");
  await reader.find(/hidden, column .*/, { role: "gridcell", isFocused: true });
  assert.ok((await tab.page.locator("#controls *").count()) < 300);
});

test("the game keeps still while the system asks for less motion", async () => {
  const tab = await visit("", DESKTOP);
  await tab.click("settings.title");
  await tab.find("settings.animation");
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await until("the animation's switch to go", async () => !(await tab.sees("settings.animation")));
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await tab.find("settings.animation");
});
