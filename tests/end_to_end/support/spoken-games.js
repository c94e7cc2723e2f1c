// Whole games by a screen reader's own actions, with no key and no pointer.
import assert from "node:assert/strict";
import { Board } from "./games.js";
import { command, words } from "./project.js";

/** @typedef {import("./readers.js").Reader} Reader */
/** @typedef {import("./readers.js").Node} Node */
/** @typedef {import("./player.js").Spot} Square */

/** @type {(square: Square, what?: string) => RegExp} */
export const squareName = ({ x, y }, what) => words("square.at", { column: x + 1, row: y + 1, ...(what && { what }) });

/** @type {(a: Square, b: Square) => boolean} */
const touches = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** Wins the seed's first easy board: one dig, and then only flags and chords.
 * @param {Reader} reader
 * @param {number} seed
 * @param {string} flagSwitch The key of what makes a press put a flag. */
export async function winMinesweeper(reader, seed, flagSwitch) {
  const board = Board.easy(seed);
  const cell = { role: "gridcell", isUsable: true };
  await reader.follow("game.mines", "common.start");
  const [first] = board.digs();
  await reader.act("focus", await reader.find(squareName(first, "hidden"), cell));
  await reader.act("press", await reader.find(squareName(first, "hidden"), { ...cell, isFocused: true }));
  await reader.hear("mines.opened");

  await reader.press(flagSwitch);
  const nodes = await reader.waitFor("every square", (all) => {
    const cells = all.filter(({ role, isUsable }) => role === "gridcell" && isUsable);
    return cells.length === board.squares.length ? cells : null;
  });
  const nodeOf = (/** @type {Square} */ square) => {
    const name = new RegExp(`^${squareName(square).source}$`);
    return nodes.find((node) => name.test(node.name)) ?? assert.fail(`no node for ${name}`);
  };
  // The last flag would win the game.
  const [lastMine, ...flagged] = board.mines;
  for (const mine of flagged) await reader.act("press", nodeOf(mine));
  await reader.find(words("lesson.mines-left", { count: 1 }));

  const open = new Set();
  const reveal = (/** @type {Square} */ square) => {
    if (open.has(square)) return;
    open.add(square);
    if (!board.mines.some((mine) => touches(mine, square))) safeAround(square).forEach(reveal);
  };
  const safeAround = (/** @type {Square} */ square) =>
    board.squares.filter((other) => other.face !== "*" && touches(square, other));
  reveal(first);
  const dug = open.size;
  // A set's loop also comes to what is added meanwhile.
  for (const square of open) {
    if (touches(square, lastMine) || safeAround(square).every((other) => open.has(other))) continue;
    await reader.act("press", nodeOf(square));
    safeAround(square).forEach(reveal);
  }
  assert.ok(open.size > dug, "this board gives no chord");
  await reader.waitFor(`${open.size} open squares`, (all) => {
    const numbers = all.filter(({ role, name }) => role === "gridcell" && /^(\d|empty),/.test(name));
    return numbers.length === open.size;
  });
  if (open.size < board.squares.length - board.mines.length) await reader.act("press", nodeOf(lastMine));
  await reader.hear("ending.won");
}

/** Plays one player's game: a throw, and then the row that gives most. Returns the total that it reads.
 * @param {Reader} reader */
export async function finishYatzy(reader) {
  await reader.follow("game.yatzy", "common.start");
  await reader.press("yatzy.throw");
  await reader.press(/Die 2: \d/);
  await reader.press(/Die 2: \d, held/);
  await reader.find(/Die 2: \d/);

  const isFree = (/** @type {Node} */ { role, name }) => role === "gridcell" && name.includes(": free");
  const offer = (/** @type {Node} */ { name }) => Number(name.match(/gives (\d+)/)?.[1]);
  let sum = 0;
  for (let rowsLeft = 15; rowsLeft > 0; rowsLeft--) {
    const free = await reader.waitFor("rows to choose from", (nodes) => {
      const rows = nodes.filter(isFree);
      return rows.length > 0 && rows.every((row) => row.isUsable && offer(row) >= 0) ? rows : null;
    });
    const best = free.reduce((a, b) => (offer(b) > offer(a) ? b : a));
    await reader.act("press", best);
    sum += offer(best);
    if (rowsLeft === 1) break;
    await reader.find(new RegExp(`${best.name.split(":")[0]}: ${offer(best)} points?`), { role: "gridcell" });
    await reader.press("yatzy.throw");
  }
  await reader.find("review.title");
  const pointsIn = async (/** @type {RegExp} */ name) => Number((await reader.find(name)).name.match(/: (\d+)/)?.[1]);
  const total = await pointsIn(/Total.*: \d+ points/);
  assert.equal(total, sum + (await pointsIn(/Bonus .*: \d+ points/)));
  return total;
}

/** Follows the solution of the seed's first small field. Returns its par.
 * @param {Reader} reader
 * @param {number} seed */
export async function finishHunt(reader, seed) {
  const { solution, par } = JSON.parse(command(["hunt", "generate", "--size", "small", "--seed", String(seed)]));
  await reader.follow("game.hunt", "hunt.free");
  await reader.press("hunt.small");
  await reader.follow("common.start");
  for (const move of solution) {
    const [verb, ...what] = move.split(" ");
    if (verb === "score") {
      await reader.press(`row.${what[0]}`);
    } else {
      const [x, y, face] = what.map(Number);
      await reader.press(squareName({ x, y }, "hidden"));
      await reader.press(verb === "take" ? words("hunt.take-a", { face }) : "mines.dig");
    }
  }
  await reader.hear(words("hunt.stars", { count: 3 }));
  return par;
}

/** Flips a switch, steps a stepper and sets a slider in the settings.
 * @param {Reader} reader */
export async function adjustSettings(reader) {
  await reader.follow("settings.title");
  await reader.act("set", await reader.find("settings.volume", { role: "slider", isUsable: true }), 3);
  await reader.find("settings.volume", { role: "slider", amount: 3 });
  await reader.act("press", await reader.find("settings.animation", { role: "switch", isOn: true, isUsable: true }));
  await reader.find("settings.animation", { role: "switch", isOn: false, isFocused: true });
  await reader.press(/Theme: next: Classic/);
  await reader.find(/Theme: next: Dark/, { isFocused: true });
  await reader.follow("common.back");
}
