/** The choices of an attack, each with its price: who would fight, their sum, and the strength left. */

import { h, plural } from "../../shell/dom.js";
import { control } from "./buttons.js";
import { amount, arrow, sign } from "./pictures.js";
import { bearing, beside, gateOf, guardOn, pointOf, spaceName } from "./spaces.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {KingOdds, Scene, Step, View} from "./types.js" */
/** @typedef {"win" | "risk" | "lose"} Outlook */

/** "13 to 21", or "16". @param {KingOdds} king */
export const kingRange = ({ least, most }, dash = " to ") =>
  least === most ? `${least}` : `${least}${dash}${most}`;

/** @type {(step: Step) => Outlook} */
function outlook({ battle, king }) {
  const wins = battle
    ? [battle.left_odd !== null, battle.left_even !== null]
    : [!king || king.strength > king.least, !king || king.strength > king.most];
  return wins.every(Boolean) ? "win" : wins.some(Boolean) ? "risk" : "lose";
}

/** The way from the army to an action's space, or null if it stays put. @type {(view: View, step: Step) => number | null} */
export function heading({ attack }, { action: { at } }) {
  if (!at || at === attack?.at) return null;
  return bearing(attack?.at ? pointOf(attack.at) : gateOf(at), pointOf(at));
}

/** @type {(from: string, to: string) => string} */
function way(from, to) {
  if (to === beside(from, 1)) return "Clockwise";
  return to === beside(from, -1) ? "Anticlockwise" : "Inward";
}

/** What a step does, and a line about where it leads. @type {(scene: Scene, step: Step) => [string, string]} */
function titles({ view, host }, { action, at }) {
  const here = view.attack?.at ?? "";
  if (action.type === "enter") return ["Enter", `at ${spaceName(action.at)}`];
  if (action.type === "move") return [way(here, action.at), `to ${spaceName(action.at)}`];
  if (action.type === "fight")
    return [view.phase === "march" ? "Battle again" : "Battle", `here, on ${spaceName(here)}`];
  const { wealth } = host.catalogue.guards[guardOn(view, action.at) ?? "apprentice"];
  const next = at && at !== here ? `, then ${spaceName(at)}` : "";
  return [
    `${action.type === "shoot" ? "Shoot" : "Defeat"} ${spaceName(action.at)}`,
    `+${wealth} wealth${next}`,
  ];
}

/** @type {(step: Step) => {roll: string, total: number, left: number | null}[]} */
function sums({ battle }) {
  if (!battle) return [];
  const odd = { roll: "Odd: sum", total: battle.odd, left: battle.left_odd };
  const even = { roll: "Even: sum", total: battle.even, left: battle.left_even };
  return battle.odd === battle.even ? [{ ...odd, roll: "Sum" }] : [odd, even];
}

const KING_VERDICTS = { win: "The throne is yours", risk: "You may win", lose: "You would fail" };

/** A step and its price in one sentence. @type {(scene: Scene, step: Step) => string} */
export function stepWords(scene, step) {
  const { battle, king } = step;
  const doing = titles(scene, step).join(", ");
  if (king)
    return `${doing}: the King, ${king.strength} against ${kingRange(king)}. ${KING_VERDICTS[outlook(step)]}.`;
  if (!battle) return `${doing}: no battle.`;
  const guards = battle.guards.map((space) => guardOn(scene.view, space));
  const foes = Object.entries(scene.host.catalogue.guards)
    .map(([id, { name }]) => ({ name, count: guards.filter((guard) => guard === id).length }))
    .flatMap(({ name, count }) => (count > 0 ? [plural(count, name)] : []));
  const outcomes = sums(step).map(
    ({ roll, total, left }) => `${roll} ${total}, ${left === null ? "you retreat" : `${left} left`}.`,
  );
  return `${doing}: ${foes.join(" and ")}. ${outcomes.join(" ")}`;
}

/** @type {(mood: Outlook, small: string, ...large: Children[]) => HTMLElement} */
const sum = (mood, small, ...large) =>
  h("span", { class: ["sum", mood] }, h("small", null, small), h("b", null, ...large));

/** @type {(view: View, step: Step) => HTMLElement[]} */
function price(view, step) {
  const { battle, king } = step;
  const guards = battle?.guards.map((space) => sign(guardOn(view, space) ?? "senior"));
  const cells = sums(step).map(({ roll, total, left }) =>
    sum(left === null ? "lose" : "win", `${roll} ${total}`, left === null ? "Retreat" : `${left} left`),
  );
  if (king)
    cells.push(
      sum(
        outlook(step),
        `Your ${king.strength}, the King’s ${kingRange(king, "–")}`,
        KING_VERDICTS[outlook(step)],
      ),
    );
  else if (!battle) cells.push(sum("win", "No guard in sight", "No battle"));
  return [h("span", { class: "foes" }, king ? sign("crown") : guards), h("span", { class: "sums" }, cells)];
}

/** @type {(scene: Scene, step: Step) => HTMLElement} */
export function stepButton(scene, step) {
  const { view, light } = scene;
  const { type, at } = step.action;
  const degrees = heading(view, step);
  const [title, where] = titles(scene, step);
  const target = (type === "shoot" || type === "defeat") && guardOn(view, at);
  const mark = target
    ? [
        sign(type === "shoot" ? "bow" : target),
        degrees !== null && h("span", { class: "which" }, arrow(degrees)),
      ]
    : degrees === null
      ? sign("swords")
      : arrow(degrees);
  return control(
    scene,
    step.action,
    {
      class: ["step", scene.picked !== null && scene.picked === (at ?? view.attack?.at) && "picked"],
      words: stepWords(scene, step),
      onpointerenter: () => light(step),
      onpointerleave: () => light(null),
      onfocus: () => light(step),
      onblur: () => light(null),
    },
    h("span", { class: ["way", type === "defeat" && "target"] }, mark),
    h("span", { class: "where" }, h("b", null, title), h("small", null, where)),
    price(view, step),
  );
}

/** The short price that hangs on a space of the board. @param {Step} step */
export function priceTag(step) {
  const { battle, king } = step;
  if (king) return h("span", { class: ["price-tag", outlook(step)] }, amount("crown", ""));
  const totals = battle ? sums(step).map(({ total }) => total) : [0];
  return h("span", { class: ["price-tag", outlook(step)] }, totals.join("/"));
}
