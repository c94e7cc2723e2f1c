// Plays by real input, and finds controls by label in the game's description of its screen.
import { setTimeout as sleep } from "node:timers/promises";
import { until, words } from "./project.js";

/** @typedef {{ x: number, y: number }} Spot In physical pixels. */
/** @typedef {string | RegExp} Label A key of the language files, or a pattern. */
/** @typedef {Spot & { width: number, height: number, label: string }} Control */

/**
 * @typedef {object} Hands
 * @property {() => string | Promise<string>} description Empty before the first frame.
 * @property {(spot: Spot) => unknown} click
 * @property {boolean} [touch] Its clicks are taps.
 * @property {(key: string) => unknown} press By the browser's name for the key.
 */

/** @param {Control} control */
export const middle = ({ x, y, width, height }) => ({ x: x + (width >> 1), y: y + (height >> 1) });

/** @param {Label} label */
const pattern = (label) => (typeof label === "string" ? words(label) : label);

/** A click sooner than this on the same spot is the second half of a double click. */
const DOUBLE_CLICK_MILLIS = 350;

export class Player {
  lastClick = { x: -1, y: -1, time: 0 };

  /** @param {Hands} hands */
  constructor(hands) {
    this.hands = hands;
  }

  async look() {
    const [presses, announced = "", ...lines] = (await this.hands.description()).split("\n");
    const controls = lines.map((line) => {
      const words = line.split(" ");
      const [x, y, width, height] = words.map(Number);
      return { x, y, width, height, label: words.slice(4).join(" ") };
    });
    return { presses: Number(presses), announced, controls };
  }

  /** The control with this label, if it is on the screen now.
   * @param {Label} wanted */
  async sees(wanted) {
    const { controls } = await this.look();
    return controls.find(({ label }) => label.match(pattern(wanted))?.[0] === label);
  }

  /** @param {Label} wanted */
  async find(wanted) {
    try {
      return await until(String(wanted), () => this.sees(wanted));
    } catch {
      const { controls } = await this.look();
      throw new Error(`no ${wanted} among: ${controls.map(({ label }) => label).join(" | ")}`);
    }
  }

  /** Waits until this has been announced since the last press.
   * @param {Label} wanted */
  async hear(wanted) {
    let announced = "";
    const heard = async () => ({ announced } = await this.look()).announced.match(pattern(wanted));
    return (await until(() => `${pattern(wanted)} in: ${announced}`, heard))[0];
  }

  /** Acts, and waits until a frame has seen that many more clicks, taps and keys.
   * @param {() => unknown} action */
  async act(action, presses = 1) {
    const wanted = (await this.look()).presses + presses;
    await action();
    await until(`press number ${wanted}`, async () => (await this.look()).presses >= wanted);
  }

  /** @param {Spot} spot */
  async clickAt(spot) {
    await this.act(() => this.hands.click(spot));
    this.lastClick = { ...spot, time: performance.now() };
  }

  /** @param {Label[]} labels */
  async click(...labels) {
    for (const label of labels) {
      const control = await this.find(label);
      const { x, y, time } = this.lastClick;
      const isThere =
        x >= control.x && x < control.x + control.width && y >= control.y && y < control.y + control.height;
      if (isThere) await sleep(time + DOUBLE_CLICK_MILLIS - performance.now());
      await this.clickAt(middle(control));
    }
  }

  async toTitle() {
    for (let steps = 0; steps < 8 && !(await this.sees("daily.title")); steps++) await this.press("Escape");
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.act(() => this.hands.press(key));
  }
}
