// The WebSocket to the arcade, opened again whenever it is lost, and the token that leads back to the account.

import { element, status } from "./dom.js";

/**
 * What the arcade says beside a terminal's bytes. Each message has one of these.
 * @typedef {object} News
 * @property {number} [visit]
 * @property {string | null} [token]
 * @property {string[]} [path]
 * @property {string} [lang]
 * @property {Button[]} [buttons]
 * @property {Field | null} [field]
 * @property {"arrow" | "opposite" | "drag" | "scroll"} [swipe]
 * @property {number[][]} [zones]
 * @property {number[]} [room]
 * @property {string} [download]
 * @property {string | null} [upload]
 *
 * @typedef {{key: string, does: string, sends: string | null, shares?: boolean}} Button
 * @typedef {{label: string, secret: boolean}} Field
 *
 * @typedef {object} Page
 * @property {() => {size: number[], plain?: boolean, touch?: boolean}} describe
 * @property {(text: string) => void} write
 * @property {(news: News) => void} hear
 */

const CLOSED_FOR_GOOD = 1000;
const MOVED = 4000;
const MESSAGE_BYTES = 16 * 1024;

const end = element("end", HTMLElement);
const again = element("again", HTMLButtonElement);
const other = element("other", HTMLAnchorElement);
const remember = element("remember", HTMLInputElement);
const isPlain = /^\/plain(\/|$)/.test(location.pathname);

/**
 * A browser may be set to store nothing, and then a reload starts afresh.
 * @param {"sessionStorage" | "localStorage"} name
 * @returns {Record<string, string>}
 */
function storage(name) {
  try {
    return window[name] ?? {};
  } catch {
    return {};
  }
}

export const tab = storage("sessionStorage");
const device = storage("localStorage");

/** @type {Page} */
let page;
/** @type {WebSocket | null} */
let socket = null;
/** @type {string | null} */
let token = null;
let failures = 0;
let retryTimer = 0;
let answerTimer = 0;

/** @param {Page} shown */
export function start(shown) {
  page = shown;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A closed tab that is opened again gets its storage back, perhaps with someone else at the keyboard.
  if (tab.left && arrival?.type === "back_forward" && tab.token?.startsWith("account")) {
    for (const name of Object.keys(tab)) delete tab[name];
  }
  delete tab.left;
  token = tab.token ?? device.token ?? null;

  addEventListener("pagehide", () => {
    tab.left = "yes";
    tell("leaving");
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("storage", (event) => token && event.oldValue === token && location.reload());
  addEventListener("offline", () => socket && lose());
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  setInterval(() => socket && check(), 25_000);
  again.addEventListener("click", connect);
  // A page that is loaded on a guess must take no seat.
  if ("prerendering" in document && document.prerendering) document.addEventListener("prerenderingchange", connect);
  else connect();
}

export function hasEnded() {
  return !end.hidden;
}

/** Whether this tab has come back to the address that it was at. */
export function isReturning() {
  return tab.path === location.pathname;
}

function connect() {
  drop();
  end.hidden = true;
  const decoder = new TextDecoder();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/page/socket`);
  socket.binaryType = "arraybuffer";
  answerTimer = setTimeout(lose, 15_000);
  socket.onopen = () => {
    const path = location.pathname.split("/").filter(Boolean).slice(Number(isPlain));
    const visit = tab.visit ? Number(tab.visit) : null;
    tell({ ...page.describe(), path: path.map(decodeURIComponent), token, visit, resume: isReturning() });
  };
  socket.onmessage = ({ data }) => {
    clearTimeout(answerTimer);
    answerTimer = 0;
    if (typeof data === "string") hear(JSON.parse(data));
    else page.write(decoder.decode(data, { stream: true }));
  };
  socket.onclose = ({ code }) => {
    if (code !== CLOSED_FOR_GOOD && code !== MOVED) return lose();
    drop();
    status.textContent = (code === MOVED && status.dataset.moved) || "";
    end.hidden = false;
    again.focus();
  };
}

function drop() {
  clearTimeout(retryTimer);
  clearTimeout(answerTimer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

/** A class that lost the network together comes back a few at a time. */
function lose() {
  drop();
  status.textContent = status.dataset.lost ?? "";
  retryTimer = setTimeout(connect, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random()));
}

/** A link can die without a word, so it is asked for one. */
function check() {
  if (!socket && !hasEnded() && failures > 0) connect();
  if (!tell("probe")) return;
  clearTimeout(answerTimer);
  answerTimer = setTimeout(lose, 6000);
}

/** @param {News} news */
function hear(news) {
  if (news.visit !== undefined) {
    failures = 0;
    status.textContent = "";
    tab.visit = `${news.visit}`;
    tab.path = location.pathname;
  }
  if (news.token !== undefined && news.token !== token) keep(news.token);
  if (news.path) {
    const parts = news.path.map((part) => `/${encodeURIComponent(part)}`).join("");
    const addresses = [parts || "/", `/plain${parts}`];
    const [here, there] = isPlain ? addresses.reverse() : addresses;
    if (here !== location.pathname) history.replaceState(null, "", here);
    other.href = there;
    tab.path = location.pathname;
  }
  page.hear(news);
}

/** @param {string | null} fresh */
function keep(fresh) {
  if (device.token === token) delete device.token;
  delete tab.token;
  token = fresh;
  if (token) (remember.checked ? device : tab).token = token;
  if (remember.checked) tell("remember");
  remember.checked = false;
}

/**
 * Returns whether it was sent.
 * @param {unknown} message
 */
export function tell(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

/**
 * Sends what a terminal would. Returns whether it was sent.
 * @param {string} keys
 */
export function send(keys) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  const bytes = new TextEncoder().encode(keys);
  for (let at = 0; at < bytes.length; at += MESSAGE_BYTES) socket.send(bytes.subarray(at, at + MESSAGE_BYTES));
  answerTimer ||= setTimeout(check, 2000);
  return true;
}
