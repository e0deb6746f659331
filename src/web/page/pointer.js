// The mouse, as a terminal reports it, and a finger: a tap is a click, and a swipe is what the screen says.

import { send } from "./connection.js";
import { element } from "./dom.js";
import { KEYS, focus, press } from "./keys.js";
import { layout } from "./paint.js";

/** @typedef {{x: number, y: number}} Point */

/** In CSS pixels: how far a tap may slip, how far a swipe must go, and how far a tap reaches for a target. */
const SLIP = 12;
const SWIPE = 28;
const REACH = 22;

const [PRESS, DRAG, WHEEL_UP, WHEEL_DOWN] = [0, 32, 64, 65];

const room = element("room", HTMLElement);
const canvas = element("shapes", HTMLCanvasElement);

export const targets = {
  /** @type {NonNullable<import("./connection.js").News["swipe"]>} */
  swipe: "scroll",
  /** @type {number[][]} */
  zones: [],
};

/**
 * The pointer that is down. A finger has done nothing until it has moved or is lifted.
 * @type {{id: number, from: Point, last: string, state: "touching" | "dragging" | "scrolling" | "done"} | null}
 */
let held = null;

/** @param {import("./grid.js").Grid} grid */
export function listenToPointer(grid) {
  room.addEventListener("pointerdown", (event) => {
    // With Shift the mouse selects text, as in a terminal.
    if (!event.isPrimary || event.button !== 0 || event.shiftKey || !grid.wantsMouse) return;
    event.preventDefault();
    room.setPointerCapture(event.pointerId);
    held = { id: event.pointerId, from: pointOf(event), last: "", state: "touching" };
    if (event.pointerType === "mouse") beginDrag(held);
  });
  room.addEventListener("mousedown", (event) => held && event.preventDefault());
  // A touch stays with the text that it began on, even once that has been drawn over and left the page.
  room.addEventListener("touchstart", ({ target }) => {
    if (target instanceof HTMLElement) target.addEventListener("touchmove", preventFling);
  });
  room.addEventListener("pointermove", (event) => held?.id === event.pointerId && move(held, pointOf(event)));
  room.addEventListener("pointerup", (event) => {
    if (held?.id !== event.pointerId) return;
    const tapped = nearestTarget(held.from);
    if (held.state === "touching") press(report(PRESS, tapped) + report(PRESS, tapped, "m"));
    if (held.state === "dragging") send(report(PRESS, pointOf(event), "m"));
    held = null;
  });
  room.addEventListener("pointercancel", () => (held = null));
  room.addEventListener("click", (event) => !event.shiftKey && grid.wantsMouse && focus());
  let turned = 0;
  room.addEventListener("wheel", (event) => {
    turned += event.ctrlKey ? 0 : event.deltaY;
    if (Math.abs(turned) < SWIPE) return;
    send(report(turned < 0 ? WHEEL_UP : WHEEL_DOWN, pointOf(event)));
    turned = 0;
  });
}

/**
 * A browser that takes a swipe for a fling spends the next tap on stopping it. Two fingers still zoom.
 * @param {TouchEvent} event
 */
function preventFling(event) {
  if (held && event.touches.length === 1) event.preventDefault();
}

/**
 * From the grid's corner.
 * @param {MouseEvent} event
 */
function pointOf(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @param {number} button
 * @param {Point} at
 */
function report(button, at, ending = "M") {
  const column = clamp(Math.floor(at.x / layout.cell) + 1, 1, layout.columns);
  const row = clamp(Math.floor(at.y / layout.cell / 2) + 1, 1, layout.rows);
  return `\x1b[<${button};${column};${row}${ending}`;
}

/** @param {NonNullable<typeof held>} pointer */
function beginDrag(pointer) {
  pointer.state = "dragging";
  pointer.last = report(DRAG, pointer.from);
  press(report(PRESS, pointer.from));
}

/**
 * @param {NonNullable<typeof held>} pointer
 * @param {Point} to
 */
function move(pointer, to) {
  const [across, down] = [to.x - pointer.from.x, to.y - pointer.from.y];
  const distance = Math.hypot(across, down);
  const isSideways = Math.abs(across) > Math.abs(down);
  if (pointer.state === "touching" && targets.swipe === "drag" && distance > SLIP) beginDrag(pointer);
  if (pointer.state === "dragging") {
    const drag = report(DRAG, to);
    if (drag !== pointer.last) send(drag);
    pointer.last = drag;
  } else if (pointer.state === "done" || distance < SWIPE) {
    return;
  } else if (targets.swipe === "scroll" && (!isSideways || pointer.state === "scrolling")) {
    send(report(down > 0 ? WHEEL_UP : WHEEL_DOWN, to).repeat(Math.abs(down) / SWIPE));
    pointer.state = "scrolling";
    pointer.from = to;
  } else {
    const ways = isSideways ? [KEYS.ArrowLeft, KEYS.ArrowRight] : [KEYS.ArrowUp, KEYS.ArrowDown];
    if (targets.swipe === "opposite") ways.reverse();
    press(ways[Number((isSideways ? across : down) > 0)]);
    pointer.state = "done";
  }
}

/**
 * The nearest point within reach that takes a click, since a finger is wider than a row.
 * @param {Point} at
 */
function nearestTarget(at) {
  const { cell } = layout;
  let best = { point: at, distance: REACH };
  for (const [column, row, width, height] of targets.zones) {
    const x = clamp(at.x, column * cell + 1, (column + width) * cell - 1);
    const y = clamp(at.y, 2 * row * cell + 1, 2 * (row + height) * cell - 1);
    const distance = Math.hypot(x - at.x, y - at.y);
    if (width * height > 0 && distance < best.distance) best = { point: { x, y }, distance };
  }
  return best.point;
}
