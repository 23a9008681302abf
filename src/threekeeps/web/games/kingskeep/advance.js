/**
 * Keeps the drawn view in step with events while they are animated. It only moves what an event says has
 * moved, and decides nothing: the server's own view is drawn as soon as the events are over.
 */

import { beside } from "./spaces.js";

/** @import {Event, PlayerView, View} from "./wire.js" */

/** An attack's roll until the die has landed. */
export const NOT_ROLLED = -1;

/** @type {(list: string[], item: string) => void} */
function remove(list, item) {
  if (list.includes(item)) list.splice(list.indexOf(item), 1);
}

/** @type {(player: PlayerView, cards: string[]) => void} */
function leaveHand(player, cards) {
  player.hand_count -= cards.length;
  for (const card of cards) if (player.hand) remove(player.hand, card);
}

/** @type {(view: View, player: PlayerView, cards: string[]) => void} */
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

/**
 * @template {Event["type"]} T
 * @typedef {(view: View, event: Event & {type: T}, player: PlayerView) => void} Change
 */

/** @type {Change<"turn" | "challenge">} */
function beginTurn(view, { seat }) {
  view.to_act = seat;
}

/** @type {Change<"bribe" | "take">} */
function gainCard(view, { slot, card }, player) {
  view.group[slot] = "";
  player.discard.push(card);
}

/** @type {Change<"enter" | "move">} */
function step({ attack }, { at }) {
  if (!attack) return;
  attack.at = at;
  attack.path.push(at);
}

/** @type {(view: View, guard: string, at: string) => void} */
function sendToBank(view, guard, at) {
  remove(spacesOf(view, guard), at);
  view.bank[guard] += 1;
}

/** @type {(view: View, guard: string, at: string) => void} */
function bringFromBank(view, guard, at) {
  spacesOf(view, guard).push(at);
  view.bank[guard] -= 1;
}

/** @type {{[T in Event["type"]]?: Change<T>}} */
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
  dismiss(view, { cards }, player) {
    leaveHand(player, cards);
    for (const card of cards) bury(view, card);
  },
  // The called cards wait in the hand, which the attack that follows will play.
  call(_, { cards }, player) {
    for (const card of cards) remove(player.discard, card);
    player.hand?.push(...cards);
    player.hand_count += cards.length;
  },
  discard(view, { cards }, player) {
    leaveHand(player, cards);
    player.discard.push(...view.played.splice(0), ...cards);
    Object.assign(view, { attack: null, phase: "turn" });
  },
  shuffle: (_, { count }, player) => Object.assign(player, { deck_count: count, discard: [] }),
  draw(_, { count, cards }, player) {
    player.hand = player.hand && cards && [...player.hand, ...cards];
    player.hand_count += count;
    player.deck_count -= count;
  },
  attack(view, { army, strength }, player) {
    playCards(view, player, army);
    const allowances = { rerolls: 0, shots: 0, volleys: 0, sidesteps: null };
    view.attack = {
      army: [...army],
      strength,
      full_strength: strength,
      roll: NOT_ROLLED,
      at: null,
      path: [],
      wins: 0,
      ...allowances,
    };
  },
  lookout: (view, { roll }) => Object.assign(view, { lookout: roll }),
  decline: (view) => Object.assign(view, { lookout: null }),
  entry_roll(view, { roll }) {
    Object.assign(view.attack ?? {}, { roll });
    view.lookout = null;
  },
  enter: step,
  move: step,
  battle: ({ attack }, { left }) => Object.assign(attack ?? {}, { strength: left }),
  shoot: (view, { target, at }) => sendToBank(view, target, at),
  defeat: (view, { guard, at }) => sendToBank(view, guard, at),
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
  reinforce(view, { seniors, apprentices }) {
    for (const at of seniors) bringFromBank(view, "senior", at);
    for (const at of apprentices) bringFromBank(view, "apprentice", at);
  },
  lift: (view, { at }) => Object.assign(view, { lifted: at }),
  place(view, { from, at, guard }) {
    if (from) sendToBank(view, guard, from);
    bringFromBank(view, guard, at);
    view.lifted = null;
  },
  crown(view, { seat, overthrown, garrison, retinue }, player) {
    if (overthrown !== null) view.players[overthrown].out = true;
    player.discard.push(...view.played.splice(0));
    view.throne = { king: player.king, face_up: false, weakness: 0, ruler: seat, retinue, garrison };
    view.attack = null;
  },
};

/** Makes an event's change, and returns the wealth that it gave its seat. @type {(view: View, event: Event) => number} */
export function advance(view, event) {
  if (event.seat === null) return 0;
  const player = view.players[event.seat];
  const gain = ("wealth" in event ? event.wealth : 0) - ("cost" in event ? event.cost : 0);
  player.wealth += gain;
  /** @type {Change<Event["type"]> | undefined} */ (CHANGES[event.type])?.(view, event, player);
  return gain;
}
