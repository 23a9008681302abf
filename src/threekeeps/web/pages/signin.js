/** Becoming yourself on this device, with a one-time code or a recovery key. */

import { get, post } from "../shell/api.js";
import { ask, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { myName } from "../shell/player.js";

/** A code has 12 letters and digits, and a key 24. */
const LONGEST_CODE = 17;

const WORDS = {
  code: {
    title: "Enter a code",
    text: "Get one under Your record on the device that has your games.",
    label: "Code",
  },
  key: {
    title: "Enter a recovery key",
    text: "With no key, enter a one-time code instead. Get one under Your record on a device that has your games.",
    label: "Key or code",
  },
};

/**
 * Resolves to "switch", "merge", or "" if neither is chosen.
 * @param {string} name The profile that this device has now.
 */
async function switchOrMerge(name) {
  /** @type {import("../shell/wire.d.ts").Keys} */
  const { recovery, devices } = await get("/api/me/keys");
  const way = (/** @type {string} */ label, /** @type {string} */ text) =>
    h("p", null, h("strong", null, label), text);
  const left =
    recovery || devices > 1
      ? `${name}’s games stay apart, and can be reached from another device or by a recovery key.`
      : `${name} has no other device and no recovery key, so those games will be out of reach.`;
  return openDialog({
    title: `This device plays as ${name}`,
    body: [
      way("Switch", ` if ${name} is someone else. ${left}`),
      way(
        "Merge",
        " if both are you. The two become one profile, on all their devices. It cannot be undone.",
      ),
    ],
    buttons: [{ label: "Cancel" }, { label: "Merge", value: "merge" }, { label: "Switch", value: "switch" }],
    unasked: 0.6,
  }).closed;
}

/** @param {string} typed */
async function enter(typed) {
  const name = await myName();
  const choice = name === null ? "switch" : await switchOrMerge(name);
  if (!choice) throw new Error("Nothing has changed.");
  const merge = choice === "merge";
  if (typed.replace(/[^a-z\d]/gi, "").length > LONGEST_CODE)
    await post("/api/players/recovery", { key: typed, merge });
  else await post("/api/players/code", { code: typed, merge });
}

/**
 * Either dialog takes both.
 * @param {keyof typeof WORDS} kind
 */
export async function signIn(kind) {
  const input = { autocapitalize: "characters", spellcheck: "false" };
  if (await ask({ ...WORDS[kind], yes: "Bring my games", input }, enter)) location.reload();
}
