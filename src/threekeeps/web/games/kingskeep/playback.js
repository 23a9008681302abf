/**
 * How each event looks as it happens. No move can be made meanwhile, so an animation waits only for what must be read:
 * a piece that is merely on its way to a pile flies on while the next event begins.
 */

import { h } from "../../shell/dom.js";
import { armyPoint } from "./board.js";
import { cardBack, cardFace, guardCardFace, kingFace, treasureFace } from "./cards.js";
import { seatBanner, sign } from "./pictures.js";
import { nearSeat } from "./scene.js";
import { beside, gateOf, guardOn, pointOf } from "./spaces.js";
import { drawSum, sumsOfFight } from "./sums.js";

/** @import {Sound} from "../../shell/contract.js" */
/** @import {Effects} from "./effects.js" */
/** @import {Host} from "./scene.js" */
/** @import {Event, View} from "./wire.js" */

/**
 * @template {Event["type"]} [T=Event["type"]]
 * @typedef {object} Cue
 * @property {Event & {type: T}} event
 * @property {View} view
 * @property {Host} host
 * @property {Effects} fx
 * @property {() => void} apply Makes the event's change on the table.
 */

/** @param {Cue} cue */
const isOwn = ({ event, view }) => event.seat === view.seat;

/** A pause in which to read another's move. Players know their own. @type {(cue: Cue, ms: number) => Promise<void>} */
const linger = (cue, ms) => (isOwn(cue) ? Promise.resolve() : cue.fx.pause(ms));

/** The cards of the acting seat that lie in the lower row. @type {(cue: Cue, card?: string) => Element[]} */
function held({ event, view, fx }, card) {
  if (event.seat !== nearSeat(view)) return [];
  return [...fx.root.querySelectorAll(`.lower ${card ? `[data-card="${card}"]` : ".playing-card"}`)];
}

/** Cards leave a hand for the death pile. Another's are first shown over the fortress. @type {(cue: Cue, cards: string[]) => Promise<void>} */
async function bury(cue, cards) {
  const { fx, event, host } = cue;
  const own = held(cue, cards[0]).map((card) => fx.box(card));
  const shown = fx.box(fx.showcase);
  cue.apply();
  host.sound("card");
  for (const [n, card] of cards.entries()) {
    const from = own.length > 0 ? [own.at(-1 - n) ?? own[0]] : [fx.box(`seat ${event.seat}`), shown, shown];
    fx.fly(cardFace(host.catalogue, card), [...from, fx.box("death")], own.length > 0 ? 420 : 900, n * 140);
  }
  await fx.pause(own.length > 0 ? 200 : 650);
}

/** @param {Cue<"kill" | "bribe" | "take">} cue */
async function leaveGroup(cue) {
  const { fx, event, host } = cue;
  const slot = fx.spot(`slot ${event.slot}`);
  const from = fx.box(slot);
  if (!isOwn(cue)) {
    const raised = "translateY(-6%) scale(1.08)";
    await fx.move(slot, { transform: ["none", raised, raised, raised], zIndex: [3, 3] }, 420);
  }
  cue.apply();
  host.sound("card");
  const to =
    fx.box(event.type === "kill" ? "death" : `discard ${event.seat}`) ?? fx.box(`seat ${event.seat}`);
  fx.fly(cardFace(host.catalogue, event.card), [from, to], 420);
  await fx.pause(200);
}

/** @param {Cue} cue */
async function beginTurn(cue) {
  cue.apply();
  if (isOwn(cue)) cue.host.sound("tap");
  await linger(cue, 150);
}

/** @param {Cue<"enter" | "move">} cue */
async function march({ event, view, fx, host, apply }) {
  const from = "from" in event ? armyPoint(view, event.from) : gateOf(event.at);
  apply();
  host.sound("step");
  await fx.slide(fx.spot("army"), from, armyPoint(view, event.at), 240);
}

/** @param {Cue<"shoot" | "defeat">} cue */
async function sendToBank({ event, view, fx, host, apply }) {
  const guard = guardOn(view, event.at) ?? "apprentice";
  const from = fx.box(fx.guard(event.at));
  if (event.type === "shoot") {
    await fx.fly(sign(guard === "senior" ? "boulder" : "bow"), [fx.box("army"), from], 320);
    host.sound("hit");
  }
  apply();
  host.sound("place");
  fx.fly(sign(guard), [from, fx.box(`bank ${guard}`)], 420);
  await fx.pause(140);
}

/** @type {(cue: Cue, thing: HTMLElement, from: string, ms: number) => Promise<void>} */
function turnUp({ fx, host, apply }, thing, from, ms) {
  apply();
  host.sound("card");
  return fx.holdUp(thing, () => fx.pause(ms), fx.box(from));
}

/** A coin's worth of the middle of a card. @param {DOMRect | undefined} card */
const coinOn = (card) =>
  card &&
  new DOMRect(card.x + card.width * 0.35, card.y + card.width * 0.3, card.width * 0.3, card.width * 0.3);

/** @type {{[T in Event["type"]]?: (cue: Cue<T>) => Promise<unknown>}} */
const ANIMATIONS = {
  turn: beginTurn,
  challenge: beginTurn,
  async round({ fx, apply }) {
    const from = fx.box(fx.root.querySelector(".honour"));
    apply();
    fx.arrive(fx.root.querySelector(".honour"), from, 320);
  },
  async mine(cue) {
    const { fx, event } = cue;
    const miners = [...new Set(event.cards)].flatMap((card) => held(cue, card));
    for (const miner of miners)
      fx.fly(sign("coin"), [coinOn(fx.box(miner)), fx.box(`wealth ${event.seat}`)], 380);
    cue.apply();
    await cue.fx.pause(200);
  },
  open_chest: (cue) => turnUp(cue, treasureFace(cue.host.catalogue, cue.event.treasure), "treasures", 1100),
  async clear_group(cue) {
    const { fx, event, host } = cue;
    await linger(cue, 250);
    const boxes = event.cards.map((_, slot) => fx.box(`slot ${slot}`));
    cue.apply();
    host.sound("card");
    await Promise.all(
      event.cards.map((card, slot) => fx.fly(cardFace(host.catalogue, card), [boxes[slot], fx.pile()], 280)),
    );
  },
  async refill({ fx, event, host, apply }) {
    apply();
    await fx.arrive(fx.spot(`slot ${event.slot}`), fx.pile(), 130);
    host.sound("card");
  },
  kill: leaveGroup,
  bribe: leaveGroup,
  take: leaveGroup,
  commit: (cue) => bury(cue, [cue.event.card]),
  dismiss: (cue) => bury(cue, cue.event.cards),
  async discard(cue) {
    const { fx, event } = cue;
    const pile = fx.box(`discard ${event.seat}`) ?? fx.box(`seat ${event.seat}`);
    const cards = held(cue).map((card) => ({ box: fx.box(card), ghost: card.querySelector(".face") }));
    cue.apply();
    for (const { box, ghost } of cards) if (ghost instanceof HTMLElement) fx.fly(ghost, [box, pile], 280);
    if (cards.length > 0) await fx.pause(120);
  },
  async shuffle({ fx, event, apply }) {
    apply();
    fx.fly(cardBack(), [fx.box(`discard ${event.seat}`), fx.box(`deck ${event.seat}`)], 300);
  },
  async draw(cue) {
    const { fx, event, host } = cue;
    cue.apply();
    const { cards, count, seat } = event;
    const copies = (/** @type {string} */ card) => cards?.filter((each) => each === card).length ?? 0;
    const fresh = cards
      ? [...new Set(cards)].flatMap((card) => held(cue, card).slice(-copies(card)))
      : held(cue).slice(-count);
    if (fresh.length > 0) host.sound("card");
    const deck = fx.box("own deck") ?? fx.box(`seat ${seat}`);
    await Promise.all(fresh.map((card, index) => fx.arrive(card, deck, 180, index * 25)));
  },
  async call(cue) {
    const { fx, event, host } = cue;
    const [pile, shown] = [
      fx.box(`discard ${event.seat}`) ?? fx.box(`seat ${event.seat}`),
      fx.box(fx.showcase),
    ];
    const army = isOwn(cue) ? fx.box(held(cue).at(-1)) : fx.box(`seat ${event.seat}`);
    host.sound("step");
    await Promise.all(
      event.cards.map((card, n) => fx.fly(cardFace(host.catalogue, card), [pile, shown, army], 560, n * 90)),
    );
    cue.apply();
  },
  async attack(cue) {
    const { fx, event } = cue;
    cue.apply();
    const army = [...fx.root.querySelectorAll('[data-spot^="army "]')];
    await Promise.all(
      army.map((card, index) => fx.arrive(card, fx.box(`seat ${event.seat}`), 240, index * 40)),
    );
  },
  lookout: ({ fx, event, apply }) => fx.roll(event.roll).then(apply),
  async entry_roll({ fx, event, view, apply }) {
    // The lookout's roll has been seen already.
    if (view.lookout === null) await fx.roll(event.roll);
    apply();
  },
  enter: march,
  move: march,
  async battle({ fx, event, view, apply }) {
    const { guards, at } = event;
    const strongest = guards.some((space) => guardOn(view, space) === "senior") ? "senior" : "apprentice";
    const lunge = (/** @type {string} */ space) => {
      const [x, y] = pointOf(at).map((value, axis) => (value - pointOf(space)[axis]) * 0.9);
      return fx.move(
        fx.guard(space),
        { transform: ["none", `translate(${x}%, ${y}%) scale(1.15)`, "none"] },
        200,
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
    await fx.move(fx.spot("army"), { opacity: [1, 0], transform: ["none", "rotate(-70deg) scale(.6)"] }, 280);
    if (event.card) return bury(cue, [event.card]);
    cue.apply();
    await linger(cue, 300);
  },
  async reveal(cue) {
    await cue.fx.move(cue.fx.spot("king"), { transform: ["none", "scaleX(0)"] }, 200);
    await turnUp(cue, kingFace(cue.host.catalogue, cue.event.king), "king", 1500);
  },
  async king_fight({ fx, event, apply }) {
    const sums = h("div", { class: "sums" }, sumsOfFight(event, "Army").map(drawSum));
    const blow = () => fx.pulse(fx.spot("army"), 700).then(() => fx.pause(900));
    await fx.clash(event, seatBanner(event.seat), sign("crown"), blow, sums);
    apply();
  },
  async weakness({ fx, event, apply }) {
    apply();
    const tokens = [...fx.root.querySelectorAll(".socket img")].slice(event.weakness - event.added);
    await Promise.all(
      tokens.map((token) => fx.move(token, { transform: ["scale(5)", "none"], opacity: [0, 1] }, 450)),
    );
  },
  guard_card: (cue) =>
    turnUp(cue, guardCardFace(cue.host.catalogue, cue.event.card), "orders", cue.event.idle ? 450 : 700),
  async rotate({ fx, event, view, host, apply }) {
    apply();
    host.sound("step");
    const ring = [...view.seniors, ...view.apprentices].filter((space) => space[0] === event.ring[0]);
    await Promise.all(
      ring.map((space) =>
        fx.slide(fx.guard(space), pointOf(beside(space, -event.step)), pointOf(space), 480),
      ),
    );
  },
  async reinforce({ fx, event, view, host, apply }) {
    apply();
    host.sound("place");
    const posts = [...event.seniors, ...event.apprentices];
    await Promise.all(
      posts.map((space, n) =>
        fx.arrive(fx.guard(space), fx.box(`bank ${guardOn(view, space)}`), 400, (n * 250) / posts.length),
      ),
    );
  },
  async lift(cue) {
    cue.apply();
    await linger(cue, 150);
  },
  async place(cue) {
    const { fx, event } = cue;
    const from = fx.box(event.from ? fx.guard(event.from) : `bank ${event.guard}`);
    cue.apply();
    await fx.arrive(fx.guard(event.at), from, isOwn(cue) ? 220 : 420);
    cue.host.sound("place");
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
      event.garrison > 0 && h("small", null, `with a garrison of ${event.garrison}`),
    );
    await fx.holdUp(plate, () => fx.pause(1500));
  },
};

/** Another's way to the throne is the longest wait of the game, and there is little in it to read. */
const MARCHING = ["call", "attack", "entry_roll", "enter", "move", "shoot", "battle", "defeat", "retreat"];
const RIVALS_TEMPO = 0.65;

/** Events with nothing to move are given a moment to be read. @param {Cue} cue */
export async function perform(cue) {
  cue.fx.tempo = !isOwn(cue) && MARCHING.includes(cue.event.type) ? RIVALS_TEMPO : 1;
  const animation = /** @type {((cue: Cue) => Promise<unknown>) | undefined} */ (ANIMATIONS[cue.event.type]);
  if (animation) return void (await animation(cue));
  cue.apply();
  await linger(cue, 400);
}

/** @type {[Event["type"], Sound][]} The weightiest first. */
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

/** When nothing may move, a whole move is over at once and gets one sound. @type {(events: Event[], host: Host) => void} */
export function playOneSound(events, host) {
  const [, sound] = SOUNDS.find(([type]) => events.some((event) => event.type === type)) ?? [];
  host.sound(sound ?? "tap");
}
