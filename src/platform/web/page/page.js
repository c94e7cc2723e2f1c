// The page's own words and messages.
import TEXTS from "./texts.js";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let texts = TEXTS.en;

/** @param {string} key */
export const text = (key) => texts[key];

/** The code of a language that the game speaks, from a locale such as `fi-FI`.
 * @param {string | null} locale */
export function knownLanguage(locale) {
  return Object.keys(TEXTS).find((code) => code === locale?.toLowerCase().split(/[-_.]/)[0]);
}

/** @param {string} code */
export function setLanguage(code) {
  texts = TEXTS[code];
  document.documentElement.lang = code;
  element("controls").setAttribute("aria-label", texts.label);
}

/** Covers the game with a message.
 * @param {string} key */
export function cover(key) {
  element("status").textContent = texts[key];
  element("cover").hidden = false;
}

/** Shows a message over the game until it is clicked, or for a while.
 * @param {string[]} keys */
export function note(keys) {
  const line = element("note");
  const hide = () => (line.hidden = true);
  line.textContent = keys.map(text).join(" ");
  line.hidden = keys.length === 0;
  line.onclick = hide;
  setTimeout(hide, 8000);
}
