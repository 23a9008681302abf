/** Buttons that stand for actions. One that is not legal stays in reach, and says why when it is pressed. */

import { h } from "../../shell/dom.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Action, Scene} from "./types.js" */

/** Figures and signs for the eye, and a sentence in their place for a screen reader. @type {(words: string, ...children: Children[]) => HTMLElement[]} */
export const spoken = (words, ...children) => [
  h("span", { class: "seen", "aria-hidden": true }, ...children),
  h("span", { class: "visually-hidden" }, words),
];

/** A button that is read out as `words`, if it has any. @type {(props: Record<string, any>, ...children: Children[]) => HTMLElement} */
export const button = ({ words, ...props }, ...children) =>
  h("button", props, ...(words ? spoken(words, ...children) : children));

/** "bribe 2", "move m7", "pass". @param {Action} action */
export const keyOf = ({ type, slot, at, card }) => `${type} ${slot ?? at ?? card ?? ""}`.trim();

/** @type {(scene: Scene, action: Action) => boolean} */
export const isLegal = ({ legal }, action) => legal.some((offered) => keyOf(offered) === keyOf(action));

/** The phase in which the viewer must choose, or "" while they only watch. @param {Scene} scene */
export const myPhase = ({ legal, view }) => (legal.length > 0 ? view.phase : "");

/** @type {(scene: Scene, action: Action, props: Record<string, any>, ...children: Children[]) => HTMLElement} */
export function control(scene, action, props, ...children) {
  const key = keyOf(action);
  const usual = { "data-action": key, "data-key": key, "aria-disabled": !isLegal(scene, action) };
  // The second half of a double click would land on whatever has taken this button's place.
  const onclick = (/** @type {PointerEvent} */ { detail, pointerType }) =>
    (detail > 1 && pointerType === "mouse") || scene.act(action);
  return button({ ...usual, onclick, ...props }, ...children);
}
