// Shows the grid. Colours, blocks and lines go on a canvas, in whole pixels of the display, so that they
// meet without seams. All other glyphs are text over it.

import { element } from "./dom.js";

/** @import {Color, Grid, Pen} from "./grid.js" */

const BASIC = ["#000", "#f55", "#5d5", "#fd4", "#69f", "#d7f", "#4dd", "#ddd"];
const STEPS = [0, 95, 135, 175, 215, 255];

/**
 * Left, top, right and bottom in halves of the cell, and how much of it is covered.
 * @type {Record<string, number[]>}
 */
const BLOCKS = {
  "█": [0, 0, 2, 2, 1],
  "▀": [0, 0, 2, 1, 1],
  "▄": [0, 1, 2, 2, 1],
  "▌": [0, 0, 1, 2, 1],
  "▐": [1, 0, 2, 2, 1],
  "░": [0, 0, 2, 2, 0.25],
  "▒": [0, 0, 2, 2, 0.5],
  "▓": [0, 0, 2, 2, 0.75],
};

/** Each line glyph's arms. A double line is drawn as a thick one. */
const LINES = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬";
const ARMS = ["lr", "ud", "rd", "ld", "ur", "ul", "udr", "udl", "lrd", "lru", "lrud"];

const frame = element("grid", HTMLElement);
const canvas = element("shapes", HTMLCanvasElement);
const text = element("text", HTMLElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** A cell is `unit` display pixels or `cell` CSS pixels wide, and twice as high. */
export const layout = { columns: 0, rows: 0, unit: 0, cell: 0 };

/**
 * Fills a room with cells of about this width. All three are in CSS pixels.
 * @param {Grid} grid
 * @param {number} width
 * @param {number} height
 * @param {number} cell
 */
export function lay(grid, width, height, cell) {
  const scale = devicePixelRatio;
  const unit = Math.max(2, Math.floor(cell * scale));
  const columns = Math.max(1, Math.floor((width * scale) / unit));
  const rows = Math.max(1, Math.floor((height * scale) / unit / 2));
  Object.assign(layout, { columns, rows, unit, cell: unit / scale });
  canvas.width = columns * unit;
  canvas.height = rows * unit * 2;
  canvas.style.width = `${canvas.width / scale}px`;
  frame.style.left = `${Math.floor((width * scale - canvas.width) / 2) / scale}px`;
  frame.style.setProperty("--cell", `${layout.cell}px`);
  text.replaceChildren(...Array.from({ length: rows }, () => document.createElement("div")));
  for (let y = 0; y < rows; y++) grid.changed.add(y);
  paint(grid);
}

/** @param {Grid} grid */
export function paint(grid) {
  for (const y of grid.changed) {
    if (y >= layout.rows) continue;
    for (let x = 0; x < layout.columns; x++) paintCell(grid, x, y);
    text.children[y].replaceChildren(...spans(grid, y));
  }
  grid.changed.clear();
}

/** @param {Color} color */
function css(color) {
  if (typeof color !== "number") return color;
  if (color < 16) return color === 15 ? "#fff" : BASIC[color % 8];
  const grey = 8 + 10 * (color - 232);
  const channels = [36, 6, 1].map((place) => (color >= 232 ? grey : STEPS[Math.floor((color - 16) / place) % 6]));
  return `rgb(${channels.join(" ")})`;
}

/**
 * The ink and the paper.
 * @param {Pen} pen
 */
function colors(pen) {
  const both = [css(pen.fg) ?? BASIC[7], css(pen.bg) ?? BASIC[0]];
  return pen.reverse ? both.reverse() : both;
}

/**
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 */
function paintCell(grid, x, y) {
  const { glyph, pen } = grid.cell(x, y);
  const { unit } = layout;
  const [ink, paper] = colors(pen);
  /** @type {(left: number, top: number, right: number, bottom: number) => void} */
  const fill = (left, top, right, bottom) =>
    context.fillRect(x * unit + left, 2 * y * unit + top, right - left, bottom - top);
  context.fillStyle = paper;
  fill(0, 0, unit, 2 * unit);
  context.fillStyle = ink;
  if (BLOCKS[glyph]) {
    const [left, top, right, bottom, share] = BLOCKS[glyph];
    context.globalAlpha = share;
    fill((left * unit) >> 1, top * unit, (right * unit) >> 1, bottom * unit);
    context.globalAlpha = 1;
  } else if (isShape(glyph)) {
    const index = LINES.indexOf(glyph);
    const arms = ARMS[index % ARMS.length];
    const weight = Math.ceil(unit / (index < ARMS.length ? 9 : 4));
    const [left, top] = [(unit - weight) >> 1, unit - (weight >> 1)];
    fill(arms.includes("l") ? 0 : left, top, arms.includes("r") ? unit : left + weight, top + weight);
    fill(left, arms.includes("u") ? 0 : top, left + weight, arms.includes("d") ? 2 * unit : top + weight);
  }
}

/** @param {string} glyph */
function isShape(glyph) {
  return glyph in BLOCKS || (glyph !== "" && LINES.includes(glyph));
}

/**
 * A row's text, in spans that are each as wide as their cells. A glyph that the font may lack has its own.
 * @param {Grid} grid
 * @param {number} y
 */
function spans(grid, y) {
  const cells = Array.from({ length: layout.columns }, (_, x) => grid.cell(x, y));
  const glyphs = cells.map(({ glyph }) => (isShape(glyph) ? " " : glyph));
  /** @type {{text: string, width: number, pen: Pen, look: string}[]} */
  const runs = [];
  glyphs.forEach((glyph, x) => {
    const { pen } = cells[x];
    const last = runs.at(-1);
    const isGap = glyph === " " && !pen.underline;
    const isBetweenWords = isGap && (glyphs[x + 1] ?? " ") !== " ";
    let look = isGap ? "" : [colors(pen)[0], pen.bold, pen.underline].join();
    if (glyph > "\u017f") look = `alone ${x}`;
    const goesOn = glyph === "" || look === last?.look || (isBetweenWords && !last?.pen.underline && last?.look[0] !== "a");
    if (last && goesOn) {
      last.text += glyph;
      last.width++;
    } else runs.push({ text: glyph, width: 1, pen, look });
  });
  return runs.map(({ text, width, pen, look }) => {
    const span = document.createElement("span");
    span.textContent = text;
    span.style.width = `calc(${width} * var(--cell))`;
    span.style.color = colors(pen)[0];
    if (pen.bold) span.style.fontWeight = "bold";
    if (pen.underline) span.style.textDecoration = "underline";
    if (look.startsWith("alone")) span.className = "alone";
    return span;
  });
}
