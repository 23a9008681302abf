/** Looking closely: at one card, or through a pile. */

import { openDialog } from "../../shell/dialog.js";
import { h, plural } from "../../shell/dom.js";
import { byRank, cardFace, cardWords, guardCardFace, kingFace, kingWords, treasureFace } from "./cards.js";
import { amount, badge, sign } from "./pictures.js";
import { drawSum, garrisonNow, possibleKings, sumsOf, sumWords } from "./sums.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Catalogue, Tally} from "./wire.js" */

/** @type {(title: string, kind: string, ...body: Children[]) => void} */
function open(title, kind, ...body) {
  openDialog({ title, class: kind, body: h("div", { class: "kingskeep looking" }, ...body) });
}

/** @type {(face: Node, words: string, count?: number) => HTMLElement} */
const copies = (face, words, count = 1) =>
  h(
    "li",
    null,
    h("span", { role: "img", "aria-label": words }, face),
    count > 1 && h("b", { class: "copies" }, `× ${count}`),
  );

/** @type {(title: string, items: HTMLElement[]) => HTMLElement} */
const gallery = (title, items) =>
  h(
    "section",
    null,
    h("h3", null, title),
    items.length > 0 ? h("ul", { class: "gallery" }, items) : h("p", { class: "muted" }, "None."),
  );

/** @param {string[]} cards */
function tallyOf(cards) {
  /** @type {Tally} */
  const tally = {};
  for (const card of cards) tally[card] = (tally[card] ?? 0) + 1;
  return tally;
}

/** @param {Tally} tally */
export const cardsIn = (tally) => Object.entries(tally).flatMap(([card, count]) => Array(count).fill(card));

/** @type {(catalogue: Catalogue, title: string, cards: string[]) => HTMLElement} */
function sorted(catalogue, title, cards) {
  const tally = Object.entries(tallyOf(cards.toSorted(byRank(catalogue))));
  const items = tally.map(([id, count]) => copies(cardFace(catalogue, id), cardWords(catalogue, id), count));
  return gallery(`${title}: ${plural(cards.length, "card")}`, items);
}

/** @type {(catalogue: Catalogue, title: string, cards: string[]) => HTMLElement} */
const inOrder = (catalogue, title, cards) =>
  gallery(
    title,
    cards.map((id) => copies(cardFace(catalogue, id), cardWords(catalogue, id))),
  );

/** @type {(face: Node, ...notes: Children[]) => HTMLElement} */
const closeUp = (face, ...notes) => h("div", { class: "close-up" }, face, h("div", null, ...notes));

/** @type {(mark: Node, text: string) => HTMLElement} */
const note = (mark, text) => h("p", { class: "note" }, h("span", { "aria-hidden": true }, mark), text);

/** @type {(catalogue: Catalogue, id: string) => void} */
export function lookAtCard(catalogue, id) {
  const { name, strength, cost, wealth, text, family } = catalogue.cards[id];
  const notes = [
    strength !== null && note(badge("strength", strength), `Strength ${strength}.`),
    cost !== null && note(badge("purse", cost), `Costs ${cost} wealth to bribe.`),
    note(amount("skull", wealth), `Gives ${wealth} wealth if you commit it, or kill it in the group.`),
    text && h("p", null, text),
    family &&
      h("p", { class: "muted" }, `Its colour marks the ${family} family: cards that work well together.`),
  ];
  open(name, "", closeUp(cardFace(catalogue, id), notes));
}

/** What each term of the King's sum is. @param {Scene} scene */
function kingTerms({ host: { catalogue }, view }) {
  const { weakness, ruler } = view.throne;
  const { per_player, per_challenger, most_retinue, garrison, garrison_after, alarm, most_weakness } =
    catalogue.figures;
  return [
    ruler === null && per_player > 0 && `Retinue: ${per_player} for each player.`,
    ruler !== null &&
      per_challenger > 0 &&
      `Retinue: ${per_challenger} for each player still in, beyond two, up to ${most_retinue}.`,
    garrison > 0 &&
      `Garrison: a ruler’s King gains ${garrison} for each round after round ${garrison_after}. ${garrisonNow(catalogue, view)}`,
    `Weakness: ${weakness} of ${most_weakness} tokens. Each takes 1 from his strength.`,
    "To take the throne, an army must reach it with more strength than he has.",
    alarm && "An army that loses to him raises the alarm: guards return to every empty post.",
  ].map((text) => text && h("p", { class: "muted" }, text));
}

/** @param {Scene} scene */
export function lookAtThrone(scene) {
  const { catalogue } = scene.host;
  const army = scene.previews?.army;
  const sums = sumsOf(scene);
  if (army) sums.push({ name: "Army", emblem: "hand", parts: army.parts });
  const drawn = sums.map((sum) => h("span", { role: "img", "aria-label": sumWords(sum) }, drawSum(sum)));
  const notes = [h("div", { class: "sums" }, drawn), kingTerms(scene)];
  const { king } = scene.view.throne;
  if (king) {
    const face = h(
      "span",
      { role: "img", "aria-label": kingWords(catalogue, king) },
      kingFace(catalogue, king),
    );
    return open("The throne", "wide", closeUp(face, ...notes));
  }
  const faces = possibleKings(catalogue, scene.view).map((id) =>
    copies(kingFace(catalogue, id), kingWords(catalogue, id)),
  );
  open(
    "The throne",
    "wide",
    h("div", { class: "notes" }, ...notes),
    gallery("The King lies face down. He is one of these", faces),
  );
}

/** @type {(scene: Scene, seat: number) => void} */
export function lookAtPlayer({ host: { catalogue, name }, view }, seat) {
  const { king, hand, unseen, discard } = view.players[seat];
  const deck = cardsIn(unseen);
  for (const card of hand ?? []) deck.splice(deck.indexOf(card), 1);
  const order = view.order?.decks[seat];
  open(
    name(seat),
    "wide",
    order
      ? inOrder(catalogue, "Deck, top card first", order)
      : sorted(catalogue, hand ? "Deck, in no order" : "Hand and deck together", deck),
    sorted(catalogue, "Discard pile", discard),
    hand && seat !== view.seat && sorted(catalogue, "Hand", hand),
    king && gallery("King", [copies(kingFace(catalogue, king), kingWords(catalogue, king))]),
  );
}

/** @type {(host: Scene["host"], seat: number, id: string) => void} */
export function lookAtOwnKing({ catalogue, isYou, name }, seat, id) {
  const secret = h(
    "p",
    { class: "muted" },
    "If you take the throne, he defends it. Nobody else sees him until an army reaches him.",
  );
  const shown = closeUp(
    kingFace(catalogue, id),
    h("p", null, kingWords(catalogue, id)),
    isYou(seat) && secret,
  );
  open(isYou(seat) ? "Your King" : `${name(seat)}’s King`, "", shown);
}

/** @param {Scene} scene */
export function lookAtDeath({ host, view }) {
  open("The death pile", "wide", sorted(host.catalogue, "Out of the game", cardsIn(view.death)));
}

/** @param {Scene} scene */
export function lookAtPile({ host: { catalogue }, view: { pile, order } }) {
  if (order) return open("The draw pile", "wide", inOrder(catalogue, "Top card first", order.pile));
  const under = pile.under.length > 0 && inOrder(catalogue, "Cleared by Spies, and last to come", pile.under);
  open("The draw pile", "wide", sorted(catalogue, "In no order", cardsIn(pile.unseen)), under);
}

/** @param {Scene} scene */
export function lookAtBank({ host, view }) {
  const notes = /** @type {const} */ (["senior", "apprentice"]).map((guard) => {
    const { name, odd, even, wealth } = host.catalogue.guards[guard];
    const strength = odd === even ? odd : `${odd} on an odd roll and ${even} on an even one`;
    return note(
      sign(guard),
      `${plural(view.bank[guard], name)}. Each has strength ${strength}, and gives ${wealth} wealth.`,
    );
  });
  const summons = `a guard movement card${host.catalogue.figures.alarm ? " or the alarm" : ""}`;
  const wait = `Beaten guards wait here until ${summons} brings them back.`;
  open("The bank", "", notes, h("p", { class: "muted" }, wait));
}

/** @type {(scene: Scene, stack: "treasures" | "guard_cards") => void} */
export function lookAtStack({ host: { catalogue }, view }, stack) {
  const [title, face] =
    stack === "treasures" ? ["Treasures", treasureFace] : ["Guard movement cards", guardCardFace];
  const used = tallyOf(view[stack].used);
  const items = (/** @type {(id: string, copies: number) => number} */ count) =>
    Object.entries(catalogue[stack])
      .filter(([id, printed]) => count(id, printed.copies) > 0)
      .map(([id, { name, text, copies: all }]) =>
        copies(face(catalogue, id), `${name}. ${text}`, count(id, all)),
      );
  const waiting = items((id, all) => all - (used[id] ?? 0));
  open(
    title,
    "wide",
    gallery("Still to come, in no order", waiting),
    gallery(
      "Used",
      items((id) => used[id] ?? 0),
    ),
  );
}
