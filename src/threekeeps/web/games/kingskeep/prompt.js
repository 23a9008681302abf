/** The panel that says whose move it is and what can be done, and where a pick is confirmed. */

import { h, plural } from "../../shell/dom.js";
import { button, confirmButton, control, lookButton, offerLabel } from "./buttons.js";
import { lookAtPile } from "./dialogs.js";
import { amount, arrow, badge, seatBanner, sign } from "./pictures.js";
import { isLeading, isLegal, myPhase, offerOf } from "./scene.js";
import { guardOn, spaceName } from "./spaces.js";
import { boardSteps, marchButton, offeredMarch, stepButton } from "./steps.js";
import { garrisonNow, odds, VERDICTS } from "./sums.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Offer, Picked, Scene} from "./scene.js" */
/** @import {View} from "./wire.js" */
/** @typedef {{title: string, hint?: Children, steps?: Children, choices?: Children}} Prompt */

/** @type {(scene: Scene, offer: Offer, ...label: Children[]) => HTMLElement} */
const choice = (scene, offer, ...label) =>
  control(
    scene,
    offer,
    { class: "choice", title: offer.words },
    ...(label.length > 0 ? label : [offer.verb]),
  );

/** Words that a phone has no room for. @param {string} text */
const aside = (text) => h("span", { class: "aside" }, text);

/** @type {(scene: Scene, card: string) => boolean} */
const holds = ({ view }, card) => view.players[view.to_act ?? 0].hand?.includes(card) ?? false;

/** @param {Scene} scene */
function attackButton(scene) {
  const { army, outlook, way_in, king } = scene.previews ?? {};
  const retreat = `retreat, which costs ${scene.host.catalogue.figures.retreat_cost} wealth, or else a fighter.`;
  const words = [
    `Attack the kingdom${army ? ` with strength ${army.strength}` : ""}.`,
    outlook?.strength && way_in !== "lose" && `At the throne, ${odds(outlook)}.`,
    outlook && `${outlook.verdict === "lose" ? "It can only raid the guards" : VERDICTS[outlook.verdict]}.`,
    way_in && way_in !== "win" && `You ${way_in === "lose" ? "will" : "may"} ${retreat}`,
    outlook && outlook.verdict !== "lose" && garrisonNow(scene.host.catalogue, scene.view),
  ];
  const offer = offerOf({ type: "attack" }, "Attack", words.filter(Boolean).join(" "));
  const ready = ((outlook ?? king)?.verdict ?? "lose") !== "lose";
  return control(
    scene,
    offer,
    { class: ["choice", "war", ready && "ready"], title: offer.words },
    sign("swords"),
    h("span", null, "Attack", aside(" the kingdom")),
    army && badge("strength", army.strength),
  );
}

/** @type {(scene: Scene, type: string, verb: string, ...label: Children[]) => HTMLElement} */
const spyButton = (scene, type, verb, ...label) =>
  choice(
    scene,
    offerOf({ type }, verb, `${verb}. It uses a Spy, and you keep your action.`),
    sign("eye"),
    h("span", null, ...label),
  );

/** @param {Scene} scene */
const chestButton = (scene) =>
  holds(scene, "treasure_chest") && spyButton(scene, "open_chest", "Open the Chest", aside("Open "), "Chest");

/** @param {Scene} scene */
function steps(scene) {
  const march = offeredMarch(scene);
  return [march && marchButton(scene, march), ...boardSteps(scene).map((step) => stepButton(scene, step))];
}

/** The guard that is being put down. @param {View} view */
export const guardInHand = (view) =>
  (view.lifted && guardOn(view, view.lifted)) ||
  (view.guard_card === "apprentice_returns" ? "apprentice" : "senior");

/** @type {(type: string, at: string) => Offer} */
export function placingOffer(type, at) {
  const verb = `${type === "lift" ? "Lift from" : "Place on"} ${spaceName(at)}`;
  return offerOf({ type, at }, verb, verb, { space: at });
}

/** Spaces are small for a finger: one is picked, can be nudged along, and is then confirmed. @type {(scene: Scene, type: string) => Children} */
function spacePicker(scene, type) {
  const spaces = scene.legal.filter((action) => action.type === type).map((action) => action.at);
  const at = scene.picked?.space ?? spaces[0];
  if (!at) return null;
  const nudge = (/** @type {number} */ by, /** @type {string} */ label) => {
    const onclick = () => {
      const space = spaces.at((spaces.indexOf(at) + by) % spaces.length);
      scene.pick({ offers: [], space });
      scene.host.announce(spaceName(space));
    };
    const props = { class: "choice nudge", "aria-label": label, "data-key": label, "data-repeatable": true };
    return button({ ...props, onclick }, arrow(by > 0 ? 0 : 180));
  };
  const offer = placingOffer(type, at);
  const guard = sign(guardOn(scene.view, at) ?? guardInHand(scene.view));
  const confirm = confirmButton(
    scene,
    offer,
    { class: "choice sure", "data-key": "confirm" },
    guard,
    offer.verb,
  );
  return [nudge(-1, "Previous space"), confirm, nudge(1, "Next space")];
}

/** @param {Scene} scene */
const guardCardText = ({ host, view }) =>
  view.guard_card ? host.catalogue.guard_cards[view.guard_card].text : "";

/** @param {View} view */
function marchHint({ attack }) {
  if (attack?.at?.startsWith("i")) return "The throne opens when no guard sees your army.";
  return "Step to an empty space, sideways or inward.";
}

/** @param {View} view */
const marchTitle = ({ attack }) =>
  attack?.sidesteps ? `Press on: ${plural(attack.sidesteps, "sidestep")} left` : "Press on";

/** @type {Record<string, (scene: Scene) => Prompt>} */
const ASKING = {
  turn: (scene) => ({
    title: "Your turn",
    // After the first rounds, what the others have just done is of more use than the rule.
    hint:
      (scene.view.round > 2 && scene.recent.at(-1)) ||
      "One action: bribe, kill, attack, or commit a card from your hand.",
    choices: [
      attackButton(scene),
      chestButton(scene),
      holds(scene, "spy") && spyButton(scene, "clear_group", "Clear the group", "Clear", aside(" group")),
      choice(scene, offerOf({ type: "pass" }, "Pass", "Pass: end your turn with no action.")),
    ],
  }),
  challenge(scene) {
    const { extra_card_cost: cost, extra_cards } = scene.host.catalogue.figures;
    const left = extra_cards - scene.view.extra_cards;
    const buy = offerOf({ type: "draw_card" }, "Buy", `Buy the next card of your deck for ${cost} wealth.`, {
      change: `−${cost}`,
    });
    return {
      title: "Your challenge",
      hint: `One attack, or none.${left > 0 ? ` First you may buy ${plural(left, "more card")} from your deck.` : ""}`,
      choices: [
        attackButton(scene),
        chestButton(scene),
        choice(scene, buy, h("span", null, "Buy", aside(" a card")), amount("coin", cost)),
        choice(scene, offerOf({ type: "decline" }, "Decline", "Decline: give up your attack on this ruler.")),
      ],
    };
  },
  gift: (scene) => ({
    title: "A free card",
    hint: scene.host.catalogue.treasures[scene.view.treasures.used.at(-1) ?? ""].text,
    choices: choice(scene, offerOf({ type: "leave" }, "Take none", "Take none of these cards.")),
  }),
  entry(scene) {
    const reroll = offerOf({ type: "reroll" }, "Roll again", "Scout: roll again. The new roll stands.");
    return {
      title: `${scene.view.throne.ruler === null ? "You rolled" : "Your roll is"} ${scene.view.attack?.roll}: choose a gate`,
      hint: "The guards who see a space fight as one. You must beat their sum, and a win costs you strength.",
      steps: steps(scene),
      choices: isLegal(scene, reroll.actions[0]) && choice(scene, reroll, sign("die"), "Scout: roll again"),
    };
  },
  battle: (scene) => ({
    title: "Guards see your army",
    hint: "You may shoot one of them before the battle, or save the shot.",
    steps: steps(scene),
  }),
  victory: (scene) => ({
    title: "You won: choose a guard",
    hint: "He goes to the bank, and you take his wealth.",
    steps: steps(scene),
  }),
  march: (scene) => ({ title: marchTitle(scene.view), hint: marchHint(scene.view), steps: steps(scene) }),
  retreat(scene) {
    const cost = scene.host.catalogue.figures.retreat_cost;
    const pay = offerOf({ type: "pay" }, "Pay", `Pay the guards ${cost} wealth.`, { change: `−${cost}` });
    return {
      title: "Your army retreats",
      hint: "Pay the guards, or choose a fighter to leave in the death pile.",
      choices: choice(scene, pay, "Pay the guards", amount("coin", cost)),
    };
  },
  return: (scene) => ({
    title: "Choose a space",
    hint: guardCardText(scene),
    choices: spacePicker(scene, "place"),
  }),
  lift(scene) {
    const choices = spacePicker(scene, "lift");
    if (scene.view.guard_card) return { title: "Choose a guard", hint: guardCardText(scene), choices };
    const done = offerOf(
      { type: "done" },
      "Done",
      "Done: leave the guards where they are, and meet your challengers.",
    );
    const { moves_left, lookout, challengers } = scene.view;
    const aim =
      lookout === null
        ? " anywhere, to bar the cheapest ways in"
        : `. ${scene.host.name(challengers[0])} will come by a lit gate: outer ${lookout} or ${lookout + 10}`;
    return {
      title: "You rule",
      hint: `Move up to ${plural(moves_left, "more guard")}${aim}.`,
      choices: [choices, choice(scene, done)],
    };
  },
  place: (scene) => ({
    title: "Choose where he goes",
    hint: guardCardText(scene) || "Any empty space, in any ring. Undo puts him back.",
    choices: spacePicker(scene, "place"),
  }),
};

/** @type {(scene: Scene) => Prompt} */
function watching({ view, host }) {
  if (view.to_act === null) {
    const { ruler } = view.throne;
    return { title: ruler === null ? "The game is over" : `${host.name(ruler)} holds the throne` };
  }
  const whose = host.isYou(view.to_act) ? "Your" : `${host.name(view.to_act)}’s`;
  if (view.attack) return { title: `${whose} attack` };
  if (view.throne.ruler === view.to_act) return { title: `${whose} throne` };
  return { title: `${whose} ${view.throne.ruler === null ? "turn" : "challenge"}` };
}

/** What has been picked, in words, and the buttons that confirm it or put it back. @type {(scene: Scene, picked: Picked) => Omit<Prompt, "title">} */
function confirming(scene, { offers, card, confirmLeft }) {
  const printed = card && scene.host.catalogue.cards[card];
  const confirms = offers.map((offer) =>
    confirmButton(scene, offer, { class: ["choice", "sure"] }, offerLabel(offer)),
  );
  const cancel = button(
    { class: "choice cancel", "data-key": "cancel", onclick: () => scene.pick(null) },
    "Cancel",
  );
  const words = printed ? [h("b", null, printed.name), " ", printed.text || "No ability."] : offers[0].words;
  return {
    // A step's price is on its own button.
    ...(offers[0].route ? {} : { hint: words }),
    choices: confirmLeft ? [confirms, cancel] : [cancel, confirms],
  };
}

/** @param {View} view */
function standing({ attack, throne, round }) {
  if (attack) return ["Strength", badge("strength", attack.strength)];
  return throne.ruler === null ? `Round ${round}` : "End game";
}

/** @param {Scene} scene */
export function prompt(scene) {
  const { view, recent, picked } = scene;
  const asking = myPhase(scene) !== "";
  const confirms = !!picked?.offers.length;
  const { title, hint, steps, choices } = {
    ...(ASKING[myPhase(scene)] ?? watching)(scene),
    ...(confirms && confirming(scene, picked)),
  };
  const lines = isLeading(view) || !asking ? recent : [];
  return [
    h(
      "div",
      { class: ["say", confirms && !steps && "confirming"] },
      h(
        "span",
        { class: "standing" },
        standing(view),
        lookButton(
          "prompt pile",
          { words: `The draw pile: ${plural(view.pile.count, "card")}`, onclick: () => lookAtPile(scene) },
          amount("deck", view.pile.count),
        ),
      ),
      h("h2", { id: "keep-prompt" }, view.to_act !== null && seatBanner(view.to_act), title),
      " ",
      // In a lesson the coach does the explaining.
      (confirms || !scene.scripted) && hint && h("p", { class: "hint" }, hint),
    ),
    steps && h("div", { class: "steps" }, steps),
    asking && h("div", { class: ["choices", confirms && "confirming"] }, choices),
    lines.length > 0 &&
      h(
        "ul",
        { class: ["recent", asking && "past"] },
        lines.toReversed().map((line) => h("li", null, line)),
      ),
  ];
}
