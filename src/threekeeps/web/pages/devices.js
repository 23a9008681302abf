/** Your name, and carrying it with your games to another device. */

import { post } from "../shell/api.js";
import { ask, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { complain } from "../shell/notices.js";
import { askName, ensurePlayer } from "../shell/player.js";
import { copyText } from "../shell/share.js";

async function showCode() {
  await ensurePlayer();
  const { code, minutes } = await post("/api/me/code");
  openDialog({
    title: "Your one-time code",
    body: [
      h("p", null, "On the other device, open Your record on this same server and choose “Enter a code”."),
      h("p", { class: "code" }, code),
      h("p", { class: "muted" }, `It works once, within ${minutes} minutes. Whoever enters it plays as you.`),
    ],
    buttons: [
      { label: "Copy", onclick: () => copyText(code) },
      { label: "Done", primary: true },
    ],
  });
}

async function enterCode() {
  const text = "Get one under Your record on the device that has your games.";
  const words = { title: "Enter a code", text, label: "Code", yes: "Bring my games" };
  const input = { autocapitalize: "characters", spellcheck: "false" };
  if (await ask({ ...words, input }, (code) => post("/api/players/code", { code }))) location.reload();
}

async function rename() {
  if (await askName({ title: "Your name", text: "Friends see it at the table.", yes: "Save" }))
    location.reload();
}

/** @param {string | null} name */
export function devicesSection(name) {
  const button = (/** @type {string} */ label, /** @type {() => Promise<unknown>} */ run) =>
    h("button", { class: "button", onclick: () => run().catch(complain) }, label);
  return h(
    "section",
    { class: "panel sheet" },
    h("h2", null, "You and your devices"),
    h(
      "p",
      { class: "muted" },
      name !== null && ["You play as ", h("strong", null, name), ". "],
      "This browser is your key: there is no account. A one-time code carries your name, games and streak to another device.",
    ),
    h(
      "div",
      { class: "row" },
      button("Change name", rename),
      button("Get a code", showCode),
      button("Enter a code", enterCode),
    ),
  );
}
