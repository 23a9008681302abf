/** The workshop's fields: what is in hand, the chosen creature's traits, and the bank. */

import { fill, h } from "../../shell/dom.js";
import { iconButton } from "../../shell/icons.js";
import { capital } from "../../shell/words.js";
import { art, creatureFigure, PIECES, pieceFigure } from "./figures.js";

/** @import {Bank, Catalogue, Creature} from "./wire.d.ts" */

const HEADINGS = ["north", "east", "south", "west"];
const MOST_IN_BANK = 99;

/**
 * @param {string[]} kinds
 * @param {(name: string) => void} choose
 */
export function palette(kinds, choose) {
  const figures = [
    ...kinds.map((kind) => ({ name: kind, figure: creatureFigure({ kind, pace: "normal" }) })),
    ...PIECES.map((kind) => ({ name: kind, figure: pieceFigure({ kind }) })),
  ];
  const tools = figures.map(({ name, figure }, index) =>
    h(
      "label",
      { class: "tool" },
      h("input", { type: "radio", name: "tool", checked: index === 0, onchange: () => choose(name) }),
      h("span", { class: "portrait" }, figure),
      h("span", { class: "name" }, capital(name)),
    ),
  );
  return h("div", { class: "palette", role: "radiogroup", "aria-label": "What to set out" }, tools);
}

/**
 * @param {Catalogue} words
 * @param {{change: (traits: Partial<Creature>) => void, promote: () => void, remove: () => void}} on
 */
export function traitFields(words, on) {
  const field = (/** @type {"pace" | "quirk" | "heading"} */ trait, /** @type {string[]} */ values) => {
    const options = values.map((value) => h("option", { value }, value || "none"));
    const select = h("select", null, options);
    select.addEventListener("change", () => on.change({ [trait]: select.value || undefined }));
    return { trait, select, label: h("label", null, h("span", null, capital(trait)), select) };
  };
  const fields = [
    field("pace", Object.keys(words.paces)),
    field("quirk", ["", ...Object.keys(words.quirks)]),
    field("heading", HEADINGS),
  ];
  const name = h("h3", { id: "chosen-creature" });
  const buttons = [iconButton("back", "Act earlier", on.promote), iconButton("clear", "Remove", on.remove)];
  const row = h(
    "div",
    { class: "fields" },
    fields.map(({ label }) => label),
  );
  const header = h("div", { class: "chosen" }, name, buttons);
  const element = h("fieldset", { class: "traits", "aria-labelledby": name.id }, header, row);

  /**
   * @param {Creature | undefined} creature
   * @param {string} letter
   */
  function draw(creature, letter) {
    element.disabled = !creature;
    fill(name, creature ? `${letter}: ${creature.kind} at ${creature.at}` : "No creature chosen");
    for (const { trait, select, label } of fields) {
      select.value = creature?.[trait] ?? (trait === "pace" ? "normal" : "");
      label.hidden = trait === "heading" && !creature?.heading;
    }
  }
  return { element, draw };
}

/** @param {(kind: string, count: number) => void} change */
export function bankFields(change) {
  const inputs = PIECES.map((kind) => {
    const label = `${capital(kind)}s in the bank`;
    const input = h("input", { type: "number", min: 0, max: MOST_IN_BANK, "aria-label": label });
    const count = () => Math.max(0, Math.min(MOST_IN_BANK, Math.floor(input.valueAsNumber) || 0));
    input.addEventListener("change", () => change(kind, count()));
    return input;
  });
  const fields = PIECES.map((kind, index) =>
    h("label", null, h("span", { class: "portrait" }, art(kind)), inputs[index]),
  );
  const element = h(
    "div",
    { class: "stock" },
    h("h3", null, "The player’s bank"),
    h("div", { class: "fields" }, fields),
  );

  /** @param {Bank} bank */
  function draw(bank) {
    for (const [index, kind] of PIECES.entries()) inputs[index].value = String(bank[kind]);
  }
  return { element, draw };
}

/**
 * Sections that a large screen shows together, and a small one shows one at a time.
 * @param {Record<string, HTMLElement>} sections By title.
 */
export function tabbed(sections) {
  const parts = Object.entries(sections).map(([title, body], index) => ({
    tab: h("button", { onclick: () => open(index) }, title),
    section: h("div", { class: "section" }, body),
  }));
  /** @param {number} chosen */
  function open(chosen) {
    for (const [index, { tab, section }] of parts.entries()) {
      tab.ariaPressed = String(index === chosen);
      section.classList.toggle("open", index === chosen);
    }
  }
  open(0);
  const tabs = parts.map(({ tab }) => tab);
  return h(
    "div",
    { class: "bench" },
    h("div", { class: "tabs", role: "group", "aria-label": "What to change" }, tabs),
    parts.map(({ section }) => section),
  );
}
