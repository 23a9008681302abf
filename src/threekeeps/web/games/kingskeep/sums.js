/** The army's strength and the King's, as two sums that a player can follow. */

import { h } from "../../shell/dom.js";
import { sign } from "./pictures.js";

/** @import {Scene} from "./scene.js" */
/** @import {Catalogue, KingPreview, March, Part, View} from "./wire.js" */

/**
 * @typedef {object} Sum
 * @property {string} name
 * @property {"swords" | "crown" | "hand"} emblem
 * @property {Part[]} parts
 * @property {boolean} [open] The King's power is still to be added.
 */

export const VERDICTS = { win: "You beat the King", maybe: "You may beat him", lose: "The King beats you" };

/** "16", or "13–21". @type {(least: number, most: number, dash?: string) => string} */
export const range = (least, most, dash = "–") => (least === most ? `${least}` : `${least}${dash}${most}`);

/** "28–31 against 29". @type {(fight: KingPreview, dash?: string, against?: string) => string} */
export const odds = ({ strength_least, strength, least, most }, dash = "–", against = "against") =>
  `${range(strength_least, strength, dash)} ${against} ${range(least, most, dash)}`;

/** @type {(parts: Part[], dash?: string) => string} */
const total = (parts, dash) =>
  range(
    parts.reduce((sum, { least }) => sum + least, 0),
    parts.reduce((sum, { most }) => sum + most, 0),
    dash,
  );

/** A part's size without its sign. @type {(part: Part, dash?: string) => string} */
const size = ({ least, most }, dash) => (least < 0 ? range(-most, -least, dash) : range(least, most, dash));

/** @type {(label: string, least: number, most?: number) => Part} */
const part = (label, least, most = least) => ({ label, least, most });

/** The Kings who are not known to be anywhere else. @type {(catalogue: Catalogue, view: View) => string[]} */
export function possibleKings({ kings }, view) {
  if (view.throne.king) return [view.throne.king];
  const elsewhere = [view.old_king, ...view.players.map((player) => player.king)];
  return Object.keys(kings).filter((id) => !elsewhere.includes(id));
}

/** What taking the old King's throne in this round would bring, if anything. @type {(catalogue: Catalogue, view: View) => string} */
export function garrisonNow({ figures }, { round, throne }) {
  if (throne.ruler !== null || figures.garrison === 0) return "";
  const garrison = figures.garrison * Math.max(0, round - figures.garrison_after);
  return `A ruler crowned now has ${garrison > 0 ? `a garrison of ${garrison}` : "no garrison"}.`;
}

/** What lies on the table for all to see. His power depends on the army, so only a preview has it. @param {Scene} scene */
function printedParts({ host: { catalogue }, view }) {
  const { king, retinue, garrison, weakness } = view.throne;
  const printed = possibleKings(catalogue, view).map((id) => catalogue.kings[id].strength);
  const name = king ? catalogue.kings[king].name : "Face-down King";
  return [
    part(name, Math.min(...printed), Math.max(...printed)),
    part("Retinue", retinue),
    part("Garrison", garrison),
    part("Weakness", -weakness),
  ].filter(({ least }) => least !== 0);
}

/** Of the marches that may reach the throne, the one that arrives strongest. @param {Scene} scene */
export function bestMarch({ previews }) {
  const margin = (/** @type {March} */ { price: { king } }) => (king ? king.strength_least - king.most : 0);
  const arriving = previews?.marches.filter(({ price }) => price.king) ?? [];
  return arriving.toSorted((a, b) => margin(b) - margin(a)).at(0);
}

/** The fight at the throne after the cheapest march, where the edition can foresee that. @param {Scene} scene */
const fightAfterMarch = (scene) => scene.previews?.outlook ?? bestMarch(scene)?.price.king;

/** The fight at the throne, with the losses on the way if they are known. @param {Scene} scene */
export const previewedFight = (scene) => fightAfterMarch(scene) ?? scene.previews?.king ?? null;

/** @type {(fight: Pick<KingPreview, "parts" | "army_parts">, name: string) => Sum[]} */
export const sumsOfFight = ({ parts, army_parts }, name) => [
  { name: "King", emblem: "crown", parts },
  { name, emblem: "swords", parts: army_parts },
];

/** The King's sum, and then the army's if there is one. @type {(scene: Scene) => Sum[]} */
export function sumsOf(scene) {
  const fight = previewedFight(scene);
  if (fight) return sumsOfFight(fight, "You");
  const { kingParts, view } = scene;
  /** @type {Sum} */
  const king = { name: "King", emblem: "crown", parts: kingParts ?? printedParts(scene), open: !kingParts };
  if (!view.attack) return [king];
  const { strength, full_strength } = view.attack;
  const parts = [part("Army", full_strength), part("Guards", strength - full_strength)];
  const name = view.to_act !== null && scene.host.isYou(view.to_act) ? "You" : "Army";
  return [king, { name, emblem: "swords", parts: parts.filter(({ least }) => least !== 0) }];
}

/** What the sums mean for the player. Without the guards' toll, only a failure is certain. @param {Scene} scene */
export function verdictOf(scene) {
  const fight = previewedFight(scene);
  if (!fight || scene.view.phase === "retreat") return null;
  const stopped = scene.previews?.marches.length ? !bestMarch(scene) : scene.previews?.way_in === "lose";
  if (stopped) return { mood: "lose", text: "The guards stop you" };
  if (fightAfterMarch(scene) || fight.verdict === "lose")
    return { mood: fight.verdict, text: VERDICTS[fight.verdict] };
  return { mood: "unsure", text: scene.view.attack ? "If no more is lost" : "Before the guards" };
}

/** "King 29: Osric the Defiant 16, plus His power 10, ...". @param {Sum} sum */
export function sumWords({ name, parts, open }) {
  const terms = parts.map((each, n) => {
    const operator = each.least < 0 ? "less " : n > 0 ? "plus " : "";
    return `${operator}${each.label} ${size(each, " to ")}`;
  });
  return `${name} ${total(parts, " to ")}${open ? " and his power" : ""}: ${terms.join(", ")}.`;
}

/** @type {(operator: string, figure: string, label: string) => HTMLElement} */
const term = (operator, figure, label) =>
  h("span", { class: "term" }, h("b", null, h("i", null, operator), figure), " ", h("span", null, label));

/** A range that is taken away has brackets, or its dash would read as another minus. @param {Part} each */
const bracketed = (each) => (each.least < Math.min(0, each.most) ? `(${size(each)})` : size(each));

/** A King loses his epithet, and a count gets brackets to part it from the figure before it. @param {Part} each */
const shortLabel = ({ label }) => (/^\d/.test(label) ? `(${label})` : label.replace(/ the [A-Z].*/, ""));

/** @param {Sum} sum */
export function drawSum({ name, emblem, parts, open }) {
  const terms = parts.map((each, n) =>
    term(each.least < 0 ? "−" : n > 0 ? "+" : "", bracketed(each), shortLabel(each)),
  );
  return h(
    "span",
    { class: ["sum", emblem] },
    h(
      "span",
      { class: "total" },
      sign(emblem),
      h("span", null, name),
      h("b", null, total(parts), open && "+"),
    ),
    (open || parts[0]?.label !== "Army" || parts.length > 1) &&
      h("span", { class: "terms" }, terms, open && term("+", "?", "Power")),
  );
}
