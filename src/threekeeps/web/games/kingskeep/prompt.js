/** The panel that says whose move it is and what can be done, with the choices that are not cards. */

import { h, plural } from "../../shell/dom.js";
import { control, isLegal, myPhase } from "./buttons.js";
import { amount, arrow, badge, seatBanner, sign } from "./pictures.js";
import { kingRange, stepButton } from "./prices.js";
import { guardOn, spaceName } from "./spaces.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Guard, Scene, View} from "./types.js" */
/** @typedef {{title: string, hint?: Children, choices?: Children}} Prompt */

/** @type {(scene: Scene, type: string, ...label: Children[]) => HTMLElement} */
const choice = (scene, type, ...label) => control(scene, { type }, { class: "choice" }, ...label);

/** Words that a phone has no room for. @param {string} text */
const aside = (text) => h("span", { class: "aside" }, text);

/** @type {(scene: Scene, card: string) => boolean} */
const holds = ({ view }, card) => view.players[view.to_act ?? 0].hand?.includes(card) ?? false;

/** @param {Scene} scene */
function attackButton(scene) {
  const army = scene.previews?.army;
  const label = `Attack the kingdom${army ? ` with strength ${army.strength}` : ""}`;
  const king = scene.previews?.king;
  const props = {
    class: ["choice", "war", king && king.strength > king.least && "ready"],
    words: label,
  };
  return control(
    scene,
    { type: "attack" },
    props,
    sign("swords"),
    h("span", null, "Attack", aside(" the kingdom")),
    army && badge("strength", army.strength),
  );
}

/** @type {(scene: Scene, type: string, deed: string, ...label: Children[]) => HTMLElement} */
function spyButton(scene, type, deed, ...label) {
  const words = `${deed}. It uses a Spy, and you keep your action.`;
  return control(
    scene,
    { type },
    { class: "choice", title: words, words },
    sign("eye"),
    h("span", null, ...label),
  );
}

/** @param {Scene} scene */
const chestButton = (scene) =>
  holds(scene, "treasure_chest") && spyButton(scene, "open_chest", "Open Chest", aside("Open "), "Chest");

/** @param {Scene} scene */
function kingHint({ previews }) {
  const king = previews?.king;
  return king ? `The King’s strength: ${kingRange(king)}.` : "You hold no fighter.";
}

/** @param {Scene} scene */
const steps = (scene) =>
  h(
    "div",
    { class: "steps" },
    scene.previews?.steps.filter((step) => step.at).map((step) => stepButton(scene, step)),
  );

/** The guard that is being put down. @type {(view: View) => Guard} */
export const guardInHand = (view) =>
  (view.lifted && guardOn(view, view.lifted)) ||
  (view.guard_card === "apprentice_returns" ? "apprentice" : "senior");

/** Spaces are small for a finger: one is picked, can be nudged along, and is then confirmed. @type {(scene: Scene, type: string, verb: string) => Children} */
function spacePicker(scene, type, verb) {
  const spaces = scene.legal.filter((action) => action.type === type).map((action) => action.at);
  const at = scene.picked;
  if (!at) return null;
  const nudge = (/** @type {number} */ by, /** @type {string} */ label) => {
    const onclick = () => {
      const space = spaces.at((spaces.indexOf(at) + by) % spaces.length);
      scene.pick(space);
      scene.host.announce(spaceName(space));
    };
    return h(
      "button",
      { class: "choice nudge", "aria-label": label, "data-key": label, onclick },
      arrow(by > 0 ? 0 : 180),
    );
  };
  const guard = guardOn(scene.view, at) ?? guardInHand(scene.view);
  const confirm = control(
    scene,
    { type, at },
    { class: "choice sure", "data-key": "confirm" },
    sign(guard),
    `${verb} ${spaceName(at)}`,
  );
  return [nudge(-1, "Previous space"), confirm, nudge(1, "Next space")];
}

/** @param {Scene} scene */
const guardCardText = ({ host, view }) =>
  view.guard_card ? host.catalogue.guard_cards[view.guard_card].text : "";

/** @type {Record<string, (scene: Scene) => Prompt>} */
const ASKING = {
  turn: (scene) => ({
    title: "Your turn",
    hint: ["One action: bribe, kill, commit or attack.", aside(` ${kingHint(scene)}`)],
    choices: [
      attackButton(scene),
      chestButton(scene),
      holds(scene, "spy") &&
        spyButton(scene, "clear_group", "Clear group, for new mercenaries", "Clear", aside(" group")),
      choice(scene, "pass", "Pass"),
    ],
  }),
  challenge(scene) {
    const { extra_card_cost, extra_cards } = scene.host.catalogue.figures;
    const left = extra_cards - scene.view.extra_cards;
    return {
      title: "Your challenge",
      hint: `One attack, or none. ${kingHint(scene)}${left > 0 ? ` You may buy ${plural(left, "more card")}.` : ""}`,
      choices: [
        attackButton(scene),
        chestButton(scene),
        choice(scene, "draw_card", h("span", null, "Buy", aside(" a card")), amount("coin", extra_card_cost)),
        choice(scene, "decline", "Decline"),
      ],
    };
  },
  gift: (scene) => ({
    title: "A free card",
    hint: scene.host.catalogue.treasures[scene.view.treasures.used.at(-1) ?? ""].text,
    choices: choice(scene, "leave", "Take none"),
  }),
  entry: (scene) => ({
    title: `You rolled ${scene.view.attack?.roll}: choose a gate`,
    hint: "The guards who see a space fight as one. You must beat their sum, and a win costs you strength.",
    choices: [
      steps(scene),
      isLegal(scene, { type: "reroll" }) && choice(scene, "reroll", sign("die"), "Scout: roll again"),
    ],
  }),
  battle: (scene) => ({
    title: "Guards see your army",
    hint: "An Archer may shoot an Apprentice before the battle.",
    choices: steps(scene),
  }),
  victory: (scene) => ({
    title: "You won: choose a guard",
    hint: "He goes to the bank. Each choice shows the battle that would come next.",
    choices: steps(scene),
  }),
  march: (scene) => ({
    title: "Press on",
    hint: scene.view.attack?.at?.startsWith("i")
      ? "The throne opens when no guard sees your army."
      : "Step to an empty space, sideways or inward.",
    choices: steps(scene),
  }),
  retreat: (scene) => ({
    title: "Your army retreats",
    hint: "Pay the guards, or lose one of the fighters below to the death pile.",
    choices: choice(
      scene,
      "pay",
      "Pay the guards",
      amount("coin", scene.host.catalogue.figures.retreat_cost),
    ),
  }),
  return: (scene) => ({
    title: "Choose a space on the board",
    hint: guardCardText(scene),
    choices: spacePicker(scene, "place", "Place on"),
  }),
  lift(scene) {
    const choices = spacePicker(scene, "lift", "Lift from");
    if (scene.view.guard_card)
      return { title: "Choose a guard on the board", hint: guardCardText(scene), choices };
    return {
      title: "You rule: set your guards",
      hint: `Move up to ${plural(scene.view.moves_left, "more guard")} anywhere. A gap in the inner ring lets an army through.`,
      choices: [choices, choice(scene, "done", "Done")],
    };
  },
  place: (scene) => ({
    title: "Choose where the guard goes",
    hint: guardCardText(scene) || "Any empty space, in any ring. Undo puts him back.",
    choices: spacePicker(scene, "place", "Place on"),
  }),
};

/** @type {(scene: Scene) => Prompt} */
function watching({ view, host, news }) {
  if (view.to_act === null) {
    const winners = view.result?.winners.map((seat) => host.name(seat)) ?? [];
    return { title: winners.length === 1 ? `${winners[0]} holds the throne` : "The game is over" };
  }
  const whose = view.to_act === view.seat ? "Your" : `${host.name(view.to_act)}’s`;
  if (view.attack) return { title: `${whose} attack` };
  if (view.throne.ruler === view.to_act) return { title: `${whose} throne` };
  const hint = news.length === 0 && view.to_act !== view.seat && `Waiting for ${host.name(view.to_act)}.`;
  return { title: `${whose} ${view.throne.ruler === null ? "turn" : "challenge"}`, hint };
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, news } = scene;
  const { title, hint, choices } = (ASKING[myPhase(scene)] ?? watching)(scene);
  const standing = view.attack
    ? h("span", { class: "standing" }, "Strength", badge("strength", view.attack.strength))
    : h("span", { class: "standing" }, view.throne.ruler === null ? `Round ${view.round}` : "End game");
  const leading = view.attack && view.to_act === view.seat;
  const lines = news.slice(choices && !leading ? -2 : -4);
  const king = leading && view.phase !== "retreat" && scene.previews?.king;
  return [
    h(
      "div",
      { class: "headline" },
      view.to_act !== null && seatBanner(view.to_act),
      h("h2", { id: "keep-prompt" }, title),
      standing,
    ),
    hint && h("p", { class: "hint" }, hint),
    h(
      "ul",
      { class: ["news", !!choices && "past"] },
      lines.map((line) => h("li", null, line)),
    ),
    !!choices && h("div", { class: "choices" }, choices),
    king &&
      h(
        "p",
        { class: "goal" },
        sign("crown"),
        kingHint(scene),
        king.strength > (view.attack?.strength ?? 0) && ` Yours, against him: ${king.strength}.`,
      ),
  ];
}
