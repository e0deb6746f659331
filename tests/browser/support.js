// The real binary on loopback, with Chromium and OpenSSH as its visitors. Every wait is for a condition.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

const BINARY = join(process.env.CARGO_TARGET_DIR ?? "target", "debug/arcade");
const PATIENCE = 30_000;

/** Another name for loopback, under which the arcade takes a browser to be on another machine. */
export const SCHOOL = "school.test";

const touch = { hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 680 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const TABLET = { viewport: { width: 810, height: 1010 }, deviceScaleFactor: 2, ...touch };
export const PHONE = { viewport: { width: 375, height: 630 }, deviceScaleFactor: 2, ...touch };
export const PHONE_TURNED = { ...PHONE, viewport: { width: 750, height: 330 } };

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    chromiumSandbox: false,
    args: [
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

/** Waits until `check` gives a value. `what` may be a function, for words that are dear to find. */
export async function eventually(what, check) {
  const began = Date.now();
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() - began > PATIENCE) assert.fail(`waited in vain for ${typeof what === "string" ? what : await what()}`);
    await sleep(20);
  }
}

/** A child process whose output is kept. */
class Child {
  text = "";

  constructor(program, words) {
    this.process = spawn(program, words);
    this.exited = once(this.process, "exit");
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.text += text));
    }
  }

  expect(pattern) {
    return eventually(() => `${pattern} in:\n${this.text}`, () => this.text.match(pattern));
  }

  send(text) {
    this.process.stdin.write(text);
  }

  async stop() {
    this.process.kill();
    await this.exited;
  }
}

export class Arcade {
  folder = mkdtempSync(join(tmpdir(), "arcade-"));
  port = 0;
  webPort = 0;

  /** It is stopped when the test ends. Settings are written as after `--set`. */
  static async start(test, browser, settings = []) {
    const arcade = Object.assign(new Arcade(), { browser, settings, children: [], visitors: [] });
    test.after(() => arcade.end());
    await arcade.run();
    return arcade;
  }

  async run() {
    const addresses = ["--listen", `127.0.0.1:${this.port}`, "--web", `127.0.0.1:${this.webPort}`];
    const settings = this.settings.flatMap((setting) => ["--set", setting]);
    this.server = this.spawn(BINARY, ["--data", join(this.folder, "data"), ...addresses, ...settings]);
    [, this.port] = await this.server.expect(/listening on 127.0.0.1:(\d+)\n/);
    [, this.url, this.webPort] = await this.server.expect(/web on (\S+:(\d+))\n/);
  }

  spawn(program, words) {
    this.children.push(new Child(program, words));
    return this.children.at(-1);
  }

  async end() {
    for (const context of new Set(this.visitors.map(({ page }) => page.context()))) await context.close();
    await Promise.all(this.children.map((child) => child.stop()));
    rmSync(this.folder, { recursive: true });
    assert.doesNotMatch(this.server.text, /panicked/);
    assert.deepEqual(this.visitors.flatMap((visitor) => visitor.errors), []);
  }

  /** The rows that an admin command prints. */
  admin(line, input) {
    const words = ["--data", join(this.folder, "data"), "admin", ...line.split(" "), "--json"];
    const lines = execFileSync(BINARY, words, { input, stdio: "pipe" }).toString().split("\n");
    return lines.filter(Boolean).map((row) => JSON.parse(row));
  }

  /** Returns its password. */
  addAccount(name) {
    return this.admin(`add ${name}`)[0].password;
  }

  /** Runs a command through OpenSSH, as a new guest. */
  ssh(command) {
    const options = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"];
    const flags = ["-F", "/dev/null", "-p", this.port, ...options.flatMap((option) => ["-o", option])];
    return this.spawn("ssh", [...flags, "guest@127.0.0.1", command]);
  }

  /** Opens a link in a browser of its own, or in a new tab beside another visitor's. */
  async visit(path, device = LAPTOP) {
    const context = device instanceof Visitor ? device.page.context() : await this.browser.newContext(device);
    const visitor = new Visitor(await context.newPage(), device.hasTouch);
    this.visitors.push(visitor);
    await visitor.page.goto(new URL(path, this.url).href);
    return visitor;
  }
}

export class Visitor {
  /** What the page has thrown, and what its policy has blocked. */
  errors = [];
  /** All that the arcade has sent to its terminal, and the latest of each kind of news. */
  bytes = [];
  news = {};

  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (line) => /Content.Security.Policy|Trusted/.test(line.text()) && this.errors.push(line.text()));
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) =>
        typeof payload === "string" ? Object.assign(this.news, JSON.parse(payload)) : this.bytes.push(payload),
      ),
    );
  }

  /** It is empty while the page loads again. */
  text() {
    return this.page.evaluate(() => document.body.innerText).catch(() => "");
  }

  /** Waits for words or a pattern, however the words are spaced. */
  see(wanted) {
    const find = (text) => (typeof wanted === "string" ? text.includes(wanted) : text.match(wanted));
    return eventually(
      async () => `${wanted} in:\n${await this.text()}`,
      async () => find((await this.text()).replace(/\s+/g, " ")),
    );
  }

  seeNo(words) {
    return eventually(`${words} to go`, async () => !(await this.text()).includes(words));
  }

  /** Each row of the grid. */
  rows() {
    return this.page.locator("#text > div").allTextContents();
  }

  async type(text, thenSee) {
    await this.page.keyboard.type(text);
    if (thenSee) return this.see(thenSee);
  }

  /** The point in the middle of some cells, counted from 0. */
  async pointAt(column, row, columns = 1, rows = 1) {
    const box = await this.page.locator("#shapes").boundingBox();
    const cell = box.height / (await this.rows()).length / 2;
    return { x: box.x + (column + columns / 2) * cell, y: box.y + (row + rows / 2) * cell * 2 };
  }

  async pressAt({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Taps or clicks the first place where the grid has these words. */
  async choose(words, thenSee) {
    const [column, row] = await eventually(
      async () => `${words} in:\n${await this.text()}`,
      async () => (await this.rows()).map((text, row) => [text.indexOf(words), row]).find(([column]) => column >= 0),
    );
    await this.pressAt(await this.pointAt(column, row, words.length));
    if (thenSee) return this.see(thenSee);
  }

  async button(name, thenSee) {
    const button = this.page.getByRole("button", { name });
    await (this.hasTouch ? button.tap() : button.click());
    if (thenSee) return this.see(thenSee);
  }

  async swipe(from, to) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const finger = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await finger("touchStart", [from]);
    await finger("touchMove", [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }]);
    await finger("touchMove", [to]);
    await finger("touchEnd", []);
  }

  /** From a tab of the lobby. */
  async signIn(name, password, { remember = false } = {}) {
    await this.choose("+ sign in");
    await this.choose("Sign in", "Password");
    await this.type(`${name}\n`);
    if (remember) await this.page.getByLabel("Remember me").check();
    await this.type(`${password}\n`, `You are ${name}`);
  }

  path() {
    return new URL(this.page.url()).pathname;
  }
}
