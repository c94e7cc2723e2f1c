// What the game asks of the browser.
import { decodePicture, paste, pick } from "./files.js";
import { send } from "./game.js";
import { forgetOption, setDepth } from "./history.js";
import { askText } from "./keyboard.js";
import { setLanguage } from "./page.js";
import { announce, refreshSoon, showNodes } from "./reader.js";

/** @type {AudioContext | undefined} */
let audio;
let audioTimer = 0;
// A running context keeps the computer awake.
const AUDIO_LINGER_MILLIS = 10_000;

// Before a gesture, a browser refuses sound and vibration, and complains.
const mayMakeNoise = () => navigator.userActivation?.hasBeenActive ?? true;
const ignore = () => {};

/** @param {GameRequest} request */
function play({ number: rate, bytes }) {
  if (!mayMakeNoise() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(ignore);
  const samples = new Float32Array(bytes.buffer);
  const buffer = audio.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
  clearTimeout(audioTimer);
  audioTimer = setTimeout(() => audio?.suspend(), AUDIO_LINGER_MILLIS);
}

/** @param {GameRequest} request */
async function copy({ text }) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served without HTTPS has only the old way.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
}

async function keepStorage() {
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  if (!isPromised) send("storage-at-risk");
}

/** @param {GameRequest} request */
function saveFile({ text: name, bytes }) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
  send("saved", { text: name });
}

/** @param {GameRequest} request */
async function sharePicture({ text: name, number: width, bytes }) {
  const pixels = new ImageData(new Uint8ClampedArray(bytes), width);
  const picture = Object.assign(document.createElement("canvas"), { width, height: pixels.height });
  picture.getContext("2d")?.putImageData(pixels, 0, 0);
  const png = await /** @type {Promise<Blob | null>} */ (new Promise((done) => picture.toBlob(done)));
  if (!png) return;
  const files = [new File([png], name, { type: png.type })];
  if (navigator.canShare?.({ files })) await navigator.share({ files }).catch(ignore);
  else saveFile({ text: name, number: 0, bytes: new Uint8Array(await png.arrayBuffer()) });
}

let isKeptAwake = false;
/** @type {Promise<WakeLockSentinel | void>} */
let wakeLock = Promise.resolve();

function keepAwake(isOn = isKeptAwake) {
  isKeptAwake = isOn;
  wakeLock = wakeLock
    .then(async (lock) => {
      if (!isKeptAwake) return lock?.release();
      return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
    })
    .catch(ignore);
}

// A hidden page loses the lock, and Safari grants one only just after a tap.
for (const type of ["visibilitychange", "touchend", "mouseup", "keyup"]) {
  document.addEventListener(type, () => keepAwake());
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(ignore);
}

/** @type {Record<string, (request: GameRequest) => unknown>} */
export const REQUESTS = {
  play,
  copy,
  paste,
  "share-link": ({ text }) => navigator.share({ text }).catch(ignore),
  "save-file": saveFile,
  "pick-file": () => pick(""),
  // Given these types, an iPhone turns its own HEIC into a JPEG.
  "pick-picture": () => pick("image/png,image/jpeg"),
  "decode-picture": decodePicture,
  "full-screen": toggleFullScreen,
  vibrate: () => mayMakeNoise() && navigator.vibrate?.(30),
  announce: ({ text }) => announce(text),
  "screen-changed": refreshSoon,
  nodes: ({ text }) => showNodes(text),
  language: ({ text }) => setLanguage(text),
  "forget-language": () => forgetOption("language"),
  "ask-text": askText,
  "share-picture": sharePicture,
  "keep-awake": ({ number }) => keepAwake(number === 1),
  "keep-storage": keepStorage,
  depth: ({ number }) => setDepth(number),
  describe: ({ text }) => window.pipsweeperDescribe?.(text),
  quit: ignore,
};
