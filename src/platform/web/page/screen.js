// The canvas: its size in device pixels, and its stand-in if WebGL is lost.
import { requestFrame, runFrame, set } from "./game.js";
import { element } from "./page.js";

const spare = /** @type {HTMLCanvasElement} */ (element("spare"));
const picture = document.createElement("canvas");
let pixels = new ImageData(1, 1);
let scale = 1;

export function openWebGl() {
  const plain = { alpha: false, antialias: false, powerPreference: "low-power" };
  return canvas.getContext("webgl", plain) !== null;
}

export const hasWebGl = () => !gl.isContextLost();

/** Sizes the canvas. `exact` is the browser's own count of its device pixels, where it gives one.
 * @param {ResizeObserverSize} [exact] */
export function measure(exact) {
  const ratio = window.devicePixelRatio;
  const box = canvas.getBoundingClientRect();
  /** @type {(points: number, counted?: number) => number} */
  const side = (points, counted = NaN) =>
    Math.max(1, Math.abs(counted - points * ratio) <= 1 ? counted : Math.round(points * ratio));
  const width = side(box.width, exact?.inlineSize);
  const height = side(box.height, exact?.blockSize);
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });

  set("pixels-per-1000-points", Math.round(ratio * 1000));
  const safeArea = getComputedStyle(element("safe-area"));
  for (const edge of ["left", "top", "right", "bottom"]) {
    set(edge, Math.ceil(parseFloat(safeArea.getPropertyValue(`padding-${edge}`)) * ratio));
  }
}

export function watchScreen() {
  const resize = (/** @type {ResizeObserverSize | undefined} */ exact) => {
    measure(exact);
    wasm_exports.resize(canvas.width, canvas.height);
    // Sizing has blanked the canvas.
    runFrame();
  };
  const sizes = new ResizeObserver(([entry]) => resize(entry.devicePixelContentBoxSize?.[0]));
  const observe = () => {
    sizes.disconnect();
    sizes.observe(canvas);
    // Moving to another display changes the ratio and no size.
    matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener("change", observe, { once: true });
  };
  observe();
  // Turning a phone over moves its notch and changes no size either.
  // Observing anew from within an observer's call is an error, hence the wait.
  new ResizeObserver(() => setTimeout(observe)).observe(element("safe-area"));
  screen.orientation?.addEventListener("change", observe);

  // macroquad cannot rebuild what it lost, so the game goes on in a plain canvas.
  canvas.addEventListener("webglcontextlost", () => {
    canvas.style.opacity = "0";
    spare.hidden = false;
    paintSpare();
    requestFrame();
  });
  spare.addEventListener("contextrestored", paintSpare);
}

/** @type {(address: number, width: number, height: number, wholeScale: number) => void} */
export function paint(address, width, height, wholeScale) {
  if (pixels.width !== width || pixels.height !== height) pixels = new ImageData(width, height);
  pixels.data.set(new Uint8Array(wasm_memory.buffer, address, pixels.data.length));
  scale = wholeScale;
  if (!hasWebGl()) paintSpare();
}

function paintSpare() {
  const { width, height } = pixels;
  Object.assign(picture, { width, height }).getContext("2d")?.putImageData(pixels, 0, 0);
  const context = Object.assign(spare, { width: canvas.width, height: canvas.height }).getContext("2d");
  if (!context) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 0, 0, width * scale, height * scale);
}
