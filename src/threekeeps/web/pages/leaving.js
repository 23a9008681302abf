/** Signing out, and deleting your profile. */

import { get, post, request } from "../shell/api.js";
import { ask, confirm, openDialog } from "../shell/dialog.js";
import { h, plural } from "../shell/dom.js";
import { complain, toast } from "../shell/notices.js";
import { go } from "../shell/paths.js";
import { makeRecoveryKey } from "./recovery.js";

/** @import {Keys} from "../shell/wire.d.ts" */

export async function signOut() {
  /** @type {Keys} */
  const { recovery, devices } = await get("/api/me/keys");
  const stranded = !recovery && devices < 2;
  const text = stranded
    ? "You have no recovery key and no other device, so your games would be out of reach for good."
    : "To come back, you will need your recovery key, or a code from another device.";
  const choice = await openDialog({
    title: "Sign out on this device?",
    body: h("p", { class: stranded && "fault" }, text),
    buttons: [
      { label: "Cancel" },
      { label: "Sign out", value: "out", primary: !stranded },
      ...(stranded ? [{ label: "Get a key first", value: "key", primary: true }] : []),
    ],
  }).closed;
  if (choice === "key") await makeRecoveryKey().then(signOut, complain);
  if (choice !== "out") return;
  await post("/api/me/sign-out");
  go("/");
}

export async function signOutOthers() {
  /** @type {Keys} */
  const { recovery, devices } = await get("/api/me/keys");
  if (devices < 2) return toast("You are signed in nowhere else.");
  const advice = recovery ? " If someone may have your recovery key, replace that too." : "";
  const text = `${plural(devices - 1, "other device")} will be signed out at once. This one stays.${advice}`;
  if (!(await confirm({ title: "Sign out everywhere else?", text, yes: "Sign them out" }))) return;
  await post("/api/me/sign-out-others");
  toast("Only this device is signed in now.");
}

/** @param {string} name On a shared device, it may not be whom the reader expects. */
export async function deleteMe(name) {
  const words = {
    title: `Delete ${name}’s profile?`,
    text:
      "Your name, keys, chat, figures and solo games are removed for good, on every device. You give up your " +
      "live games and leave your clubs. Those who played you keep their games, against “Former player”. " +
      "Download yours first to keep them.",
    label: "Type “delete” to go on",
    yes: "Delete me for good",
    input: { autocapitalize: "none" },
  };
  const submit = async (/** @type {string} */ typed) => {
    if (typed.toLowerCase() !== "delete")
      throw new Error("Nothing has been deleted. Type the word “delete”.");
    await request("DELETE", "/api/me");
  };
  if (await ask(words, submit)) go("/");
}
