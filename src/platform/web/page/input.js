// The browser's events, as messages to the game.
import { sendTransfer } from "./files.js";
import { send, sendNow } from "./game.js";
import { element } from "./page.js";
import { focusGame } from "./reader.js";

// As in src/platform/bridge.rs.
const [REPEAT, SHIFT, COMMAND] = [1, 2, 4];
const PLACE_SHIFT = 8;
const CONTROL_LEFT = 3;

const GAME_KEYS = /^(.|Arrow\w+|Enter|Escape|Tab|Backspace|Delete|Home|End|Page\w+|F1|F2|F11)$/u;
// For a wheel that counts pixels, lines or pages.
const UNITS_IN_A_NOTCH = [100, 3, 1];
const TOUCH_PHASES = /** @type {const} */ (["start", "move", "end", "cancel"]);

/** @param {MouseEvent | Touch} pointer */
function place({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((clientX - box.left) * canvas.width) / box.width,
    y: ((clientY - box.top) * canvas.height) / box.height,
  };
}

/** How long an event has waited, as it does while the page stalls.
 * @param {Event} event */
const ageOf = (event) => Math.max(0, performance.now() - event.timeStamp);

/** The game's number for a button, or none for a side button.
 * @param {MouseEvent} event */
function buttonOf({ button, ctrlKey }) {
  if (button === 0 && ctrlKey) return CONTROL_LEFT;
  return button < CONTROL_LEFT ? button : undefined;
}

/** Listens, and keeps the browser from doing what it would.
 * @template {keyof GlobalEventHandlersEventMap} Type
 * @param {GlobalEventHandlers} target
 * @param {Type} type
 * @param {(event: GlobalEventHandlersEventMap[Type]) => void} listener */
function claim(target, type, listener = () => {}) {
  /** @type {typeof listener} */
  const claimed = (event) => {
    if (event.cancelable) event.preventDefault();
    listener(event);
  };
  target.addEventListener(type, claimed, { passive: false });
}

function watchPointers() {
  // A finger may land on a screen reader's element, from which its events come up to this.
  const game = element("game");
  const held = new Set();
  claim(canvas, "mousedown", (event) => {
    focusGame();
    const number = buttonOf(event);
    if (number === undefined) return;
    held.add(event.button);
    sendNow("mouse-down", { number, age: ageOf(event), ...place(event) });
  });
  // On the window, so that a button released outside the canvas is seen.
  window.addEventListener("mouseup", (event) => {
    if (held.delete(event.button)) sendNow("mouse-up", { number: event.button, age: ageOf(event), ...place(event) });
  });
  window.addEventListener("mousemove", (event) => send("mouse-move", { age: ageOf(event), ...place(event) }));
  canvas.addEventListener("mouseleave", () => send("mouse-away"));
  claim(game, "contextmenu");
  claim(game, "wheel", ({ deltaMode, deltaX, deltaY, ctrlKey }) => {
    const notch = UNITS_IN_A_NOTCH[deltaMode];
    send("wheel", { x: deltaX / notch, y: deltaY / notch, number: ctrlKey ? COMMAND : 0 });
  });

  // A claimed touch is not repeated as a click.
  for (const phase of TOUCH_PHASES) {
    claim(game, `touch${phase}`, (event) => {
      for (const touch of event.changedTouches) {
        const message = { number: touch.identifier, age: ageOf(event), ...place(touch) };
        (phase === "move" ? send : sendNow)(`touch-${phase}`, message);
      }
    });
  }
}

function watchKeys() {
  window.addEventListener("keydown", (event) => {
    // Windows reports AltGr, which types, as Ctrl and Alt together.
    const altGraph = event.getModifierState("AltGraph");
    const command = event.metaKey || (event.ctrlKey && !altGraph);
    if (!GAME_KEYS.test(event.key) || (event.altKey && !altGraph)) return;
    if (!command) event.preventDefault();
    const number = (event.repeat ? REPEAT : 0) | (event.shiftKey ? SHIFT : 0) | (command ? COMMAND : 0);
    const place = event.code.match(/^(?:Key|Digit)(.)$/)?.[1].charCodeAt(0) ?? 0;
    sendNow("key", { text: event.key, number: number | (place << PLACE_SHIFT), age: ageOf(event) });
  });
}

function watchFiles() {
  claim(window, "paste", (event) => sendTransfer(event.clipboardData));
  claim(window, "dragover");
  claim(window, "drop", (event) => sendTransfer(event.dataTransfer));
}

function watchFocus() {
  const leave = () => sendNow("background");
  const enter = () => send("foreground");
  window.addEventListener("blur", leave);
  window.addEventListener("pagehide", leave);
  window.addEventListener("focus", enter);
  window.addEventListener("pageshow", enter);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : enter()));
}

export function watchInput() {
  watchPointers();
  watchKeys();
  watchFiles();
  watchFocus();
}
