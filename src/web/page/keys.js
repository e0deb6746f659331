// The keyboard. Text goes through a real field, so that accents, a phone's keyboard and pasting all work.

import { hasEnded, send, tab } from "./connection.js";
import { element } from "./dom.js";

/** @type {Record<string, string>} */
export const KEYS = {
  ArrowUp: "\x1b[A",
  ArrowDown: "\x1b[B",
  ArrowRight: "\x1b[C",
  ArrowLeft: "\x1b[D",
  Enter: "\r",
  Escape: "\x1b[27u",
  Tab: "\t",
  Backspace: "\x7f",
  Delete: "\x1b[3~",
  Home: "\x1b[H",
  End: "\x1b[F",
  PageUp: "\x1b[5~",
  PageDown: "\x1b[6~",
};

/** More than any page takes, so that a longer paste is still refused there. */
const LONGEST_PASTE = 2 ** 20 + 1;

const field = element("field", HTMLInputElement);

/** What has been sent of the field's text. */
let sent = "";
let isTyping = false;

/** On a phone, Back is one screen back. Twice with no touch between, it leaves the page. */
export function listenToBack() {
  let isGuarded = false;
  addEventListener("pointerup", () => {
    if (!isGuarded && !hasEnded()) history.pushState(null, "");
    isGuarded = true;
  });
  addEventListener("popstate", () => {
    isGuarded = false;
    history.replaceState(null, "", tab.path);
    press(KEYS.Escape);
  });
}

export function listenToKeys() {
  addEventListener("keydown", keyDown);
  field.addEventListener("input", (event) => {
    // Outside a text field half an accent would be a move.
    if (isTyping || !(event instanceof InputEvent && event.isComposing)) sendChange();
  });
  field.addEventListener("compositionend", sendChange);
  field.form?.addEventListener("change", (event) => event.target !== field && focus());
  field.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    press(KEYS.Enter);
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text").slice(0, LONGEST_PASTE) ?? "";
    press(`\x1b[200~${text.replace(/[^\P{Cc}\t\r\n]/gu, "")}\x1b[201~`);
  });
  focus();
}

/** @param {import("./connection.js").Field | null} wanted */
export function setField(wanted) {
  const label = wanted?.label ?? "";
  if (label === field.placeholder) return;
  isTyping = wanted !== null;
  field.value = sent = "";
  field.type = wanted?.secret ? "password" : "text";
  field.inputMode = isTyping ? "text" : "none";
  field.ariaLabel = field.placeholder = label;
  document.body.classList.toggle("typing", isTyping);
  if (isTyping) focus();
  else if (document.body.classList.contains("touch")) field.blur();
}

/** On a phone the field is there only while there is something to type, and this brings up the keyboard. */
export function focus() {
  field.focus({ preventScroll: true });
}

/**
 * Sends keys that are not the field's text. They may move the arcade's caret, so the field starts afresh.
 * @param {string} keys
 */
export function press(keys) {
  field.value = sent = "";
  send(keys);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const hasAltGr = event.getModifierState("AltGraph") || (event.altKey && /[^\0-\x7f]|[@#|\\]/u.test(event.key));
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !hasAltGr;
  if (hasEnded() || isShortcut || event.isComposing || event.key === "Shift") return;
  const isOnAControl = event.target !== field && event.target !== document.body;
  if (isOnAControl && ["Tab", "Enter", " "].includes(event.key)) return;
  focus();
  const isText = [...event.key].length === 1;
  if (isTyping && (isText || (event.key === "Backspace" && field.value))) return;
  const keys = event.key === "Tab" && event.shiftKey ? "\x1b[Z" : isText ? event.key : KEYS[event.key];
  if (!keys) return;
  event.preventDefault();
  press(keys);
}

/** A phone's keyboard rewrites whole words, so what is sent is the difference. */
function sendChange() {
  const [before, now] = [[...sent], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  const keys = KEYS.Backspace.repeat(before.length - same) + now.slice(same).join("");
  if (!keys) return;
  if (!isTyping) press(keys);
  else if (send(keys)) sent = field.value;
}
