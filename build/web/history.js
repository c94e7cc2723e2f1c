// The browser's Back goes back one screen. Each screen deeper adds an entry to the history.
import { cancelQuestion } from "./keyboard.js";
import { sendNow } from "./game.js";

/** The number of the entry that the page is at. Leaving a screen in the game leaves its entry. */
let entry = Number(history.state);
let depth = 0;
let address = location.href;

/** @param {number} screens How many the game can go back. */
export function setDepth(screens) {
  depth = screens;
  while (entry < depth) history.pushState(++entry, "", address);
}

/** Drops an option from the address, so that a reload does not bring it back.
 * @param {string} name */
export function forgetOption(name) {
  const url = new URL(address);
  url.searchParams.delete(name);
  url.hash = "";
  address = url.href;
  history.replaceState(entry, "", address);
}

export function watchHistory() {
  window.addEventListener("popstate", ({ state }) => {
    // A link that differs only after the # does not load the page again.
    if (location.hash) {
      const text = location.hash;
      history.replaceState(++entry, "", address);
      return sendNow("pasted", { text });
    }
    const wentBack = Number(state) < entry;
    entry = Number(state);
    history.replaceState(entry, "", address);
    if (!wentBack || cancelQuestion()) return;
    if (depth > 0) sendNow("key", { text: "Escape" });
    else history.go(-entry - 1);
  });
}
