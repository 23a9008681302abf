/** The two rows of cards: the mercenary group above, a hand below. An army takes over one of them. */

import { h } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { button, control, myPhase } from "./buttons.js";
import { byRank, cardBack, cardFace, cardWords } from "./cards.js";
import { lookAtCard, lookAtOwnKing, lookAtPile, lookAtPlayer } from "./dialogs.js";
import { amount, seatBanner, sign } from "./pictures.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Scene, View} from "./types.js" */

/** Whose cards lie in the lower row: the viewer's, or for an onlooker those of whoever acts. @param {View} view */
export const nearSeat = (view) =>
  typeof view.seat === "number" ? view.seat : (view.to_act ?? view.throne.ruler ?? 0);

/** A player's buttons stay between turns, so that the table does not jump about. @param {View} view */
const hasTurns = ({ seat, throne, result }) => typeof seat === "number" && throne.ruler === null && !result;

/** @type {(key: string, onclick: () => void, ...children: Children[]) => HTMLElement} */
const link = (key, onclick, ...children) =>
  h(
    "button",
    { class: "link", "data-key": key, "data-spot": key, "aria-haspopup": "dialog", onclick },
    ...children,
  );

/** @type {(title: Children, links: Children, places: HTMLElement[]) => HTMLElement[]} */
const row = (title, links, places) => [
  h("div", { class: "heading" }, h("h2", null, title), links),
  h("ul", { class: "slots", style: { "--cards": Math.max(5, places.length) } }, places),
];

/** @type {(scene: Scene, id: string, spot: string, more: {deeds?: Children, spent?: boolean}) => HTMLElement} */
function place({ host: { catalogue } }, id, spot, { deeds, spent }) {
  const card = button(
    {
      class: ["playing-card", spent && "spent"],
      words: `${spent ? "Played: " : ""}${cardWords(catalogue, id)}`,
      "aria-haspopup": "dialog",
      "data-key": spot,
      "data-spot": spot,
      "data-card": id,
      onclick: () => lookAtCard(catalogue, id),
    },
    cardFace(catalogue, id),
  );
  return h(
    "li",
    null,
    card,
    h("div", { class: "deeds" }, spent ? h("i", { "aria-hidden": true }, "Played") : deeds),
  );
}

/** @type {(scene: Scene, id: string, slot: number) => Children} */
function groupDeeds(scene, id, slot) {
  const { name, cost, wealth } = scene.host.catalogue.cards[id];
  if (myPhase(scene) === "gift") {
    return control(
      scene,
      { type: "take", slot },
      { class: "deed buy", words: `Take the ${name}, free` },
      "Take",
    );
  }
  const bribe = { class: "deed buy", words: `Bribe the ${name} for ${cost} wealth` };
  const kill = { class: "deed", words: `Kill the ${name} and gain ${wealth} wealth` };
  return (
    hasTurns(scene.view) && [
      control(scene, { type: "bribe", slot }, bribe, "Bribe", h("b", null, `−${cost}`)),
      control(scene, { type: "kill", slot }, kill, "Kill", h("b", null, `+${wealth}`)),
    ]
  );
}

/** @type {(scene: Scene, card: string, index: number) => Children} */
function handDeeds(scene, card, index) {
  const { name, wealth } = scene.host.catalogue.cards[card];
  const props = { class: "deed", "data-key": `give up ${index}` };
  if (myPhase(scene) === "retreat") {
    return control(
      scene,
      { type: "sacrifice", card },
      { ...props, words: `Lose the ${name}` },
      sign("skull"),
      "Lose",
    );
  }
  const label = `Commit the ${name} to the death pile and gain ${wealth} wealth`;
  return (
    hasTurns(scene.view) &&
    !(scene.view.attack && scene.view.to_act === scene.view.seat) &&
    control(
      scene,
      { type: "commit", card },
      { ...props, words: label, title: label },
      "Commit",
      h("b", null, `+${wealth}`),
    )
  );
}

/** @param {Scene} scene */
export function upperRow(scene) {
  const { view, host } = scene;
  if (view.attack && view.to_act !== null && view.to_act !== nearSeat(view)) {
    const army = view.attack.army.toSorted(byRank(host.catalogue));
    const title = [seatBanner(view.to_act), `${host.name(view.to_act)}’s army`];
    return row(
      title,
      null,
      army.map((id, index) => place(scene, id, `army ${index}`, {})),
    );
  }
  const places = view.group.map((id, slot) =>
    id
      ? place(scene, id, `slot ${slot}`, { deeds: groupDeeds(scene, id, slot) })
      : h("li", null, h("span", { class: "face gap" })),
  );
  const purse =
    typeof view.seat === "number" &&
    h(
      "span",
      { class: "means" },
      "You have",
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
  const army = (acting && view.attack?.army) || [];
  const rank = byRank(host.catalogue);
  const cards = [
    ...(acting ? view.played : []).map((id) => ({ id, played: true })),
    ...(hand ?? []).map((id) => ({ id, played: false })),
  ].sort((a, b) => rank(a.id, b.id));
  const places = cards
    .filter(({ id }) => army.length === 0 || army.includes(id))
    .map(({ id, played }, index) =>
      place(scene, id, `held ${index}`, {
        spent: played && army.length === 0,
        deeds: handDeeds(scene, id, index),
      }),
    );
  const hidden = () => h("li", null, h("span", { role: "img", "aria-label": "A hidden card" }, cardBack()));
  const own = view.seat === seat;
  const title = `${own ? "Your" : `${host.name(seat)}’s`} ${army.length > 0 ? "army" : "hand"}${out ? " (overthrown)" : ""}`;
  const links = own && [
    king &&
      link(
        "own king",
        () => lookAtOwnKing(host.catalogue, king),
        sign("crown"),
        host.catalogue.kings[king].name,
      ),
    link("own deck", () => lookAtPlayer(scene, seat), "Deck", amount("deck", deck_count)),
  ];
  return row([seatBanner(seat), title], links, [
    ...places,
    ...times(hand || army.length > 0 ? 0 : hand_count, hidden),
  ]);
}
