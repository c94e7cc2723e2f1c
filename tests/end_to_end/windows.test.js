// The Windows zip, under Wine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Board, playYatzy, results } from "./support/games.js";
import { middle } from "./support/player.js";
import { command, emptyFolder, ROOT, until, WINDOWS, words } from "./support/project.js";
import { Display } from "./support/window.js";

const unpacked = emptyFolder();
const exe = join(unpacked, "pipsweeper.exe");
/** @type {Display} */
let display;

/** @param {string[]} line */
const wine = (line, input = "") =>
  execFileSync("wine", line, { env: display.env, cwd: display.home, input, encoding: "utf8", stdio: "pipe" });

before(async () => {
  execFileSync("unzip", [join(WINDOWS, readdirSync(WINDOWS)[0]), "pipsweeper.exe", "-d", unpacked]);
  display = await Display.start();
  await display.startWindowManager();
  const prefix = emptyFolder();
  Object.assign(display.env, { WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" });
  display.game = ["wine", exe];
  execFileSync("wine", ["wineboot"], { env: display.env, stdio: "ignore" });
  execFileSync("wineserver", ["--wait"], { env: display.env });
  // Its services would otherwise start with each command, and hold that command's pipes open.
  execFileSync("sh", ["-c", "wineserver --persistent && wine wineboot"], { env: display.env, stdio: "ignore" });
  const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
  const source = join(ROOT, "tests/end_to_end/windows/random.c");
  execFileSync("x86_64-w64-mingw32-gcc", ["-shared", "-Wall", "-Werror", source, "-ladvapi32", "-o", library]);
});
after(() => {
  display.run("wineserver", "--kill");
  display.close();
});

test("the program has its icon, and its commands work through pipes", () => {
  assert.match(display.run("x86_64-w64-mingw32-windres", "-O", "rc", exe), /^1 (ICON|.*RT_GROUP_ICON)/m);
  const board = command(["mines", "generate", "--level", "hard", "--no-guess", "--seed", "5"]);
  assert.equal(wine([exe, "mines", "generate", "--level", "hard", "--no-guess", "--seed", "5"]), board);
  assert.equal(wine([exe, "mines", "stats", "-"], board), command(["mines", "stats", "-"], { input: board }));
});

test("both games are played to their end, and are there after a restart", async () => {
  const window = await display.open(["--seed", "7"]);
  await window.click("game.mines", "common.start");
  await Board.easy(7).win(window);
  await window.toTitle();
  await window.click("game.yatzy", "common.start");
  const score = await playYatzy(window, 7);
  await window.kill();

  const again = await display.open([], window.folder);
  await again.click("records.title", "history.title");
  await again.find(new RegExp(`.*\\b${score}\\b.*`));
  await again.find(new RegExp(`.*${words("level.easy").source}.*`));
  await again.kill();
  const stored = JSON.parse(wine([exe, "--data-dir", window.folder, "records", "export"]));
  assert.deepEqual(results(stored), ["mines won", `yatzy ${score}`]);
});

test("F11 fills the screen and comes back, and a release outside the window is seen", async () => {
  const window = await display.open(["--window", "640x480"]);
  for (const size of ["1600x1000", window.size()]) {
    const before = await window.find("game.mines");
    await window.press("F11");
    await until(size, async () => window.size() === size && (await window.find("game.mines")).x !== before.x);
  }
  const { x, y } = middle(await window.find("game.yatzy"));
  const press = ["mousemove", "-w", window.id, x, y, "mousedown", 1, "sleep", 0.3];
  await window.act(() => display.run("xdotool", ...press, "mousemove", 1599, 999, "sleep", 0.3, "mouseup", 1));
  await window.click("title.exit");
  assert.deepEqual(await window.exited, [0, null]);
});
