// Starts the game. Of miniquad's gl.js it uses only WebGL: that loader stubs a missing import.
import { requestFrame, runFrame, set, wakeAfter } from "./game.js";
import { forgetOption, watchHistory } from "./history.js";
import { watchInput } from "./input.js";
import { QUAD_STORAGE_IMPORTS } from "./local-storage.js";
import { cover, element, knownLanguage, note, setLanguage } from "./page.js";
import { focusGame, watchReader } from "./reader.js";
import { REQUESTS } from "./requests.js";
import { hasWebGl, measure, openWebGl, paint, watchScreen } from "./screen.js";
import { loadTheRest, loadWhatStartNeeds, STORAGE_IMPORTS } from "./storage.js";

// A module whose one function has a local of type v128.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** @type {Record<string, (value: string) => unknown>} */
const OPTIONS = {
  seed: (value) => /^\d+$/.test(value) && BigInt(value) < 2n ** 64n,
  language: knownLanguage,
  start: (value) => ["mines", "yatzy", "hunt"].includes(value),
  code: () => true,
};

/** @param {Handle} id */
const utf8 = (id) => new TextEncoder().encode(get_js_object(id));
/** @type {(address: number, length: number) => Uint8Array} */
const memory = (address, length) => new Uint8Array(wasm_memory.buffer, address, length);

/** sapp_jsutils converts a letter at a time, which is slow for a whole history, and it hands Rust
 * invalid UTF-8 for half a surrogate pair.
 * @type {Record<string, (...numbers: number[]) => unknown>} */
const STRING_IMPORTS = {
  js_create_string: (address, length) => js_object(new TextDecoder().decode(memory(address, length))),
  js_string_length: (id) => utf8(id).length,
  js_unwrap_to_str: (id, address, length) => memory(address, length).set(utf8(id)),
};

const IMPORTS = {
  ...QUAD_STORAGE_IMPORTS,
  ...STORAGE_IMPORTS,
  ...STRING_IMPORTS,
  /** gl.js alerts where depth textures are missing, as in WebKit. The game uses none.
   * @param {number} version */
  init_webgl(version) {
    const { alert } = window;
    window.alert = () => {};
    /** @type {(version: number) => void} */ (importObject.env.init_webgl)(version);
    window.alert = alert;
  },
  // macroquad catches up with any jump of this clock, 60 steps for each second.
  now: () => performance.now() / 1000,
  setup_canvas_size() {},
  run_animation_loop() {},
  sapp_schedule_update: requestFrame,
  /** @type {(kind: Handle, text: Handle, number: number, bytes: Handle) => void} */
  page_request(kind, text, number, bytes) {
    try {
      REQUESTS[get_js_object(kind)]({ text: get_js_object(text), number, bytes: get_js_object(bytes) });
    } catch (error) {
      // Thrown on through the game, it would end it.
      console.error(error);
    }
  },
  page_paint: paint,
  page_wake_after: wakeAfter,
  page_has_webgl: hasWebGl,
  page_is_watched: () => "pipsweeperDescribe" in window,
  page_steady_millis: () => performance.now(),
  page_unix_millis: () => Date.now(),
  page_utc_offset: () => -60 * new Date().getTimezoneOffset(),
  page_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
};

async function load() {
  const response = await fetch("pipsweeper.wasm");
  if (!response.ok) throw new Error(`pipsweeper.wasm: ${response.status}`);
  register_plugins(plugins);
  const imports = { env: { ...importObject.env, ...IMPORTS } };
  // Not every host knows the type that compiling during the download needs.
  const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(response, imports)
    : WebAssembly.instantiate(await response.arrayBuffer(), imports));
  wasm_exports = /** @type {GameExports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
}

/** Passes the address's options on. Returns the keys of the texts about those that are wrong.
 * @param {URL} address */
function passOptions(address) {
  const complaints = [];
  for (const [name, isValid] of Object.entries(OPTIONS)) {
    const value = address.searchParams.get(name);
    if (value === null) continue;
    if (isValid(value)) set(name, value);
    else complaints.push(`bad_${name}`);
  }
  // Other programs keep a board in `b` and `m`, or in a game id after the #.
  if (address.searchParams.has("b") && address.searchParams.has("m")) set("code", address.search);
  if (/code|\bm=|^#\d+x\d/i.test(address.hash)) set("code", address.hash);
  set("site", address.origin + address.pathname);
  // A reload must resume the shared game, not deal it again.
  for (const name of ["code", "b", "m"]) forgetOption(name);
  return complaints;
}

/** @param {boolean} mayReload */
async function keepOffline(mayReload) {
  const workers = navigator.serviceWorker;
  // A new release starts at once, unless a game may have begun.
  let untouched = mayReload && Boolean(workers?.controller);
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, () => (untouched = false));
  workers?.addEventListener("controllerchange", () => untouched && location.reload());
  await workers?.register("service-worker.js", { updateViaCache: "none" });
}

function followMotionPreference() {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  query.onchange = () => set("reduced-motion", query.matches);
  set("reduced-motion", query.matches);
}

async function start() {
  // Tells index.html that the scripts came whole.
  document.body.dataset.begun = "yes";
  const address = new URL(location.href);
  const plainAddress = !address.search && !address.hash;
  setLanguage(knownLanguage(address.searchParams.get("language")) ?? knownLanguage(navigator.language) ?? "en");
  cover("loading");
  if (!window.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) return cover("too_old");
  if (!openWebGl()) return cover("no_webgl");
  loadWhatStartNeeds();
  await load();

  const complaints = passOptions(address);
  set("locale", navigator.language);
  set("touch", matchMedia("(pointer: coarse)").matches);
  set("share", "share" in navigator);
  set("full-screen", Boolean(document.fullscreenEnabled));
  followMotionPreference();
  measure();
  wasm_exports.quad_main();
  runFrame();
  element("cover").hidden = true;
  note(complaints);
  watchScreen();
  watchInput();
  watchHistory();
  watchReader();
  focusGame();
  loadTheRest();
  // Where service workers are blocked, the game plays all the same.
  keepOffline(plainAddress).catch(() => {});
}

start().catch((error) => {
  cover("not_loaded");
  throw error;
});
