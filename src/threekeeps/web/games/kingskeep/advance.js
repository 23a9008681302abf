/**
 * Keeps the drawn view in step with events while they are animated. It only moves what an event says has
 * moved, and decides nothing: the server's own view is drawn as soon as the events are over.
 */

import { beside } from "./spaces.js";

/** @import {GameEvent, Player, View} from "./types.js" */

/** @type {(list: string[], item: string) => void} */
function remove(list, item) {
  if (list.includes(item)) list.splice(list.indexOf(item), 1);
}

/** @type {(player: Player, cards: string[]) => void} */
function leaveHand(player, cards) {
  player.hand_count -= cards.length;
  for (const card of cards) if (player.hand) remove(player.hand, card);
}

/** @type {(view: View, player: Player, cards: string[]) => void} */
function playCards(view, player, cards) {
  leaveHand(player, cards);
  view.played.push(...cards);
}

/** @type {(view: View, card: string) => void} */
function bury(view, card) {
  view.death[card] = (view.death[card] ?? 0) + 1;
}

/** @type {(view: View, guard: string) => string[]} */
const spacesOf = (view, guard) => (guard === "senior" ? view.seniors : view.apprentices);

/** @type {(stack: View["treasures"], card: string) => void} */
function turnOver(stack, card) {
  if (stack.count === 0) stack.count = stack.used.splice(0).length;
  stack.count -= 1;
  stack.used.push(card);
}

/** @typedef {(view: View, event: GameEvent, player: Player) => void} Change */

/** @type {Change} */
function beginTurn(view, { seat }) {
  view.to_act = seat;
}

/** @type {Change} */
function gainCard(view, { slot, card }, player) {
  view.group[slot] = "";
  player.discard.push(card);
}

/** @type {Change} */
function step({ attack }, { at }) {
  if (!attack) return;
  attack.at = at;
  attack.path.push(at);
}

/** @type {Change} */
function sendToBank(view, { at, guard = "apprentice" }) {
  remove(spacesOf(view, guard), at);
  view.bank[guard === "senior" ? "senior" : "apprentice"] += 1;
}

/** @type {Record<string, Change>} */
const CHANGES = {
  turn: beginTurn,
  challenge: beginTurn,
  round: (view, { seat, round }) => Object.assign(view, { token: seat, round }),
  mine: (view, { cards }, player) => playCards(view, player, cards),
  open_chest(view, { treasure }, player) {
    playCards(view, player, ["spy"]);
    leaveHand(player, ["treasure_chest"]);
    bury(view, "treasure_chest");
    turnOver(view.treasures, treasure);
  },
  clear_group(view, { cards }, player) {
    playCards(view, player, ["spy"]);
    view.group.fill("");
    view.pile.count += cards.length;
  },
  refill(view, { slot, card }) {
    view.group[slot] = card;
    view.pile.count -= 1;
  },
  kill(view, { slot, card, fighters }, player) {
    playCards(view, player, fighters);
    view.group[slot] = "";
    bury(view, card);
  },
  bribe: gainCard,
  take: gainCard,
  commit(view, { card }, player) {
    leaveHand(player, [card]);
    bury(view, card);
  },
  discard(view, { cards }, player) {
    leaveHand(player, cards);
    player.discard.push(...view.played.splice(0), ...cards);
    view.attack = null;
  },
  shuffle: (_, { count }, player) => Object.assign(player, { deck_count: count, discard: [] }),
  draw(_, { count, cards }, player) {
    player.hand = player.hand && cards && [...player.hand, ...cards];
    player.hand_count += count;
    player.deck_count -= count;
  },
  attack(view, { army, strength }, player) {
    playCards(view, player, army);
    view.attack = { army: [...army], strength, roll: null, at: null, path: [] };
  },
  entry_roll: ({ attack }, { roll }) => Object.assign(attack ?? {}, { roll }),
  enter: step,
  move: step,
  battle: ({ attack }, { left }) => Object.assign(attack ?? {}, { strength: left }),
  shoot: sendToBank,
  defeat: sendToBank,
  retreat(view, { card }) {
    view.attack = null;
    if (!card) return;
    remove(view.played, card);
    bury(view, card);
  },
  reveal: ({ throne }, { king }) => Object.assign(throne, { king, face_up: true }),
  king_fight(view, { won }) {
    if (!won) view.attack = null;
  },
  weakness: ({ throne }, { weakness }) => Object.assign(throne, { weakness }),
  guard_card: (view, { card }) => turnOver(view.guard_cards, card),
  rotate(view, { ring, step }) {
    const turned = (/** @type {string} */ space) => (space[0] === ring[0] ? beside(space, step) : space);
    Object.assign(view, { seniors: view.seniors.map(turned), apprentices: view.apprentices.map(turned) });
  },
  lift: (view, { at }) => Object.assign(view, { lifted: at }),
  place(view, { from, at, guard }) {
    if (from) remove(spacesOf(view, guard), from);
    else view.bank[guard === "senior" ? "senior" : "apprentice"] -= 1;
    spacesOf(view, guard).push(at);
    view.lifted = null;
  },
  crown(view, { seat, overthrown }, player) {
    if (overthrown !== null) view.players[overthrown].out = true;
    player.discard.push(...view.played.splice(0));
    view.throne = { king: player.king, face_up: false, weakness: 0, ruler: seat };
    view.attack = null;
  },
};

/** @type {(view: View, event: GameEvent) => void} */
export function advance(view, event) {
  const player = view.players[event.seat];
  if (!player) return;
  player.wealth += (event.wealth ?? 0) - (event.cost ?? 0);
  CHANGES[event.type]?.(view, event, player);
}
