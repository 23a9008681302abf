/** The fortress: its sixty spaces, the guards, the army, and the choices marked among them. */

import { fill, h, s } from "../../shell/dom.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { SIZE, VIEW_BOX } from "./art/fortress.js";
import { SEAT_COLOURS } from "./art/pieces.js";
import { keyOf, myPhase, spoken } from "./buttons.js";
import { corners, throne } from "./corners.js";
import { arrow, badge, ground, seatBanner, sign } from "./pictures.js";
import { heading, priceTag, stepWords } from "./prices.js";
import { guardInHand } from "./prompt.js";
import { redraw } from "./redraw.js";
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

/** @import {Point} from "./spaces.js" */
/** @import {Scene, Step, View} from "./types.js" */

const FINGER_REACH = 70;
const THRESHOLD = 268;
const GATEWAY = 282;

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
  #byFinger = false;
  #cursor = "o0";

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.spaces = new Map(ALL_SPACES.map((space) => [space, this.#space(space)]));
    this.trail = s("svg", { class: "lines", viewBox: VIEW_BOX, "aria-hidden": true });
    this.sight = s("svg", { class: "lines", viewBox: VIEW_BOX, "aria-hidden": true });
    this.throne = h("div");
    this.army = h("div", { class: "marchers", "aria-hidden": true });
    this.piles = h("div", { class: "corners" });
    this.showcase = h("div", { class: "showcase", "aria-hidden": true });
    const label = "The rings. Left and right arrows go round; down goes inward, and up outward.";
    const rings = h("div", { role: "group", "aria-label": label }, [...this.spaces.values()]);
    this.camera = h(
      "div",
      {
        class: "camera",
        onpointerdown: (/** @type {PointerEvent} */ event) => {
          this.#byFinger = event.pointerType !== "mouse";
        },
        onclick: (/** @type {MouseEvent} */ event) => this.#clicked(event),
      },
      [ground(), this.trail, this.sight, this.throne, rings, this.army, this.showcase],
    );
    this.element = h("section", { class: "fortress", "aria-label": "The fortress" }, this.camera, this.piles);
  }

  draw() {
    const { scene } = this;
    const { view } = scene;
    this.#cursor =
      this.#focused() ?? scene.picked ?? scene.legal.find((action) => action.at)?.at ?? this.#cursor;
    for (const [space, button] of this.spaces) this.#drawSpace(space, button);
    const ruler = view.throne.ruler === null ? "" : scene.host.name(view.throne.ruler);
    redraw(this.throne, [view.throne, ruler, view.result], () => throne(scene));
    redraw(this.piles, [view.guard_cards, view.treasures, view.bank, view.death], () => corners(scene));
    this.#drawArmy();
    this.light(null);
  }

  /** Marks a step's space, and draws a line from each guard who would fight there. @param {Step | null} chosen */
  light(chosen) {
    const { picked } = this.scene;
    const step = chosen ?? (picked ? this.#stepOn(picked) : null);
    this.watch(step?.at ?? null, step?.battle?.guards ?? [], step?.action.at);
  }

  /** @type {(at: string | null, guards: string[], target?: string) => void} */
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
    if (this.scene.legal.length > 0) this.light(space ? this.#stepOn(space) : null);
  }

  /** @param {string} space */
  #stepOn(space) {
    const { previews, view } = this.scene;
    const steps = previews?.steps ?? [];
    const battleHere = (/** @type {Step} */ step) =>
      step.action.type === "fight" && view.attack?.at === space;
    return steps.find((step) => step.action.at === space) ?? steps.find(battleHere) ?? null;
  }

  /** @param {string} space */
  #actionOn(space) {
    return this.#stepOn(space)?.action ?? this.scene.legal.find((action) => action.at === space);
  }

  /** @type {(space: string, button: HTMLElement) => void} */
  #drawSpace(space, button) {
    const { scene } = this;
    const { view } = scene;
    const guard = guardOn(view, space);
    const step = this.#stepOn(space);
    const action = this.#actionOn(space);
    const words = [
      `${spaceName(space)}${space[0] === "o" ? `, gate ${numberOf(space) % 10}` : ""}: ${guard ? scene.host.catalogue.guards[guard].name : "empty"}.`,
      view.attack?.at === space && "The army is here.",
      step
        ? stepWords(scene, step)
        : action && `${action.type === "lift" ? "Lift him" : "Place the guard here"}.`,
    ];
    button.setAttribute("aria-disabled", String(!action));
    button.title = spaceName(space);
    button.tabIndex = space === this.#cursor ? 0 : -1;
    button.dataset.action = action ? keyOf(action) : "";
    button.classList.toggle("picked", space === scene.picked);
    button.classList.toggle("lifted", space === view.lifted);
    const stepping = step && (action?.type === "move" || action?.type === "enter") ? step : null;
    const ghost = action?.type === "place" && guardInHand(view);
    redraw(button, [words, stepping, ghost], () =>
      spoken(words.filter(Boolean).join(" "), [
        guard && sign(guard, { class: "sign guard", "data-guard": guard }),
        ghost && sign(ghost, { class: "sign ghost" }),
        stepping && !guard && h("span", { class: "way" }, arrow(heading(view, stepping) ?? 0)),
        stepping && priceTag(stepping),
      ]),
    );
  }

  #drawArmy() {
    const { view } = this.scene;
    const { attack, to_act } = view;
    const seat = to_act ?? 0;
    const point = attack?.at ? armyPoint(view, attack.at) : null;
    const gates = attack && !attack.at && attack.roll !== null ? [attack.roll, attack.roll + 10] : [];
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
      const d = `M${[pointOf(attack.path[0], THRESHOLD), ...attack.path.map((space) => pointOf(space))].join("L")}`;
      return [
        s("path", { class: "trail-edge", d }),
        s("path", { class: "trail", d, stroke: SEAT_COLOURS[seat] }),
      ];
    });
    // A small screen moves in on the army, and keeps the throne in sight.
    const [x, y] = attack?.at ? pointOf(attack.at) : [0, 0];
    this.element.classList.toggle("close", !!point);
    this.camera.style.setProperty("--pan", `${(-50 * x) / SIZE}%, ${(-50 * y) / SIZE}%`);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const { scene } = this;
    const type = MEANT[myPhase(scene)];
    const target = event.target instanceof Element ? event.target.closest("button") : null;
    if (!type || (target && !target.dataset.space)) return;
    const near = this.#byFinger && event.detail > 0 && this.#choiceNear(event);
    if (near && near !== scene.picked) return scene.pick(near);
    const space = near || target?.dataset.space;
    if (space) scene.act(this.#actionOn(space) ?? { type, at: space });
  }

  /** A finger is wider than a space, so it means the nearest one that can be chosen. @param {MouseEvent} event */
  #choiceNear({ clientX, clientY }) {
    const { left, top, width } = this.camera.getBoundingClientRect();
    /** @type {Point} */
    const point = [((clientX - left) / width - 0.5) * SIZE, ((clientY - top) / width - 0.5) * SIZE];
    const choices = ALL_SPACES.filter((space) => this.#actionOn(space));
    return nearest(point, choices, FINGER_REACH);
  }

  /** @type {(event: KeyboardEvent, space: string) => void} */
  #key(event, space) {
    const step = arrowStep(event);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.spaces.get(beside(space, ...step))?.focus();
    this.draw();
  }
}
