/** Till Dawn on the home page. */

import { get } from "../../shell/api.js";
import { openDialog } from "../../shell/dialog.js";
import { fill, h, loadStyles } from "../../shell/dom.js";
import { complain } from "../../shell/notices.js";
import { startTable } from "../../shell/player.js";
import { typedSeed } from "../../shell/words.js";
import { linkedDeal } from "./links.js";
import { followLink } from "./requests.js";

/** @import {Game} from "../../shell/contract.js" */
/** @import {Deal} from "./links.js" */
/** @import {Catalogue, Watch} from "./wire.d.ts" */

export { modes } from "./modes.js";

export const editions = [1, 2];
export const motto = "Hold the night.";
export const kind = "A puzzle for one";
export const blurb =
  "Read how each creature moves, place your walls, pits, lanterns and decoys, and hold the night. Every night can be held.";
export const extras = { practice: "Practice", workshop: "Workshop" };

/**
 * @param {Game} game
 * @param {Deal} [shared] From a friend's link. Unless its seed is changed, it is used exactly.
 */
function askSeed({ edition }, shared) {
  const field = h("input", {
    type: "text",
    value: shared?.seed,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    placeholder: "Any",
  });
  const untouched = field.value;
  const begin = () => {
    const seed = typedSeed(field.value);
    const deal = shared && field.value === untouched ? shared : { seed, edition };
    return startTable({ game: "dawn", mode: "endless", edition: deal.edition, seed: deal.seed || undefined });
  };
  field.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && begin());
  const text = shared
    ? "A friend has sent you this keep. You will face the same nights."
    : "A new run, for as many nights as you can hold. Runs with the same seed face the same nights.";
  openDialog({
    title: "Endless",
    body: [h("p", null, text), h("label", { class: "field" }, "Seed (optional)", field)],
    buttons: [{ label: "Start", primary: true, onclick: begin }],
  });
}

/** @param {Game} game */
async function askLevel({ edition }) {
  const list = h("div", { class: "dawn-levels" }, h("p", { class: "muted" }, "Loading…"));
  openDialog({
    title: "One night",
    body: [h("p", null, "A single puzzle. Try it as often as you like."), list],
  });
  /** @type {[Catalogue, unknown]} */
  const [{ levels = [] }] = await Promise.all([
    get(`/api/games/dawn/catalogue?edition=${edition}`),
    styled(),
  ]);
  const buttons = levels.map(({ level, name, text }) =>
    h(
      "button",
      { class: "button", onclick: () => startTable({ game: "dawn", mode: "night", edition, level }) },
      h("i", { "aria-hidden": true }, "★".repeat(level).padEnd(levels.length, "☆")),
      h("b", null, name),
      h("small", null, text),
    ),
  );
  fill(list, buttons);
}

/** @type {Promise<unknown> | undefined} */
let styles;
const styled = () => (styles ??= loadStyles("games/dawn/styles/pages.css"));

/** @type {NonNullable<import("../../shell/contract.js").About["record"]>} */
export async function record(stats, width, game) {
  const [{ recordSection }] = await Promise.all([import("./record.js"), styled()]);
  return recordSection(stats, width, game.edition);
}

/** @param {Game} game */
export async function welcome(game) {
  try {
    const deal = linkedDeal(location.search);
    if (deal?.level) await followLink({ mode: "night", ...deal });
    else if (deal) askSeed(game, deal);
  } catch (error) {
    complain(error);
  }
}

const ONE_TRY = "one try a day";

/** @param {Watch} watch */
function watchNote({ finished, table, seconds_left, score, week }) {
  const minutes = Math.ceil(seconds_left / 60);
  const wait = minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
  if (finished) return `${week?.won ? "won" : "done"}, next in ${wait}`;
  if (!table) return ONE_TRY;
  return week?.won ? "week won, carry on" : score ? `${score} held, carry on` : "carry on";
}

/**
 * @param {Game} game
 * @param {boolean} [early] Whether the page is drawn before any request can be answered.
 */
export async function starts(game, early = false) {
  /** @type {Watch | null} */
  const watch = early ? null : await get("/api/dawn/watch");
  const finished = Boolean(watch?.finished);
  /** @type {(label: string, note: string, main: boolean, onclick: () => unknown) => Node} */
  const choice = (label, note, main, onclick) =>
    h("button", { class: ["button", main && "primary"], onclick }, label, h("small", null, note));
  return [
    choice("Tonight’s watch", watch ? watchNote(watch) : ONE_TRY, !finished, () =>
      startTable({ game: "dawn", mode: "daily" }),
    ),
    choice("One night", "a few minutes", finished, () => askLevel(game).catch(complain)),
    choice("Endless", "any time", false, () => askSeed(game)),
  ];
}
