/** The yard's animations. Nothing waits for them, and each ends in the state that is already drawn. */

import { h } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { gap, standOn } from "./tiles.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !reduced.matches && !document.hidden;

/** @type {WeakMap<Element, number>} */
const busyUntil = new WeakMap();

/**
 * Hops an element, already on its new tile, over from its old one. A second hop waits for the first,
 * so that a fast creature cuts no corner.
 * @param {Element} element
 * @param {string} from
 * @param {string} to
 * @param {number} duration
 * @returns {number} The milliseconds until it lands.
 */
export function hop(element, from, to, duration) {
  const [x, y] = gap(to, from).map((tiles) => tiles * 100);
  const delay = Math.min(duration, Math.max(0, (busyUntil.get(element) ?? 0) - performance.now()));
  busyUntil.set(element, performance.now() + delay + duration);
  const stops = [`${x}%, ${y}%`, `${x / 2}%, ${y / 2 - 14}%`, "0, 0"];
  const keyframes = stops.map((stop) => ({ transform: `translate(${stop})` }));
  element.animate(keyframes, { duration, delay, easing: "ease-in-out", composite: "add", fill: "backwards" });
  return delay + duration;
}

/**
 * Leans an element towards a tile that it cannot enter.
 * @param {Element} element
 * @param {string} from
 * @param {string} towards
 * @param {number} duration
 */
export function bump(element, from, towards, duration) {
  const [x, y] = gap(from, towards).map((tiles) => tiles * 28);
  const keyframes = ["0, 0", `${x}%, ${y}%`, "0, 0"].map((stop) => ({ transform: `translate(${stop})` }));
  element.animate(keyframes, { duration, easing: "ease-out", composite: "add" });
}

/** @param {Element} element */
export function shake(element) {
  if (mayMove()) element.animate({ transform: [0, -6, 5, -3, 2, 0].map((x) => `translateX(${x}px)`) }, 340);
}

/** @satisfies {Record<string, PropertyIndexedKeyframes>} */
const ENTRANCES = {
  drop: { opacity: [0, 1, 1], transform: ["translateY(-45%) scale(1.15)", "scale(1.08, 0.9)", "none"] },
  rise: { opacity: [0, 1], transform: ["translateY(25%) scale(0.4)", "none"] },
  glow: { opacity: [0, 1] },
};

/**
 * @param {Element} element
 * @param {keyof typeof ENTRANCES} how
 * @param {number} [delay]
 */
export function enter(element, how, delay = 0) {
  element.animate(ENTRANCES[how], { duration: 300, delay, easing: "ease-out", fill: "backwards" });
}

/**
 * Shrinks an element away, and removes it.
 * @param {Element} element
 * @param {number} delay
 */
export function leave(element, delay) {
  const away = { opacity: 0, transform: "scale(0.4)" };
  element.classList.add("leaving");
  element.animate([away], { duration: 240, delay, fill: "forwards" }).onfinish = () => element.remove();
}

/**
 * Throws bits of stone, straw or glass out from a tile.
 * @param {Element} layer
 * @param {string} tile
 * @param {string} stuff A piece's kind, or "heart".
 * @param {number} delay
 */
export function burst(layer, tile, stuff, delay) {
  const [count, reach] = stuff === "heart" ? [22, 1700] : [10, 620];
  const bits = times(count, () => h("i"));
  const cloud = h("div", { class: ["on-tile", "burst", `of-${stuff}`], style: standOn(tile) }, bits);
  layer.append(cloud);
  for (const [index, bit] of bits.entries()) {
    const turn = `rotate(${(index + Math.random()) / count}turn)`;
    const flown = `${turn} translateX(${reach * (0.5 + Math.random() / 2)}%) rotate(200deg)`;
    const keyframes = { opacity: [1, 1, 0], transform: [`${turn} translateX(0) rotate(0)`, flown] };
    bit.animate(keyframes, { duration: 350 + reach / 3, delay, easing: "ease-out" }).onfinish = () =>
      cloud.remove();
  }
}
