/** Buttons that stand for offers. One that is not legal stays in reach, and says why when it is pressed. */

import { h } from "../../shell/dom.js";
import { amount } from "./pictures.js";
import { isLegal } from "./scene.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Offer, Scene} from "./scene.js" */

/** Figures and signs for the eye, and a sentence in their place for a screen reader. @type {(words: string, ...children: Children[]) => HTMLElement[]} */
export const spoken = (words, ...children) => [
  h("span", { class: "seen", "aria-hidden": true }, ...children),
  h("span", { class: "visually-hidden" }, words),
];

/** A button that is read out as `words`, if it has any. @type {(props: Record<string, any>, ...children: Children[]) => HTMLElement} */
export const button = ({ words, ...props }, ...children) =>
  h("button", props, ...(words ? spoken(words, ...children) : children));

/** A button that opens a dialog to look at something, even while moves play. @type {(key: string, props: Record<string, any>, ...children: Children[]) => HTMLElement} */
export const lookButton = (key, props, ...children) =>
  button(
    { "aria-haspopup": "dialog", "data-anytime": true, "data-key": key, "data-spot": key, ...props },
    ...children,
  );

/** A button that carries out an offer at once, whatever presses it. @type {(scene: Scene, offer: Offer, props: Record<string, any>, ...children: Children[]) => HTMLElement} */
export const confirmButton = (scene, offer, props, ...children) =>
  button(
    {
      "data-action": offer.key,
      "data-key": `confirm ${offer.key}`,
      "aria-disabled": !isLegal(scene, offer.actions[0]),
      words: offer.words,
      onclick: () => scene.act(offer),
      ...props,
    },
    ...children,
  );

/** A button that a mouse or a key carries out at once. A finger only picks it. @type {(scene: Scene, offer: Offer, props: Record<string, any>, ...children: Children[]) => HTMLElement} */
export function control(scene, offer, props, ...children) {
  const from = props["data-key"] ?? offer.key;
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (!scene.host.touch || !isLegal(scene, offer.actions[0])) return scene.act(offer);
    const row = element.closest(".choices")?.getBoundingClientRect();
    const confirmLeft = row && event.clientX > row.x + row.width / 2;
    scene.pick({ offers: [offer], from, space: offer.space, confirmLeft });
  };
  const element = confirmButton(scene, offer, { onclick, ...props, "data-key": from }, ...children);
  return element;
}

/** "Bribe −3". @param {Offer} offer */
export const offerLabel = ({ verb, change, dismisses }) => [
  h("span", null, verb),
  change && h("b", null, change, !!dismisses && amount("skull", dismisses)),
];
