/** The fog in motion: it grows, rolls back a tile at a time or lifts whole, and soldiers walk in and out of it. */

import { s } from "../../shell/dom.js";
import { burst, flourish, move, overlay, proclaim, px, ripple, vanish } from "./effects.js";
import { middle } from "./lens.js";
import { CELL } from "./outline.js";
import { at, fog, puff } from "./pieces.js";
import { cellsOf } from "./scene.js";

/** @import {Playback} from "./effects.js" */
/** @import {Spot} from "./lens.js" */
/** @import {Act} from "./playback.js" */
/** @import {Building, Tile} from "./wire.js" */

/** A tile laid under the fog only makes the outline grow. @type {Act<"grow">} */
export async function grow({ seat, cells }, playback) {
  const { board, after } = playback;
  const old = board.fog[seat];
  const fresh = (cells ?? after.holdings[seat].outline ?? []).filter((cell) => !old.includes(cell));
  const clouds = fresh.map((cell) => overlay(playback, puff(board.lens.centre(cell))));
  await Promise.all(clouds.map((cloud) => move(playback, cloud, { scale: [0.3, 2], opacity: [0, 1] }, 240)));
  board.setFog([...old, ...fresh], seat);
  playback.host.sound("place");
  await Promise.all(
    clouds.map((cloud) => vanish(playback, cloud, { scale: [2, 2.3], opacity: [1, 0] }, 380)),
  );
}

/**
 * A cloud boils up from a cell and blows away from a point.
 * @type {(point: Spot, from: Spot, delay: number, playback: Playback) => Promise<void>}
 */
function billow([x, y], [u], delay, playback) {
  const cloud = puff([x, y]);
  const drift = px([x + Math.sign(x - u) * 70 + ((x * 7 + y * 3) % 90) - 45, y - 150]);
  const translate = [px([x, y]), px([x, y - 8]), drift];
  const frames = { translate, scale: [0.4, 1.8, 2.7], opacity: [0, 1, 0], offset: [0, 0.2, 1] };
  return flourish(playback, cloud, frames, 1200, { delay, easing: "linear" });
}

/**
 * Fog over some cells, with a clearing that spreads from a point.
 * @type {(cells: string[], from: Spot, playback: Playback) => Promise<unknown>}
 */
function lift(cells, from, playback) {
  const { lens } = playback.board;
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
  const veil = overlay(
    playback,
    s("g", { mask: "url(#holdings-clearing)" }, mask, fog(cells.map(lens.spot))),
  );
  const [wait, sweep] = [350, 1100];
  return Promise.all([
    move(playback, clearing, { scale: [0, 1] }, sweep, { delay: wait, easing: "linear" }).then(() =>
      veil.remove(),
    ),
    ...points.map((point, i) => billow(point, from, wait - 240 + (sweep * reaches[i]) / radius, playback)),
  ]);
}

/** In the first edition, one touch lifts all the fog. @type {Act<"join">} */
export async function join({ cells, holdings, seat }, playback) {
  const { board, host, before } = playback;
  const hidden = holdings.flatMap((land, owner) =>
    before.holdings[owner].outline ? cellsOf(land.tiles) : [],
  );
  const seam = middle(cells.map(board.lens.spot));
  board.draw(holdings, seat);
  host.sound("coin");
  await Promise.all([
    hidden.length > 0 && lift(hidden, seam, playback),
    ripple(playback, seam, 500, 900),
    burst(playback, seam, "spark", 110),
    proclaim(
      playback,
      { title: "The fog lifts", note: "The two holdings touch", clearOf: [...cells, ...hidden] },
      2300,
    ),
  ]);
}

/**
 * Rolls the fog back from those of some tiles that are under it, one after another. Says whether any were.
 * @param {{tiles: Tile[], buildings: Building[], soldiers: {kind: string, at: string, seat?: number}[]}} pieces
 * @param {number} owner
 * @param {Playback} playback
 */
export async function uncover({ tiles, buildings, soldiers }, owner, playback) {
  const { board, host, after } = playback;
  const hidden = tiles.filter((tile) => board.fog[owner].includes(tile.at));
  for (const tile of hidden) {
    /** @param {{at: string}} piece */
    const here = (piece) => tile.cells.includes(piece.at);
    const spots = tile.cells.map(board.lens.spot);
    const rest = board.fog[owner].filter((at) => !here({ at }));
    board.setFog(rest, owner);
    board.addTile(tile, owner, { castle: after.holdings[owner].castle_tile?.includes(tile.at) });
    for (const building of buildings.filter(here)) board.addBuilding(building, owner);
    for (const each of soldiers.filter(here))
      board.addSoldier({ ...each, steps: 0 }, each.seat ?? owner, false);
    host.sound("card");
    flourish(playback, fog(spots), { opacity: [1, 0] }, 480, { easing: "ease-in" });
    for (const spot of spots) billow(middle([spot]), middle(spots), 0, playback);
    await host.pause(Math.min(200, 900 / hidden.length));
  }
  return hidden.length > 0;
}

/** @type {Act<"reach">} */
export async function reach(event, playback) {
  await uncover(event, 1 - event.seat, playback);
  // On the viewer's own land, only the wisps blow away.
  for (const tile of event.tiles) {
    for (const wisp of playback.board.find("tile", tile.at)?.querySelectorAll(".wisp") ?? [])
      vanish(playback, wisp, { opacity: [1, 0] }, 300);
  }
}

/** @param {string} cell @param {Playback} playback */
function swirl(cell, playback) {
  playback.host.sound("step");
  flourish(playback, puff(playback.board.lens.centre(cell)), { scale: [1.2, 2], opacity: [0.9, 0] }, 520);
}

/** @type {Act<"emerge">} */
export function emerge(event, playback) {
  swirl(event.at, playback);
  return move(playback, playback.board.addSoldier(event, event.seat, true), { opacity: [0, 1] }, 400);
}

/** @type {Act<"vanish">} */
export async function slipAway({ at: cell }, playback) {
  swirl(cell, playback);
  await vanish(playback, playback.board.find("soldier", cell), { opacity: [1, 0] }, 400);
  playback.board.share(cell);
}
