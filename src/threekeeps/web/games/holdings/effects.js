/** Small pieces of motion that the events share. */

import { h, s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { at } from "./pieces.js";

/** @import {Spot} from "./lens.js" */

/**
 * @typedef {object} Playback
 * @property {import("./board.js").Board} board
 * @property {import("../../shell/contract.js").Host} host
 * @property {HTMLElement} table The element that holds the whole screen.
 * @property {HTMLElement} caption Where the event that is being played is put into words.
 * @property {import("./wire.js").View} before
 * @property {import("./wire.js").View} after
 */

export const SPRING = "cubic-bezier(.3, 1.5, .5, 1)";

/** @type {(point: Spot) => string} */
export const px = ([x, y]) => `${x}px ${y}px`;

/**
 * Animates a piece, if it is there.
 * @param {Playback} playback
 * @param {Element | null} node
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 */
export async function move({ host }, node, frames, duration, options = {}) {
  if (node) await host.animate(node, frames, { duration, easing: "ease-out", fill: "backwards", ...options });
}

/** Animates a node and then removes it. @type {typeof move} */
export async function vanish(playback, node, frames, duration, options) {
  await move(playback, node, frames, duration, { fill: "both", ...options });
  node?.remove();
}

/** Adds a passing effect above the pieces. @type {<E extends SVGElement>(playback: Playback, node: E) => E} */
export function overlay({ board }, node) {
  board.effects.append(node);
  return node;
}

/** Shows an ornament that nothing need wait for: it outlasts the drawing of the next view. @type {typeof move} */
export function flourish(playback, node, frames, duration, options) {
  if (node) playback.board.afterglow.append(node);
  return vanish(playback, node, frames, duration, options);
}

/** @param {Playback} playback @param {Spot} point @param {number} radius */
export function ripple(playback, point, radius, duration = 450) {
  const ring = at(point, { class: "ripple" }, s("circle", { r: radius }));
  return flourish(playback, ring, { scale: [0.1, 1], opacity: [1, 0.8, 0] }, duration);
}

/** Chips that fly from a point. @param {Playback} playback @param {Spot} point @param {"spark" | "dust"} kind */
export function burst(playback, [x, y], kind, reach = 62) {
  const chips = times(8, (i) => {
    const [angle, far] = [i * 0.785 + 0.3, reach * (i % 2 ? 1 : 0.7)];
    const shape =
      kind === "dust"
        ? s("circle", { r: 13 })
        : s("path", { d: "M0-14l4 10 10 4-10 4-4 10-4-10-10-4 10-4z" });
    const translate = [px([x, y]), px([x + far * Math.cos(angle), y + far * Math.sin(angle)])];
    return flourish(playback, at([x, y], { class: kind }, shape), { translate, scale: [1.2, 0.9, 0] }, 420);
  });
  return Promise.all(chips);
}

/** @param {Playback} playback @param {number} pixels */
export function shake(playback, pixels) {
  const translate = [0, 1, -0.8, 0.55, -0.3, 0].map((share) => px([share * pixels, (share * pixels) / -2]));
  return move(playback, playback.board.paper, { translate }, 360, { easing: "linear" });
}

/** A soldier topples. @param {Playback} playback @param {string} cell */
export async function fall(playback, cell, delay = 0) {
  const node = playback.board.find("soldier", cell);
  await vanish(
    playback,
    node,
    { rotate: ["0deg", "80deg", "90deg"], opacity: [1, 1, 0], scale: [1, 0.9, 0.7] },
    420,
    { delay },
  );
  playback.board.share(cell);
}

/**
 * Words across the map, on the half that is clear of what they are about.
 * @param {Playback} playback
 * @param {{title: string, note: string, seat?: number | null, clearOf?: string[]}} words
 * @param {number} duration
 */
export function proclaim(playback, { title, note, seat, clearOf = [] }, duration) {
  const { board } = playback;
  const room = board.element.getBoundingClientRect();
  const boxes = board.boxes(clearOf);
  const above = Math.min(...boxes.map((box) => box.top)) - room.top;
  const below = room.bottom - Math.max(...boxes.map((box) => box.bottom));
  const banner = h(
    "div",
    { class: ["banner", `seat-${seat ?? "none"}`, above < below && "low"], "aria-hidden": true },
    h("b", null, title),
    h("span", null, note),
  );
  board.element.append(banner);
  const frames = { opacity: [0, 1, 1, 0], scale: [1.5, 1, 1.02, 1.02], offset: [0, 0.1, 0.88, 1] };
  return vanish(playback, banner, frames, duration, { easing: "linear" });
}
