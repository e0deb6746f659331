// The key bar, as buttons. For a finger the arrows are buttons too.

import { element } from "./dom.js";
import { KEYS, press } from "./keys.js";

/** @type {Record<string, string>} */
const ARROWS = { "←": KEYS.ArrowLeft, "↑": KEYS.ArrowUp, "↓": KEYS.ArrowDown, "→": KEYS.ArrowRight };

const bar = element("buttons", HTMLElement);

// The field keeps the focus, and a phone its keyboard.
bar.addEventListener("mousedown", (event) => event.preventDefault());

/** The buttons that are shown, by their words. One that stays is kept, so that a press on it is not lost. */
let shown = new Map(/** @type {[string, HTMLElement][]} */ ([]));

/**
 * @param {import("./connection.js").Button[]} hints
 * @param {boolean} isTouch
 */
export function showButtons(hints, isTouch) {
  const wanted = isTouch ? forAFinger(hints) : hints;
  shown = new Map(
    wanted.map((hint) => {
      const name = JSON.stringify(hint);
      return [name, shown.get(name) ?? button(hint)];
    }),
  );
  bar.style.setProperty("--half", `${Math.max(Math.ceil(shown.size / 2), Math.min(shown.size, 4))}`);
  const buttons = [...shown.values()];
  if (buttons.length !== bar.childElementCount || buttons.some((one, index) => bar.children[index] !== one)) {
    bar.replaceChildren(...buttons);
  }
}

/** @param {import("./connection.js").Button[]} hints */
function forAFinger(hints) {
  const arrows = Object.keys(ARROWS).filter((arrow) => hints.some(({ key }) => key.includes(arrow)));
  return [
    ...arrows.map((arrow) => ({ key: "", does: arrow, sends: ARROWS[arrow] })),
    ...hints.filter(({ sends, shares }) => sends || shares),
  ];
}

/** @param {import("./connection.js").Button} hint */
function button({ key, does, sends, shares }) {
  const made = document.createElement(sends || shares ? "button" : "span");
  made.className = does in ARROWS ? "arrow" : "hint";
  if (key) made.appendChild(document.createElement("kbd")).append(key, " ");
  made.append(does);
  if (sends) made.addEventListener("click", () => press(sends));
  if (shares) made.addEventListener("click", () => share(does));
  return made;
}

/**
 * Only a secure page has a phone's own way to share. Any other shows the link, to be copied.
 * @param {string} title
 */
function share(title) {
  if (navigator.share) navigator.share({ url: location.href }).catch(() => {});
  else prompt(title, location.href);
}
