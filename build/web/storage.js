// quad-storage's JavaScript half, which its crate leaves out.
import { text } from "./page.js";

let failure = "";

/** Even naming `localStorage` throws where it is blocked.
 * @template Answer
 * @param {(storage: Storage) => Answer} action */
function guarded(action) {
  try {
    return action(window.localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    failure = text(full ? "storage_full" : "storage_blocked");
    return null;
  }
}

/** @param {Handle} key */
const item = (key) => guarded((storage) => storage.getItem(get_js_object(key)));
/** @param {Handle} id */
const utf8 = (id) => new TextEncoder().encode(get_js_object(id));
/** @type {(address: number, length: number) => Uint8Array} */
const memory = (address, length) => new Uint8Array(wasm_memory.buffer, address, length);

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const STORAGE_IMPORTS = {
  quad_storage_length: () => guarded((storage) => storage.length) ?? 0,
  quad_storage_has_key: (place) => Number(guarded((storage) => storage.key(place)) !== null),
  quad_storage_key: (place) => js_object(guarded((storage) => storage.key(place)) ?? ""),
  quad_storage_has_value: (key) => Number(item(key) !== null),
  quad_storage_get: (key) => js_object(item(key) ?? ""),
  quad_storage_set: (key, value) => guarded((storage) => storage.setItem(get_js_object(key), get_js_object(value))),
  quad_storage_remove: (key) => guarded((storage) => storage.removeItem(get_js_object(key))),
  page_take_storage_failure() {
    const taken = failure;
    failure = "";
    return js_object(taken);
  },

  // sapp_jsutils converts a letter at a time, which is slow for a whole history, and it hands Rust
  // invalid UTF-8 for half a surrogate pair.
  js_create_string: (address, length) => js_object(new TextDecoder().decode(memory(address, length))),
  js_string_length: (id) => utf8(id).length,
  js_unwrap_to_str: (id, address, length) => memory(address, length).set(utf8(id)),
};
