/** Till Dawn on the home page. */

import { get } from "../../shell/api.js";
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { startTable } from "../../shell/player.js";

export { modes } from "./modes.js";

export const editions = [1];
export const kind = "A puzzle for one";
export const blurb =
  "Read how each creature moves, place your walls, pits, lanterns and decoys, and hold the night. Every night can be held.";
export const extras = { practice: "Practice", workshop: "Workshop" };

/** @param {string} [shared] A seed from a friend's link. */
function askSeed(shared) {
  const field = h("input", { type: "text", value: shared, autocomplete: "off", placeholder: "Any" });
  const begin = () =>
    startTable({ game: "dawn", mode: "endless", ...(field.value.trim() && { seed: field.value.trim() }) });
  field.addEventListener("keydown", (event) => event.key === "Enter" && begin());
  const text = shared
    ? "A friend has sent you this keep. You will face the same nights."
    : "A new run, for as many nights as you can hold. Runs with the same seed face the same nights.";
  openDialog({
    title: "Endless",
    body: [h("p", null, text), h("label", { class: "field" }, "Seed (optional)", field)],
    buttons: [{ label: "Start", primary: true, onclick: begin }],
  });
}

/** @type {NonNullable<import("../../shell/contract.js").About["record"]>} */
export const record = async (stats, width) => (await import("./record.js")).runsSection(stats ?? {}, width);

export function welcome() {
  const shared = new URLSearchParams(location.search).get("seed");
  if (shared) askSeed(shared);
}

export async function starts() {
  const watch = await get("/api/dawn/watch");
  const minutes = Math.ceil(watch.seconds_left / 60);
  const wait = minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
  const note = watch.finished ? `done, next in ${wait}` : watch.table ? "carry on" : "one try a day";
  const daily = () => startTable({ game: "dawn", mode: "daily" });
  const choice = (
    /** @type {string} */ label,
    /** @type {string} */ small,
    /** @type {boolean} */ main,
    /** @type {() => unknown} */ onclick,
  ) => h("button", { class: ["button", main && "primary"], onclick }, label, h("small", null, small));
  return [
    choice("Tonight’s watch", note, !watch.finished, daily),
    choice("Endless", "any time", watch.finished, () => askSeed()),
  ];
}
