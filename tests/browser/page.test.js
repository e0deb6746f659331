// The page as a terminal: what it shows, and what it sends.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import unicode from "@xterm/addon-unicode11";
import xterm from "@xterm/headless";
import { PNG } from "pngjs";

import { Grid } from "../../src/web/page/grid.js";
import { Arcade, LAPTOP, PHONE, PHONE_TURNED, eventually, launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A referee's colour, as the grid writes it. */
function colorOf(isUsual, isRgb, value) {
  if (isUsual) return null;
  return isRgb ? `rgb(${value >> 16} ${(value >> 8) & 255} ${value & 255})` : value;
}

/** Feeds all that a visitor was sent to our grid and to xterm.js, and compares every cell after each message. */
async function compareWithXterm(visitor) {
  const rows = (await visitor.rows()).length;
  const cols = await visitor.page.evaluate(async () => (await import("/page/paint.js")).layout.columns);
  const referee = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  referee.loadAddon(new unicode.Unicode11Addon());
  referee.unicode.activeVersion = "11";
  const grid = new Grid({ print() {}, enter() {}, ring() {} });
  const decoder = new TextDecoder();
  const seen = new Set();
  for (const [index, bytes] of [...visitor.bytes].entries()) {
    await new Promise((done) => referee.write(bytes, done));
    // In small pieces, which cut through sequences and characters.
    for (let at = 0; at < bytes.length; at += 7) grid.write(decoder.decode(bytes.subarray(at, at + 7), { stream: true }));
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        const cell = referee.buffer.active.getLine(y).getCell(x);
        const { glyph, pen } = grid.cell(x, y);
        const theirs = [
          cell.getWidth() === 0 ? "" : cell.getChars() || " ",
          colorOf(cell.isFgDefault(), cell.isFgRGB(), cell.getFgColor()),
          colorOf(cell.isBgDefault(), cell.isBgRGB(), cell.getBgColor()),
          ...[cell.isBold(), cell.isUnderline(), cell.isInverse()].map(Boolean),
        ];
        const ours = [glyph, pen.fg, pen.bg, pen.bold, pen.underline, pen.reverse];
        if (`${ours}` !== `${theirs}`) assert.deepEqual(ours, theirs, `message ${index}, cell ${x},${y}: ${ours} / ${theirs}`);
        seen.add(glyph === "" ? "wide" : pen.reverse ? "reverse" : typeof pen.bg === "string" ? "rgb" : glyph);
      }
    }
  }
  return seen;
}

async function startGame(visitor, name) {
  await visitor.choose(name);
  await visitor.choose("► Play", "New game");
  await visitor.type("\n", "How to play");
  await visitor.page.keyboard.press("Escape");
  await visitor.seeNo("How to play");
}

test("the grid shows what xterm.js does, on the painter's real output", async (t) => {
  const arcade = await Arcade.start(t, browser, ["name=学校 São João 🍎"]);
  const visitor = await arcade.visit("/");
  await visitor.see("São João");
  await startGame(visitor, "Color IQ");
  await visitor.type("\n", "pick");
  await visitor.type("\nl\nq", "online");
  await startGame(visitor, "Memory");
  await visitor.type("o\nl\nj\n", "twin");
  await visitor.page.goto(arcade.url);
  await visitor.see("online");
  await visitor.type("5", "Sample");
  for (const depth of ["Millions", "256", "16", "None"]) {
    await visitor.type("jjl", new RegExp(`Colours ◄ ${depth}`));
    await visitor.type("1", "Connect Four");
    await visitor.type("5", "Sample");
  }
  const seen = await compareWithXterm(visitor);
  for (const kind of ["wide", "reverse", "rgb", "▀", "─", "ã"]) assert.ok(seen.has(kind), kind);
});

test("blocks meet without seams and text keeps to its cells, at any zoom", async (t) => {
  const arcade = await Arcade.start(t, browser, ["name=学校 🍎 end", "animations=false"]);
  for (const deviceScaleFactor of [0.67, 1, 1.1, 1.25, 1.75, 2.625]) {
    const visitor = await arcade.visit("/", { viewport: { width: 1001, height: 613 }, deviceScaleFactor });
    await visitor.see("end");
    const misplaced = await visitor.page.evaluate(async () => {
      const cell = (await import("/page/paint.js")).layout.cell;
      const left = document.querySelector("canvas").getBoundingClientRect().left;
      const range = document.createRange();
      return [...document.querySelectorAll("#text span")].filter((span) => {
        range.selectNodeContents(span);
        const [box, text] = [span.getBoundingClientRect(), range.getBoundingClientRect()];
        const column = (box.left - left) / cell;
        const isOff = !span.className && Math.abs(text.width - box.width) > cell / 4;
        return isOff || Math.abs(column - Math.round(column)) > 0.1;
      }).map((span) => span.textContent);
    });
    assert.deepEqual(misplaced, []);
    const row = (await visitor.rows()).findIndex((text) => text.includes("end"));
    assert.ok(Math.abs((await visitor.page.getByText("end", { exact: true }).boundingBox()).x - (await visitor.pointAt(9, row, 0)).x) < 1);

    // A seam would be a blend of two colours, and the pictures have only some of the 256.
    const shot = PNG.sync.read(await visitor.page.screenshot());
    const [from, to] = [await visitor.pointAt(27, 8), await visitor.pointAt(56, 15)];
    const blends = new Set();
    for (let y = Math.ceil(from.y * deviceScaleFactor); y < to.y * deviceScaleFactor; y++) {
      for (let x = Math.ceil(from.x * deviceScaleFactor); x < to.x * deviceScaleFactor; x++) {
        const pixel = [...shot.data.subarray(4 * (y * shot.width + x)).subarray(0, 3)];
        const isGrey = pixel.every((value) => value === pixel[0] && value % 10 === 8);
        if (!isGrey && !pixel.every((value) => [0, 95, 135, 175, 215, 255].includes(value))) blends.add(`${pixel}`);
      }
    }
    assert.deepEqual([...blends], [], `at ${deviceScaleFactor}`);
    await visitor.page.close();
  }
});

test("the grid follows a turned phone and its keyboard, and a password is left as it is typed", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const phone = await arcade.visit("/", PHONE);
  const field = phone.page.locator("#field");
  await phone.see("Top");
  assert.equal(await field.isVisible(), false);
  await phone.page.setViewportSize(PHONE_TURNED.viewport);
  await phone.see("Leaderboards");
  await phone.page.setViewportSize(PHONE.viewport);
  await phone.see("Top");
  await phone.choose("+ sign in", "Your games are cleared");
  await phone.choose("Keep my games (sign up)", "Password");
  assert.equal(await field.evaluate((input) => input === document.activeElement && input.type), "text");
  await phone.page.setViewportSize({ width: 375, height: 340 });
  await eventually("fewer rows", async () => (await phone.rows()).length < 18);

  // A phone's keyboard writes a word, and then corrects it.
  const devtools = await phone.page.context().newCDPSession(phone.page);
  for (const text of ["j", "jos", "jose"]) await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await phone.see("jose_");
  await phone.page.keyboard.insertText("José");
  await phone.see("José_");
  await phone.button("next");
  await eventually("a password field", async () => (await field.getAttribute("type")) === "password");
  for (const name of ["autocapitalize", "autocorrect"]) assert.equal(await field.getAttribute(name), "off");
  await phone.type("ñandú azul\nñandú azul\n", "You are José");
  assert.equal(await field.isVisible(), false);
});

test("dead keys, pasting and the mouse reach the arcade, and the browser's shortcuts do not", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const visitor = await arcade.visit("/", { ...LAPTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await visitor.choose("Settings");
  await visitor.choose("Change my name", "cancel");
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  await visitor.type("Jo");
  await devtools.send("Input.imeSetComposition", { text: "~", selectionStart: 1, selectionEnd: 1 });
  await visitor.page.keyboard.insertText("ã");
  await visitor.type("o");
  await visitor.page.evaluate(() => navigator.clipboard.writeText("Pé\x03\x1b\n"));
  await visitor.page.keyboard.press("Control+V");
  await visitor.see("JoãoPé_");

  await visitor.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  for (const keys of ["Control+C", "Control+U", "Control+Equal", "Alt+D", "Meta+R", "F11", "Home"]) await visitor.page.keyboard.press(keys);
  assert.deepEqual(await visitor.page.evaluate(() => window.taken), ["Home"]);
  await visitor.type("\n", "You are JoãoPé");

  await visitor.choose("Play", "Drop your discs");
  await visitor.page.mouse.wheel(0, 100);
  await visitor.see("► ■ Chem Memotest");
});

test("a board that is too large for a phone's usual cells gets smaller ones", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const host = arcade.ssh("play chem-memotest --size long --vs friend");
  const [, code] = await host.expect(/at table (\w+)/);
  const phone = await arcade.visit(`/${code}`, PHONE_TURNED);
  await phone.choose("How to play");
  await eventually("all 144 tiles", () => phone.news.zones?.length >= 144);
});

test("markup in a name is text, and nothing comes from another host", async (t) => {
  const name = `<b onclick="x">{{lost}}</b>`;
  const arcade = await Arcade.start(t, browser, [`name='${name}'`]);
  const visitor = await arcade.visit("/");
  await visitor.see(`<b onclick="x">`);
  assert.equal(await visitor.page.title(), `Arcade · ${name}`);
  assert.equal(await visitor.page.locator("b").count(), 0);
  const loaded = await visitor.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(loaded.length > 5 && loaded.every((url) => url.startsWith(`${arcade.url}/page/`)), `${loaded}`);
});

test("/plain is a log and a labelled field, in the browser's language", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const password = arcade.addAccount("ana");
  const host = arcade.ssh("play connect-four --vs friend --seat 2");
  const [, code] = await host.expect(/at table (\w+)/);
  const visitor = await arcade.visit(`/plain/${code}`, { locale: "es-PE" });
  const { page } = visitor;
  const answer = async (label, line, thenSee) => {
    await page.getByLabel(label).fill(line);
    await page.keyboard.press("Enter");
    return visitor.see(thenSee);
  };
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
  await visitor.see("Escribe");
  await answer("Tu respuesta", "4", "columna 4");
  await host.expect(/column 4/);
  await page.reload();
  assert.match(await page.getByRole("log").innerText(), /columna 4/);
  await eventually("the link", async () => !(await page.getByRole("status").innerText()));
  const [, signIn] = await answer("Tu respuesta", "quit", /(\d+)\. Iniciar sesión/);
  await answer("Tu respuesta", signIn, "Nombre");
  await answer("Tu respuesta", "ana", "Contraseña:");
  assert.equal(await page.getByLabel("Contraseña").getAttribute("type"), "password");
  await answer("Contraseña", password, "Eres ana");
  assert.ok(!(await visitor.text()).includes(password));
});
