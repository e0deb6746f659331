// The arcade's screens: fits the grid to the window, and joins it to the connection, the keys and the pointer.

import { start, tell } from "./connection.js";
import { showButtons } from "./controls.js";
import { element, status } from "./dom.js";
import { download, listenForFiles, post } from "./files.js";
import { Grid } from "./grid.js";
import { listenToBack, listenToKeys, setField } from "./keys.js";
import { clear, print } from "./log.js";
import { lay, layout, paint } from "./paint.js";
import { listenToPointer, targets } from "./pointer.js";

/** In columns and rows. The key bar is not among them. */
const USUAL = [80, 23];
const SMALLEST = [40, 19];
const ABOVE_A_KEYBOARD = [40, 12];

const isTouch = matchMedia("(pointer: coarse)").matches;

/** A cell's width in CSS pixels. A window that is too small for the usual grid at the least gets fewer cells. */
const WIDEST_CELL = 16;
const LEAST_CELL = isTouch ? 10 : 8;

const room = element("room", HTMLElement);
const grid = new Grid({ print, enter: clear, ring });
const size = () => [layout.columns, layout.rows];

/** What a screen has asked for, beyond the smallest grid, and at which address. */
let needed = [0, 0];
let neededAt = "";
let isPaintDue = false;
/** @type {string | null} */
let uploadPath = null;
/** @type {AudioContext | undefined} */
let audio;

function fit() {
  const { width, height } = room.getBoundingClientRect();
  /** @param {number[]} cells */
  const fitting = ([columns, rows]) => Math.min(width / columns, height / rows / 2);
  const smallest = isTouch && document.body.classList.contains("typing") ? ABOVE_A_KEYBOARD : SMALLEST;
  const wanted = Math.max(LEAST_CELL, Math.min(WIDEST_CELL, fitting(USUAL)));
  lay(grid, width, height, Math.min(wanted, fitting(smallest), fitting(needed)));
  tell({ size: size() });
}

/** A window can be moved to another display, such as a projector, and keep its size. */
function followDisplay() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDisplay, { once: true });
}

/** An iPhone's keyboard covers the page, and does not make it smaller. */
function followKeyboard() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  document.body.style.height = `${visualViewport.height}px`;
  document.body.style.top = `${visualViewport.offsetTop}px`;
}

function ring() {
  if (!navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  tone.connect(new GainNode(audio, { gain: 0.05 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.08);
}

/** @param {string} text */
function write(text) {
  grid.write(text);
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(() => {
    isPaintDue = false;
    paint(grid);
  });
}

/** @param {import("./connection.js").News} news */
function hear(news) {
  if (news.visit !== undefined) {
    grid.isShown = false;
    clear();
  }
  if (news.lang) room.lang = news.lang;
  if (news.buttons) showButtons(news.buttons, isTouch);
  if (news.swipe) targets.swipe = news.swipe;
  if (news.zones) targets.zones = news.zones;
  if (news.download) download(news.download);
  if (news.field !== undefined) {
    setField(news.field);
    element("remembering", HTMLElement).hidden = !news.field?.secret;
  }
  if (news.upload !== undefined) {
    if (uploadPath && !news.upload) status.textContent = "";
    uploadPath = news.upload;
    element("uploading", HTMLElement).hidden = !uploadPath;
  }
  if (news.room || (neededAt && neededAt !== location.pathname)) {
    needed = news.room ?? [0, 0];
    neededAt = news.room ? location.pathname : "";
    fit();
  }
}

document.body.classList.toggle("touch", isTouch);
followDisplay();
new ResizeObserver(fit).observe(room);
visualViewport?.addEventListener("resize", followKeyboard);
visualViewport?.addEventListener("scroll", followKeyboard);
listenToKeys();
if (isTouch) listenToBack();
listenToPointer(grid);
listenForFiles(element("file", HTMLInputElement), (file) => uploadPath && post(uploadPath, file));
start({ describe: () => ({ size: size(), touch: isTouch }), write, hear });
