/** Beside the map: the tiles in hand, the next queue and the turn's buttons. */

import { fill, h, plural } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { looseTile, picture, pin, tile } from "./pieces.js";
import { sign, worded } from "./signs.js";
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
    h("div", { class: "tiles" }, ...children),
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

/** @type {(word: string, note?: Children) => HTMLElement[]} */
const label = (word, note) => [h("span", { class: "word" }, word, " "), h("small", null, note)];

/** @param {Held} held @param {Controls} controls */
function inHand(held, controls) {
  const { turn, board } = controls;
  const loose = turn.loose(held);
  if (!loose) return null;
  const holding = turn.live && turn.held === held;
  const spots = turn.catalogue.shapes[loose.shape][holding ? turn.quarter : 0].map(board.lens.offset);
  const { suggestion } = turn;
  const name = `${held === "new" ? "New" : "Captured"} ${looseName(loose)}`;
  const props = {
    class: ["well", suggestion?.type === "pick" && suggestion.tile === held && "advised"],
    "data-key": `tile-${held}`,
    "aria-label": name,
    title: "Take up this tile (T takes up the next)",
    "aria-pressed": holding,
    "aria-disabled": !turn.layable.includes(held),
    onclick: () => controls.takeUp(held),
  };
  const pinned = holding && !loose.buildings.some(({ on }) => on === 0);
  return h(
    "button",
    props,
    picture(spots, looseTile(loose, spots, turn.seat ?? 0), pinned && pin(spots[0])),
    held === "new" && turn.hand.length > 1 && h("small", null, "New"),
  );
}

/** @param {Controls} controls */
function hand(controls) {
  const { turn, board } = controls;
  if (!turn.holding) return [];
  const queue = (turn.holding.queue ?? []).map((shape) => {
    const spots = turn.catalogue.shapes[shape][0].map(board.lens.offset);
    return h("span", { role: "img", "aria-label": shapeName(shape) }, picture(spots, tile(spots, null)));
  });
  const wells = turn.hand.map((held) => inHand(held, controls));
  const none = h("span", { class: "none" }, worded("New and captured tiles wait here.", "No tile"));
  return [bay("hand", "In hand", wells.length ? wells : none), bay("queue", "Next", queue)];
}

/** Gives the tiles in hand the grid in which each is largest. @param {HTMLElement} tiles */
function pack(tiles) {
  const { clientWidth, clientHeight, childElementCount: count } = tiles;
  /** @param {number} columns */
  const size = (columns) => Math.min(clientWidth / columns, clientHeight / Math.ceil(count / columns));
  const columns = times(count, (n) => n + 1).reduce((best, each) => (size(each) > size(best) ? each : best));
  tiles.style.setProperty("--columns", String(columns));
  tiles.style.setProperty("--rows", String(Math.ceil(count / columns)));
}

/** The slots saved towards a building, as a count and a gauge. @param {number} savings @param {Turn} turn */
function saved(savings, { catalogue }) {
  const dearest = Math.max(...Object.values(catalogue.buildings).map(({ cost }) => cost ?? 0));
  const gauge = times(dearest, (n) => h("i", { class: [n < savings && "full"] }));
  return [worded(`${savings} saved`, savings), h("span", { class: "saved" }, gauge)];
}

/** How building stands, in two or three words. @param {Turn} turn */
function buildNote(turn) {
  const { live, previews, table, holding, catalogue } = turn;
  if (typeof holding?.savings === "number") return saved(holding.savings, turn);
  if (!holding || !live || !table.view.round) return "";
  if (previews.sites.length) return worded("free now", "");
  if (table.view.built) return worded("done", "");
  const slots = holding.tiles.reduce((sum, each) => sum + each.slots.length, 0);
  const built = holding.buildings.filter(({ kind }) => kind !== "castle").length;
  const needed = built * (catalogue.slots_per_building ?? 0) + 1;
  return worded(slots < needed ? `${plural(needed - slots, "slot")} short` : "not now", "");
}

/** @param {Controls} controls */
function buttons(controls) {
  const { turn } = controls;
  const { table, suggestion, musters } = turn;
  const { orders, sites } = turn.previews;
  const overlay = {
    "aria-pressed": turn.necks,
    "data-anytime": true,
    title: "Show what hangs on each tile",
    onclick: () => controls.toggleNecks(),
  };
  const necks = button("overlay", "O", overlay, sign("cut"), label("Necks"));
  if (!table.you.length || table.result) return h("div", { class: "tools" }, necks);
  const rotate = {
    class: [turn.mustTurn && "advised"],
    title: "Turn the tile a quarter clockwise (R, or a right click)",
    "aria-disabled": !(turn.live && turn.loose()),
    "data-repeatable": true,
    onclick: () => controls.rotate(),
  };
  const ready = musters.length || Object.keys(orders).length;
  const troops = { "aria-disabled": !ready, "data-repeatable": true, onclick: () => controls.nextSoldier() };
  const count = turn.live && table.view.round > 0 && worded(`${ready} ready`, ready);
  const build = { "aria-disabled": !sites.length, onclick: () => controls.nextSite() };
  const mayEnd = turn.allows("end") && !(turn.host.touch && turn.question);
  const end = {
    class: [mayEnd && !turn.layable.length && "primary", suggestion?.type === "end" && "advised"],
    "aria-disabled": !mayEnd,
    onclick: () => controls.endTurn(),
  };
  return [
    button("rotate", "R", rotate, sign("turn"), label("Turn")),
    h(
      "div",
      { class: "tools" },
      necks,
      button("soldiers", "S", troops, sign("strike"), label(musters.length ? "Muster" : "Soldiers", count)),
      button("build", "B", build, sign("build"), label("Build", buildNote(turn))),
    ),
    button("end", "E", end, "End turn"),
  ];
}

/** @param {HTMLElement} dock @param {Controls} controls */
export function drawDock(dock, controls) {
  fill(dock, hand(controls), buttons(controls));
  const tiles = dock.querySelector(".hand .tiles");
  if (tiles instanceof HTMLElement) pack(tiles);
}
