/** The fortress: its sixty spaces, the guards, the army, and the choices marked among them. */

import { fill, h, s } from "../../shell/dom.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { NOT_ROLLED } from "./advance.js";
import { SIZE, VIEW_BOX } from "./art/fortress.js";
import { SEAT_COLOURS } from "./art/pieces.js";
import { spoken } from "./buttons.js";
import { corners, throne } from "./corners.js";
import { arrow, badge, ground, seatBanner, sign } from "./pictures.js";
import { guardInHand, placingOffer } from "./prompt.js";
import { redraw } from "./redraw.js";
import { isLegal, myPhase, offerOf, PLACING } from "./scene.js";
import {
  ALL_SPACES,
  beside,
  gateOf,
  guardOn,
  nearest,
  numberOf,
  placed,
  pointOf,
  spaceName,
} from "./spaces.js";
import { boardSteps, heading, priceTag, stepOffer } from "./steps.js";

/** @import {Point} from "./spaces.js" */
/** @import {Offer, Scene} from "./scene.js" */
/** @import {Marks, View} from "./wire.js" */

// Distances in the fortress's own units.
const FINGER_REACH = 90;
const TRAIL_START = 268;
const GATEWAY = 282;
const MARK_RADIUS = 22;

/** @type {Record<string, string>} What pressing a space would mean, so that a refusal can name the right rule. */
const MEANT = {
  entry: "enter",
  battle: "shoot",
  victory: "defeat",
  march: "move",
  return: "place",
  lift: "lift",
  place: "place",
};

/** An army that shares its space with a guard stands a little towards the gate. @type {(view: View, at: string) => Point} */
export const armyPoint = (view, at) => (guardOn(view, at) ? pointOf(at, GATEWAY) : pointOf(at));

export class Board {
  #cursor = "o0";

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.spaces = new Map(ALL_SPACES.map((space) => [space, this.#space(space)]));
    this.trail = s("svg", { class: "lines", viewBox: VIEW_BOX, "aria-hidden": true });
    this.sight = s("svg", { class: "lines", viewBox: VIEW_BOX, "aria-hidden": true });
    this.marks = s("svg", { class: "lines marks", viewBox: VIEW_BOX, "aria-hidden": true });
    this.throne = h("div");
    this.army = h("div", { class: "marchers", "aria-hidden": true });
    this.piles = h("div", { class: "corners" });
    const label = "The rings. Left and right arrows go round; down goes inward, and up outward.";
    const rings = h("div", { role: "group", "aria-label": label }, [...this.spaces.values()]);
    this.camera = h(
      "div",
      {
        class: "camera",
        onclick: (/** @type {MouseEvent} */ event) => this.#clicked(event),
      },
      [ground(), this.trail, this.sight, this.throne, rings, this.marks, this.army],
    );
    this.element = h("section", { class: "fortress", "aria-label": "The fortress" }, this.camera, this.piles);
  }

  draw() {
    const { scene } = this;
    const { view } = scene;
    this.#cursor =
      this.#focused() ?? scene.picked?.space ?? scene.legal.find((action) => action.at)?.at ?? this.#cursor;
    for (const [space, button] of this.spaces) this.#drawSpace(space, button);
    const ruler = view.throne.ruler === null ? "" : scene.host.name(view.throne.ruler);
    redraw(this.throne, [view.throne, ruler, view.result], () => throne(scene));
    redraw(this.piles, [view.guard_cards, view.treasures, view.bank, view.death], () => corners(scene));
    this.#drawArmy();
    this.light(null);
  }

  /** Shows where an offer leads, and who would fight there. With none, it shows what is picked. @param {Offer | null} offer */
  light(offer) {
    const { picked, view } = this.scene;
    const { route, space } = offer ?? picked?.offers[0] ?? {};
    this.watch(route?.at ?? null, route?.guards ?? [], space);
    if (!route?.path.length) return;
    const start = view.attack?.at ? pointOf(view.attack.at) : pointOf(route.path[0], TRAIL_START);
    const d = `M${[start, ...route.path.map((each) => pointOf(each))].join("L")}`;
    this.sight.prepend(s("path", { class: "trail-edge", d }), s("path", { class: "plan", d }));
  }

  /** Draws a route to follow, the guards who fall on it, and guards' moves. @param {Marks | null} marks */
  mark(marks) {
    const { path = [], felled = [], moves = [] } = marks ?? {};
    const { attack } = this.scene.view;
    const line = (/** @type {Point[]} */ points) =>
      ["trail-edge", "idea"].map((name) => s("path", { class: name, d: `M${points.join("L")}` }));
    const ring = (/** @type {string} */ name, /** @type {string} */ space) => {
      const [cx, cy] = pointOf(space);
      return s("circle", { class: name, cx, cy, r: MARK_RADIUS });
    };
    const start = path.length > 0 && (attack?.at ? pointOf(attack.at) : pointOf(path[0], TRAIL_START));
    fill(this.marks, [
      start && line([start, ...path.map((space) => pointOf(space))]),
      felled.map((space) => ring("falls", space)),
      moves.flatMap((move) => [
        ...line(move.map((space) => pointOf(space))),
        ring("idea", move[move.length - 1]),
      ]),
    ]);
  }

  /** Draws a line to a space from each guard who sees it. @type {(at: string | null, guards: string[], target?: string) => void} */
  watch(at, guards, target) {
    for (const [space, button] of this.spaces) {
      button.classList.toggle("watching", guards.includes(space));
      button.classList.toggle("lit", space === target);
    }
    fill(
      this.sight,
      at && guards.map((guard) => s("path", { class: "sight", d: `M${pointOf(guard)}L${pointOf(at)}` })),
    );
  }

  /** @param {string} space */
  #space(space) {
    return h("button", {
      class: "space",
      style: placed(pointOf(space)),
      "data-space": space,
      onpointerenter: () => this.#hover(space),
      onpointerleave: () => this.#hover(null),
      onfocus: () => this.#hover(space),
      onblur: () => this.#hover(null),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event, space),
    });
  }

  #focused() {
    return [...this.spaces].find(([, button]) => button === document.activeElement)?.[0];
  }

  /** @param {string | null} space */
  #hover(space) {
    if (this.scene.legal.length > 0) this.light(space ? this.#offerOn(space) : null);
  }

  /** The step onto or against a space, or else the battle there if the army stands on it. @param {string} space */
  #stepOn(space) {
    const steps = boardSteps(this.scene);
    const fight = this.scene.view.attack?.at === space && steps.find(({ action }) => action.type === "fight");
    return steps.find(({ action }) => action.at === space) ?? (fight || null);
  }

  /** @param {string} space */
  #offerOn(space) {
    const { scene } = this;
    const step = this.#stepOn(space);
    if (step) return stepOffer(scene, step);
    const type = MEANT[myPhase(scene)];
    return PLACING.includes(myPhase(scene)) && isLegal(scene, { type, at: space })
      ? placingOffer(type, space)
      : null;
  }

  /** @type {(space: string, button: HTMLElement) => void} */
  #drawSpace(space, button) {
    const { scene } = this;
    const { view } = scene;
    const guard = guardOn(view, space);
    const step = this.#stepOn(space);
    const offer = this.#offerOn(space);
    const action = offer?.actions[0];
    const words = [
      `${spaceName(space)}${space[0] === "o" ? `, gate ${numberOf(space) % 10}` : ""}: ${guard ? scene.host.catalogue.guards[guard].name : "empty"}.`,
      view.attack?.at === space && "The army is here.",
      offer?.words,
    ];
    button.setAttribute("aria-disabled", String(!action));
    button.title = spaceName(space);
    button.tabIndex = space === this.#cursor ? 0 : -1;
    button.dataset.action = offer?.key ?? "";
    button.classList.toggle("picked", space === scene.picked?.space);
    button.classList.toggle("lifted", space === view.lifted);
    const stepping = step && (action?.type === "move" || action?.type === "enter") ? step : null;
    const ghost = action?.type === "place" && guardInHand(view);
    redraw(button, [words, stepping, ghost], () =>
      spoken(words.filter(Boolean).join(" "), [
        guard && sign(guard, { class: "sign guard", "data-guard": guard }),
        ghost && sign(ghost, { class: "sign ghost" }),
        stepping && !guard && h("span", { class: "way" }, arrow(heading(view, space) ?? 0)),
        stepping && priceTag(stepping),
      ]),
    );
  }

  #drawArmy() {
    const { view } = this.scene;
    const { attack, to_act } = view;
    const seat = to_act ?? 0;
    const point = attack?.at ? armyPoint(view, attack.at) : null;
    const roll = view.lookout ?? (attack && !attack.at ? attack.roll : NOT_ROLLED);
    const gates = roll === NOT_ROLLED ? [] : [roll, roll + 10];
    redraw(this.army, [point, gates, attack?.strength, seat], () => [
      gates.map((gate) => h("i", { class: "gate", style: placed(gateOf(`o${gate}`)) })),
      attack &&
        point &&
        h(
          "span",
          { class: "army", style: placed(point), "data-spot": "army" },
          seatBanner(seat),
          badge("strength", attack.strength),
        ),
    ]);
    redraw(this.trail, [attack?.path, seat], () => {
      if (!attack?.at) return null;
      const d = `M${[pointOf(attack.path[0], TRAIL_START), ...attack.path.map((space) => pointOf(space))].join("L")}`;
      return [
        s("path", { class: "trail-edge", d }),
        s("path", { class: "trail", d, stroke: SEAT_COLOURS[seat] }),
      ];
    });
    // A small screen moves in on the army, and keeps the throne in sight.
    const [x, y] = attack?.at ? pointOf(attack.at) : [0, 0];
    this.element.classList.toggle("close", !!point);
    this.element.classList.toggle("south", y > 0);
    this.camera.style.setProperty("--pan", `${(-50 * x) / SIZE}%, ${(-50 * y) / SIZE}%`);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const { scene } = this;
    const type = MEANT[myPhase(scene)];
    const target = event.target instanceof Element ? event.target.closest("button") : null;
    if (!type || (target && !target.dataset.space)) return;
    const space = (scene.host.touch && this.#choiceNear(event)) || target?.dataset.space;
    if (!space) return;
    const offer = this.#offerOn(space);
    // The action is sent even if it is not legal, so that its refusal says why.
    if (!offer || !scene.host.touch) scene.act(offer ?? offerOf({ type, at: space }, "", ""));
    else scene.pick({ offers: offer.route ? [offer] : [], space });
  }

  /** A finger is wider than a space, so it means the nearest one that can be chosen. @param {MouseEvent} event */
  #choiceNear({ clientX, clientY }) {
    const { left, top, width } = this.camera.getBoundingClientRect();
    /** @type {Point} */
    const point = [((clientX - left) / width - 0.5) * SIZE, ((clientY - top) / width - 0.5) * SIZE];
    const choices = ALL_SPACES.filter((space) => this.#offerOn(space));
    return nearest(point, choices, FINGER_REACH);
  }

  /** @type {(event: KeyboardEvent, space: string) => void} */
  #key(event, space) {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    this.spaces.get(beside(space, ...step))?.focus();
    this.draw();
  }
}
