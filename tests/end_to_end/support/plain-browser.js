// A browser as people run it: on an X server, with real input and no driver. The host adds a script
// to the page that sends the game's description of its screen back.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Host } from "./browser.js";
import { Player } from "./player.js";
import { emptyFolder, SITE, until } from "./project.js";
import { KEY_NAMES } from "./window.js";

function reporter() {
  const state = { visit: Date.now(), count: 0, description: "", corner: [0], complaints: [""].slice(1) };
  const report = (/** @type {object} */ change) =>
    fetch("report", { method: "POST", body: JSON.stringify(Object.assign(state, change, { count: state.count + 1 })) });
  const complain = (/** @type {unknown} */ what) => report({ complaints: [...state.complaints, String(what)] });
  window.pipsweeperDescribe = (description) => description === state.description || report({ description });
  window.alert = complain;
  window.addEventListener("error", ({ message }) => complain(message));
  window.addEventListener("mousemove", (it) => report({ corner: [it.screenX - it.clientX, it.screenY - it.clientY] }));
}

export class PlainBrowser extends Player {
  state = { visit: 0, count: 0, description: "", corner: [0], complaints: [] };

  /** @param {import("./window.js").Display} display */
  constructor(display) {
    super({
      description: () => this.state.description,
      click: ({ x, y }) =>
        display.run("xdotool", "mousemove", this.state.corner[0] + x, this.state.corner[1] + y, "click", 1),
      press: (key) => display.run("xdotool", "key", KEY_NAMES[key] ?? key),
    });
    this.display = display;
  }

  /** Returns the host of a site that reports to this. */
  async serve() {
    const host = await Host.start();
    host.folder = emptyFolder();
    cpSync(SITE, host.folder, { recursive: true });
    const page = readFileSync(join(SITE, "index.html"), "utf8");
    writeFileSync(join(host.folder, "index.html"), page.replace("<body>", `<body><script>(${reporter})()</script>`));
    host.server.on("request", async (request) => {
      const state = request.method === "POST" && JSON.parse(await text(request).catch(() => "false"));
      if (state && (state.visit - this.state.visit || state.count - this.state.count) > 0) this.state = state;
    });
    return host;
  }

  /** Waits for the first frame, and finds where the page lies on the screen. */
  async started(after = 0) {
    await until("the first frame", () => this.state.visit > after && this.state.description);
    const stir = () => this.display.run("xdotool", "mousemove", 400, 400, "mousemove", 410, 410);
    await until("the page's corner", () => this.state.corner.length === 2 || !!stir(), 200);
  }

  async reload() {
    const { visit } = this.state;
    this.display.run("xdotool", "key", "F5");
    await this.started(visit);
  }
}
