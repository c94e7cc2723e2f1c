// Pictures to hand to the game.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder, ROOT, words } from "./project.js";

const FOLDER = join(ROOT, "tests/formats/samples/pictures");
const QUARTERS = [
  [200, 40, 40],
  [40, 40, 200],
  [40, 160, 40],
  [255, 255, 255],
];

/** One picture with no board, saved in many ways. */
export const SAMPLES = readdirSync(FOLDER).map((name) => ({ name, file: readFileSync(join(FOLDER, name)) }));

/** Checks a sample's pixels as a platform hands them to the game.
 * @type {(name: string, picture: { width: number, height: number, rgba: number[] }) => void} */
export function assertIsSample(name, { width, height, rgba }) {
  assert.deepEqual([width, height, rgba.length], [32, 16, 4 * 32 * 16], name);
  for (let at = 0; at < width * height; at++) {
    const colour = QUARTERS[(at >> 8) * 2 + ((at % 32) >> 4)];
    const pixel = rgba[4 * at + 3] ? rgba.slice(4 * at, 4 * at + 3) : [255, 255, 255];
    const isNear = pixel.every((value, part) => Math.abs(value - colour[name.startsWith("grey") ? 0 : part]) <= 3);
    assert.ok(isNear, `${name}: pixel ${at} is ${pixel}`);
  }
}

/** A PNG whose header says 9000 by 5000. */
export const HUGE = readFileSync(join(FOLDER, "plain.png"));
HUGE.writeUInt32BE(9000, 16);
HUGE.writeUInt32BE(5000, 20);

/** A game under way. */
export const SCREENSHOT = readFileSync(join(import.meta.dirname, "board.png"));
export const JPEG = readFileSync(join(FOLDER, "plain.jpg"));
export const CUT = JPEG.subarray(0, -8);

/** Returns the path of a new file.
 * @type {(name: string, content: Buffer | string, folder?: string) => string} */
export function saved(name, content, folder = emptyFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Waits until a picture is refused with the text of this key, and goes back to the title.
 * @type {(player: import("./player.js").Player, key: string) => Promise<void>} */
export async function seesRefusal(player, key) {
  await player.hear(key);
  await player.press("Escape");
  await player.toTitle();
}

/** Waits for the position of a picture, and goes back to the title.
 * @param {import("./player.js").Player} player */
export async function seesPosition(player) {
  await player.find(
    new RegExp(["any.solve", "any.edit", "any.confirm", "any.set-total"].map((key) => words(key).source).join("|")),
  );
  await player.toTitle();
}

/** @param {import("./player.js").Player} player At the title. */
export async function toAnyBoard(player) {
  await player.click("game.mines");
  await player.find("common.start");
  if (!(await player.sees("any.title"))) await player.click("common.more");
  await player.click("any.title");
}
