// The records' storage as the game sees it: every text at hand at once, and stored a moment later.
// The database holds them all. `localStorage` holds what a start needs, and small texts until the
// database has them, in case the tab closes first.
import { commit, storedNames, storedTexts } from "./database.js";
import { send } from "./game.js";
import { commitLocally, keepLocally, localNames, localText, removeLocally } from "./local-storage.js";
import { text as pageText } from "./page.js";

/** @typedef {import("./database.js").Changes} Changes */

// As in src/platform/web/storage.rs.
const NEEDED_AT_START = ["setup-", "playing-", "current"];
const FULL = "full";

/** Each read keeps the saves waiting, so it takes only a few texts. */
const TEXTS_IN_A_READ = 8;
const LEAST_RETRY_MILLIS = 1000;
/** What the browser says where it gives a page no database at all. */
const REFUSALS = ["SecurityError", "InvalidStateError", "ReferenceError", "TypeError"];

/** @type {Map<string, string>} */
const texts = new Map();
/** These are committed together, so no removal lands before the write that made it safe.
 * @type {Changes} */
const waiting = new Map();
const otherTabs = new BroadcastChannel("pipsweeper");

/** Settles once it is known whether there is a database. @type {Promise<boolean> | undefined} */
let hasDatabase;
let hasGameStarted = false;
let isLoading = false;
let isOpen = false;
let isCommitting = false;
/** Why reading and writing fail, while they do. */
const failures = { reading: "", writing: "" };
let failedAt = 0;

/** @param {string} name */
const isNeededAtStart = (name) => NEEDED_AT_START.some((start) => name.startsWith(start));

/** @type {(what: keyof typeof failures, error: unknown) => void} */
function fail(what, error) {
  const { name } = /** @type {Error} */ (error ?? {});
  const isNews = !failures[what];
  if (name === "QuotaExceededError") failures[what] = FULL;
  else failures[what] = pageText(name === "SecurityError" ? "storage_blocked" : "storage_failed");
  failedAt = performance.now();
  // The game then looks at the storage.
  if (isNews && hasGameStarted) send("foreground");
}

/** @param {string[]} names */
async function load(names) {
  const unread = names.filter((name) => !texts.has(name));
  while (unread.length) {
    const some = unread.splice(0, TEXTS_IN_A_READ);
    for (const [place, text] of (await storedTexts(some)).entries()) {
      if (text !== undefined && !waiting.has(some[place])) texts.set(some[place], text);
    }
  }
}

/** After a kill, the database is ahead of `localStorage`. This runs while the game downloads. */
export function loadWhatStartNeeds() {
  hasDatabase ??= storedNames().then(
    async (names) => {
      // What cannot be read now is tried again with the rest.
      await load(names.filter(isNeededAtStart)).catch(() => {});
      return true;
    },
    (error) => !REFUSALS.includes(error?.name),
  );
  return hasDatabase;
}

/** Each side gets what a closed tab, a killed browser or an earlier release left in the other alone. */
function reconcile() {
  const local = localNames();
  for (const name of local.filter((name) => !waiting.has(name))) {
    const text = localText(name);
    if (text !== null && (text !== texts.get(name) || !isNeededAtStart(name))) change(name, text);
  }
  for (const [name, text] of texts) {
    if (isNeededAtStart(name) && !local.includes(name)) keepLocally(name, text);
  }
}

/** Runs after the first frame. */
export async function loadTheRest() {
  hasGameStarted = true;
  if (isLoading || isOpen) return;
  isLoading = true;
  try {
    if (await loadWhatStartNeeds()) {
      await load(await storedNames());
      reconcile();
    }
    isOpen = true;
    failures.reading = "";
  } catch (error) {
    fail("reading", error);
  }
  isLoading = false;
}

/** @type {(name: string, text: string | null) => void} */
function note(name, text) {
  if (text === null) texts.delete(name);
  else texts.set(name, text);
}

/** @type {(name: string, text: string | null) => void} */
function change(name, text) {
  note(name, text);
  waiting.set(name, text);
  if (!failures.writing) commitWaiting();
}

async function commitWaiting() {
  if (isCommitting) return;
  isCommitting = true;
  try {
    // This also waits for the end of the frame, and so for all of its changes.
    const isInDatabase = await loadWhatStartNeeds();
    while (waiting.size) {
      const changes = new Map(waiting);
      if (isInDatabase) await commit(changes);
      else commitLocally(changes);
      otherTabs.postMessage(changes);
      for (const [name, text] of changes) {
        if (waiting.get(name) === text) waiting.delete(name);
        if (isInDatabase && (text === null || !isNeededAtStart(name))) removeLocally(name);
      }
    }
    failures.writing = "";
  } catch (error) {
    fail("writing", error);
  }
  isCommitting = false;
}

otherTabs.onmessage = (/** @type {MessageEvent<Changes>} */ { data: changes }) => {
  for (const [name, text] of changes) if (!waiting.has(name)) note(name, text);
};

/** Tries again what has failed, and returns the cause until it works. */
function checkFailure() {
  if (performance.now() > failedAt + LEAST_RETRY_MILLIS) {
    if (failures.reading) loadTheRest();
    if (failures.writing) commitWaiting();
  }
  return failures.writing || failures.reading;
}

function names() {
  const localOnly = localNames().filter((name) => !texts.has(name) && !waiting.has(name));
  return [...texts.keys(), ...localOnly];
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const STORAGE_IMPORTS = {
  page_stored_names: () => js_object(names().join("\n")),
  page_has_text: (name) => texts.has(get_js_object(name)),
  page_text: (name) => js_object(texts.get(get_js_object(name)) ?? ""),
  page_store_text: (name, text) => change(get_js_object(name), get_js_object(text)),
  page_remove_text: (name) => change(get_js_object(name), null),
  page_is_storage_open: () => isOpen,
  page_storage_failure: () => js_object(checkFailure()),
};
