/** The big moments: a limb is severed, its tiles are laid again, a castle falls, the land is counted. */

import { plural, s } from "../../shell/dom.js";
import {
  burst,
  fall,
  flourish,
  move,
  overlay,
  proclaim,
  px,
  ripple,
  SPRING,
  shake,
  vanish,
} from "./effects.js";
import { uncover } from "./fog.js";
import { distance, middle } from "./lens.js";
import { spotlight, tear, trace } from "./marks.js";
import { CELL } from "./outline.js";
import { at, building, flag as drawFlag, tile as drawTile } from "./pieces.js";
import { cellsOf } from "./scene.js";
import { badge } from "./signs.js";
import { extent } from "./words.js";

/** @import {Playback} from "./effects.js" */
/** @import {Act} from "./playback.js" */
/** @import {Spot} from "./lens.js" */
/** @import {Building, ClaimEvent, ConquestEvent, LayEvent, Tile} from "./wire.js" */

/** The Claimer steps on to the tile and plants its flag. @param {ClaimEvent | ConquestEvent} event @param {Playback} playback */
async function plant({ from, to, seat }, playback) {
  const { board } = playback;
  const point = board.lens.centre(to);
  const translate = [px(board.lens.centre(from)), px(point)];
  await vanish(playback, board.find("soldier", from), { translate, scale: [1, 1.3, 1] }, 260, {
    easing: "ease-in",
  });
  board.share(from);
  const flag = drawFlag(point, seat);
  ripple(playback, point, 150);
  await move(playback, overlay(playback, flag), { scale: ["1 0.1", "1 1"] }, 260, { easing: SPRING });
  return flag;
}

/**
 * A tile in its new owner's colours, buildings and all, as one piece that can be lifted.
 * @param {Tile} tile @param {Building[]} buildings @param {number} seat @param {Playback} playback
 */
function prize(tile, buildings, seat, playback) {
  const { lens } = playback.board;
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
 * @type {(tile: Tile, seat: number, playback: Playback) => Spot}
 */
function wayToHand(tile, seat, { board, table, after }) {
  const docked = after.seat === seat || after.seat === "all";
  const goal = table.querySelector(docked ? ".hand .tiles" : `.side.seat-${seat}`)?.getBoundingClientRect();
  const grid = board.grid.getBoundingClientRect();
  const units = (board.lens.width * CELL) / grid.width;
  const [x, y] = middle(tile.cells.map(board.lens.spot));
  return goal
    ? [
        (goal.left + goal.width / 2 - grid.left) * units - x,
        (goal.top + goal.height / 2 - grid.top) * units - y,
      ]
    : [0, 0];
}

/**
 * One tile changes hands, comes loose and is carried off.
 * @type {(tile: Tile, order: number, event: ClaimEvent, playback: Playback) => Promise<void>}
 */
async function carryOff(tile, order, { buildings, seat, severed }, playback) {
  const { board, host } = playback;
  await host.pause(Math.min(110, 700 / (severed.length + 1)) * order);
  const node = overlay(playback, prize(tile, buildings, seat, playback));
  const tilt = `${order % 2 ? -5 : 4}deg`;
  await move(playback, node, { opacity: [0, 1] }, 160);
  board.find("tile", tile.at)?.remove();
  for (const cell of tile.cells)
    for (const node of [board.find("building", cell), board.find("gauges", cell)]) node?.remove();
  const lifted = { translate: ["0 0", "0 -22px"], scale: [1, 1.06], rotate: ["0deg", tilt] };
  await move(playback, node, lifted, severed.length ? 620 : 240, { easing: SPRING, fill: "both" });
  host.sound("card");
  const away = {
    translate: ["0 -22px", px(wayToHand(tile, seat, playback))],
    scale: [1.06, 0.3],
    rotate: [tilt, "0deg"],
  };
  await vanish(playback, node, { ...away, opacity: [1, 1, 1, 0] }, 480, {
    easing: "cubic-bezier(.6, 0, .8, .6)",
  });
}

/**
 * The neck cracks, the map shakes, and everyone on the limb falls.
 * @param {ClaimEvent} event
 * @param {Playback} playback
 */
async function crack({ tile, severed, lost, to }, playback) {
  const { board, host } = playback;
  const limb = cellsOf(severed);
  const rift = overlay(playback, tear(board.lens, tile, limb));
  const tremor = { translate: ["0 0", "3px -2px", "-3px 2px", "0 0"] };
  await Promise.all([
    move(playback, rift, { opacity: [0, 1], strokeWidth: [2, 20, 9] }, 420),
    ...severed.map((each) => move(playback, board.find("tile", each.at), tremor, 105, { iterations: 4 })),
  ]);
  host.sound("break");
  shake(playback, 12);
  ripple(playback, board.lens.centre(to), 520, 700);
  burst(playback, board.lens.centre(to), "spark", 170);
  vanish(playback, rift, { opacity: [1, 0] }, 400);
  flourish(playback, trace(board.lens, [...tile.cells, ...limb], "flash"), { opacity: [1, 0] }, 380);
  for (const soldier of lost) burst(playback, board.lens.centre(soldier.at), "dust");
  return lost.map((soldier) => fall(playback, soldier.at));
}

/** @type {Act<"claim">} */
export async function claim(event, playback) {
  const { tile, severed, buildings, lost, limb: cells, seat, to } = event;
  const tiles = [tile, ...severed].sort((a, b) => distance(a.at, to) - distance(b.at, to));
  const shade = severed.length ? overlay(playback, spotlight(playback.board.lens, cells)) : null;
  move(playback, shade, { opacity: [0, 1] }, 500);
  const flag = await plant(event, playback);
  // What the cut has won is only now seen, tile by tile from the neck.
  if (await uncover({ tiles, buildings, soldiers: lost }, 1 - seat, playback)) await playback.host.pause(500);
  const running = [];
  if (severed.length) {
    const falls = await crack(event, playback);
    const note = `${extent(tiles)} taken${lost.length ? `, ${plural(lost.length, "soldier")} lost` : ""}`;
    running.push(proclaim(playback, { title: "Severed!", note, seat, clearOf: cells }, 2000));
    await Promise.all(falls);
  } else playback.host.sound("coin");
  running.push(vanish(playback, flag, { opacity: [1, 0] }, 160));
  await Promise.all(tiles.map((each, order) => carryOff(each, order, event, playback)));
  await Promise.all([...running, vanish(playback, shade, { opacity: [1, 0] }, 220)]);
}

/**
 * A captured tile lands with a thud. The land that it adds floats up, and each neck that it has made safe is ticked.
 * @param {LayEvent} event
 * @param {Playback} playback
 */
export function settleSpoils({ tile, seat }, playback) {
  const { board, host, before, after } = playback;
  const [x, y] = middle(tile.cells.map(board.lens.spot));
  host.sound("coin");
  shake(playback, 5);
  for (const cell of tile.cells) burst(playback, board.lens.centre(cell), "dust", 75);
  const gained = at([x, y], { class: ["gained", `seat-${seat}`] }, s("text", null, `+${tile.cells.length}`));
  const translate = [0, 50, 80].map((rise) => px([x, y - rise]));
  flourish(playback, gained, { translate, scale: [0.5, 1.1, 1], opacity: [1, 1, 0] }, 1100);
  const { tiles, necks } = after.holdings[seat];
  for (const safe of tiles.filter((each) => each.at in before.holdings[seat].necks && !(each.at in necks))) {
    const tick = badge(middle(safe.cells.map(board.lens.spot)), "tick", "gain");
    flourish(playback, tick, { scale: [0, 2, 1.8, 1.8], opacity: [1, 1, 1, 0] }, 1300, { delay: 200 });
  }
}

/** @type {Act<"conquest">} */
export async function conquest(event, playback) {
  const { tile, seat } = event;
  const { board, host } = playback;
  move(playback, overlay(playback, spotlight(board.lens, tile.cells)), { opacity: [0, 1] }, 500);
  const flag = await plant(event, playback);
  const taken = prize(tile, [], seat, playback);
  flag.before(taken);
  host.sound("break");
  const heart = middle(tile.cells.map(board.lens.spot));
  const note = `${host.name(seat)} wins`;
  await Promise.all([
    move(playback, taken, { opacity: [0, 1] }, 500),
    move(playback, flag, { scale: [1, 1.5], translate: [px(board.lens.centre(event.to)), px(heart)] }, 600, {
      easing: SPRING,
      fill: "both",
    }),
    shake(playback, 12),
    ripple(playback, heart, 900, 1100),
    burst(playback, heart, "spark", 240),
    proclaim(playback, { title: "The castle is taken", note, seat, clearOf: tile.cells }, 1900),
  ]);
}

/** @type {Act<"tally">} */
export function tally({ land, seat }, playback) {
  const note = `${playback.host.name(0)} ${land[0]}, ${playback.host.name(1)} ${land[1]}`;
  return proclaim(playback, { title: "The land is counted", note, seat }, 1500);
}
