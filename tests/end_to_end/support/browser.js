// The site on a plain static host, and the game in real Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { SITE, until } from "./project.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const SUB_PATH = "/games/pip%20sweeper/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".wasm": "application/wasm" };

/** Serves a folder under a sub-path, and lets the browser cache its files for a long time. */
export class Host {
  folder = SITE;
  types = { ...TYPES };
  url = "";

  server = createServer(async (request, response) => {
    if (request.method === "POST") return void request.on("end", () => response.end()).resume();
    const path = (request.url ?? "").split("?")[0];
    const file = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && (await readFile(join(this.folder, file)).catch(() => null));
    const type = this.types[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": "max-age=86400" });
    response.end(body || "");
  });

  static async start() {
    const host = new Host();
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.server.address());
    host.url = `http://127.0.0.1:${port}${SUB_PATH}`;
    return host;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** @param {string[]} flags */
function launchOptions(flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return { executablePath, args: ["--disable-quic", ...flags] };
}

/** @param {string[]} [flags] */
export const startChromium = (flags) => chromium.launch(launchOptions(flags));

/** A browser whose storage is on disk, as a player's is.
 * @param {string} folder */
export const startProfileIn = (folder) => chromium.launchPersistentContext(folder, { ...launchOptions(), ...DESKTOP });

export class Tab extends Player {
  /** Errors and warnings on the console, uncaught exceptions, and requests to other hosts.
   * @type {string[]} */
  complaints = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {Host} host
   * @param {Device} device
   */
  constructor(page, host, device) {
    const ratio = device.deviceScaleFactor ?? 1;
    super({
      description: () => page.evaluate(() => Reflect.get(window, "description") ?? ""),
      click: ({ x, y }) =>
        device.hasTouch ? page.touchscreen.tap(x / ratio, y / ratio) : page.mouse.click(x / ratio, y / ratio),
      touch: device.hasTouch,
      press: (key) => page.keyboard.press(key),
    });
    this.page = page;
    this.host = host;
    this.ratio = ratio;
    page.on("pageerror", (error) => this.complaints.push(error.stack || error.message));
    page.on("console", (message) => {
      // The software renderer says this of every screenshot.
      const harmless = message.text().includes("GPU stall due to ReadPixels");
      if (["error", "warning"].includes(message.type()) && !harmless) this.complaints.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(host.url)) this.complaints.push(`asked for ${request.url()}`);
    });
  }

  /**
   * @param {import("playwright-core").BrowserContext} profile
   * @param {Host} host
   * @param {Device} device
   */
  static async open(profile, host, device) {
    const page = await profile.newPage();
    await page.addInitScript(() => {
      window.pipsweeperDescribe = (text) => Reflect.set(window, "description", text);
      const go = history.go.bind(history);
      history.go = (steps) => (Reflect.set(window, "isTravelling", true), go(steps));
      window.addEventListener("popstate", () => Reflect.set(window, "isTravelling", false));
      // A refusal brings a warning, which has a test of its own.
      if (navigator.storage) navigator.storage.persist = async () => true;
      // Chromium keeps errors that are not exceptions off the console.
      window.addEventListener("error", ({ error, message }) => error || console.error(message));
    });
    return new Tab(page, host, device);
  }

  /** Also waits for the page's own step through the history, which a visit would otherwise race.
   * @type {Player["act"]} */
  async act(action, presses) {
    await super.act(action, presses);
    await until("the history", () => this.page.evaluate(() => !Reflect.get(window, "isTravelling")));
  }

  /** Loads the game, and waits for its first frame. */
  async visit(query = "") {
    await this.page.goto(this.host.url + query);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return until(() => `the first frame. ${this.complaints}`, this.hands.description);
  }

  /** Downloads the records through the menus. No game may be under way. */
  async exportRecords() {
    await this.toTitle();
    await this.click("settings.title");
    // In a large interface the page scrolls, and it follows the focus.
    for (let steps = 0; steps < 20 && !(await this.sees("records.export")); steps++) await this.press("Tab");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click("records.export")]);
    return JSON.parse(await readFile(await download.path(), "utf8"));
  }

  /** The names of the texts in IndexedDB. It waits for the writes that have begun.
   * @returns {Promise<string[]>} */
  namesInDatabase() {
    return this.page.evaluate(`import("./database.js").then((database) => database.storedNames())`);
  }

  /** Waits until the service worker holds the whole release. */
  isKeptOffline() {
    return until("the service worker", () => this.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  }
}
