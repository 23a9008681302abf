/** The creatures in the yard. Each keeps its element from scene to scene, so that it can be seen to move. */

import { fill, h } from "../../shell/dom.js";
import { bump, enter, hop, leave } from "./effects.js";
import { creatureFigure, letterBadge } from "./figures.js";
import { gap, standOn } from "./tiles.js";
import { creatureName, isInYard } from "./words.js";

/** @import {Actor} from "./scene.js" */

/** How creatures that share a tile stand: a scale, and an offset each, in hundredths of a tile. */
const HUDDLES = [
  { scale: 1, spots: "0 0" },
  { scale: 0.7, spots: "-19 17,20 -15" },
  { scale: 0.6, spots: "0 -23,-24 22,24 22" },
  { scale: 0.55, spots: "-24 -24,24 -24,-24 24,24 24" },
];

/**
 * @param {number} index
 * @param {number} count
 */
function huddle(index, count) {
  if (count <= HUDDLES.length) {
    const { scale, spots } = HUDDLES[count - 1];
    const [x, y] = spots.split(",")[index].split(" ");
    return { "--scale": scale, "--x": x, "--y": y };
  }
  const angle = (index / count) * 2 * Math.PI;
  return { "--scale": 0.5, "--x": 27 * Math.sin(angle), "--y": -27 * Math.cos(angle) };
}

/**
 * Whether to keep a creature's element. Letters are used again each night, so one that has yet to act is
 * the same creature only if it is within a step of where it was drawn.
 * @param {Actor} before
 * @param {Actor} now
 */
const isSame = (before, now) =>
  before.letter === now.letter &&
  before.kind === now.kind &&
  (now.last !== undefined || Math.hypot(...gap(before.at, now.at)) <= 1);

/** @param {Actor} actor */
const looks = (actor) => `${creatureName(actor)} ${actor.heading}`;

/** @param {Actor} actor */
const dress = (actor) =>
  h(
    "div",
    { class: "stance" },
    creatureFigure(actor),
    actor.heading && h("span", { class: ["heading", actor.heading] }),
    letterBadge(actor.letter),
  );

export class Actors {
  /** @type {Map<string, {actor: Actor, element: HTMLElement}>} */
  #shown = new Map();
  #crowds = h("div", { class: "crowds" });
  element = h("div", { class: "actors" }, this.#crowds);

  /**
   * @param {Actor[]} actors
   * @param {number} ms How long a hop takes. With 0, nothing moves.
   * @returns {number} The milliseconds until the last of them lands.
   */
  draw(actors, ms) {
    for (const [letter, { actor, element }] of this.#shown) {
      if (actors.some((next) => isSame(actor, next))) continue;
      this.#shown.delete(letter);
      if (ms) leave(element, 0);
      else element.remove();
    }
    const present = actors.filter(isInYard);
    const sharing = (/** @type {Actor} */ actor) => present.filter(({ at }) => at === actor.at);
    const crowded = present.filter((actor) => sharing(actor)[HUDDLES.length] === actor);
    const count = (/** @type {Actor} */ actor) =>
      h("div", { class: "on-tile", style: standOn(actor.at) }, h("b", null, `×${sharing(actor).length}`));
    fill(this.#crowds, crowded.map(count));
    const landings = actors.map((actor) =>
      this.#stand(actor, isInYard(actor) ? sharing(actor) : [actor], ms),
    );
    return Math.max(0, ...landings);
  }

  /**
   * @param {Actor} actor
   * @param {Actor[]} company Everyone on its tile.
   * @param {number} ms
   */
  #stand(actor, company, ms) {
    const before = this.#shown.get(actor.letter);
    const element = before?.element ?? this.#arrive(actor, ms);
    this.#shown.set(actor.letter, { actor, element });
    if (before && looks(before.actor) !== looks(actor)) fill(element, dress(actor));
    const style = { ...standOn(actor.at), ...huddle(company.indexOf(actor), company.length) };
    for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
    Object.assign(element.dataset, { at: actor.at, kind: actor.kind, did: actor.last?.did ?? "" });
    element.classList.toggle("crowded", company.length > HUDDLES.length);
    if (!ms || !before) return 0;
    if (before.actor.at !== actor.at) {
      const landing = hop(element, before.actor.at, actor.at, ms);
      element.style.setProperty("--landing", `${landing}ms`);
      return landing;
    }
    const tried = actor.last !== before.actor.last && (actor.last?.piece ?? actor.last?.blocked[0])?.at;
    if (tried) bump(element, actor.at, tried, ms);
    return tried ? ms / 2 : 0;
  }

  /**
   * @param {Actor} actor
   * @param {number} ms
   */
  #arrive(actor, ms) {
    const style = { "--phase": actor.letter.charCodeAt(0) };
    const element = h("div", { class: "on-tile actor", "data-letter": actor.letter, style }, dress(actor));
    this.element.append(element);
    if (ms) enter(element, "rise", Math.min(500, (this.#shown.size * ms) / 6));
    return element;
  }
}
