/** The throne in the middle of the fortress, and the piles in the corners round it. */

import { h, plural } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { polar } from "./art/fortress.js";
import { lookButton } from "./buttons.js";
import { cardBack, kingFace, kingWords } from "./cards.js";
import { cardsIn, lookAtBank, lookAtDeath, lookAtStack, lookAtThrone } from "./dialogs.js";
import { amount, seatBanner, sign } from "./pictures.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Scene} from "./scene.js" */

/** @type {(spot: string, label: string, onclick: () => void, ...children: Children[]) => HTMLElement} */
const pile = (spot, label, onclick, ...children) =>
  lookButton(spot, { class: spot, title: label, words: label, onclick }, ...children);

/** @param {Scene} scene */
export function throne(scene) {
  const { catalogue, name } = scene.host;
  const { king, face_up, weakness, ruler } = scene.view.throne;
  const sockets = times(catalogue.figures.most_weakness, (index) => {
    // They fill up the left side and down the right.
    const [x, y] = polar(1, (index < 5 ? 238 : -42) + index * 18);
    return h("i", { class: "socket", style: { "--dx": x, "--dy": y } }, index < weakness && sign("weakness"));
  });
  const words = [
    ruler === null ? "The throne." : `${name(ruler)}’s throne.`,
    !face_up && "The King lies face down.",
    king && kingWords(catalogue, king),
    `Weakness ${weakness}.`,
  ];
  return pile(
    "throne",
    words.filter(Boolean).join(" "),
    () => lookAtThrone(scene),
    sockets,
    h(
      "span",
      { class: "king", "data-spot": "king" },
      king ? kingFace(catalogue, king) : cardBack("crown"),
      king && !face_up && !scene.view.result && h("i", null, "Face down"),
    ),
    ruler !== null && seatBanner(ruler),
    h(
      "span",
      { class: "weakness-count", "data-spot": "weakness" },
      amount("weakness", weakness),
      h("span", null, "weakness"),
    ),
  );
}

/** @param {Scene} scene */
export function corners(scene) {
  const { guard_cards, treasures, bank, death } = scene.view;
  const dead = cardsIn(death).length;
  /** @type {(back: Node, count: number) => HTMLElement} */
  const stack = (back, count) => h("span", { class: "stack" }, back, h("b", null, count));
  const caption = (/** @type {string} */ text) => h("span", { class: "caption" }, text);
  return [
    pile(
      "orders",
      `Guard cards: ${guard_cards.count} to come`,
      () => lookAtStack(scene, "guard_cards"),
      caption("Guard cards"),
      stack(cardBack("senior"), guard_cards.count),
    ),
    pile(
      "bank",
      `Bank: ${plural(bank.senior, "Senior")} and ${plural(bank.apprentice, "Apprentice")}`,
      () => lookAtBank(scene),
      caption("Bank"),
      h(
        "span",
        { class: "tray" },
        amount("senior", bank.senior, "bank senior"),
        amount("apprentice", bank.apprentice, "bank apprentice"),
      ),
    ),
    pile(
      "treasures",
      `Treasures: ${treasures.count} to come`,
      () => lookAtStack(scene, "treasures"),
      caption("Treasures"),
      stack(cardBack("coin"), treasures.count),
    ),
    pile(
      "death",
      `Death pile: ${plural(dead, "card")}`,
      () => lookAtDeath(scene),
      caption("Death pile"),
      stack(cardBack("skull"), dead),
    ),
  ];
}
