// Unseen elements over the canvas, which a screen reader reads, explores by touch and presses.
//
// They must cost a sighted player nothing. A mouse goes through them, a finger's events come up to
// the game as the canvas's do, and they change only in a pause between frames.
import { runGame, sendNow } from "./game.js";
import { element } from "./page.js";

const PAUSE_MILLIS = 40;
/** While frames keep coming, the elements fall no further behind than this. */
const LONGEST_WAIT_MILLIS = 250;

const layer = element("controls");

/** By node id: its element, and the line of the description that this shows.
 * @type {Map<string, { shown: HTMLElement, line: string }>} */
let nodes = new Map();
/** Where the game has the focus. */
let focused = layer;
/** @type {string[]} */
let news = [];
let timer = 0;
let waitingSince = 0;
let isTouched = false;

/** The kinds are those of src/platform/reader/bridged.rs.
 * @type {Record<string, (numbers: number[], name: string, value: string) => Record<string, unknown>>} */
const ATTRIBUTES = {
  text: () => ({ role: "paragraph" }),
  heading: () => ({ role: "heading", "aria-level": 2 }),
  button: () => ({ role: "button" }),
  switch: ([isOn]) => ({ role: "switch", "aria-checked": isOn === 1 }),
  stepper: (_, name, value) => ({ role: "spinbutton", "aria-label": name, "aria-valuetext": value }),
  number: ([now, least, most], name) => ({
    role: "spinbutton",
    "aria-label": name,
    "aria-valuenow": now,
    "aria-valuemin": least,
    "aria-valuemax": most,
  }),
  // A phone's reader can move only a real slider.
  slider: ([, min, max], name) => ({ type: "range", "aria-label": name, min, max }),
  field: (_, name) => ({ role: "textbox", "aria-label": name }),
  grid: ([rows, columns], name, keys) => ({
    role: "grid",
    "aria-label": name,
    "aria-description": keys,
    "aria-rowcount": rows,
    "aria-colcount": columns,
  }),
  row: ([row]) => ({ role: "row", "aria-rowindex": row + 1 }),
  cell: ([, column]) => ({ role: "gridcell", "aria-colindex": column + 1 }),
};
const NEVER_DISABLED = ["text", "heading", "grid", "row", "cell"];

/** @type {(shown: HTMLElement, fields: string[]) => void} */
function fill(shown, [id, , kind, usable, ...rest]) {
  const [x, y, width, height, ...numbers] = rest.slice(0, -2).map(Number);
  const [name, value] = rest.slice(-2);
  const isUsable = usable === "1";
  const attributes = {
    ...ATTRIBUTES[kind](numbers, name, value),
    "data-node": id,
    tabindex: isUsable ? -1 : null,
    "aria-disabled": isUsable || NEVER_DISABLED.includes(kind) ? null : true,
  };
  for (const [attribute, wanted] of Object.entries(attributes)) {
    if (wanted === null) shown.removeAttribute(attribute);
    else if (shown.getAttribute(attribute) !== String(wanted)) shown.setAttribute(attribute, String(wanted));
  }
  const words = "aria-label" in attributes ? value : name;
  if (shown instanceof HTMLInputElement) shown.value = String(numbers[0]);
  else if (kind !== "grid" && kind !== "row" && shown.textContent !== words) shown.textContent = words;
  // Readers skip what has no size.
  const [left, top, across, down] = [x, y, width || 1, height || 1].map((pixels) => pixels / devicePixelRatio);
  shown.style.cssText = `left:${left}px;top:${top}px;width:${across}px;height:${down}px`;
}

/** Changes only the elements that differ, so that a reader keeps its place.
 * @param {string} description */
export function showNodes(description) {
  const [focusId, ...lines] = description.split("\n");
  const active = document.activeElement;
  const hadFocus = layer.contains(active) || (active === document.body && document.hasFocus());
  const earlier = nodes;
  nodes = new Map();
  /** @type {Map<HTMLElement, HTMLElement[]>} */
  const families = new Map();
  for (const line of lines) {
    const fields = line.split("\t");
    const [id, parentId, kind] = fields;
    const old = earlier.get(id);
    const shown = old?.shown ?? document.createElement(kind === "slider" ? "input" : "div");
    if (old?.line !== line) fill(shown, fields);
    earlier.delete(id);
    nodes.set(id, { shown, line });
    const parent = nodes.get(parentId)?.shown ?? layer;
    if (!families.has(parent)) families.set(parent, []);
    families.get(parent)?.push(shown);
  }
  for (const { shown } of earlier.values()) shown.remove();
  for (const [parent, children] of families) {
    let next = parent.firstElementChild;
    for (const child of children) {
      if (child === next) next = child.nextElementSibling;
      else parent.insertBefore(child, next);
    }
  }
  focused = nodes.get(focusId)?.shown ?? layer;
  if (hadFocus) focusGame();
}

export function focusGame() {
  focused.focus({ preventScroll: true });
}

function refresh() {
  // A touch whose element is taken away loses its end. The lifting brings another frame.
  if (isTouched) return;
  waitingSince = 0;
  runGame(() => wasm_exports.describe_between_frames());
  // After the focus has moved, which would cut the news short. A new line is read even if it repeats.
  const log = element("announcements");
  for (const words of news) log.appendChild(document.createElement("p")).textContent = words;
  while (log.childElementCount > Math.max(8, news.length)) log.firstChild?.remove();
  news = [];
}

export function refreshSoon() {
  waitingSince ||= performance.now();
  clearTimeout(timer);
  timer = setTimeout(refresh, Math.min(PAUSE_MILLIS, waitingSince + LONGEST_WAIT_MILLIS - performance.now()));
}

/** @param {string} words */
export function announce(words) {
  news.push(words);
}

/** @type {(kind: string, event: Event) => void} */
function act(kind, { target }) {
  if (!(target instanceof HTMLElement) || !target.dataset.node) return;
  // No mouse gets this far, so the reader may want to explore by touch again.
  layer.classList.remove("under-mouse");
  focused = target;
  sendNow(kind, { number: Number(target.dataset.node), x: target instanceof HTMLInputElement ? +target.value : 0 });
}

export function watchReader() {
  layer.addEventListener("click", (event) => act("reader-press", event));
  layer.addEventListener("input", (event) => act("reader-set", event));
  layer.addEventListener("focusin", (event) => event.target === focused || act("reader-focus", event));
  // A long press and the keyboard's menu key bring this too, and the game has the first already.
  layer.addEventListener("contextmenu", (event) => isTouched || act("reader-mark", event));
  // A reader's click comes without any movement.
  for (const type of /** @type {const} */ (["pointerover", "pointermove"])) {
    addEventListener(type, ({ pointerType }) => pointerType === "touch" || layer.classList.toggle("under-mouse", true));
  }
  for (const type of /** @type {const} */ (["touchstart", "touchend", "touchcancel"])) {
    addEventListener(type, ({ touches }) => (isTouched = touches.length > 0), { capture: true, passive: true });
  }
}
