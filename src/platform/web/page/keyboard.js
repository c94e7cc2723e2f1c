// A real text field over the game, since only that brings up a phone's own keyboard.
import { sendNow } from "./game.js";
import { element, text } from "./page.js";
import { focusGame } from "./reader.js";

const form = element("question");
const field = /** @type {HTMLInputElement} */ (element("answer"));

/** @param {GameRequest} request */
export function askText({ text: title, number: isNumber, bytes: offered }) {
  element("prompt").textContent = title;
  for (const key of ["ok", "cancel"]) element(key).textContent = text(key);
  field.inputMode = isNumber ? "numeric" : "text";
  field.value = new TextDecoder().decode(offered);
  form.hidden = false;
  field.focus();
  field.select();
}

/** @param {"answered" | "not-answered"} kind */
function close(kind) {
  form.hidden = true;
  focusGame();
  sendNow(kind, { text: field.value });
}

/** Returns whether there was one. */
export function cancelQuestion() {
  const wasOpen = !form.hidden;
  if (wasOpen) close("not-answered");
  return wasOpen;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  close("answered");
});
element("cancel").addEventListener("click", cancelQuestion);
// These are the field's, not the game's.
form.addEventListener("paste", (event) => event.stopPropagation());
form.addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (event.key === "Escape") cancelQuestion();
});
