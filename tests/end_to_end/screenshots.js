// Remakes the README's pictures by playing the real game: the window under Xvfb, and Chromium as a phone.
// Usage: .ci/tools imagemagick && cargo build --release && build/web.sh && node tests/end_to_end/screenshots.js
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Host, PHONE, startChromium, Tab } from "./support/browser.js";
import { Board } from "./support/games.js";
import { command, emptyFolder, ROOT, words } from "./support/project.js";
import { Display } from "./support/window.js";

/** @typedef {import("./support/window.js").GameWindow} GameWindow */

const FOLDER = join(ROOT, "docs/screenshots");
/** For dice to land and confetti to fall. */
const SETTLE_MILLIS = 2500;
const FRAME_MILLIS = 80;

/** @type {(window: GameWindow, name: string) => Promise<void>} */
async function photograph(window, name) {
  window.display.run("xdotool", "mousemove", "-w", window.id, 1, 1);
  await sleep(SETTLE_MILLIS);
  window.photograph(join(FOLDER, `${name}.png`));
}

/** Plays the solver's certain moves left of a column, until there are none.
 * @type {(window: GameWindow, options: string[], column: number) => Promise<void>} */
async function sweep(window, options, column) {
  const board = Board.generate(...options);
  /** @type {Set<string>} */
  const moves = new Set(
    board
      .digs()
      .slice(0, 1)
      .map(({ x, y }) => `dig ${x} ${y}`),
  );
  for (let known = 0; known < moves.size;) {
    known = moves.size;
    const replies = command(["mines", "play", "--json", ...options], {
      input: [...moves].join("\n"),
    });
    const { rows } = JSON.parse(replies.trim().split("\n").at(-1) ?? "");
    const input = `mines ${board.mines.length}\n${rows.join("\n")}\n`;
    const { safe, mines } = JSON.parse(command(["mines", "analyse", "--odds-only", "-"], { input }));
    for (const [x, y] of safe) if (x < column) moves.add(`dig ${x} ${y}`);
    for (const [x, y] of mines) moves.add(`flag ${x} ${y}`);
  }
  for (const [verb, x, y] of [...moves].map((move) => move.split(" "))) {
    const spots = await board.spots(window, [{ x: Number(x), y: Number(y) }]);
    await window.act(() => window.clickAll(spots, verb === "flag" ? 3 : 1));
  }
}

/** Follows the hints for some turns, and stops in the middle of the next.
 * @type {(player: import("./support/player.js").Player, turns: number) => Promise<void>} */
async function followHints(player, turns) {
  const digits = (/** @type {string} */ text) => [...text.replace(/\D/g, "")];
  let held = Array(5).fill(false);
  for (let turn = 0; ;) {
    await player.click("yatzy.throw");
    const thrown = digits(await player.hear("yatzy.thrown"));
    // The first press of a game only says what help costs.
    if (turn === 0 && thrown[5] === "2") await player.click("common.hint");
    await player.click("common.hint");
    const [, best] = (await player.hear("choice.best")).split(/\.| (?=Keep|Score|Cross|Throw)/);
    const row = best.trim().split(/Score |Cross out /)[1];
    if (turn === turns && (row || thrown[5] === "1")) return;
    if (row) {
      await player.click(...Array(player.hands.touch ? 2 : 1).fill(new RegExp(row)));
      await player.press("s");
      [turn, held] = [turn + 1, Array(5).fill(false)];
    } else {
      const wanted = digits(best);
      for (const [place, face] of thrown.slice(0, 5).entries()) {
        const keep = wanted.includes(face);
        if (keep) wanted.splice(wanted.indexOf(face), 1);
        if (keep !== held[place]) await player.press(String(place + 1));
        held[place] = keep;
      }
    }
  }
}

/** Plays a Medium hunt's first hand by the solution, and films it from the X server's own picture.
 * @type {(window: GameWindow, seed: string) => Promise<void>} */
async function filmHunt(window, seed) {
  const { rows, solution } = JSON.parse(command(["hunt", "generate", "--size", "medium", "--seed", seed]));
  await window.click("game.hunt", "hunt.free", "hunt.medium", "common.start");
  const folder = emptyFolder();
  /** @type {string[]} */
  const frames = [];
  const film = async (/** @type {number} */ millis) => {
    for (let time = 0; time < millis; time += FRAME_MILLIS) {
      frames.push(join(folder, `${frames.length}.xwd`));
      copyFileSync(window.display.screenFile, frames[frames.length - 1]);
      await sleep(FRAME_MILLIS);
    }
  };
  const field = await window.find("hunt.field");
  const side = field.width / rows[0].length;
  for (const move of solution) {
    const [verb, x, y, face] = move.split(" ");
    if (verb === "score") {
      await film(800);
      await window.click(new RegExp(`${words(`row.${x}`).source}.*`));
      await film(1600);
      break;
    }
    const spot = [field.x + side * (Number(x) + 0.5), field.y + side * (Number(y) + 0.5)].map(Math.round);
    window.display.run("xdotool", "mousemove", "-w", window.id, ...spot);
    await window.press(verb === "take" ? face : "d");
    await film(verb === "take" ? 880 : 160);
  }
  const delay = ["-delay", String(FRAME_MILLIS / 10)];
  execFileSync("convert", [...delay, ...frames, "-layers", "optimize", join(FOLDER, "hunt.gif")]);
}

mkdirSync(FOLDER, { recursive: true });
const [display, browser, host] = [await Display.start(), await startChromium(), await Host.start()];
const small = await Display.start("800x500");
try {
  await filmHunt(await small.open(["--seed", "12", "--window", "800x500"]), "12");

  const window = await display.open(["--seed", "12"]);
  await photograph(window, "title");

  await window.click("game.mines", "level.hard", "common.start");
  await sweep(window, ["--level", "hard", "--seed", "12"], 19);
  // Time on the timer, as a person would have taken.
  await sleep(30_000);
  // The first press only lights the numbers.
  await window.click("common.hint");
  await window.click("common.hint");
  await photograph(window, "minesweeper");

  await window.toTitle();
  await window.click("game.yatzy", "setup.rules", "rules.scandinavian", "who.computer", "common.start");
  await followHints(window, 8);
  await photograph(window, "yatzy");

  const phone = await Tab.open(await browser.newContext(PHONE), host, PHONE);
  await phone.visit("?seed=5");
  await phone.click("game.yatzy", "setup.rules", "rules.scandinavian", "who.computer", "common.start");
  await followHints(phone, 5);
  await sleep(SETTLE_MILLIS);
  await phone.page.screenshot({ path: join(FOLDER, "phone.png") });
  execFileSync("mogrify", ["-strip", "-type", "palette", join(FOLDER, "*.png")]);
} finally {
  display.close();
  small.close();
  await browser.close();
  host.close();
}
