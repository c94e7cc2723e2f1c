import assert from "node:assert/strict";
import { once } from "node:events";
import { afterEach, beforeEach, test } from "node:test";
import { Board, results } from "./support/games.js";
import { storedIn } from "./support/project.js";
import { Bus } from "./support/readers.js";
import { adjustSettings, finishHunt, finishYatzy, squareName, winMinesweeper } from "./support/spoken-games.js";
import { Display } from "./support/window.js";

/** @type {Display} */
let display;
/** @type {Bus} */
let bus;
beforeEach(async () => {
  display = await Display.start();
  bus = await Bus.start(display);
});
afterEach(() => display.close());

test("a client that knows only AT-SPI plays each game to its end", async () => {
  bus.setEnabled(true);
  const window = await display.open(["--seed", "7"]);
  const reader = bus.reader();
  await adjustSettings(reader);
  await winMinesweeper(reader, 7, "reader.flag-mode");
  await reader.toTitle();
  const par = await finishHunt(reader, 7);
  await reader.toTitle();
  const score = await finishYatzy(reader);
  await window.kill();
  assert.deepEqual(results(storedIn(window.folder)), ["mines won", `hunt ${par}`, `yatzy ${score}`]);
  assert.equal(window.complaints, "");
});

test("a reader that starts in the middle of a game follows the keys, and the game outlives its bus", async () => {
  const board = Board.easy(7);
  const [first, ...rest] = board.digs();
  const window = await display.open(["--seed", "7", "--start", "mines"]);
  await board.dig(window, [first]);
  bus.setEnabled(true);
  const reader = bus.reader();
  await reader.find(squareName(first), { role: "gridcell", isFocused: true });
  await window.press("ArrowLeft");
  await reader.find(squareName({ x: first.x - 1, y: first.y }), { role: "gridcell", isFocused: true });

  bus.daemon.kill();
  await once(bus.daemon, "exit");
  await board.win(window, rest);
});
