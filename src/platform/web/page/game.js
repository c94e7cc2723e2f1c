// Frames, the solvers' work between them, and the messages that go to the game.
import { cover } from "./page.js";

const NO_BYTES = new Uint8Array();
// A wait this short is animation, which follows the display.
const DISPLAY_FRAME_MILLIS = 17;

let animation = 0;
let timer = 0;
let inFrame = false;
let stopped = false;
let queued = false;

/** @type {(kind: string, message?: Partial<Message>) => void} */
export function send(kind, { text = "", number = 0, x = 0, y = 0, age = 0, bytes = NO_BYTES } = {}) {
  if (!stopped) wasm_exports.deliver(js_object(kind), js_object(text), number, x, y, age, js_object(bytes));
}

/** @type {(name: string, value: string | number | boolean) => void} */
export function set(name, value) {
  send("setting", { text: `${name}=${value}` });
}

/** Sends and runs a frame at once. A hidden tab gets no other, and a browser allows sound, the
 * clipboard and the file picker only while it handles the player's gesture.
 * @type {typeof send} */
export function sendNow(kind, fields) {
  send(kind, fields);
  runFrame();
}

export function requestFrame() {
  animation ||= requestAnimationFrame(runFrame);
}

// Unlike a timer, a message to oneself comes with no least delay.
const errands = new MessageChannel();
errands.port1.onmessage = () => {
  queued = false;
  // Only the display starts frames: drawing faster than it shows them would pile them up.
  runGame(() => {
    if (wasm_exports.work_between_frames()) runSoon();
  });
  requestFrame();
};

function runSoon() {
  if (!queued) errands.port2.postMessage(null);
  queued = true;
}

/** @param {number} millis Negative for never, and 0 while the solvers have work. */
export function wakeAfter(millis) {
  clearTimeout(timer);
  if (millis > DISPLAY_FRAME_MILLIS) timer = setTimeout(requestFrame, Math.min(Math.ceil(millis), 1e9));
  else if (millis > 0) requestFrame();
  else if (millis === 0) runSoon();
}

export function runFrame() {
  runGame(() => {
    cancelAnimationFrame(animation);
    animation = 0;
    wasm_exports.frame();
  });
}

/** @param {() => void} call */
export function runGame(call) {
  // A request can make the browser fire an event in the middle of a frame.
  if (inFrame || stopped) return;
  inFrame = true;
  try {
    call();
  } catch (error) {
    stopped = true;
    cover("crashed");
    throw error;
  } finally {
    inFrame = false;
  }
}
