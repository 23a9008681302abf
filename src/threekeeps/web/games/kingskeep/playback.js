/** How each event looks as it happens. `apply` is the moment when the table itself changes. */

import { h } from "../../shell/dom.js";
import { armyPoint } from "./board.js";
import { cardBack, cardFace, guardCardFace, kingFace, treasureFace } from "./cards.js";
import { seatBanner, sign } from "./pictures.js";
import { nearSeat } from "./rows.js";
import { beside, gateOf, guardOn, pointOf } from "./spaces.js";

/** @import {Sound} from "../../shell/types.js" */
/** @import {Effects} from "./effects.js" */
/** @import {GameEvent, Host, View} from "./types.js" */

/**
 * @typedef {object} Cue
 * @property {GameEvent} event
 * @property {View} view
 * @property {Host} host
 * @property {Effects} fx
 * @property {() => void} apply
 * @typedef {(cue: Cue) => Promise<void>} Act
 */

/** The player knows what they have just done. Another's deed needs time to be read. @param {Cue} cue */
const isOwn = ({ event, view }) => event.seat === view.seat;

/** @type {(cue: Cue, ms: number) => Promise<void>} */
const linger = (cue, ms) => (isOwn(cue) ? Promise.resolve() : cue.host.pause(ms));

/** The cards of the acting seat that lie in the lower row. @type {(cue: Cue, card?: string) => HTMLElement[]} */
function held({ event, view, fx }, card) {
  if (event.seat !== nearSeat(view)) return [];
  return [
    ...fx.root.querySelectorAll(`.lower ${card ? `[data-card="${card}"]` : "li > :first-child"}`),
  ].filter((each) => each instanceof HTMLElement);
}

/** Where a card that leaves a hand starts from. Another's is first shown in the middle. @type {(cue: Cue, card: string) => (DOMRect | undefined)[]} */
function outOfHand(cue, card) {
  const { fx, event } = cue;
  const own = fx.box(held(cue, card).at(-1));
  const shown = fx.box(fx.showcase());
  return own ? [own] : [fx.box(`seat ${event.seat}`), shown, shown];
}

/** @type {(cue: Cue, card: string, from: (DOMRect | undefined)[], to: string) => Promise<void>} */
function sendCard({ fx, host, apply }, card, from, to) {
  apply();
  host.sound("card");
  return fx.fly(cardFace(host.catalogue, card), [...from, fx.box(to)], from.length > 1 ? 1200 : 480);
}

/** @type {(to: (cue: Cue) => string) => Act} */
const fromGroup = (to) => async (cue) => {
  const { fx, event } = cue;
  const slot = `slot ${event.slot}`;
  const from = fx.box(slot);
  if (!isOwn(cue)) {
    const raised = "translateY(-8%) scale(1.14)";
    await fx.move(fx.spot(slot), { transform: ["none", raised, raised, raised], zIndex: [3, 3] }, 560);
  }
  await sendCard(cue, event.card, [from], to(cue));
};

/** @type {Act} */
async function beginTurn(cue) {
  cue.apply();
  if (isOwn(cue)) cue.host.sound("tap");
  await linger(cue, 200);
}

/** @type {Act} */
async function march({ event, view, fx, host, apply }) {
  const from = event.from ? armyPoint(view, event.from) : gateOf(event.at);
  apply();
  host.sound("step");
  await fx.slide(fx.spot("army"), from, armyPoint(view, event.at), 360);
}

/** @type {Act} */
async function sendToBank({ event, view, fx, host, apply }) {
  const guard = guardOn(view, event.at) ?? "apprentice";
  const from = fx.box(fx.guard(event.at));
  if (event.type === "shoot") await fx.fly(sign("bow"), [fx.box("army"), from], 260);
  apply();
  host.sound("place");
  await fx.fly(sign(guard), [from, fx.box(`bank ${guard}`)], 420);
}

/** @type {(cue: Cue, thing: HTMLElement, from: string, ms: number) => Promise<void>} */
function turnUp({ fx, host, apply }, thing, from, ms) {
  apply();
  host.sound("card");
  return fx.holdUp(thing, () => host.pause(ms), fx.box(from));
}

/** @type {Record<string, Act>} */
const ACTS = {
  turn: beginTurn,
  challenge: beginTurn,
  async round({ fx, apply }) {
    const from = fx.box(fx.root.querySelector(".honour"));
    apply();
    await fx.arrive(fx.root.querySelector(".honour"), from, 320);
  },
  async mine(cue) {
    const { fx, event } = cue;
    const miners = [...new Set(event.cards)].flatMap((card) => held(cue, card));
    const coins = miners.map((miner) =>
      fx.fly(sign("coin"), [coinOn(fx.box(miner)), fx.box(`wealth ${event.seat}`)], 380),
    );
    await Promise.all(coins);
    cue.apply();
    await linger(cue, 320);
  },
  open_chest: (cue) => turnUp(cue, treasureFace(cue.host.catalogue, cue.event.treasure), "treasures", 1200),
  async clear_group(cue) {
    const { fx, event, host } = cue;
    await linger(cue, 300);
    const boxes = event.cards.map((/** @type {string} */ _, /** @type {number} */ slot) =>
      fx.box(`slot ${slot}`),
    );
    cue.apply();
    host.sound("card");
    await Promise.all(
      boxes.map((/** @type {DOMRect} */ box, /** @type {number} */ slot) =>
        fx.fly(cardFace(host.catalogue, event.cards[slot]), [box, fx.box("pile")], 340),
      ),
    );
  },
  async refill({ fx, event, apply }) {
    apply();
    await fx.arrive(fx.spot(`slot ${event.slot}`), fx.box("pile"), 200);
  },
  kill: fromGroup(() => "death"),
  bribe: fromGroup(({ event }) => `discard ${event.seat}`),
  take: fromGroup(({ event }) => `discard ${event.seat}`),
  commit: (cue) => sendCard(cue, cue.event.card, outOfHand(cue, cue.event.card), "death"),
  async discard(cue) {
    const { fx, event } = cue;
    const pile = fx.box(`discard ${event.seat}`);
    const cards = held(cue).map((card) => ({ box: fx.box(card), ghost: card.querySelector(".face") }));
    cue.apply();
    await Promise.all(
      cards.map(({ box, ghost }) => ghost instanceof HTMLElement && fx.fly(ghost, [box, pile], 280)),
    );
  },
  async shuffle({ fx, event, apply }) {
    apply();
    fx.fly(cardBack(), [fx.box(`discard ${event.seat}`), fx.box(`deck ${event.seat}`)], 300);
  },
  async draw(cue) {
    const { fx, event, host } = cue;
    cue.apply();
    const fresh = event.cards
      ? [...new Set(event.cards)].flatMap((card) =>
          held(cue, card).slice(-event.cards.filter((/** @type {string} */ each) => each === card).length),
        )
      : held(cue).slice(-event.count);
    if (fresh.length > 0) host.sound("card");
    const deck = fx.box("own deck") ?? fx.box(`deck ${event.seat}`);
    await Promise.all(fresh.map((card, index) => fx.arrive(card, deck, 220, index * 30)));
  },
  async attack(cue) {
    const { fx, event } = cue;
    cue.apply();
    const army = [...fx.root.querySelectorAll('[data-spot^="army "]')];
    await Promise.all(
      army.map((card, index) => fx.arrive(card, fx.box(`seat ${event.seat}`), 300, index * 50)),
    );
    await linger(cue, 350);
  },
  entry_roll: ({ fx, event, apply }) => fx.roll(event.roll).then(apply),
  enter: march,
  move: march,
  async battle({ fx, event, view, apply }) {
    const { guards, at } = event;
    const strongest = guards.some((/** @type {string} */ space) => guardOn(view, space) === "senior")
      ? "senior"
      : "apprentice";
    const lunge = (/** @type {string} */ space) => {
      const [x, y] = pointOf(at).map((value, axis) => (value - pointOf(space)[axis]) * 0.9);
      return fx.move(
        fx.guard(space),
        { transform: ["none", `translate(${x}%, ${y}%) scale(1.15)`, "none"] },
        260,
      );
    };
    fx.board.watch(at, guards);
    await fx.clash(event, seatBanner(event.seat), sign(strongest), () => Promise.all(guards.map(lunge)));
    apply();
  },
  shoot: sendToBank,
  defeat: sendToBank,
  async retreat(cue) {
    const { fx, event } = cue;
    await fx.move(fx.spot("army"), { opacity: [1, 0], transform: ["none", "rotate(-70deg) scale(.6)"] }, 320);
    if (event.card) await sendCard(cue, event.card, outOfHand(cue, event.card), "death");
    else cue.apply();
    await linger(cue, 300);
  },
  async reveal(cue) {
    await cue.fx.move(cue.fx.spot("king"), { transform: ["none", "scaleX(0)"] }, 200);
    await turnUp(cue, kingFace(cue.host.catalogue, cue.event.king), "king", 1500);
  },
  async king_fight({ fx, event, apply }) {
    await fx.clash(event, seatBanner(event.seat), sign("crown"), () => fx.pulse(fx.spot("army"), 700));
    apply();
  },
  async weakness({ fx, event, apply }) {
    apply();
    const tokens = [...fx.root.querySelectorAll(".socket img")].slice(event.weakness - event.added);
    await Promise.all(
      tokens.map((token) => fx.move(token, { transform: ["scale(5)", "none"], opacity: [0, 1] }, 500)),
    );
  },
  guard_card: (cue) => turnUp(cue, guardCardFace(cue.host.catalogue, cue.event.card), "orders", 1000),
  async rotate({ fx, event, view, host, apply }) {
    apply();
    host.sound("step");
    const ring = [...view.seniors, ...view.apprentices].filter((space) => space[0] === event.ring[0]);
    await Promise.all(
      ring.map((space) =>
        fx.slide(fx.guard(space), pointOf(beside(space, -event.step)), pointOf(space), 560),
      ),
    );
  },
  async place(cue) {
    const { fx, event } = cue;
    const from = fx.box(event.from ? fx.guard(event.from) : `bank ${event.guard}`);
    cue.apply();
    await fx.arrive(fx.guard(event.at), from, 460);
    cue.host.sound("place");
    await linger(cue, 200);
  },
  async crown({ fx, event, host, apply }) {
    apply();
    host.sound("win");
    const plate = h(
      "div",
      { class: "proclamation" },
      sign("crown"),
      h("strong", null, host.name(event.seat)),
      "takes the throne",
    );
    await fx.holdUp(plate, () => host.pause(1500));
  },
};

/** A coin's worth of the middle of a card. @param {DOMRect | undefined} card */
const coinOn = (card) =>
  card &&
  new DOMRect(card.x + card.width * 0.35, card.y + card.width * 0.3, card.width * 0.3, card.width * 0.3);

/** Events with nothing to move are given a moment to be read. @type {Act} */
export async function perform(cue) {
  if (cue.event.type in ACTS) return ACTS[cue.event.type](cue);
  cue.apply();
  return linger(cue, cue.event.type === "lift" ? 250 : 550);
}

/** @type {[string, Sound][]} The weightiest first. */
const SOUNDS = [
  ["crown", "win"],
  ["retreat", "break"],
  ["battle", "hit"],
  ["entry_roll", "dice"],
  ["move", "step"],
  ["place", "place"],
  ["bribe", "coin"],
  ["draw", "card"],
];

/** When nothing may move, a whole move is over at once and gets one sound. @type {(events: Cue["event"][], host: Cue["host"]) => void} */
export function sumUp(events, host) {
  const [, sound] = SOUNDS.find(([type]) => events.some((event) => event.type === type)) ?? [];
  host.sound(sound ?? "tap");
}
