/** The big moments: a limb is severed, the fog lifts, a castle falls, the land is counted. */

import { plural, s } from "../../shell/dom.js";
import {
  burst,
  fall,
  lookAt,
  move,
  overlay,
  proclaim,
  px,
  ripple,
  SPRING,
  shake,
  vanish,
} from "./effects.js";
import { distance, middle } from "./lens.js";
import { spotlight, tear, trace } from "./marks.js";
import { CELL } from "./outline.js";
import { at, building, flag as drawFlag, tile as drawTile, fog, puff } from "./pieces.js";
import { cellsOf } from "./scene.js";
import { extent } from "./words.js";

/** @import {Stage} from "./effects.js" */
/** @import {Act} from "./playback.js" */
/** @import {Building, GameEvent, Land, Soldier, Spot, Tile} from "./types.js" */

/** The Claimer steps on to the tile and plants its flag. @param {GameEvent} event @param {Stage} stage */
async function plant({ from, to, seat }, stage) {
  const { board } = stage;
  const point = board.lens.centre(to);
  const translate = [px(board.lens.centre(from)), px(point)];
  await vanish(stage, board.find("soldier", from), { translate, scale: [1, 1.3, 1] }, 260, {
    easing: "ease-in",
  });
  board.share(from);
  const flag = drawFlag(point, seat);
  ripple(stage, point, 150);
  await move(stage, overlay(stage, flag), { scale: ["1 0.1", "1 1"] }, 260, { easing: SPRING });
  return flag;
}

/**
 * A tile in its new owner's colours, buildings and all, as one piece that can be lifted.
 * @param {Tile} tile @param {Building[]} buildings @param {number} seat @param {Stage} stage
 */
function prize(tile, buildings, seat, stage) {
  const { lens } = stage.board;
  const standing = buildings.filter((each) => tile.cells.includes(each.at));
  return s(
    "g",
    { class: "prize" },
    drawTile(tile.cells.map(lens.spot), seat, { slots: tile.slots.map(lens.spot) }),
    standing.map((each) => building(lens.centre(each.at), each.kind, seat)),
  );
}

/**
 * How far it is from a tile to its claimer's hand, in drawing units.
 * @type {(tile: Tile, seat: number, stage: Stage) => Spot}
 */
function wayToHand(tile, seat, { board, table, after }) {
  const docked = after.seat === seat || after.seat === "all";
  const goal = table.querySelector(docked ? ".tray .shelf" : `.side.seat-${seat}`)?.getBoundingClientRect();
  const grid = board.grid.getBoundingClientRect();
  const units = (board.lens.width * CELL) / grid.width;
  const [x, y] = middle(tile.cells.map(board.lens.spot));
  return goal ? [(goal.left + 40 - grid.left) * units - x, (goal.top - grid.top) * units - y] : [0, 0];
}

/**
 * One tile changes hands, comes loose and is carried off.
 * @type {(tile: Tile, order: number, event: GameEvent, stage: Stage) => Promise<void>}
 */
async function carryOff(tile, order, { buildings, seat, severed }, stage) {
  const { board, host } = stage;
  await host.pause(Math.min(110, 700 / (severed.length + 1)) * order);
  const node = overlay(stage, prize(tile, buildings, seat, stage));
  const tilt = `${order % 2 ? -5 : 4}deg`;
  await move(stage, node, { opacity: [0, 1] }, 160);
  board.find("tile", tile.at)?.remove();
  for (const cell of tile.cells)
    for (const node of [board.find("building", cell), board.find("gauges", cell)]) node?.remove();
  const lifted = { translate: ["0 0", "0 -22px"], scale: [1, 1.06], rotate: ["0deg", tilt] };
  await move(stage, node, lifted, severed.length ? 620 : 240, { easing: SPRING, fill: "both" });
  host.sound("card");
  const away = {
    translate: ["0 -22px", px(wayToHand(tile, seat, stage))],
    scale: [1.06, 0.3],
    rotate: [tilt, "0deg"],
  };
  await vanish(stage, node, { ...away, opacity: [1, 1, 1, 0] }, 480, {
    easing: "cubic-bezier(.6, 0, .8, .6)",
  });
}

/**
 * The neck cracks, the map shakes, and everyone on the limb falls.
 * @param {GameEvent} event
 * @param {Stage} stage
 */
async function crack({ tile, severed, lost, to }, stage) {
  const { board, host } = stage;
  const limb = cellsOf(severed);
  const rift = overlay(stage, tear(board.lens, tile, limb));
  const tremor = { translate: ["0 0", "3px -2px", "-3px 2px", "0 0"] };
  await Promise.all([
    move(stage, rift, { opacity: [0, 1], strokeWidth: [2, 20, 9] }, 420),
    ...severed.map((/** @type {Tile} */ each) =>
      move(stage, board.find("tile", each.at), tremor, 105, { iterations: 4 }),
    ),
  ]);
  host.sound("break");
  shake(stage, 12);
  ripple(stage, board.lens.centre(to), 520, 700);
  burst(stage, board.lens.centre(to), "spark", 170);
  vanish(stage, rift, { opacity: [1, 0] }, 400);
  vanish(
    stage,
    overlay(stage, trace(board.lens, [...tile.cells, ...limb], "flash")),
    { opacity: [1, 0] },
    380,
  );
  for (const soldier of lost) burst(stage, board.lens.centre(soldier.at), "dust");
  return lost.map((/** @type {Soldier} */ soldier) => fall(stage, soldier.at));
}

/** @type {Act} */
export async function claim(event, stage) {
  const { tile, severed, lost, seat, from, to } = event;
  /** @type {Tile[]} */
  const tiles = [tile, ...severed];
  const cells = cellsOf(tiles);
  await lookAt(stage, [from, ...cells]);
  const shade = severed.length ? overlay(stage, spotlight(stage.board.lens, cells)) : null;
  move(stage, shade, { opacity: [0, 1] }, 500);
  const flag = await plant(event, stage);
  const running = [];
  if (severed.length) {
    const falls = await crack(event, stage);
    const note = `${extent(tiles)} taken${lost.length ? `, ${plural(lost.length, "soldier")} lost` : ""}`;
    running.push(proclaim(stage, { title: "Severed!", note, seat, clearOf: cells }, 2000));
    await Promise.all(falls);
  } else stage.host.sound("coin");
  running.push(vanish(stage, flag, { opacity: [1, 0] }, 160));
  tiles.sort((a, b) => distance(a.at, to) - distance(b.at, to));
  await Promise.all(tiles.map((each, order) => carryOff(each, order, event, stage)));
  await Promise.all([...running, vanish(stage, shade, { opacity: [1, 0] }, 220)]);
}

/**
 * A cloud boils up from a cell and blows away from the join.
 * @type {(point: Spot, from: Spot, delay: number, stage: Stage) => Promise<void>}
 */
function billow([x, y], [u], delay, stage) {
  const cloud = overlay(stage, puff([x, y]));
  const drift = px([x + Math.sign(x - u) * 70 + ((x * 7 + y * 3) % 90) - 45, y - 150]);
  const translate = [px([x, y]), px([x, y - 8]), drift];
  const frames = { translate, scale: [0.4, 1.8, 2.7], opacity: [0, 1, 0], offset: [0, 0.2, 1] };
  return vanish(stage, cloud, frames, 1200, { delay, easing: "linear" });
}

/**
 * Fog over some cells, with a clearing that spreads from a point.
 * @type {(cells: string[], from: Spot, stage: Stage) => Promise<unknown>}
 */
function lift(cells, from, stage) {
  const { lens } = stage.board;
  const points = cells.map((cell) => lens.centre(cell));
  const reaches = points.map(([x, y]) => Math.hypot(x - from[0], y - from[1]));
  const radius = Math.max(...reaches) + CELL;
  const clearing = at(from, {}, s("circle", { r: radius, fill: "black" }));
  const all = { x: -CELL, y: -CELL, width: (lens.width + 2) * CELL, height: (lens.height + 2) * CELL };
  const mask = s(
    "mask",
    { id: "holdings-clearing", maskUnits: "userSpaceOnUse", ...all },
    s("rect", { ...all, fill: "white" }),
    clearing,
  );
  const veil = overlay(stage, s("g", { mask: "url(#holdings-clearing)" }, mask, fog(cells.map(lens.spot))));
  const [wait, sweep] = [350, 1100];
  return Promise.all([
    move(stage, clearing, { scale: [0, 1] }, sweep, { delay: wait, easing: "linear" }).then(() =>
      veil.remove(),
    ),
    ...points.map((point, i) => billow(point, from, wait - 240 + (sweep * reaches[i]) / radius, stage)),
  ]);
}

/** @type {Act} */
export async function join({ cells, holdings, seat }, stage) {
  const { board, host, before } = stage;
  await lookAt(stage, cells);
  /** @type {string[]} */
  const hidden = holdings.flatMap((/** @type {Land} */ land, /** @type {number} */ owner) =>
    before.holdings[owner].outline ? cellsOf(land.tiles) : [],
  );
  const seam = middle(cells.map(board.lens.spot));
  board.draw(holdings, seat);
  host.sound("coin");
  await Promise.all([
    hidden.length > 0 && lift(hidden, seam, stage),
    ripple(stage, seam, 500, 900),
    burst(stage, seam, "spark", 110),
    proclaim(
      stage,
      { title: "The fog lifts", note: "The two holdings touch", clearOf: [...cells, ...hidden] },
      2300,
    ),
  ]);
}

/** @type {Act} */
export async function conquest(event, stage) {
  const { tile, seat } = event;
  const { board, host } = stage;
  await lookAt(stage, tile.cells);
  move(stage, overlay(stage, spotlight(board.lens, tile.cells)), { opacity: [0, 1] }, 500);
  const flag = await plant(event, stage);
  const taken = prize(tile, [], seat, stage);
  flag.before(taken);
  host.sound("break");
  const heart = middle(tile.cells.map(board.lens.spot));
  const note = `${host.name(seat)} wins`;
  await Promise.all([
    move(stage, taken, { opacity: [0, 1] }, 500),
    move(stage, flag, { scale: [1, 1.5], translate: [px(board.lens.centre(event.to)), px(heart)] }, 600, {
      easing: SPRING,
      fill: "both",
    }),
    shake(stage, 12),
    ripple(stage, heart, 900, 1100),
    burst(stage, heart, "spark", 240),
    proclaim(stage, { title: "The castle is taken", note, seat, clearOf: tile.cells }, 1900),
  ]);
}

/** @type {Act} */
export function tally({ land, seat }, stage) {
  const note = `${stage.host.name(0)} ${land[0]}, ${stage.host.name(1)} ${land[1]}`;
  return proclaim(stage, { title: "The land is counted", note, seat }, 1500);
}
