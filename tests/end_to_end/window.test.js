import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Board, playYatzy, results } from "./support/games.js";
import { saved } from "./support/pictures.js";
import { middle } from "./support/player.js";
import { BINARY, command, emptyFolder, storedIn, until, words } from "./support/project.js";
import { Display } from "./support/window.js";

/** @type {Display} */
let display;
before(async () => {
  display = await Display.start();
  await display.startWindowManager();
});
afterEach(async () => {
  for (const window of display.windows.splice(0)) {
    await window.kill();
    assert.equal(window.complaints, "");
  }
});
after(() => display.close());

test("without a display the game says so in one line", () => {
  for (const env of [{}, { DISPLAY: ":nonsense" }]) {
    const { status, stderr } = spawnSync(BINARY, ["--data-dir", emptyFolder()], { env, encoding: "utf8" });
    assert.equal(status, 1);
    assert.match(stderr, words("cli.no-window"));
    assert.equal(stderr.trimEnd().split("\n").length, 1);
  }
});

test("both games are played to their end by mouse, and a kill at once loses neither", async () => {
  const window = await display.open(["--seed", "7"]);
  await window.click("game.mines", "common.start");
  await Board.easy(7).win(window);
  await window.press("Escape", "Escape");
  await window.click("game.yatzy", "common.start");
  const score = await playYatzy(window, 7);
  await window.kill();
  assert.deepEqual(results(storedIn(window.folder)), ["mines won", `yatzy ${score}`]);

  const again = await display.open([], window.folder);
  await again.click("records.title", "history.title");
  await again.find(new RegExp(`.*\\b${score}\\b.*`));
  await again.find(new RegExp(`.*${words("level.easy").source}.*`));
});

test("a game that is closed half-way is resumed", async () => {
  const board = Board.easy(8);
  const window = await display.open(["--seed", "8", "--start", "mines"]);
  await board.dig(window, board.digs().slice(0, 3));
  display.run("xdotool", "key", "alt+F4");
  assert.deepEqual(await window.exited, [0, null]);

  const again = await display.open(["--start", "mines"], window.folder);
  await board.win(again, board.digs().slice(3));
});

test("a still window closes with no further input", async () => {
  const window = await display.open([]);
  await window.find("game.mines");
  display.run("xdotool", "key", "alt+F4");
  await until("the end", () => window.process.exitCode === 0);
});

test("while saving fails closing asks first, and SIGTERM tries once more", async () => {
  const folder = join(emptyFolder(), "data");
  // As a link to a drive that is not plugged in.
  const drive = join(emptyFolder(), "drive");
  symlinkSync(drive, folder);
  const window = await display.open(["--seed", "7", "--start", "mines"], folder);
  await Board.easy(7).win(window);
  display.run("xdotool", "key", "alt+F4");
  await window.find("exit.anyway");
  mkdirSync(drive);
  window.process.kill("SIGTERM");
  assert.deepEqual(await window.exited, [0, null]);
  assert.deepEqual(results(storedIn(folder)), ["mines won"]);
});

test("200 clicks with no delay are 200 moves", async (t) => {
  // A window manager holds each click back, and X then gives it the place that the pointer has since reached.
  const bare = await Display.start();
  t.after(() => bare.close());
  const options = ["--level", "hard", "--seed", "9"];
  const board = Board.generate(...options);
  const window = await bare.open([]);
  await window.paste(command(["mines", "generate", ...options, "--format", "code"]));
  // Numbers open nothing else, so each of these is a move whatever came before.
  const isNumber = (/** @type {import("./support/player.js").Spot} */ { x, y }) =>
    board.mines.some((mine) => Math.abs(mine.x - x) <= 1 && Math.abs(mine.y - y) <= 1);
  const squares = board.squares.filter((square) => square.face === "." && isNumber(square)).slice(0, 199);
  const spots = await board.spots(window, [...squares, board.mines[0]]);
  assert.equal(spots.length, 200);
  await window.act(() => window.clickAll(spots), 200);
  await window.find("ending.again");
  assert.equal((await window.look()).presses, 200);
  const [game] = storedIn(window.folder).games;
  assert.deepEqual([game.result, game.clicks], ["lost", 200]);
});

test("a button that is held while the pointer leaves and comes back is released once", async () => {
  const window = await display.open([]);
  const { x, y } = middle(await window.find("game.yatzy"));
  const back = ["mousemove", "-w", window.id, x, y];
  display.run("xdotool", ...back, "mousedown", 1, "mousemove", 1599, 999, "sleep", 0.1, ...back, "sleep", 0.1);
  await window.press("x");
  assert.equal((await window.look()).presses, 1);
  await window.act(() => display.run("xdotool", "mouseup", 1));
  await window.find("who.alone");
});

test("--window and --language hold, F11 fills the screen and comes back, and Exit exits", async () => {
  const window = await display.open(["--window", "640x480", "--language", "fi"]);
  assert.equal(window.size(), "640x480");
  for (const size of ["1600x1000", "640x480"]) {
    const before = await window.find(/Miinaharava/);
    await window.press("F11");
    await until(size, async () => window.size() === size && (await window.find(/Miinaharava/)).x !== before.x);
  }
  await window.click(/Poistu pelistä/);
  assert.deepEqual(await window.exited, [0, null]);
});

test("the window opens in the size that it was left in, but not in that of the full screen or --window", async () => {
  const folder = emptyFolder();
  /** @type {(window: import("./support/window.js").GameWindow, size: string, change: () => unknown) => Promise<void>} */
  async function closeAfter(window, size, change) {
    const before = await window.find("title.exit");
    await change();
    await until(size, async () => window.size() === size && (await window.find("title.exit")).y !== before.y);
    display.run("xdotool", "key", "alt+F4");
    assert.deepEqual(await window.exited, [0, null]);
  }
  const first = await display.open([], folder);
  await closeAfter(first, "700x900", () => display.run("xdotool", "windowsize", first.id, 700, 900));
  const second = await display.open([], folder);
  assert.equal(second.size(), "700x900");
  await closeAfter(second, "1600x1000", () => second.press("F11"));
  const third = await display.open(["--window", "640x480"], folder);
  await closeAfter(third, "900x700", () => display.run("xdotool", "windowsize", third.id, 900, 700));
  assert.equal((await display.open([], folder)).size(), "700x900");
});

test("a file is dropped or pasted, whether the window is busy or still", async () => {
  const window = await display.open([]);
  await window.find("game.mines");
  for (let seed = 1; seed <= 8; seed++) {
    // The mouse keeps miniquad reading the connection, which must not cost a message of the drag.
    const moves = Array.from({ length: 300 }, (_, x) => ["mousemove", "-w", window.id, x, 5, "sleep", 0.002]);
    const mouse = seed > 1 ? display.spawn("xdotool", moves.flat().map(String)) : undefined;
    await window.drop(saved(`no board ${seed} ä.txt`, "words"));
    await window.hear(new RegExp(`no board ${seed} ä.txt`));
    mouse?.kill();
    await window.press("Escape");
  }
  const board = Board.easy(7);
  await window.paste(`${pathToFileURL(saved("board.txt", board.rows.join("\n")))}\r\n`, "text/uri-list");
  await board.win(window);
});

test("records are exported to a file, and imported from it", async () => {
  const window = await display.open(["--seed", "7", "--start", "mines"]);
  await Board.easy(7).win(window);
  await window.press("Escape");
  await window.click("settings.title", "records.export");
  const [name] = (await window.hear("file.saved")).match(/pipsweeper-[\d-]+\.json/) ?? [""];
  assert.deepEqual(results(JSON.parse(readFileSync(join(display.home, name), "utf8"))), ["mines won"]);
  await window.kill();

  const other = await display.open([]);
  await other.click("settings.title", "records.import", new RegExp(name));
  await other.hear(words("imported.games", { count: 1 }));
  await until("the import on disk", () => storedIn(other.folder).games.length === 1);
});

test("shortcuts work under a Russian layout, and Ctrl-click flags", async (t) => {
  const russian = await Display.start();
  t.after(() => russian.close());
  const window = await russian.open(["--seed", "7", "--start", "mines"]);
  const board = Board.easy(7);
  await board.dig(window, board.digs().slice(0, 1));
  const [one, other] = await board.spots(window, board.mines);
  russian.run("xdotool", "mousemove", "-w", window.id, one.x, one.y, "keydown", "ctrl", "click", 1, "keyup", "ctrl");
  await window.hear(words("mines.marked", { count: 9 }));

  russian.run("setxkbmap", "ru");
  const keyOfF = 41;
  russian.run("xdotool", "mousemove", "-w", window.id, other.x, other.y, "key", keyOfF);
  await window.hear(words("mines.marked", { count: 8 }));
});

test("Ctrl that is held before the focus returns still makes a click flag", async (t) => {
  const own = await Display.start();
  t.after(() => own.close());
  const other = await own.open(["--window", "320x480"]);
  own.run(
    "xdotool",
    "set_window",
    "--class",
    "other",
    "--classname",
    "other",
    other.id,
    "windowmove",
    other.id,
    1280,
    0,
  );
  const window = await own.open(["--seed", "7", "--start", "mines"]);
  const board = Board.easy(7);
  await board.dig(window, board.digs().slice(0, 1));
  const mines = await board.spots(window, board.mines.slice(0, 1));
  own.run("xdotool", "windowfocus", "--sync", other.id, "keydown", "ctrl", "windowfocus", "--sync", window.id);
  await window.click("common.continue");
  window.clickAll(mines);
  await window.hear(words("mines.marked", { count: 9 }));
});

test("the Czech key in the place of 1 holds a die, and the number pad steers without Num Lock", async (t) => {
  const czech = await Display.start();
  t.after(() => czech.close());
  const window = await czech.open(["--seed", "7", "--start", "yatzy"]);
  await window.click("yatzy.throw");
  czech.run("setxkbmap", "cz");
  const [keyOfOne, padTwo] = [10, 88];
  czech.run("xdotool", "key", keyOfOne);
  await window.hear("yatzy.held");
  czech.run("xdotool", "key", padTwo);
  await window.hear("row.twos");
});

test("with the clock before 1970 a command and the window work", async (t) => {
  const own = await Display.start();
  t.after(() => own.close());
  const library = own.run("find", "/usr/lib", "-name", "libfaketimeMT.so.1");
  const faked = [`LD_PRELOAD=${library}`, "FAKETIME=-100y", "FAKETIME_DONT_FAKE_MONOTONIC=1", BINARY];
  own.run("env", ...faked, "mines", "play", "--level", "easy", "--data-dir", emptyFolder());
  own.game = ["env", ...faked];
  const window = await own.open([]);
  await window.click("daily.title");
  await window.find(/.* 1970/);
});

test("a jump of the wall clock does not freeze the window", async (t) => {
  const own = await Display.start();
  t.after(() => own.close());
  const clock = join(emptyFolder(), "clock");
  writeFileSync(clock, "+0");
  const library = own.run("find", "/usr/lib", "-name", "libfaketimeMT.so.1");
  const faked = { FAKETIME_TIMESTAMP_FILE: clock, FAKETIME_NO_CACHE: 1, FAKETIME_DONT_FAKE_MONOTONIC: 1 };
  own.game = ["env", `LD_PRELOAD=${library}`, ...Object.entries(faked).map((pair) => pair.join("=")), BINARY];
  const window = await own.open([]);
  // Catching up with a century would outlast any patience.
  writeFileSync(clock, "+100y");
  await window.click("daily.title");
  await window.find(new RegExp(`.* ${new Date().getFullYear() + 100}`));
  await window.click("common.back", "game.mines");
});

test("a kill at any moment around a game's end keeps every ending that was shown", async () => {
  const folder = emptyFolder();
  let kept = 0;
  for (let round = 0; round < Number(process.env.KILLS ?? 6); round++) {
    const board = Board.easy(7);
    const window = await display.open(["--seed", "7"], folder);
    await window.click("game.mines", "common.start");
    await board.dig(window, board.digs().slice(0, 1));
    window.clickAll(await board.spots(window, board.mines.slice(0, 1)));
    await sleep((round * 7) % 40);
    await window.kill();
    const wasShown = words("ending.lost").test((await window.look()).announced);
    const lost = results(storedIn(folder)).filter((result) => result === "mines lost").length;
    assert.ok(lost === kept + 1 || (lost === kept && !wasShown), `round ${round}: ${lost} after ${kept}`);
    kept = lost;
  }
});
