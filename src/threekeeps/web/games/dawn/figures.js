/** Creatures and pieces, put together from the drawings in art/. */

import { h } from "../../shell/dom.js";
import { asset } from "../../shell/paths.js";

/** @import {Creature} from "./wire.d.ts" */

export const PIECES = ["wall", "lantern", "pit", "decoy"];

/** @param {string} name */
export const artUrl = (name) => asset(`games/dawn/art/${name}.svg`);

/** @param {string} name */
export const art = (name) =>
  h("img", { class: ["art", `art-${name}`], src: artUrl(name), alt: "", draggable: "false" });

/** Drawings that first appear in the middle of a move would otherwise blink in. */
export const preload = () =>
  ["charger-east", "charger-north", "charger-south", "cracks", "held", "par"].map(art);

/**
 * A creature with the marks of its pace and quirk: a bolt or a ball and chain, a crescent or a maul.
 * @param {Omit<Creature, "at">} creature
 */
export function creatureFigure({ kind, pace, quirk, heading = "east" }) {
  const body = kind === "charger" ? `charger-${heading === "west" ? "east" : heading}` : kind;
  return h(
    "span",
    { class: "figure" },
    quirk === "dusk" && art("gloom"),
    h("span", { class: ["body", heading === "west" && "mirrored"] }, art(body)),
    pace !== "normal" && art(pace),
    quirk && art(quirk),
  );
}

/** @param {{kind: string, nights_left?: number | null}} piece */
export function pieceFigure({ kind, nights_left }) {
  return h("span", { class: "figure" }, art(kind), kind === "wall" && nights_left === 1 && art("cracks"));
}

/** @param {string} letter */
export const letterBadge = (letter) => h("span", { class: "letter" }, letter);
