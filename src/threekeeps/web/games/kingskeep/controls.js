/** Buttons that stand for actions. One that is not legal stays in reach, and says why when it is pressed. */

import { h } from "../../shell/dom.js";

/** @typedef {import("./types.js").Action} Action */
/** @typedef {import("./types.js").Scene} Scene */

/** "bribe 2", "move m7", "pass". @param {Action} action */
export const keyOf = ({ type, slot, at, card }) => `${type} ${slot ?? at ?? card ?? ""}`.trim();

/** @type {(scene: Scene, action: Action) => boolean} */
export const isLegal = ({ legal }, action) => legal.some((offered) => keyOf(offered) === keyOf(action));

/** The phase in which the viewer must choose, or "" while they only watch. @param {Scene} scene */
export const myPhase = ({ legal, view }) => (legal.length > 0 ? view.phase : "");

/** @type {(scene: Scene, action: Action, props: Record<string, any>, ...children: import("../../shell/dom.js").Children[]) => HTMLElement} */
export function control(scene, action, props, ...children) {
  const key = keyOf(action);
  const usual = { "data-action": key, "data-key": key, "aria-disabled": !isLegal(scene, action) };
  // The second half of a double click would land on whatever has taken this button's place.
  const onclick = (/** @type {PointerEvent} */ { detail, pointerType }) =>
    (detail > 1 && pointerType === "mouse") || scene.act(action);
  return h("button", { ...usual, onclick, ...props }, ...children);
}
