// Line play as an ordinary page: a log that a screen reader follows, and a field for one line.

import { isReturning, send, start, tab } from "./connection.js";
import { element } from "./dom.js";
import { clear, print, printed } from "./log.js";

const entry = element("entry", HTMLFormElement);
const field = element("field", HTMLInputElement);
const label = element("label", HTMLElement);
const usualLabel = label.textContent;

entry.addEventListener("submit", (event) => {
  event.preventDefault();
  if (send(`${field.value.replace(/\p{Cc}/gu, " ")}\r`)) field.value = "";
  field.focus();
});

start({
  describe: () => ({ size: [80, 24], plain: true }),
  write(text) {
    print(text);
    entry.scrollIntoView({ block: "end" });
  },
  hear(news) {
    if (news.token === null) clear();
    // A screen reader picks its voice by this.
    if (news.lang) element("log", HTMLElement).lang = news.lang;
    if (news.visit !== undefined) field.focus();
    else if (news.field === undefined) return;
    // Half a password must not come into view.
    if (field.type === "password") field.value = "";
    field.type = news.field ? "password" : "text";
    label.textContent = news.field?.label ?? usualLabel;
    element("remembering", HTMLElement).hidden = !news.field;
  },
});

// The session goes on after a reload, and says nothing twice.
if (isReturning()) print(tab.log ?? "");
addEventListener("pagehide", () => (tab.log = printed()));
