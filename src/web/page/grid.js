// As much of a terminal as the arcade's painter uses: bytes in, cells out.
// It has no size, so what is cut off by a smaller window is there again in a larger one.

/**
 * A colour is an index among the 256, a CSS colour, or null for the usual one.
 * @typedef {number | string | null} Color
 * @typedef {{fg: Color, bg: Color, bold: boolean, underline: boolean, reverse: boolean}} Pen
 * The right half of a wide glyph has the glyph "".
 * @typedef {{glyph: string, pen: Pen}} Cell
 */

/** @type {Pen} */
const USUAL = { fg: null, bg: null, bold: false, underline: false, reverse: false };
const BLANK = { glyph: " ", pen: USUAL };
const PIECE = /\x1b\[(\??)([\d;]*)([A-Za-z])|([^\x1b]+)/gu;
const UNFINISHED = /\x1b(\[\??[\d;]*)?$/u;
const WIDE =
  /(?!\p{RI})\p{Emoji_Presentation}|[\u1100-\u115f\u2329\u232a\u2630-\u2637\u268a-\u268f\u2e80-\u303e\u3041-\u3247\u3250-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f265}\u{20000}-\u{3fffd}]/u;

export class Grid {
  /** The rows that have changed. Whoever draws them empties it. */
  changed = new Set(/** @type {number[]} */ ([]));
  /** While it is not shown, text is printed line by line. */
  isShown = false;
  wantsMouse = false;
  /** @type {Cell[][]} */
  #rows = [];
  #pen = USUAL;
  #x = 0;
  #y = 0;
  #unfinished = "";

  /** @param {{print(text: string): void, enter(): void, ring(): void}} outside */
  constructor(outside) {
    this.outside = outside;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cell(x, y) {
    return this.#rows[y]?.[x] ?? BLANK;
  }

  /** @param {string} text */
  write(text) {
    const whole = this.#unfinished + text;
    this.#unfinished = UNFINISHED.exec(whole)?.[0] ?? "";
    const finished = whole.slice(0, whole.length - this.#unfinished.length);
    for (const [, isMode, list, command, glyphs] of finished.matchAll(PIECE)) {
      if (glyphs && !this.isShown) this.outside.print(glyphs);
      else if (glyphs) for (const glyph of glyphs) this.#put(glyph);
      else if (isMode) this.#setMode(Number(list), command === "h");
      else this.#obey(command, list.split(";").map(Number));
    }
  }

  /** @param {string} glyph */
  #put(glyph) {
    if (glyph === "\x07") return this.outside.ring();
    const row = (this.#rows[this.#y] ??= []);
    const pen = this.#pen;
    // Half of a wide glyph does not stay.
    if (row[this.#x]?.glyph === "") row[this.#x - 1] = { glyph: " ", pen };
    row[this.#x++] = { glyph, pen };
    if (WIDE.test(glyph)) row[this.#x++] = { glyph: "", pen };
    if (row[this.#x]?.glyph === "") row[this.#x] = { glyph: " ", pen };
    this.changed.add(this.#y);
  }

  /**
   * @param {number} mode
   * @param {boolean} on
   */
  #setMode(mode, on) {
    if (mode === 1002) this.wantsMouse = on;
    if (mode !== 1049) return;
    this.isShown = on;
    this.wantsMouse = false;
    if (on) this.outside.enter();
  }

  /**
   * @param {string} command
   * @param {number[]} numbers
   */
  #obey(command, numbers) {
    const [first, second] = [numbers[0] || 1, numbers[1] || 1];
    if (command === "H") [this.#x, this.#y] = [second - 1, first - 1];
    if (command === "C") this.#x += first;
    if (command === "m") this.#pen = changedPen(this.#pen, numbers);
    if (command === "J") {
      this.#rows.forEach((_, y) => this.changed.add(y));
      this.#rows = [];
    }
  }
}

/**
 * @param {Pen} before
 * @param {number[]} codes
 */
function changedPen(before, codes) {
  let pen = { ...before };
  while (codes.length > 0) {
    const code = codes.shift() ?? 0;
    const side = code % 60 < 40 ? "fg" : "bg";
    if (code === 0) pen = { ...USUAL };
    else if (code === 1) pen.bold = true;
    else if (code === 4) pen.underline = true;
    else if (code === 7) pen.reverse = true;
    else if (code % 10 === 9) pen[side] = null;
    else if (code % 10 < 8) pen[side] = (code % 10) + (code < 90 ? 0 : 8);
    else if (codes.shift() === 5) pen[side] = codes.shift() ?? null;
    else pen[side] = `rgb(${codes.splice(0, 3).join(" ")})`;
  }
  return pen;
}
