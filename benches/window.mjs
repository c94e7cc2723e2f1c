// Start-up, latency, idle load and memory of the real window, beside an empty macroquad program's.
// `benches/run.sh window` builds both and runs this.
import { once } from "node:events";
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { middle } from "../tests/end_to_end/support/player.js";
import { BINARY, emptyFolder, processorMillis, until } from "../tests/end_to_end/support/project.js";
import { Display } from "../tests/end_to_end/support/window.js";
import { median, report } from "./support/figures.mjs";

const EMPTY = join(dirname(BINARY), "examples/empty_window");
const STARTS = 21;
const CLICKS = 101;
const IDLE_SECONDS = 15;

const display = await Display.start("1280x720");

/** Whether anything but black is on the middle row of the X server's screen. */
function isLit() {
  const row = Buffer.alloc(1280 * 4);
  const screen = openSync(display.screenFile, "r");
  readSync(screen, row, 0, row.length, 360 * row.length);
  closeSync(screen);
  return row.some((byte, at) => at % 4 < 3 && byte > 0);
}

/** Milliseconds from starting a program to its first pixels on the screen.
 * @type {(program: string, options: string[]) => Promise<number>} */
async function firstFrame(program, options) {
  await until("a black screen", () => !isLit());
  const start = performance.now();
  const child = display.spawn(program, options);
  await until("the first frame", isLit, 1);
  const millis = performance.now() - start;
  child.kill();
  await once(child, "close");
  return millis;
}

/** Milliseconds from a right click until the pixels beside it have changed.
 * @param {import("../tests/end_to_end/support/player.js").Spot} spot */
async function clickToPixels({ x, y }) {
  const screen = openSync(display.screenFile, "r");
  const headerBytes = fstatSync(screen).size - 1280 * 720 * 4;
  const look = () => {
    const pixels = Buffer.alloc(16 * 4);
    readSync(screen, pixels, 0, pixels.length, headerBytes + ((y - 8) * 1280 + x - 16) * 4);
    return pixels;
  };
  // One xdotool takes all the clicks, so that its start is not measured.
  const hand = display.spawn("xdotool", ["-"]);
  hand.stdin.write(`mousemove ${x} ${y}\n`);
  const times = [];
  for (let click = 0; click < CLICKS; click++) {
    await sleep(150 + (click % 17));
    const [before, start] = [look(), performance.now()];
    hand.stdin.write("mousedown 3\n");
    await until("changed pixels", () => !look().equals(before), 0);
    times.push(performance.now() - start);
    hand.stdin.write("mouseup 3\n");
  }
  closeSync(screen);
  return median(times);
}

/** The share of one core, in percent.
 * @param {import("node:child_process").ChildProcess} child */
async function load(child) {
  await sleep(3000);
  const before = processorMillis(child);
  await sleep(IDLE_SECONDS * 1000);
  return (processorMillis(child) - before) / (IDLE_SECONDS * 10);
}

/** @param {import("node:child_process").ChildProcess} child */
const megabytes = ({ pid }) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) / 1000;

try {
  const [empty, game] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < STARTS; round++) {
    empty.push(await firstFrame(EMPTY, []));
    game.push(await firstFrame(BINARY, ["--data-dir", emptyFolder()]));
  }
  report("First frame, empty program", median(empty), "ms");
  report("First frame, Pipsweeper", median(game), "ms");
  report("First frame, difference", median(game) - median(empty), "ms", 50);

  const peer = display.spawn(EMPTY, []);
  report("Load, empty program", await load(peer), "% of a core");
  report("Peak memory, empty program", megabytes(peer), "MB");
  const peerLatency = await clickToPixels({ x: 640, y: 360 });
  peer.kill();

  const window = await display.open([]);
  report("Load, still menu", await load(window.process), "% of a core", 1);
  report("Peak memory, menu", megabytes(window.process), "MB");
  await window.click("game.mines", "level.hard", "common.start");
  const board = await window.find("mines.board");
  const latency = await clickToPixels({ x: board.x + 20, y: board.y + 16 });
  report("Click to pixels, empty program", peerLatency, "ms");
  report("Click to pixels, Pipsweeper", latency, "ms", peerLatency + 1000 / 60);
  await window.clickAt(middle(board));
  report("Load, Hard game with its timer running", await load(window.process), "% of a core", 3);
  report("Peak memory, Hard game", megabytes(window.process), "MB");
} finally {
  display.close();
}
