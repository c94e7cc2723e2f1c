// Players who know only what a screen reader knows: AT-SPI's tree, or Chromium's.
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { emptyFolder, until, words } from "./project.js";

/**
 * @typedef {object} Node
 * @property {string | number} handle
 * @property {string} role By its name in ARIA.
 * @property {string} name
 * @property {boolean} isFocused
 * @property {boolean} isUsable
 * @property {boolean} isOn
 * @property {number | null} amount
 */
/** @typedef {"press" | "focus" | "set"} Verb */
/** @typedef {import("./player.js").Label} Label */

/** Matches a whole name.
 * @param {Label} label */
const whole = (label) => new RegExp(`^(?:${(typeof label === "string" ? words(label) : label).source})$`);

export class Reader {
  /**
   * @param {() => Promise<Node[]>} look Every node, in reading order.
   * @param {(verb: Verb, node: Node, amount?: number) => Promise<unknown>} act
   */
  constructor(look, act) {
    this.look = look;
    this.act = act;
  }

  /** Waits until `pick` makes something of the tree.
   * @template Found
   * @param {string} what
   * @param {(nodes: Node[]) => Found} pick */
  async waitFor(what, pick) {
    /** @type {Node[]} */
    let nodes = [];
    const among = () => `${what} among: ${nodes.map(({ role, name }) => `${role} ${name}`).join(" | ")}`;
    return until(among, async () => pick((nodes = await this.look())), 20);
  }

  /** Waits for a node with this name.
   * @param {Label} label
   * @param {Partial<Node>} state */
  find(label, state = {}) {
    const name = whole(label);
    const fits = (/** @type {Node} */ node) =>
      name.test(node.name) && Object.entries(state).every(([key, value]) => Reflect.get(node, key) === value);
    return this.waitFor(`${name} ${JSON.stringify(state)}`, (nodes) => nodes.find(fits));
  }

  /** @param {Label} label A button may have a value after the words of a key. */
  async press(label) {
    const name = typeof label === "string" ? new RegExp(`${words(label).source}(: .*)?`) : label;
    const node = await this.find(name, { isUsable: true });
    await this.act("press", node);
    return node;
  }

  /** Presses buttons that each lead to another screen.
   * @param {Label[]} labels */
  async follow(...labels) {
    for (const label of labels) {
      const { handle } = await this.press(label);
      const isGone = (/** @type {Node[]} */ nodes) => nodes.length > 0 && nodes.every((it) => it.handle !== handle);
      await this.waitFor(`the screen after ${label}`, isGone);
    }
  }

  async toTitle() {
    const ways = new RegExp(
      ["records.title", "common.to-menu", "common.back"].map((key) => words(key).source).join("|"),
    );
    for (;;) {
      const { name } = await this.find(ways, { isUsable: true });
      if (whole("records.title").test(name)) return;
      await this.follow(new RegExp(name));
    }
  }

  /** Waits until this is among the announcements, or the texts.
   * @param {Label} label */
  hear(label) {
    const pattern = typeof label === "string" ? words(label) : label;
    return this.waitFor(String(pattern), (nodes) => nodes.find(({ name }) => pattern.test(name)));
  }
}

/** @type {Record<string, string>} */
const ATSPI_ROLES = {
  "push button": "button",
  "toggle button": "switch",
  "spin button": "spinbutton",
  table: "grid",
  "table cell": "gridcell",
};

/** A session bus for one display. It starts the accessibility bus when a program asks for that. */
export class Bus {
  /**
   * @param {import("./window.js").Display} display
   * @param {import("node:child_process").ChildProcess} daemon
   */
  constructor(display, daemon) {
    this.display = display;
    this.daemon = daemon;
  }

  /** @param {import("./window.js").Display} display */
  static async start(display) {
    Object.assign(display.env, { XDG_RUNTIME_DIR: emptyFolder(), GSETTINGS_BACKEND: "memory" });
    const daemon = display.spawn("dbus-daemon", ["--session", "--nofork", "--print-address"]);
    const [address] = await once(daemon.stdout, "data");
    display.env.DBUS_SESSION_BUS_ADDRESS = String(address).trim();
    return new Bus(display, daemon);
  }

  /** What a screen reader does as it starts and ends.
   * @param {boolean} isOn */
  setEnabled(isOn) {
    const call = ["--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"];
    this.display.run("dbus-send", ...call, "string:org.a11y.Status", "string:IsEnabled", `variant:boolean:${isOn}`);
  }

  reader() {
    // Debian's packages are for Debian's own Python.
    const client = this.display.spawn("/usr/bin/python3", [join(import.meta.dirname, "atspi.py")]);
    let complaints = "";
    client.stderr.on("data", (text) => (complaints += text));
    const answers = createInterface(client.stdout)[Symbol.asyncIterator]();
    const ask = async (/** @type {unknown[]} */ ...question) => {
      client.stdin.write(JSON.stringify(question) + "\n");
      const { done, value } = await answers.next();
      if (done) throw new Error(`the AT-SPI client has ended: ${complaints}`);
      return JSON.parse(value);
    };
    const withAriaRole = (/** @type {Node} */ node) => ({ ...node, role: ATSPI_ROLES[node.role] ?? node.role });
    return new Reader(
      async () => (await ask("look")).map(withAriaRole),
      (verb, { handle }, amount) => ask(verb, handle, amount),
    );
  }
}

/** What Chromium does to an element when a screen reader acts on its node. */
const ON_ELEMENT = {
  press: "function () { this.click(); }",
  focus: "function () { this.focus(); }",
  set: "function (to) { this.value = to; this.dispatchEvent(new Event('input', { bubbles: true })); }",
};

/** @param {import("playwright-core").Page} page */
export async function chromiumReader(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Accessibility.enable");
  const look = async () => {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const shown = nodes.filter(({ ignored, role }) => !ignored && role?.value !== "InlineTextBox");
    return shown.map(({ backendDOMNodeId, role, name, value, properties }) => {
      const has = (/** @type {string} */ wanted) =>
        String(properties?.find((it) => it.name === wanted)?.value.value) === "true";
      return {
        handle: backendDOMNodeId ?? 0,
        role: role?.value,
        name: name?.value ?? "",
        isFocused: has("focused"),
        isUsable: has("focusable"),
        isOn: has("checked"),
        amount: typeof value?.value === "number" ? value.value : null,
      };
    });
  };
  return new Reader(look, async (verb, { handle }, amount) => {
    const { object } = await session.send("DOM.resolveNode", { backendNodeId: Number(handle) });
    const call = { objectId: object.objectId, functionDeclaration: ON_ELEMENT[verb], arguments: [{ value: amount }] };
    await session.send("Runtime.callFunctionOn", call);
  });
}
