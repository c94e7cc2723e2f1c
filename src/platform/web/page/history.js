// The browser's Back goes back one screen. Each screen deeper adds an entry to the history.
import { cancelQuestion } from "./keyboard.js";
import { sendNow } from "./game.js";

/** The number of the entry that the page is at. Leaving a screen in the game leaves its entry,
 * until the main menu is reached. */
let entry = Number(history.state);
let depth = 0;
let isRewinding = false;
let address = location.href;

/** @param {number} screens How many the game can go back. */
export function setDepth(screens) {
  depth = screens;
  if (isRewinding) return;
  while (entry < depth) history.pushState(++entry, "", address);
  // No script can close a tab or an installed app, so from here Back must be the browser's own.
  isRewinding = depth === 0 && entry > 0;
  if (isRewinding) history.go(-entry);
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
      sendNow("pasted", { text });
      return setDepth(depth);
    }
    const wentBack = Number(state) < entry;
    entry = Number(state);
    history.replaceState(entry, "", address);
    if (isRewinding || depth === 0) {
      isRewinding = false;
      setDepth(depth);
    } else if (wentBack && !cancelQuestion()) {
      sendNow("key", { text: "Escape" });
    }
  });
}
