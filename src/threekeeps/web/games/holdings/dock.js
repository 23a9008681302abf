/** The dock under the map: the tile in hand, the next queue, the captured tiles and the turn's buttons. */

import { fill, h, plural } from "../../shell/dom.js";
import { looseTile, picture, pin, tile } from "./pieces.js";
import { sign } from "./signs.js";
import { looseName, shapeName } from "./words.js";

/** @import {Children, Props} from "../../shell/dom.js" */
/** @import {Controls} from "./controls.js" */
/** @import {Held, Turn} from "./turn.js" */

/** @type {(name: string, title: string, ...children: Children[]) => HTMLElement} */
const bay = (name, title, ...children) =>
  h(
    "div",
    { class: ["bay", name], role: "group", "aria-label": title },
    h("span", { class: "caption", "aria-hidden": true }, title),
    h("div", { class: "shelf" }, ...children),
  );

/** @type {(key: string, shortcut: string, props: Props, ...children: Children[]) => HTMLElement} */
const button = (key, shortcut, props, ...children) =>
  h(
    "button",
    {
      ...props,
      class: ["button", key, ...(props.class ?? [])],
      "data-key": key,
      "aria-keyshortcuts": shortcut,
    },
    ...children,
    h("kbd", { "aria-hidden": true }, shortcut),
  );

/** @param {Held} held @param {Controls} controls */
function inHand(held, controls) {
  const { turn, board } = controls;
  const loose = turn.loose(held);
  if (!loose) return null;
  const holding = turn.live && turn.held === held;
  const spots = turn.catalogue.shapes[loose.shape][holding ? turn.quarter : 0].map(board.lens.offset);
  const { suggestion } = turn;
  const props = {
    class: ["well", suggestion?.type === "pick" && suggestion.tile === held && "advised"],
    "data-key": `tile-${held}`,
    "aria-label": `${held === "new" ? "New" : "Captured"} ${looseName(loose)}`,
    title: "Take up this tile (T takes up the next)",
    "aria-pressed": holding,
    "aria-disabled": !turn.layable.includes(held),
    onclick: () => controls.takeUp(held),
  };
  const pinned = holding && !loose.buildings.some(({ on }) => on === 0);
  return h("button", props, picture(spots, looseTile(loose, spots, turn.seat ?? 0), pinned && pin(spots[0])));
}

/** @param {Controls} controls */
function hand(controls) {
  const { turn, board } = controls;
  const { holding, suggestion } = turn;
  if (!holding) return [];
  const queue = (holding.queue ?? []).map((shape) => {
    const spots = turn.catalogue.shapes[shape][0].map(board.lens.offset);
    return h("span", { role: "img", "aria-label": shapeName(shape) }, picture(spots, tile(spots, null)));
  });
  const rotate = {
    class: [suggestion?.type === "lay" && suggestion.turn !== turn.quarter && "advised"],
    title: "Turn the tile a quarter clockwise (R, or a right click)",
    "aria-disabled": !(turn.live && turn.loose()),
    onclick: () => controls.rotate(),
  };
  const captured = holding.captured.map((_, index) => inHand(index, controls));
  return [
    bay(
      "hand",
      "New tile",
      inHand("new", controls) ?? h("span", { class: "well vacant" }),
      playing(turn) && button("rotate", "R", rotate, sign("turn"), h("span", null, "Turn")),
    ),
    bay("queue", "Next", queue),
    bay(
      "tray",
      captured.length > 1 ? `${captured.length} captured` : "Captured",
      captured.length ? captured : h("span", { class: "none" }, "Tiles that a Claimer takes wait here."),
    ),
  ];
}

/** Whether the viewer has a seat in a game that goes on. @param {Turn} turn */
function playing({ table }) {
  return table.you.length > 0 && !table.result;
}

/** How building stands, in two or three words. @param {Turn} turn */
function buildNote({ live, previews, table, holding, catalogue }) {
  if (!holding || !live || !table.view.round) return "";
  if (previews.sites.length) return "free now";
  if (table.view.built) return "done";
  const slots = holding.tiles.reduce((sum, each) => sum + each.slots.length, 0);
  const built = holding.buildings.filter(({ kind }) => kind !== "castle").length;
  const needed = built * catalogue.slots_per_building + 1;
  return slots < needed ? `${plural(needed - slots, "slot")} short` : "not now";
}

/** @param {Controls} controls */
function buttons(controls) {
  const { turn, board } = controls;
  const { orders, sites } = turn.previews;
  const necks = button(
    "overlay",
    "O",
    {
      "aria-pressed": turn.necks,
      title: "Show what hangs on each tile",
      onclick: () => controls.toggleNecks(),
    },
    sign("cut"),
    h("span", null, "Necks"),
  );
  if (!playing(turn)) return [necks];
  const aimed = turn.touch && turn.cursor && turn.ghost(turn.cursor, board.lens);
  const lay = { class: ["primary"], "aria-disabled": aimed && !aimed.fits, onclick: () => controls.lay() };
  const build = { "aria-disabled": !sites.length, onclick: () => controls.nextSite() };
  const troops = { "aria-disabled": !Object.keys(orders).length, onclick: () => controls.nextSoldier() };
  const idle = !sites.length && !turn.layable.length;
  const end = {
    class: [turn.allows("end") && idle && "primary", turn.suggestion?.type === "end" && "advised"],
    "aria-disabled": !turn.allows("end"),
    onclick: () => controls.endTurn(),
  };
  const ready = turn.live && turn.table.view.round ? `${Object.keys(orders).length} ready` : "";
  /** @type {(word: string, note: string) => HTMLElement} */
  const worded = (word, note) => h("span", null, word, " ", h("small", null, note));
  return [
    necks,
    aimed
      ? button("lay", "Enter", lay, sign("tick"), h("span", null, "Lay here"))
      : [
          button("soldiers", "S", troops, sign("strike"), worded("Soldiers", ready)),
          button("build", "B", build, sign("build"), worded("Build", buildNote(turn))),
        ],
    button("end", "E", end, h("span", null, "End turn")),
  ];
}

/** @param {HTMLElement} dock @param {Controls} controls */
export function drawDock(dock, controls) {
  const scrolled = dock.querySelector(".tray .shelf")?.scrollLeft ?? 0;
  fill(dock, hand(controls), h("div", { class: "buttons" }, buttons(controls)));
  if (scrolled) dock.querySelector(".tray .shelf")?.scrollTo(scrolled, 0);
}
