/** The recovery key: making one, and offering it once there is something to lose. */

import { get, post } from "../shell/api.js";
import { confirm, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { complain } from "../shell/notices.js";
import { remember, setting } from "../shell/settings.js";
import { copyText } from "../shell/share.js";

/** @import {Keys, TableRow} from "../shell/wire.d.ts" */

const DECLINED = "recovery.declined";
const GAMES_WORTH_KEEPING = 3;

/** Resolves to whether one was made. */
export async function makeRecoveryKey() {
  /** @type {Keys} */
  const { recovery } = await get("/api/me/keys");
  const question = {
    title: "Replace your recovery key?",
    text: "The key that you have now will stop working.",
    yes: "Replace it",
  };
  if (recovery && !(await confirm(question))) return false;
  const { key } = await post("/api/me/recovery");
  await openDialog({
    title: "Your recovery key",
    body: [
      h("p", null, "Keep it somewhere that is not this device. It cannot be shown again."),
      h("p", { class: "code key" }, key),
      h(
        "p",
        { class: "muted" },
        `To get your games back, open Your record at ${location.host} and choose “Enter a recovery key”. `,
        "Whoever has the key plays as you.",
      ),
    ],
    buttons: [
      { label: "Copy", onclick: () => copyText(key) },
      { label: "I have kept it", primary: true },
    ],
  }).closed;
  return true;
}

/**
 * A club, a game with another person, or a few games of any kind.
 * @param {TableRow[]} tables
 * @param {boolean} inClub
 */
export function hasSomethingToLose(tables, inClub) {
  const played = tables.filter((table) => table.mode !== "tutorial");
  const withPeople = (/** @type {TableRow} */ { seats, you }) =>
    you.length > 0 && seats.some((seat, number) => seat.kind === "person" && !you.includes(number));
  return inClub || played.length >= GAMES_WORTH_KEEPING || played.some(withPeople);
}

/** A line that offers a key, or null if the player has one or has said no. */
export async function recoveryOffer() {
  if (setting(DECLINED, false) || (await get("/api/me/keys")).recovery) return null;
  const accept = () => makeRecoveryKey().then((made) => made && offer.remove(), complain);
  const decline = () => {
    remember(DECLINED, true);
    offer.remove();
  };
  const offer = h(
    "aside",
    { class: "offer panel", "aria-label": "Recovery key" },
    h("p", null, "If you lose this device, a recovery key brings your games back."),
    h("button", { class: "button", onclick: accept }, "Get a recovery key"),
    h("button", { class: "button quiet", onclick: decline }, "No, thanks"),
  );
  return offer;
}
