// Every game is played to its end by a finger alone, on a phone held either way.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";

import { Arcade, PHONE, PHONE_TURNED, eventually, launch } from "./support.js";

/** In CSS pixels: the least that WCAG asks of a target, and what it advises. */
const LEAST_TARGET = 24;
const GOOD_TARGET = 44;

const browser = await launch();
after(() => browser.close());

/** A phone at a board. What the test knows of the board, it learns as a spectator by SSH. */
class Player {
  static async at(arcade, device, { name, way, turns = {} }) {
    const phone = await arcade.visit("/", device);
    await phone.choose(name);
    await phone.choose(way ?? "► Play", "New game");
    for (const [label, value] of Object.entries(turns)) await turn(phone, label, value);
    await phone.button("play", "How to play");
    await phone.choose("How to play");
    await phone.seeNo("How to play");
    const player = Object.assign(new Player(), { phone });
    if (name !== "Quiz") player.spectator = arcade.ssh(`watch ${phone.path().slice(1)} --json`);
    return player;
  }

  isOver() {
    return this.phone.news.buttons.some(({ does }) => does === "replay");
  }

  states() {
    const lines = this.spectator.text.split("\n").slice(0, -1);
    return lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "state");
  }

  /** Waits for a view of which `holds` is true. */
  async view(holds = () => true) {
    const latest = () => this.states().slice(-1).find(({ view }) => holds(view));
    return (await eventually(async () => `${holds} in ${this.spectator.text.slice(-600)}${await this.phone.text()}`, latest)).view;
  }

  /** The middle of a target, of which there must be room for a finger. */
  async target(index) {
    const [column, row, columns, rows] = this.phone.news.zones.at(index);
    const [corner, middle] = [await this.phone.pointAt(column, row, 0, 0), await this.phone.pointAt(column, row, columns, rows)];
    const [width, height] = [2 * (middle.x - corner.x), 2 * (middle.y - corner.y)];
    // A tap reaches into a row that is no other target's.
    const isTaken = (y) => this.phone.news.zones.some((zone) => zone[1] <= y && y < zone[1] + zone[3]);
    const reach = [row - 1, row + rows].filter((y) => !isTaken(y)).length * (height / rows / 2);
    assert.ok(Math.min(width, height + reach) >= LEAST_TARGET, `a target of ${width}×${height}`);
    return middle;
  }

  async tap(index) {
    await this.phone.pressAt(await this.target(index));
  }

  async swipe(across, down) {
    const from = { x: 150, y: 150 };
    await this.phone.swipe(from, { x: from.x + 60 * across, y: from.y + 60 * down });
  }

  /** Takes steps until the game is over. */
  async repeat(step) {
    for (let count = 0; !this.isOver(); count++) {
      await step(count);
      assert.ok(count < 2000, await this.phone.text());
    }
  }
}

/** Taps a setting's left arrow until it has this value. */
async function turn(phone, label, value) {
  const line = async () => (await phone.rows()).find((row) => row.includes(label) && row.includes("◄"));
  for (let before; !(before = await eventually(label, line)).includes(value); ) {
    const row = (await phone.rows()).indexOf(before);
    await phone.pressAt(await phone.pointAt(before.indexOf("◄"), row));
    await eventually(`${label} to turn`, async () => (await line()) !== before);
  }
}

const WAYS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/** The ways that the gap must go, by a search from the start. */
function solveEight(start) {
  const paths = new Map([[start, []]]);
  for (const [tiles, path] of paths) {
    if (tiles === "123456780") return path;
    const gap = tiles.indexOf("0");
    for (const [across, down] of WAYS) {
      const [x, y] = [(gap % 3) + across, Math.floor(gap / 3) + down];
      if (Math.min(x, y) < 0 || Math.max(x, y) > 2) continue;
      const next = tiles.replace(new RegExp(`[0${tiles[3 * y + x]}]`, "g"), (tile) => (tile === "0" ? tiles[3 * y + x] : "0"));
      if (!paths.has(next)) paths.set(next, [...path, [across, down]]);
    }
  }
}

const GAMES = [
  {
    name: "Connect Four",
    way: "Play the computer",
    play: (player) => player.repeat((count) => player.tap(count % 7)),
  },
  {
    name: "Chem Memotest",
    way: "Alone",
    async play(player) {
      await player.view();
      const faces = [];
      for (let cell = 0; cell < 16; cell++) {
        await player.tap(cell);
        faces.push((await player.view(({ boards }) => boards[0].flat()[cell])).boards[0].flat()[cell]);
      }
      for (const [cell, face] of faces.entries()) {
        const twin = faces.lastIndexOf(face);
        if (twin === cell || twin === (cell ^ 1)) continue;
        const [before] = (await player.view()).found;
        await player.tap(cell);
        await player.tap(twin);
        await player.view(({ found }) => found[0] > before);
      }
    },
  },
  {
    name: "Dots and Boxes",
    way: "Two at this keyboard",
    turns: { "Dots across": "3", "Dots down": "3" },
    async play({ phone }) {
      const rows = await phone.rows();
      const columns = [..."abc"].map((letter) => rows.find((row) => /a +b +c/.test(row)).search(`\\b${letter}\\b`));
      const lines = [..."123"].map((digit) => rows.findIndex((row) => row.slice(0, columns[0]).trim() === digit));
      const dot = (x, y) => phone.pointAt(columns[x], lines[y]);
      for (const one of [0, 1, 2]) {
        for (const other of [0, 1]) {
          await phone.swipe(await dot(other, one), await dot(other + 1, one));
          await phone.swipe(await dot(one, other), await dot(one, other + 1));
        }
      }
    },
  },
  {
    name: "2048",
    turns: { Size: "3×3" },
    play: (player) => player.repeat((count) => player.swipe(...WAYS[count % 4])),
  },
  {
    name: "Mastermind",
    turns: { Attempts: "◄ 2 ►" },
    play: (player) =>
      player.repeat(async (count) => {
        for (let place = 0; place < 4; place++) await player.tap(-1 - ((count + place) % 6));
        await player.phone.button("guess");
        await player.view(({ guesses }) => guesses.length > count);
        if (player.states().at(-1).outcome) await eventually("the end", () => player.isOver());
      }),
  },
  {
    name: "Memory",
    play: (player) => player.repeat((count) => player.tap(count % 12)),
  },
  {
    name: "Fifteen",
    turns: { Size: "3×3" },
    async play(player) {
      await player.phone.choose("Press a key");
      const { grid } = await player.view(({ grid }) => grid?.flat().includes(8));
      // A finger pushes a tile into the gap.
      for (const [across, down] of solveEight(grid.flat().join(""))) await player.swipe(-across, -down);
    },
  },
  {
    name: "Color IQ",
    async play(player) {
      await player.tap(4);
      await player.phone.see("pick");
      await eventually("the tiles", () => player.phone.news.zones.length > 9);
      // Three colours change places until the moves are spent.
      const tiles = [await player.target(0), await player.target(1), await player.target(2)];
      await player.repeat((count) => player.phone.swipe(tiles[count % 2], tiles[2]));
    },
  },
  {
    name: "Quiz",
    turns: { Questions: "◄ 5 ►" },
    play: (player) => player.repeat((count) => player.phone.news.zones.length >= 4 && player.tap(count % 4)),
  },
];

describe("by touch alone", { concurrency: 2 }, () => {
  for (const [held, device] of Object.entries({ upright: PHONE, sideways: PHONE_TURNED })) {
    for (const game of GAMES) {
      test(`${game.name} is played to its end on a phone held ${held}`, async (t) => {
        const arcade = await Arcade.start(t, browser, ["animations=false"]);
        const player = await Player.at(arcade, device, game);
        for (const button of await player.phone.page.locator("#buttons button").all()) {
          const { x, y, width, height } = await button.boundingBox();
          assert.ok(Math.min(width, height) >= GOOD_TARGET, `a button of ${width}×${height}`);
          assert.ok(x + width <= device.viewport.width && y + height <= device.viewport.height);
        }
        await game.play(player);
        await player.phone.see("v replay");
        await player.phone.button("leave", "online");
      });
    }
  }
});

test("those are all the games", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const listing = arcade.ssh("games --json");
  await listing.exited;
  assert.equal(listing.text.trim().split("\n").length, GAMES.length);
});
