/** Marks on the map: what is on offer, and the price of whatever the cursor points at. */

import { fill, s } from "../../shell/dom.js";
import { figure } from "./figures.js";
import { MARGIN } from "./ground.js";
import { bounds, middle } from "./lens.js";
import { CELL, outline } from "./outline.js";
import { at, looseTile, pin } from "./pieces.js";
import { cellsOf, cellsTaken } from "./scene.js";
import { badge } from "./signs.js";
import { forecast, hanging, hindrance, verdict } from "./words.js";

/** @import {Board} from "./board.js" */
/** @import {Lens} from "./lens.js" */
/** @import {Ghost, Turn} from "./turn.js" */
/** @import {Action, Host, Order, Spot, Tile} from "./types.js" */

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
 * @type {(lens: Lens, tile: Tile, limb: string[]) => SVGPathElement}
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
 * @param {Lens} lens
 * @param {Tile} tile
 * @param {Tile[]} severed
 * @param {string[]} lost
 * @param {string[]} [lit]
 */
function limb(lens, tile, severed, lost, lit = []) {
  const cells = cellsOf(severed);
  return s(
    "g",
    { class: "limb" },
    spotlight(lens, [...new Set([...tile.cells, ...cells, ...lit])]),
    severed.map((each) => trace(lens, each.cells, "severed", 1)),
    trace(lens, tile.cells, "claimed"),
    tear(lens, tile, cells),
    lost.map((cell) => badge(near(lens, cell, 30, 27), "cross", "harm lost")),
  );
}

/** An arrow through some cells. @param {Lens} lens @param {string[]} cells @param {string} tone */
function route(lens, cells, tone) {
  const points = cells.map((cell) => lens.centre(cell));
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

/** @param {Lens} lens @param {Order} order */
function orderPreview(lens, { actions, outcome }) {
  const way = [actions[0].from, ...actions.map((action) => action.to)];
  if (outcome.type === "move") return [route(lens, way, "walk")];
  if (outcome.type === "strike") {
    const falling = { kill: [outcome.to], break: [outcome.to], trade: [outcome.to, way[0]] }[
      String(outcome.outcome)
    ];
    return [
      route(lens, way, "harm"),
      falling?.map((cell) => badge(near(lens, cell, 30, 27), "cross", "harm lost")),
    ];
  }
  const lost = (outcome.lost ?? []).map((/** @type {{at: string}} */ soldier) => soldier.at);
  return [limb(lens, outcome.tile, outcome.severed ?? [], lost, way), route(lens, way, "gain")];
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
 * Draws what a click on a cell would do, or with `order` what that order would.
 * @type {(board: Board, turn: Turn, host: Host, cell: string | null, order?: Order) => void}
 */
export function drawPointing(board, turn, host, cell, order = turn.ordersAt(cell ?? "")[0]) {
  const { lens } = board;
  const ghost = cell && turn.ghost(cell, lens);
  const tile = turn.scene.tiles.get(cell ?? "");
  board.offers.classList.toggle("aside", Boolean(order?.outcome.tile));
  if (order) {
    const { outcome } = order;
    const cells = outcome.tile ? cellsTaken(outcome) : [outcome.to];
    const spots = [...cells, outcome.from, order.actions[0].from].map(lens.spot);
    fill(board.pointing, orderPreview(lens, order));
    const text = outcome.type === "move" ? hindrance(outcome.to, turn) : forecast(outcome);
    board.setTag(text ? { text, tone: "plain", spots } : null);
  } else if (ghost) {
    fill(board.pointing, ghostTile(ghost, turn.seat ?? 0));
    board.setTag({ text: verdict(ghost, turn, host), tone: ghost.fits ? "yes" : "no", spots: ghost.spots });
  } else if (tile && turn.necks && !turn.soldier) {
    const severed = turn.scene.limbs.get(tile) ?? [];
    const lost = cellsOf(severed).filter((each) => turn.scene.soldiers.has(each));
    fill(
      board.pointing,
      severed.length ? limb(lens, tile, severed, lost) : trace(lens, tile.cells, "claimed"),
    );
    board.setTag({
      text: hanging(tile, turn),
      tone: "plain",
      spots: cellsOf([tile, ...severed]).map(lens.spot),
    });
  } else {
    fill(board.pointing);
    board.setTag(null);
  }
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
    limbs.map(([, severed]) => severed.length > 0 && trace(lens, cellsOf(severed), "hanging", 2)),
    limbs.map(([tile, severed]) => {
      const point = roomOn(lens, tile, turn, 0);
      if (!severed.length) return badge(point, "tick", "idle");
      const cells = cellsOf(severed);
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
  const gain = outcome.severed && cellsTaken(outcome).length;
  return [
    trace(lens, cells, "claimable"),
    badge(roomOn(lens, outcome.tile, turn, -34), "claim", "gain", gain),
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
  if (action.type === "build") {
    const plan = at(lens.centre(action.at), { class: "plan" }, figure(action.kind, seat ?? 0));
    return [trace(lens, [action.at], "advice"), plan];
  }
  const loose = action.type === "lay" && turn.loose(turn.table.view.picked ?? "new");
  if (!loose) return [];
  const spots = lens.cover(action.at, catalogue.shapes[loose.shape][action.turn]);
  return [s("path", { class: "advice", d: outline(spots) }), pin(spots[0])];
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

/** Draws all that can be done now. @param {Board} board @param {Turn} turn */
export function drawOffers(board, turn) {
  const { lens } = board;
  const { orders, sites } = turn.previews;
  const free = turn.soldier ? [] : sites.filter((cell) => !turn.scene.soldiers.has(cell));
  fill(
    board.offers,
    turn.live && turn.table.view.round === 0 && home(lens, turn),
    turn.necks && necks(lens, turn),
    turn.fits.map((cell) => at(lens.centre(cell), { class: "fit" }, s("circle", { r: 9 }))),
    free.map((cell) =>
      at(
        lens.centre(cell),
        { class: "site" },
        s("rect", { x: -29, y: -29, width: 58, height: 58, rx: 9 }),
        s("path", { d: "M-10 0h20M0-10v20" }),
      ),
    ),
    turn.soldier && trace(lens, [turn.soldier], "picked", -1),
    turn.orders.map((order) => offer(lens, order, turn)),
    turn.suggestion && s("g", { class: "suggestion" }, suggestion(lens, turn.suggestion, turn)),
  );
  for (const cell of turn.scene.soldiers.keys())
    board.find("soldier", cell)?.classList.toggle("ready", cell in orders);
}
