// Text outside the grid: all of line play, and a session's last words.

import { element } from "./dom.js";

const MOST_LINES = 500;
const log = element("log", HTMLElement);

/** @param {string} text */
export function print(text) {
  const [first, ...others] = text.replaceAll("\r", "").split("\n");
  (log.lastElementChild ?? log.appendChild(document.createElement("div"))).append(first);
  for (const line of others) log.appendChild(document.createElement("div")).append(line);
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
}

export function printed() {
  return Array.from(log.children, (line) => line.textContent).join("\n");
}

export function clear() {
  log.replaceChildren();
}
