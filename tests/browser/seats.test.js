// Links, and keeping one's seat and one's account.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { Arcade, LAPTOP, PHONE, PROJECTOR, SCHOOL, launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A browser that has followed the link in an SSH player's invitation, and moves second. */
async function joinAnSshPlayer(arcade, device) {
  const host = arcade.ssh("play connect-four --vs friend --seat 1");
  const [link] = await host.expect(/http:\S+(?=\n)/);
  // As a chat program does, for its preview.
  assert.equal((await fetch(link)).status, 200);
  const visitor = await arcade.visit(link, device);
  await visitor.choose("How to play");
  return { host, visitor };
}

test("a browser plays an SSH client to the end, while others watch", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const { host, visitor } = await joinAnSshPlayer(arcade, LAPTOP);
  const watcher = await arcade.visit(`/watch${visitor.path()}`);
  await visitor.see("1 watching");
  host.send("1\n2\n1\n2\n");
  for (let move = 1; move <= 4; move++) {
    await host.expect(new RegExp(`(column [12][^]*){${move}}`));
    await visitor.see("Your turn");
    await visitor.type("7");
  }
  await host.expect(/wins/);
  await visitor.see("rematch");
  await watcher.see("wins");
  await (await arcade.visit("/tv")).see("nobody is playing");
});

test("a reload, a dropped network and a restart all return to the same seat", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const { host, visitor } = await joinAnSshPlayer(arcade, PHONE);
  const [{ page }, path] = [visitor, visitor.path()];
  const exchange = async (rival, column) => {
    rival.send(`${column}\n`);
    await visitor.see("Your turn");
    await visitor.button("drop");
    await visitor.seeNo("Your turn");
  };
  await page.reload();
  await exchange(host, 1);

  await page.context().setOffline(true);
  await visitor.see("The connection is lost");
  // For so long that the session ends, and the rival is told.
  await host.expect(/has left/);
  await page.context().setOffline(false);
  await visitor.seeNo("The connection is lost");
  await host.expect(/is back/);
  await exchange(host, 2);

  const [, secret] = await host.expect(/resume (\w{8})/);
  await arcade.server.stop();
  await visitor.see("The connection is lost");
  await arcade.run();
  await exchange(arcade.ssh(`resume ${secret}`), 3);
  assert.equal(visitor.path(), path);
});

test("an invitation and a half-typed form outlast a reload", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const visitor = await arcade.visit("/");
  await visitor.choose("+ sign in");
  await visitor.choose("Sign in", "Password");
  await visitor.type("half", "half_");
  await visitor.page.reload();
  await visitor.see("half_");
  await visitor.button("cancel");
  await visitor.choose("Invite a friend", "New game");
  const [, code] = await visitor.type("\n", /browser: \S+\/(\w{4})/);
  await visitor.page.reload();
  await visitor.see(code);
  arcade.ssh(`join ${code}`);
  await visitor.see("How to play");
});

test("closing the tab signs out, unless the person asked to be remembered", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const password = arcade.addAccount("ana");
  const first = await arcade.visit("/");
  await first.signIn("ana", password);
  await first.page.reload();
  await first.see("ana + not you");
  const second = await arcade.visit("/", first);
  await first.page.close();
  await second.see("(guest)");

  await second.signIn("ana", password, { remember: true });
  const third = await arcade.visit("/", second);
  await third.see("ana + not you");
  await third.type("+");
  await third.choose("Sign out", "You have signed out");
  await second.see("(guest)");
  await third.button("Back to the arcade", "(guest)");
});

test("on a phone, Back is one screen back, and an invitation can be passed on", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const phone = await arcade.visit("/", PHONE);
  await phone.choose("Connect Four");
  await phone.choose("Invite a friend", "New game");
  await phone.button("play", "Waiting for");
  const offered = new Promise((done) => phone.page.on("dialog", (dialog) => dialog.dismiss().then(() => done(dialog.defaultValue()))));
  await phone.button("share the link");
  await phone.see(await offered);
  await phone.page.evaluate(() => history.back());
  await phone.see("Dots and Boxes");
});

test("a link that leads nowhere opens the lobby, with the reason", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const visitor = await arcade.visit("/CDFH");
  await visitor.see(/Connect Four.*CDFH/);
  assert.equal(visitor.path(), "/");
});

test("over plain HTTP from elsewhere a guest plays, and no password is asked for", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const visitor = await arcade.visit(`http://${SCHOOL}:${arcade.webPort}/`);
  await visitor.choose("+ sign in");
  await visitor.choose("Sign in", "not encrypted");
  assert.equal(visitor.news.field, null);
});

test("the projector's QR code leads into the race, or the tournament", async (t) => {
  const arcade = await Arcade.start(t, browser, ["web_url=https://arcade.example.org"]);
  const racer = arcade.ssh("race 2048");
  const [, race] = await racer.expect(/example.org\/(\w+)/);
  const [{ code: tournament }] = arcade.admin("tournament create connect-four --minutes 5");
  for (const code of [race, tournament]) {
    for (const device of [PROJECTOR, LAPTOP]) {
      const projector = await arcade.visit(`/watch/${code}`, device);
      await projector.see("Scan to join");
      const { data, width, height } = PNG.sync.read(await projector.page.screenshot());
      assert.equal(jsQR(data, width, height)?.data, `https://arcade.example.org/${code}`);
    }
    const projector = arcade.visitors.at(-1);
    const phone = await arcade.visit("/", PHONE);
    const [, name] = await phone.see(/(\w+) \(guest\)/);
    await phone.page.goto(`${arcade.url}/${code}`);
    await projector.see(name);
  }
});
