/** The choices of an attack. Each has a price, which covers all that follows before the player is asked again. */

import { h, plural } from "../../shell/dom.js";
import { control } from "./buttons.js";
import { arrow, sign } from "./pictures.js";
import { offerOf } from "./scene.js";
import { bearing, beside, compassPoint, gateOf, guardOn, pointOf, spaceName } from "./spaces.js";
import { bestMarch, odds, range, VERDICTS } from "./sums.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Action} from "../../shell/contract.js" */
/** @import {Offer, Scene} from "./scene.js" */
/** @import {BattlePreview, March, Price, StepPreview, Verdict, View} from "./wire.js" */

/** @typedef {{mood: Verdict | "unsure", cause: string, result: string}} Outcome */

const AT_THE_THRONE = { ...VERDICTS, win: "The throne is yours" };

/** The way from the army to a space, in degrees, or null if it stands there. @type {(view: View, at: string | undefined) => number | null} */
export function heading({ attack }, at) {
  if (!at || at === attack?.at) return null;
  return bearing(attack?.at ? pointOf(attack.at) : gateOf(at), pointOf(at));
}

/** @param {BattlePreview} battle */
const guardTotal = ({ odd, even }) => range(odd, even, " or ");

/** @type {(price: Price) => Verdict} */
const verdictOfAll = ({ verdict, king }) => (king && verdict !== "lose" ? king.verdict : verdict);

/** @type {(price: Price, next?: StepPreview) => Outcome} */
function outcomeOf(price, next) {
  const { battles, king, verdict, retreat } = price;
  const mood = verdictOfAll(price);
  const last = battles.at(-1);
  if (king && verdict === "win")
    return { mood, cause: `You ${odds(king, "–", "v King")}`, result: AT_THE_THRONE[mood] };
  if (!last) {
    // The player is asked again before any battle, so one that lies ahead has no result yet.
    if (!next?.battle) return { mood: "unsure", cause: "No battle", result: "You choose again" };
    const guards = `Guards ${guardTotal(next.battle)}`;
    return next.action.type === "defeat"
      ? { mood: "unsure", cause: "Next, if you go on", result: guards }
      : { mood: "unsure", cause: guards, result: "You may shoot first" };
  }
  const cause =
    battles.length > 2
      ? plural(battles.length, "battle")
      : `Guards ${battles.map(guardTotal).join(", then ")}`;
  if (last.left_odd === null)
    return { mood, cause, result: retreat?.card ? "Beaten: lose a card" : "You are beaten" };
  if (last.left_even === null)
    return { mood, cause, result: king ? "You may be beaten" : `${last.left_odd} left, or beaten` };
  return { mood, cause, result: `${range(last.left_even, last.left_odd, " or ")} left` };
}

/** @type {(scene: Scene, guards: string[]) => string} */
function guardNames({ view, host }, guards) {
  const counted = Object.entries(host.catalogue.guards).flatMap(([id, { name }]) => {
    const count = guards.filter((space) => guardOn(view, space) === id).length;
    return count > 0 ? [plural(count, name)] : [];
  });
  return counted.join(" and ");
}

/** A whole price, for a screen reader and a tooltip. @type {(scene: Scene, price: Price, next?: StepPreview) => string} */
function priceWords(scene, price, next) {
  const { battles, king, wealth } = price;
  const left = (/** @type {number | null} */ strength) =>
    strength === null ? "you are beaten" : `${strength} left`;
  const sentences = battles.map((leg) => {
    const ends = [...new Set([left(leg.left_odd), left(leg.left_even)])].join(" or ");
    return `On ${spaceName(leg.at)}, ${guardNames(scene, leg.guards)}, ${guardTotal(leg)} strong: ${ends}.`;
  });
  if (king)
    sentences.push(`Then the King, your ${odds(king, " to ")}. ${AT_THE_THRONE[verdictOfAll(price)]}.`);
  if (king && king.verdict !== "win" && scene.host.catalogue.figures.alarm)
    sentences.push("Losing to him brings the guards back.");
  if (sentences.length === 0) {
    sentences.push(next?.battle ? "No battle yet." : "No battle.");
    if (next?.battle && next.at)
      sentences.push(`Next, on ${spaceName(next.at)}, guards ${guardTotal(next.battle)} strong.`);
  }
  if (price.verdict !== "win" && price.retreat?.card)
    sentences.push(
      `If beaten, you leave your ${scene.host.catalogue.cards[price.retreat.card].name} in the death pile.`,
    );
  if (wealth > 0) sentences.push(`Gains ${wealth} wealth.`);
  return sentences.join(" ");
}

/** @type {(from: string, to: string) => string} */
function direction(from, to) {
  if (to === beside(from, 1)) return "Clockwise";
  return to === beside(from, -1) ? "Anticlockwise" : "Inward";
}

/** What a step is called, and where it happens. @type {(view: View, step: StepPreview) => [string, string]} */
function titles(view, { action: { type, at }, price }) {
  const here = view.attack?.at ?? "";
  const space = String(at ?? here);
  const last = price.path.at(-1);
  const place = `${spaceName(space)}${last && last !== space ? ` to ${spaceName(last)}` : ""}`;
  if (type === "enter") return [`${compassPoint(space)} gate`, place];
  if (type === "move") return [direction(here, space), place];
  if (type === "fight") return [view.phase === "march" ? "Battle again" : "Battle", place];
  const guard = guardOn(view, space) === "senior" ? "Senior" : "Apprentice";
  return [`${type === "shoot" ? "Shoot" : "Defeat"} ${guard}`, place];
}

/** @type {(price: Price) => import("./scene.js").Route} */
const routeOf = ({ path, battles: [first] }) => ({
  path,
  at: first?.at ?? null,
  guards: first?.guards ?? [],
});

/** @type {(scene: Scene, step: StepPreview) => Offer} */
export function stepOffer(scene, step) {
  const action = /** @type {Action} */ (step.action);
  const [title, place] = titles(scene.view, step);
  return offerOf(action, title, `${title}, ${place}. ${priceWords(scene, step.price, step)}`, {
    space: action.at ?? scene.view.attack?.at,
    route: routeOf(step.price),
  });
}

/** The steps that happen on the board, which leaves out a new roll and a retreat. @param {Scene} scene */
export const boardSteps = ({ previews }) => previews?.steps.filter((step) => step.at) ?? [];

/** The best march, if it is sure to arrive and saves a press. @param {Scene} scene */
export function offeredMarch(scene) {
  const best = bestMarch(scene);
  return !scene.scripted && best?.price.verdict === "win" && best.actions.length > 1 ? best : null;
}

/** @type {(scene: Scene, offer: Offer, parts: {mark: Children, place: string, price: Price, next?: StepPreview}) => HTMLElement} */
function priced(scene, offer, { mark, place, price, next }) {
  const { mood, cause, result } = outcomeOf(price, next);
  const props = {
    class: ["step", scene.picked?.offers[0]?.key === offer.key && "picked"],
    title: offer.words,
    onpointerenter: () => scene.light(offer),
    onpointerleave: () => scene.light(null),
    onfocus: () => scene.light(offer),
    onblur: () => scene.light(null),
  };
  return control(
    scene,
    offer,
    props,
    mark,
    h("span", { class: "where" }, h("b", null, offer.verb), h("small", null, place)),
    price.wealth > 0 && h("span", { class: "takings" }, sign("coin"), `+${price.wealth}`),
    h("span", { class: ["outcome", mood] }, h("small", null, cause), h("b", null, result)),
  );
}

/** @type {(scene: Scene, step: StepPreview) => HTMLElement} */
export function stepButton(scene, step) {
  const { view } = scene;
  const offer = stepOffer(scene, step);
  const [{ type, at }] = offer.actions;
  const degrees = heading(view, at);
  const pointer = degrees !== null && arrow(degrees);
  const target = (type === "shoot" || type === "defeat") && guardOn(view, at);
  const mark = target
    ? h("span", { class: "way target" }, sign(target), pointer && h("span", { class: "which" }, pointer))
    : h("span", { class: "way" }, pointer || sign("swords"));
  return priced(scene, offer, { mark, place: titles(view, step)[1], price: step.price, next: step });
}

/** @type {(scene: Scene, march: March) => HTMLElement} */
export function marchButton(scene, { actions, price }) {
  const [first] = /** @type {Action[]} */ (actions);
  const gate = first.type === "enter" && compassPoint(first.at).toLowerCase();
  const place = [gate, price.battles.length > 0 ? plural(price.battles.length, "battle") : "no battle"]
    .filter(Boolean)
    .join(", ");
  const offer = {
    key: "march",
    actions: /** @type {Action[]} */ (actions),
    verb: "March on the King",
    words: `March on the King by the cheapest way: ${place}. ${priceWords(scene, price)}`,
    route: routeOf(price),
  };
  return priced(scene, offer, { mark: h("span", { class: "way target" }, sign("crown")), place, price });
}

/** The short price that hangs on a space of the board: what the guards take, or a crown for the King. @param {StepPreview} step */
export function priceTag({ price, battle }) {
  const { king } = price;
  const battles = price.battles.length === 0 && battle ? [battle] : price.battles;
  const sum = (/** @type {"odd" | "even"} */ roll) => battles.reduce((all, leg) => all + leg[roll], 0);
  const mark = king ? sign("crown") : range(sum("odd"), sum("even"), "/");
  return h("span", { class: ["price-tag", outcomeOf(price).mood] }, mark);
}
