// A teacher's files, and the two ways to HTTPS.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";

import { Arcade, LAPTOP, PHONE, SCHOOL, eventually, launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Eva, on the page of her class, 5B. */
async function teacher(arcade, site = arcade.url) {
  const password = arcade.addAccount("eva");
  arcade.admin("grant eva teacher --class 5B");
  const eva = await arcade.visit(`${site}/class`, { ...LAPTOP, ignoreHTTPSErrors: true });
  await eva.see("Password");
  await eva.type(`eva\n${password}\n`, "Class 5B");
  return eva;
}

async function upload(visitor, name, buffer) {
  const chooser = visitor.page.waitForEvent("filechooser");
  await visitor.page.getByText("Choose a file", { exact: true }).click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
}

async function download(visitor, button) {
  const [file] = await Promise.all([visitor.page.waitForEvent("download"), visitor.button(button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("a teacher uploads a list and a deck, and downloads slips and marks", async (t) => {
  const arcade = await Arcade.start(t, browser, ["limits.import_bytes=20000"]);
  const eva = await teacher(arcade);
  await eva.choose("► Add pupils");
  await eva.choose("upload a class list");
  await upload(eva, "huge.csv", "x".repeat(20_001));
  await eva.see("larger than the limit of 20,000 bytes");
  await upload(eva, "empty.csv", "");
  await eva.see("again");
  const names = Array.from({ length: 30 }, (_, index) => `Inês Peña ${"abcdefghij"[index % 10]}${"xyz"[index % 3]}`);
  await upload(eva, "5B.csv", Buffer.from(["Nome", "<i>Ana</i> Ruiz", ...names].join("\r\n"), "latin1"));
  await eva.see("New accounts to make: 31");
  await eva.button("add them", "shown only now");
  const slips = await download(eva, "slips to print");
  assert.equal(slips.name, "slips.html");

  const paper = await eva.page.context().newPage();
  await paper.setContent(slips.bytes.toString());
  assert.equal(await paper.locator("section").count(), 31);
  assert.match(await paper.locator("h2").first().innerText(), /^<i>Ana<\/i> Ruiz/);
  const sheets = (await paper.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  assert.equal(sheets.length, 4);
  const [name, password, link] = await paper.locator("dd").allInnerTexts();
  const pupil = await arcade.visit(link, PHONE);
  await pupil.see("slip");
  await pupil.type(`${password}\n`, `${name} + not you`);

  await eva.button("back");
  await eva.choose("Marks");
  const marks = await download(eva, "file");
  assert.deepEqual([marks.name, marks.bytes.subarray(0, 2).toString()], ["marks.xlsx", "PK"]);
  await eva.button("back");
  await eva.choose("Decks");
  await eva.choose("+ New: paste", "cancel");
  await eva.type("Capitals\n");
  await upload(eva, "deck.xlsx", readFileSync("tests/samples/deck.xlsx"));
  await eva.see("Saved:");
});

/** Makes a certificate for the school's name, and returns the paths of it and of its key. */
function certify(folder) {
  const [certificate, key] = ["certificate.pem", "key.pem"].map((name) => join(folder, name));
  const words = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", `/CN=${SCHOOL}`];
  execFileSync("openssl", [...words, "-out", certificate, "-keyout", key], { stdio: "ignore" });
  return { certificate, key };
}

test("with a certificate of its own the arcade takes passwords from elsewhere", async (t) => {
  const arcade = await Arcade.start(t, browser);
  const { certificate, key } = certify(arcade.folder);
  await arcade.server.stop();
  arcade.settings = [`web_certificate=${certificate}`, `web_key=${key}`];
  await arcade.run();
  await teacher(arcade, `https://${SCHOOL}:${arcade.webPort}`);
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("behind nginx, set up as the manual says, the visitor's address and scheme are believed", async (t) => {
  const arcade = await Arcade.start(t, browser, ["web_proxies=127.0.0.2"]);
  const { certificate, key } = certify(arcade.folder);
  const port = await freePort();
  const site = readFileSync("docs/browser.md", "utf8")
    .match(/```nginx\n([^`]+)```/)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(/\S+fullchain.pem/, certificate)
    .replace(/\S+privkey.pem/, key)
    .replace("127.0.0.1:8080;", `127.0.0.1:${arcade.webPort}; proxy_bind 127.0.0.2;`);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path scratch;`);
  const whole = `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch.join(" ")} ${site} }`;
  writeFileSync(join(arcade.folder, "nginx.conf"), whole);
  arcade.spawn(process.env.NGINX ?? "/usr/sbin/nginx", ["-p", arcade.folder, "-c", "nginx.conf", "-e", "stderr"]);
  await eventually("nginx", () => fetch(`http://127.0.0.1:${port}`).catch(() => false));

  const eva = await teacher(arcade, `https://${SCHOOL}:${port}`);
  assert.match(JSON.stringify(arcade.admin("who")), /"127\.0\.0\.1"/);
  await eva.choose("► Add pupils");
  await eva.choose("upload a class list");
  await upload(eva, "5B.csv", "name\nAna Ruiz\n");
  await eva.see("New accounts to make: 1");
});
