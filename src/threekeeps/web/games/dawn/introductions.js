/** Kinds, paces and quirks that the player has never met, and a small night that shows each one moving. */

import { openDialog } from "../../shell/dialog.js";
import { fill, h } from "../../shell/dom.js";
import { announce, complain } from "../../shell/notices.js";
import { remember, setting } from "../../shell/settings.js";
import { capital } from "../../shell/words.js";
import { mayMove } from "./effects.js";
import { EXAMPLES } from "./examples.js";
import { playOut } from "./requests.js";
import { actorsOf, sceneAt } from "./scene.js";
import { Yard } from "./yard.js";

/** @import {Catalogue, Creature, Trace} from "./wire.d.ts" */

const STEP_MS = 330;
const REST_FRAMES = 5;

/** @param {Creature} creature */
export const traitsOf = ({ kind, pace, quirk }) => [
  kind,
  ...(pace === "normal" ? [] : [pace]),
  ...(quirk ? [quirk] : []),
];

/** @returns {string[]} */
const met = () => setting("dawn.met", []);

/** @param {Creature[]} creatures */
export const unmetTraits = (creatures) =>
  [...new Set(creatures.flatMap(traitsOf))].filter((trait) => trait in EXAMPLES && !met().includes(trait));

/** @param {string[]} traits */
export const meet = (traits) => remember("dawn.met", [...new Set([...met(), ...traits])]);

/**
 * Plays a night again and again, until the returned function is called. Without motion, it draws the paths.
 * @param {Yard} yard
 * @param {Trace} night
 */
function loop(yard, night) {
  const { pieces } = night.puzzle;
  const dusk = sceneAt(night, pieces, 0);
  yard.draw(mayMove() ? dusk : { ...dusk, steps: night.steps });
  if (!mayMove()) return () => {};
  let frame = 0;
  const timer = setInterval(() => {
    frame = (frame + 1) % (night.steps.length + REST_FRAMES);
    yard.draw(sceneAt(night, pieces, Math.min(frame, night.steps.length)), frame ? STEP_MS * 0.8 : 0);
  }, STEP_MS);
  return () => clearInterval(timer);
}

/**
 * Shows the traits one after another. Resolves when the player closes it.
 * @param {string[]} traits
 * @param {Catalogue} catalogue
 */
export async function introduce(traits, catalogue) {
  /** @type {Record<string, string>} */
  const rules = { ...catalogue.kinds, ...catalogue.paces, ...catalogue.quirks };
  const yard = new Yard();
  const words = h("div", { class: "about" });
  let [index, stop] = [-1, () => {}];
  const next = async () => {
    stop();
    const trait = traits[++index];
    if (!trait) return dialog.close();
    const { creatures, pieces, tip } = EXAMPLES[trait];
    const count = traits.length > 1 && h("small", null, ` ${index + 1} of ${traits.length}`);
    fill(
      words,
      h("h3", null, capital(trait), count),
      h("p", null, rules[trait]),
      h("p", { class: "tip" }, tip),
    );
    button.textContent = index + 1 < traits.length ? "Next" : "Back to the night";
    announce(`${capital(trait)}. ${rules[trait]} ${tip}`);
    meet([trait]);
    yard.draw({ actors: actorsOf(creatures), pieces, lit: [], steps: [], turn: 0 });
    const night = await playOut(creatures, pieces).catch(complain);
    if (night && trait === traits[index] && dialog.element.open) stop = loop(yard, night);
  };
  const button = h("button", { class: "button primary", autofocus: true, onclick: next });
  yard.element.inert = true;
  yard.element.dataset.lit = "none";
  const body = h("div", { class: "dawn" }, h("div", { class: "introduction" }, yard.element, words, button));
  const dialog = openDialog({ title: "New at the walls", body, class: "dawn-dialog" });
  next();
  await dialog.closed;
  stop();
}
