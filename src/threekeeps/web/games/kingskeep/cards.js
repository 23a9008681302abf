/** Cards as they are printed. The styles of the place where one lies give it its size and shape. */

import { h } from "../../shell/dom.js";
import { amount, badge, figure, sign } from "./pictures.js";

/** @import {Catalogue} from "./wire.js" */

/** @type {Record<string, string>} For the cards that have no ability to print. */
const MOTTOES = {
  single_mercenary: "Cheap, and worth about that.",
  twin_blades: "One for the guard, one for his friend.",
  war_band: "You will hear them first.",
  giant: "He has never needed the gate.",
  veteran: "He has seen better walls fall.",
  knight: "He does not march with rabble.",
};

const LONG_NAME = 13;

/** @type {(kind: string, id: string, printed: {name: string, text: string, brief?: string}, ...marks: (Node | false)[]) => HTMLElement} */
function face(kind, id, { name, text, brief }, ...marks) {
  const [called, epithet] = name.split(/(?= the )/);
  return h(
    "span",
    { class: ["face", kind], "aria-hidden": true },
    h("span", { class: "window" }, figure(id), marks),
    h(
      "span",
      { class: "words" },
      h(
        "span",
        { class: ["title", name.length > LONG_NAME && "long"] },
        called,
        epithet && h("span", { class: "epithet" }, epithet),
      ),
      " ",
      h("span", { class: ["text", !text && "flavour"] }, text || MOTTOES[id]),
      h("span", { class: "brief" }, brief),
    ),
  );
}

/** What a card does when bribed no longer matters once it is owned. @param {Catalogue["cards"][string]} card */
const asOwned = (card) => ({
  ...card,
  text: card.text.replace(/ ?When bribed,[^.]*\./, ""),
  brief: card.brief.replace(/(, )?Dismisses \d+/, ""),
});

/** @type {(catalogue: Catalogue, id: string, owned?: boolean) => HTMLElement} */
export function cardFace(catalogue, id, owned = false) {
  const card = owned ? asOwned(catalogue.cards[id]) : catalogue.cards[id];
  return face(
    card.family ?? (card.strength ? "fighter" : "servant"),
    id,
    card,
    card.strength !== null && badge("strength", card.strength),
    card.cost !== null && badge("purse", card.cost),
    amount("skull", card.wealth),
  );
}

/** @type {(catalogue: Catalogue, id: string) => HTMLElement} */
export const kingFace = ({ kings }, id) =>
  face("royal", id, kings[id], badge("strength", kings[id].strength));

/** @type {(catalogue: Catalogue, id: string) => HTMLElement} */
export const treasureFace = ({ treasures }, id) => face("treasure", id, treasures[id]);

/** @type {(catalogue: Catalogue, id: string) => HTMLElement} */
export const guardCardFace = ({ guard_cards }, id) => face("order", id, guard_cards[id]);

/** @param {"tower" | "crown" | "senior" | "coin" | "skull"} emblem */
export const cardBack = (emblem = "tower") =>
  h("span", { class: ["face", "back", emblem], "aria-hidden": true }, sign(emblem));

/** All that a card says, for a screen reader. @type {(catalogue: Catalogue, id: string) => string} */
export function cardWords(catalogue, id) {
  const { name, strength, cost, wealth, text } = catalogue.cards[id];
  const figures = [strength && `strength ${strength}`, cost && `cost ${cost}`, `wealth ${wealth}`];
  return `${name}: ${figures.filter(Boolean).join(", ")}. ${text}`.trim();
}

/** @type {(catalogue: Catalogue, id: string) => string} */
export const kingWords = ({ kings }, id) =>
  `${kings[id].name}: strength ${kings[id].strength}. ${kings[id].text}`;

/** Strongest first, so that a card keeps its place when it is played. @type {(catalogue: Catalogue) => (a: string, b: string) => number} */
export const byRank =
  ({ cards }) =>
  (a, b) =>
    (cards[b].strength ?? 0) - (cards[a].strength ?? 0) || b.localeCompare(a);
