/** The two rows of cards: the mercenary group above, a hand below. An army takes over one of them. */

import { h } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { control, lookButton, offerLabel } from "./buttons.js";
import { byRank, cardBack, cardFace, cardWords } from "./cards.js";
import { lookAtCard, lookAtOwnKing, lookAtPile, lookAtPlayer } from "./dialogs.js";
import { amount, seatBanner, sign } from "./pictures.js";
import { isLeading, myPhase, nearSeat, offerOf } from "./scene.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Action} from "../../shell/contract.js" */
/** @import {Offer, Picked, Scene} from "./scene.js" */
/** @import {View} from "./wire.js" */

/** @typedef {{id: string, copies: number, spent?: boolean}} Stack */

const ROW_LENGTH = 5;

/** A player's buttons stay between turns, so that the table does not jump about. @param {View} view */
const hasTurns = ({ seat, throne, result }) => typeof seat === "number" && throne.ruler === null && !result;

/** Whether the upper row shows another's army in place of the group. @param {View} view */
export const showsRivalArmy = (view) =>
  !!view.attack && view.to_act !== null && view.to_act !== nearSeat(view);

/** @type {(key: string, onclick: () => void, ...children: Children[]) => HTMLElement} */
const link = (key, onclick, ...children) => lookButton(key, { class: "link", onclick }, ...children);

/** @type {(title: Children, links: Children, places: HTMLElement[]) => HTMLElement[]} */
const row = (title, links, places) => [
  h("div", { class: "heading" }, h("h2", null, title), links),
  h("ul", { class: "slots", style: { "--cards": Math.max(ROW_LENGTH, places.length) } }, places),
];

/** Strongest first. Where a row would be crowded, like cards lie on one another. @type {(scene: Scene, cards: Stack[]) => Stack[]} */
function stacked({ host }, cards) {
  const rank = byRank(host.catalogue);
  /** @type {Stack[]} */
  const stacks = [];
  for (const card of cards.toSorted((a, b) => rank(a.id, b.id))) {
    const last = stacks.at(-1);
    if (cards.length > ROW_LENGTH && last?.id === card.id && last.spent === card.spent) last.copies++;
    else stacks.push(card);
  }
  return stacks;
}

/** A card with its buttons. A press picks it if it has any, and otherwise holds it up to be read. @type {(scene: Scene, stack: Stack, spot: string, offers?: Offer[]) => HTMLElement} */
function place(scene, { id, copies, spent }, spot, offers = []) {
  const { catalogue } = scene.host;
  const picked = scene.picked?.from?.startsWith(spot);
  const pickable = offers.length > 0 && myPhase(scene) !== "";
  const props = {
    class: ["playing-card", spent && "spent"],
    words: `${spent ? "Played: " : ""}${copies > 1 ? `${copies} of ` : ""}${cardWords(catalogue, id)}`,
    "aria-haspopup": pickable ? null : "dialog",
    "data-card": id,
    onclick: () =>
      pickable && scene.picked?.from !== spot
        ? scene.pick({ offers, card: id, from: spot })
        : lookAtCard(catalogue, id),
  };
  const deeds = offers.map((offer) =>
    control(
      scene,
      offer,
      { class: ["deed", offer.buys && "buy"], title: offer.words, "data-key": `${spot} ${offer.verb}` },
      offerLabel(offer),
    ),
  );
  const face = cardFace(catalogue, id, !spot.startsWith("slot"));
  return h(
    "li",
    { class: picked && "picked" },
    lookButton(spot, props, face, copies > 1 && h("b", { class: "copies" }, `×${copies}`)),
    h("div", { class: "deeds" }, spent ? h("i", { "aria-hidden": true }, "Played") : deeds),
  );
}

/** @type {(scene: Scene, id: string, slot: number) => Offer[]} */
function groupOffers(scene, id, slot) {
  const { name, cost, wealth } = scene.host.catalogue.cards[id];
  if (myPhase(scene) === "gift")
    return [offerOf({ type: "take", slot }, "Take", `Take the ${name}, free.`, { buys: true })];
  if (!hasTurns(scene.view)) return [];
  const dismisses = scene.previews?.dismissals[slot] ?? 0;
  const singles = dismisses > 1 ? `${dismisses} Single Mercenaries go` : "A Single Mercenary goes";
  const also = dismisses > 0 ? ` ${singles} from your hand to the death pile.` : "";
  return [
    offerOf({ type: "bribe", slot }, "Bribe", `Bribe the ${name} for ${cost} wealth.${also}`, {
      dismisses,
      change: `−${cost}`,
      buys: true,
    }),
    offerOf({ type: "kill", slot }, "Kill", `Kill the ${name} and gain ${wealth} wealth.`, {
      change: `+${wealth}`,
    }),
  ];
}

/** @type {(scene: Scene, card: string) => Offer[]} */
function handOffers(scene, card) {
  const { name, wealth } = scene.host.catalogue.cards[card];
  if (myPhase(scene) === "retreat")
    return [offerOf({ type: "sacrifice", card }, "Leave", `Leave the ${name} in the death pile.`)];
  if (!hasTurns(scene.view) || isLeading(scene.view)) return [];
  const words = `Commit the ${name} to the death pile and gain ${wealth} wealth.`;
  return [offerOf({ type: "commit", card }, "Commit", words, { change: `+${wealth}` })];
}

/** The pick that a press on an action's card would make. @type {(scene: Scene, action: Action, from?: string) => Picked} */
export function pickOfCard(scene, { slot, card = scene.view.group[slot] }, from) {
  return {
    offers: slot === undefined ? handOffers(scene, card) : groupOffers(scene, card, slot),
    card,
    from,
  };
}

/** @param {Scene} scene */
export function upperRow(scene) {
  const { view, host } = scene;
  if (showsRivalArmy(view)) {
    const seat = Number(view.to_act);
    const army = stacked(scene, view.attack?.army.map((id) => ({ id, copies: 1 })) ?? []);
    const places = army.map((stack, index) => place(scene, stack, `army ${index}`));
    return row([seatBanner(seat), h("span", null, `${host.name(seat)}’s army`)], null, places);
  }
  const places = view.group.map((id, slot) =>
    id
      ? place(scene, { id, copies: 1 }, `slot ${slot}`, groupOffers(scene, id, slot))
      : h("li", null, h("span", { class: "face gap" })),
  );
  const purse =
    typeof view.seat === "number" &&
    h(
      "span",
      { class: "means" },
      scene.host.isYou(view.seat) ? "You have" : "Purse",
      amount("coin", view.players[view.seat].wealth),
      h("span", { class: "visually-hidden" }, "wealth"),
    );
  const pile = link("pile", () => lookAtPile(scene), "Pile", amount("deck", view.pile.count));
  return row("Mercenary group", [purse, pile], places);
}

/** @param {Scene} scene */
export function lowerRow(scene) {
  const { view, host } = scene;
  const seat = nearSeat(view);
  const { hand, hand_count, deck_count, king, out } = view.players[seat];
  const acting = view.to_act === seat;
  const army = acting && view.attack?.army;
  const cards = army
    ? army.map((id) => ({ id, copies: 1 }))
    : [
        ...(acting ? view.played : []).map((id) => ({ id, copies: 1, spent: true })),
        ...(hand ?? []).map((id) => ({ id, copies: 1 })),
      ];
  const places = stacked(scene, cards).map((stack, index) =>
    place(scene, stack, `held ${index}`, stack.spent ? [] : handOffers(scene, stack.id)),
  );
  const hidden = () =>
    h(
      "li",
      null,
      h("span", { class: "playing-card", role: "img", "aria-label": "A hidden card" }, cardBack()),
    );
  const own = view.seat === seat;
  const title = `${host.isYou(seat) ? "Your" : `${host.name(seat)}’s`} ${army ? "army" : "hand"}${out ? " (overthrown)" : ""}`;
  const links = own && [
    king &&
      link("own king", () => lookAtOwnKing(host, seat, king), sign("crown"), host.catalogue.kings[king].name),
    link("own deck", () => lookAtPlayer(scene, seat), "Deck", amount("deck", deck_count)),
  ];
  return row([seatBanner(seat), h("span", null, title)], links, [
    ...places,
    ...times(hand || army ? 0 : hand_count, hidden),
  ]);
}
