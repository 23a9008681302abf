/** Your name, and the ways to keep, carry and end your profile. */

import { post } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { hasServer } from "../shell/paths.js";
import { askName, ensurePlayer } from "../shell/player.js";
import { copyText } from "../shell/share.js";
import { downloadGames, importGames } from "./exports.js";
import { deleteMe, signOut, signOutOthers } from "./leaving.js";
import { makeRecoveryKey } from "./recovery.js";
import { actionButton, sheet } from "./sheets.js";
import { signIn } from "./signin.js";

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

async function rename() {
  if (await askName({ title: "Your name", text: "It stands on your seat at the table.", yes: "Save" }))
    location.reload();
}

/**
 * @param {import("../shell/dom.js").Children} text
 * @param {...(Node | false)} buttons
 */
const part = (text, ...buttons) => [h("p", { class: "muted" }, text), h("div", { class: "row" }, buttons)];

/** @param {string | null} name */
export function devicesSection(name) {
  const known = name !== null;
  const you = known ? ["You play as ", h("strong", null, name), ". "] : [];
  const file = part(
    "One file holds all your games and figures. Keep it safe, or import it in another browser or on any server.",
    known && actionButton("Download my games", downloadGames, "download"),
    actionButton("Import games", importGames, "upload"),
  );
  if (!hasServer) {
    const kept = part(
      [...you, "Your games are kept in this browser alone."],
      actionButton("Change name", rename),
    );
    return sheet("You and your games", kept, file);
  }
  return sheet(
    "You and your devices",
    part(
      [
        ...you,
        "This browser is your key: there is no account. A one-time code carries your name, games and streak to another device.",
      ],
      actionButton("Change name", rename),
      actionButton("Get a code", showCode),
      actionButton("Enter a code", () => signIn("code")),
    ),
    part(
      "A recovery key brings you back when you have no other device.",
      known && actionButton("New recovery key", makeRecoveryKey),
      actionButton("Enter a recovery key", () => signIn("key")),
    ),
    file,
    known &&
      part(
        "For a borrowed device, for a lost one, or for good.",
        actionButton("Sign out", signOut),
        actionButton("Sign out everywhere else", signOutOthers),
        actionButton("Delete me", () => deleteMe(name)),
      ),
  );
}
