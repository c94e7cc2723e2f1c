// The game in a real window, on an X server of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Player } from "./player.js";
import { BINARY, emptyFolder, ROOT, until } from "./project.js";

/** @type {Record<string, string>} */
export const KEY_NAMES = { Enter: "Return", " ": "space", Backspace: "BackSpace" };

export class Display {
  /** @type {import("node:child_process").ChildProcess[]} */
  children = [];
  /** @type {GameWindow[]} */
  windows = [];
  home = emptyFolder();
  /** The words that start the game. */
  game = [BINARY];
  /** The live screen, in XWD format. */
  screenFile = join(this.home, "Xvfb_screen0");
  /** @type {NodeJS.ProcessEnv} */
  env = { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8" };

  static async start(size = "1600x1000") {
    const display = new Display();
    const screen = ["-screen", "0", `${size}x24`, "-fbdir", display.home];
    const server = display.spawn("Xvfb", ["-displayfd", "1", "-noreset", ...screen]);
    const [number] = await once(server.stdout, "data");
    display.env.DISPLAY = `:${String(number).trim()}`;
    return display;
  }

  /** Starts a program that ends with the display.
   * @param {string} program
   * @param {string[]} words */
  spawn(program, words, env = {}) {
    const child = spawn(program, words, { env: { ...this.env, ...env }, cwd: this.home });
    this.children.unshift(child);
    return child;
  }

  /** @type {(program: string, ...words: (string | number)[]) => string} */
  run(program, ...words) {
    return execFileSync(program, words.map(String), { env: this.env, encoding: "utf8" }).trim();
  }

  /** Resizing, the full screen and the close button need one. */
  async startWindowManager() {
    this.spawn("openbox", []);
    await until("the window manager", () => this.run("xprop", "-root", "_NET_SUPPORTED").includes("="));
  }

  /** @param {string[]} options */
  async open(options, folder = emptyFolder()) {
    const window = new GameWindow(this, options, folder);
    this.windows.push(window);
    await until(
      () => `the first frame. ${window.complaints}`,
      () => window.hands.description(),
    );
    window.id = this.run("xdotool", "search", "--sync", "--onlyvisible", "--class", "pipsweeper");
    this.run("xdotool", "windowfocus", "--sync", window.id);
    return window;
  }

  close() {
    for (const child of this.children) child.kill();
  }
}

export class GameWindow extends Player {
  id = "";
  complaints = "";

  /**
   * @param {Display} display
   * @param {string[]} words
   * @param {string} folder
   */
  constructor(display, words, folder) {
    const file = join(emptyFolder(), "screen.txt");
    super({
      description: () => (existsSync(file) ? readFileSync(file, "utf8") : ""),
      click: (spot) => this.clickAll([spot]),
      press: (key) => display.run("xdotool", "key", KEY_NAMES[key] ?? key.replace("Arrow", "")),
    });
    this.display = display;
    this.folder = folder;
    this.process = display.spawn(display.game[0], [...display.game.slice(1), "--data-dir", folder, ...words], {
      PIPSWEEPER_DESCRIBE: file,
    });
    this.process.stderr.on("data", (text) => (this.complaints += text));
    this.exited = once(this.process, "close");
  }

  /** Sends clicks with no delay between them.
   * @param {import("./player.js").Spot[]} spots */
  clickAll(spots, button = 1) {
    const clicks = spots.map(({ x, y }) => ["mousemove", "-w", this.id, x, y, "mousedown", button, "mouseup", button]);
    this.display.run("xdotool", ...clicks.flat());
  }

  /** @param {string | Buffer} content */
  async paste(content, type = "UTF8_STRING") {
    const owner = this.display.spawn("xclip", ["-selection", "clipboard", "-quiet", "-target", type]);
    owner.stdin.end(content);
    await once(owner.stderr, "data");
    this.display.run("xdotool", "key", "ctrl+v");
  }

  /** @param {string} path */
  async drop(path) {
    const program = join(this.display.home, "drag");
    const source = join(ROOT, "tests/end_to_end/x11/drag.c");
    if (!existsSync(program)) this.display.run("cc", "-Wall", "-Werror", source, "-l:libX11.so.6", "-o", program);
    const drag = this.display.spawn(program, [this.id, `${pathToFileURL(path)}\r\n`]);
    await until("the end of the drag", () => drag.exitCode !== null);
    assert.equal(drag.exitCode, 0);
  }

  size() {
    return this.display.run("xdotool", "getwindowgeometry", this.id).replace(/.*Geometry: /s, "");
  }

  /** @param {string} file A PNG. */
  photograph(file) {
    this.display.run("import", "-silent", "-window", this.id, "-strip", file);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }
}
