/** Marks on the map: what is on offer, and the price of whatever the cursor points at. */

import { fill, s } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { figure } from "./figures.js";
import { MARGIN } from "./ground.js";
import { bounds, middle } from "./lens.js";
import { CELL, outline } from "./outline.js";
import { at, looseTile, pin } from "./pieces.js";
import { cellsTaken, wayOf } from "./scene.js";
import { badge } from "./signs.js";
import { forecast, hanging, hindrance, LIFTS_FOG, verdict } from "./words.js";

/** @import {Action} from "../../shell/contract.js" */
/** @import {Board} from "./board.js" */
/** @import {Lens, Spot} from "./lens.js" */
/** @import {Ghost, Turn} from "./turn.js" */
/** @import {Marks, Order, Tile} from "./wire.js" */

/** @type {(lens: Lens, cells: string[], name: string, inset?: number) => SVGPathElement} */
export const trace = (lens, cells, name, inset = 4) =>
  s("path", { class: name, d: outline(cells.map(lens.spot), { inset }) });

/** @type {(lens: Lens, cell: string, dx?: number, dy?: number) => Spot} */
const near = (lens, cell, dx = 0, dy = 0) => [lens.centre(cell)[0] + dx, lens.centre(cell)[1] + dy];

/** Darkens the whole map but some cells. @param {Lens} lens @param {string[]} cells */
export function spotlight(lens, cells) {
  const everything = `M${-MARGIN} ${-MARGIN}H${lens.width * CELL + MARGIN}V${lens.height * CELL + MARGIN}H${-MARGIN}z`;
  return s("path", { class: "shade", d: everything + outline(cells.map(lens.spot), { inset: -1 }) });
}

/**
 * The edges along which a limb would tear from the tile that it hangs on.
 * @type {(lens: Lens, tile: {cells: string[]}, limb: string[]) => SVGPathElement}
 */
export function tear(lens, tile, limb) {
  const zigzag = tile.cells.map(lens.spot).flatMap(([x, y]) =>
    limb.map(lens.spot).map(([u, v]) => {
      if (Math.abs(x - u) + Math.abs(y - v) !== 1) return "";
      const [cx, cy] = [((x + u + 1) * CELL) / 2, ((y + v + 1) * CELL) / 2];
      const teeth = [0, 9, -9, 9, -9, 9, 0].map((out, i) => [(i - 3) * 16, out]);
      return `M${teeth.map(([along, out]) => (x === u ? [cx + along, cy + out] : [cx + out, cy + along])).join(" ")}`;
    }),
  );
  return s("path", { class: "tear", d: zigzag.join("") });
}

/**
 * A tile, with all that hangs on it and the soldiers in sight who would fall.
 * @type {(lens: Lens, turn: Turn, tile: Tile, cells: string[], lost: string[], lit?: string[]) => SVGGElement}
 */
function limb(lens, { scene }, tile, cells, lost, lit = []) {
  return s(
    "g",
    { class: "limb" },
    spotlight(lens, [...new Set([...tile.cells, ...cells, ...lit])]),
    scene.byTile(cells).map((group) => trace(lens, group, "severed", 1)),
    trace(lens, tile.cells, "claimed"),
    tear(lens, tile, cells),
    lost.map((cell) => badge(near(lens, cell, 30, 27), "cross", "harm lost")),
  );
}

/** An arrow through some cells, if there are two or more. @param {Lens} lens @param {string[]} cells @param {string} tone */
function route(lens, cells, tone) {
  const points = [...new Set(cells)].map((cell) => lens.centre(cell));
  if (points.length < 2) return null;
  /** @type {(from: Spot, to: Spot, share: number) => Spot} */
  const along = ([x, y], [u, v], share) => [x + (u - x) * share, y + (v - y) * share];
  const [before, last] = points.slice(-2);
  const tip = along(last, before, tone === "walk" ? 0.05 : 0.42);
  const angle = (Math.atan2(last[1] - before[1], last[0] - before[0]) * 180) / Math.PI;
  return s(
    "g",
    { class: ["route", tone] },
    s("path", {
      class: "shaft",
      d: `M${[along(points[0], points[1], 0.4), ...points.slice(1, -1), tip].join(" ")}`,
    }),
    s("path", { class: "head", d: "M14 0l-26-18v36z", transform: `translate(${tip}) rotate(${angle})` }),
  );
}

/** @param {Lens} lens @param {Order} order @param {Turn} turn */
function orderPreview(lens, order, turn) {
  const [{ outcome }, way] = [order, wayOf(order)];
  if (outcome.type === "move") return [route(lens, way, "walk")];
  if (outcome.type === "strike") {
    const { to } = outcome;
    const falling = { kill: [to], break: [to], trade: [to, way[0]], damage: [] };
    return [
      route(lens, way, "harm"),
      falling[outcome.outcome].map((cell) => badge(near(lens, cell, 30, 27), "cross", "harm lost")),
    ];
  }
  const behind = cellsTaken(outcome).filter((cell) => !outcome.tile.cells.includes(cell));
  const lost = outcome.type === "claim" ? outcome.lost.map(({ at }) => at) : [];
  return [limb(lens, turn, outcome.tile, behind, lost, way), route(lens, way, "gain")];
}

/** @param {Ghost} ghost @param {number} seat */
function ghostTile({ loose, spots, outside, taken, fits }, seat) {
  return s(
    "g",
    { class: ["ghost", fits ? "fits" : "misfit"] },
    looseTile(loose, spots, seat),
    s("path", { class: "border", d: outline(spots, { inset: 1, round: 16 }) }),
    !loose.buildings.some(({ on }) => on === 0) && pin(spots[0]),
    [...outside, ...taken].map((spot) => badge(middle([spot]), "cross", "harm")),
  );
}

/**
 * What a press on a cell would do, as marks and a few words beside some spots.
 * @param {string} cell
 * @param {Lens} lens
 * @param {Turn} turn
 * @param {Order} [order]
 * @returns {{marks?: import("../../shell/dom.js").Children, text?: string | null, tone?: string, spots: Spot[]}}
 */
function pointing(cell, lens, turn, order) {
  const { scene } = turn;
  if (order) {
    const { outcome } = order;
    const lifts = order.reveals ? LIFTS_FOG : null;
    const text = outcome.type === "move" ? (hindrance(outcome.to, turn) ?? lifts) : forecast(outcome);
    const cells = [...cellsTaken(outcome), ...wayOf(order)];
    return { marks: orderPreview(lens, order, turn), text, spots: cells.map(lens.spot) };
  }
  const ghost = turn.ghost(cell, lens);
  if (ghost) {
    const tone = ghost.fits ? "yes" : "no";
    return { marks: ghostTile(ghost, turn.seat ?? 0), text: verdict(ghost, turn), tone, spots: ghost.spots };
  }
  const recruits = turn.soldier ? [] : turn.mustersAt(cell).map(({ kind }) => `a ${capital(kind)}`);
  if (recruits.length)
    return {
      marks: trace(lens, [cell], "picked"),
      text: `Muster ${recruits.join(" or ")}`,
      spots: [lens.spot(cell)],
    };
  const tile = scene.tiles.get(cell);
  if (tile && turn.necks && !turn.soldier) {
    const cells = scene.limbs.get(tile) ?? [];
    const lost = cells.filter((each) => scene.soldiers.has(each));
    const marks = cells.length ? limb(lens, turn, tile, cells, lost) : trace(lens, tile.cells, "claimed");
    return { marks, text: hanging(tile, turn), spots: [...tile.cells, ...cells].map(lens.spot) };
  }
  const block = turn.blocked.find(({ cells }) => cells.includes(cell));
  return { text: block?.text, spots: block?.cells.map(lens.spot) ?? [] };
}

/**
 * Draws what a press on the cell that is pointed at would do, or with `order` what that order would.
 * @type {(board: Board, turn: Turn, order?: Order) => void}
 */
export function drawPointing(board, turn, order = turn.ordersAt(turn.pointed ?? "")[0]) {
  const shown = turn.pointed ? pointing(turn.pointed, board.lens, turn, order) : null;
  const asked = turn.question?.about === "build" && trace(board.lens, [turn.question.cell], "picked", -1);
  board.offers.classList.toggle("aside", Boolean(order && "tile" in order.outcome));
  fill(board.pointing, shown?.marks, asked);
  board.setTag(shown?.text ? { text: shown.text, tone: shown.tone ?? "plain", spots: shown.spots } : null);
}

/**
 * A place for a badge on a tile: on a cell with nothing on it, or else at a figure's feet.
 * @type {(lens: Lens, tile: Tile, turn: Turn, down: number) => Spot}
 */
function roomOn(lens, tile, { scene }, down) {
  const clear = tile.cells.filter((cell) => !scene.buildings.has(cell) && !scene.soldiers.has(cell));
  const cell = clear.find((each) => !tile.slots.includes(each)) ?? clear[0];
  return cell ? near(lens, cell, 0, down) : near(lens, tile.at, 0, 36);
}

/**
 * Each neck shades all that hangs on it, so the darkest land is the most easily lost.
 * @type {(lens: Lens, turn: Turn) => SVGGElement}
 */
function necks(lens, turn) {
  const limbs = [...turn.scene.limbs];
  return s(
    "g",
    { class: "necks" },
    limbs.map(([, cells]) => cells.length > 0 && trace(lens, cells, "hanging", 2)),
    limbs.map(([tile, cells]) => {
      const point = roomOn(lens, tile, turn, 0);
      if (!cells.length) return badge(point, "tick", "idle");
      return [
        trace(lens, tile.cells, "neck"),
        tear(lens, tile, cells),
        badge(point, "cut", "harm", cells.length),
      ];
    }),
  );
}

/** @param {Lens} lens @param {Order} order @param {Turn} turn */
function offer(lens, { cells, outcome }, turn) {
  if (outcome.type === "move") {
    return at(lens.centre(outcome.to), { class: "step" }, s("circle", { r: outcome.steps ? 15 : 10 }));
  }
  if (outcome.type === "strike") {
    return [trace(lens, cells, "target", -1), badge(near(lens, outcome.to, 32, 30), "strike", "harm")];
  }
  const gain = outcome.type === "claim" ? outcome.limb.length : undefined;
  const severs = (gain ?? 0) > cells.length;
  return [
    trace(lens, cells, "claimable"),
    badge(roomOn(lens, outcome.tile, turn, -34), severs ? "cut" : "claim", "gain", gain),
  ];
}

/** @param {Lens} lens @param {Action} action @param {Turn} turn */
function suggestion(lens, action, turn) {
  const { seat, catalogue } = turn;
  if (action.from) {
    return [
      trace(lens, [action.from], "advice"),
      trace(lens, [action.to], "advice"),
      route(lens, [action.from, action.to], "gain"),
    ];
  }
  if (action.type === "muster") return [trace(lens, [action.at], "advice")];
  if (action.type === "build") {
    const plan = at(lens.centre(action.at), { class: "plan" }, figure(action.kind, seat ?? 0));
    return [trace(lens, [action.at], "advice"), plan];
  }
  const loose = action.type === "lay" && turn.loose(turn.table.view.picked ?? "new");
  if (!loose) return [];
  const spots = lens.cover(action.at, catalogue.shapes[loose.shape][action.turn]);
  return [s("path", { class: "advice", d: outline(spots) }), pin(spots[0])];
}

/** The whole idea behind a suggestion or a turning point. @param {Lens} lens @param {Marks} marks */
function reason(lens, { neck, limb, routes, places }) {
  return s(
    "g",
    { class: "reason" },
    limb.length > 0 && [trace(lens, limb, "hanging", 2), tear(lens, { cells: neck }, limb)],
    neck.length > 0 && trace(lens, neck, "neck"),
    s(
      "g",
      { class: "suggestion" },
      places.map((cells) => trace(lens, cells, "advice")),
      routes.map((cells) => route(lens, cells, "gain")),
    ),
  );
}

/** The columns in which the castle tile may go. @param {Lens} lens @param {Turn} turn */
function home(lens, turn) {
  const cells = Object.values(turn.previews.fits).flatMap(([plain]) =>
    plain.flatMap((cell) => lens.cover(cell, turn.catalogue.shapes.square[0])),
  );
  const { left, top, width, height } = bounds(cells);
  const box = { x: left * CELL, y: top * CELL, width: width * CELL, height: height * CELL };
  return s("rect", { class: ["home", `seat-${turn.seat}`], ...box });
}

/** A dot where the held tile fits as it is turned, and a ring where it would swing to fit. */
function dots(/** @type {Lens} */ lens, /** @type {Turn} */ turn) {
  const fits = turn.fits();
  const cells = turn.table.lesson?.action ? fits[turn.quarter] : [...new Set(fits.flat())];
  return cells.map((cell) =>
    at(
      lens.centre(cell),
      { class: ["fit", !fits[turn.quarter].includes(cell) && "turned"] },
      s("circle", { r: 9 }),
    ),
  );
}

/** The slots that can be built on, but for those with something else to offer. @param {Lens} lens @param {Turn} turn */
function sites(lens, turn) {
  const free = turn.previews.sites.filter(
    (cell) => !turn.scene.soldiers.has(cell) && !turn.mustersAt(cell).length,
  );
  return free.map((cell) =>
    at(
      lens.centre(cell),
      { class: "site" },
      s("rect", { x: -29, y: -29, width: 58, height: 58, rx: 9 }),
      s("path", { d: "M-10 0h20M0-10v20" }),
    ),
  );
}

/** A faint soldier on each cell where one can be mustered. @param {Lens} lens @param {Turn} turn */
function musters(lens, turn) {
  /** @type {(cell: string, kind: string) => SVGGElement} */
  const place = (cell, kind) =>
    at(
      lens.centre(cell),
      { class: ["muster", turn.scene.buildings.has(cell) && "sharing"] },
      s("circle", { r: 36 }),
      s("g", { class: "recruit" }, figure(kind, turn.seat ?? 0)),
    );
  return turn.musters.flatMap(({ building, kind, cells }) => [
    trace(lens, turn.scene.tiles.get(building)?.cells ?? [], "mustering", 2),
    ...cells.map((cell) => place(cell, kind)),
  ]);
}

/** The tiles that could be claimed but for the player's own soldiers, and those soldiers. */
function blocked(/** @type {Lens} */ lens, /** @type {Turn} */ turn) {
  return turn.blocked.flatMap(({ cells, by }) => [
    trace(lens, cells, "blocked"),
    ...by.map((cell) => badge(near(lens, cell, 30, -30), "barred", "plain")),
  ]);
}

/** Draws all that can be done now. @param {Board} board @param {Turn} turn */
export function drawOffers(board, turn) {
  const { lens } = board;
  fill(
    board.offers,
    turn.live && turn.table.view.round === 0 && home(lens, turn),
    turn.necks && necks(lens, turn),
    turn.soldier
      ? trace(lens, [turn.soldier], "picked", -1)
      : [
          turn.invites("lay") && dots(lens, turn),
          turn.invites("build") && sites(lens, turn),
          musters(lens, turn),
        ],
    blocked(lens, turn),
    turn.reason && reason(lens, turn.reason),
    turn.orders.map((order) => offer(lens, order, turn)),
    turn.suggestion && s("g", { class: "suggestion" }, suggestion(lens, turn.suggestion, turn)),
  );
  for (const cell of turn.scene.soldiers.keys())
    board.find("soldier", cell)?.classList.toggle("ready", cell in turn.previews.orders);
}
