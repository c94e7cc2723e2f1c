// quad-storage's JavaScript half, which its crate leaves out, and the page's own use of `localStorage`.

// As in src/platform/web/storage.rs.
const PREFIX = "pipsweeper.";

/** A failure here loses nothing, since the database gets every text too. Even naming
 * `localStorage` throws where it is blocked.
 * @template Answer
 * @param {(storage: Storage) => Answer} action */
function guarded(action) {
  try {
    return action(window.localStorage);
  } catch {
    return null;
  }
}

export function localNames() {
  const keys = guarded((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @param {string} name */
export const localText = (name) => guarded((storage) => storage.getItem(PREFIX + name));

/** @type {(name: string, text: string) => void} */
export const keepLocally = (name, text) => guarded((storage) => storage.setItem(PREFIX + name, text));

/** @param {string} name */
export const removeLocally = (name) => guarded((storage) => storage.removeItem(PREFIX + name));

/** Stands in for the database where there is none. Nothing is removed unless all is written.
 * @param {import("./database.js").Changes} changes */
export function commitLocally(changes) {
  for (const [name, text] of changes) if (text !== null) window.localStorage.setItem(PREFIX + name, text);
  for (const [name, text] of changes) if (text === null) window.localStorage.removeItem(PREFIX + name);
}

/** @param {Handle} key */
const item = (key) => guarded((storage) => storage.getItem(get_js_object(key)));

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const QUAD_STORAGE_IMPORTS = {
  quad_storage_has_value: (key) => Number(item(key) !== null),
  quad_storage_get: (key) => js_object(item(key) ?? ""),
  quad_storage_set: (key, value) => guarded((storage) => storage.setItem(get_js_object(key), get_js_object(value))),
};
