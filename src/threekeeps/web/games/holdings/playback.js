/** Each event, acted out on the pieces already on the map. The exact table is drawn afterwards. */

import { burst, fall, lookAt, move, overlay, px, ripple, SPRING, shake, vanish } from "./effects.js";
import { trace } from "./marks.js";
import { claim, conquest, join, tally } from "./moments.js";
import { puff } from "./pieces.js";

/** @import {Stage} from "./effects.js" */
/** @import {Building, GameEvent} from "./types.js" */
/** @typedef {(event: GameEvent, stage: Stage) => Promise<void>} Act */

/** @type {Record<string, import("../../shell/types.js").Sound>} */
const SOUNDS = {
  lay: "place",
  grow: "place",
  build: "place",
  muster: "tap",
  draw: "card",
  move: "step",
  strike: "hit",
  join: "coin",
  claim: "break",
  conquest: "break",
};

/** @type {Act} */
async function lay({ tile, buildings, seat }, stage) {
  const { board, host } = stage;
  await lookAt(stage, tile.cells);
  const node = board.addTile(tile, seat, buildings[0]?.kind === "castle");
  const nodes = [node, ...buildings.map((/** @type {Building} */ each) => board.addBuilding(each, seat))];
  const drop = { scale: [1.22, 1], opacity: [0.2, 1] };
  const own = seat === stage.after.seat;
  if (own) stage.table.querySelector('.well[aria-pressed="true"] .picture')?.remove();
  await Promise.all(nodes.map((each) => move(stage, each, drop, own ? 130 : 260, { easing: "ease-in" })));
  host.sound("place");
  const glow = overlay(stage, trace(board.lens, tile.cells, "flash"));
  await vanish(stage, glow, { opacity: [0.8, 0], scale: [1, 1.08] }, own ? 130 : 320);
}

/** Under the fog only the outline grows, and the views alone tell where. @type {Act} */
async function grow({ seat }, stage) {
  const { board, before, after } = stage;
  const [old, outline] = [before.holdings[seat].outline ?? [], after.holdings[seat].outline];
  if (!outline) return;
  const fresh = outline.filter((cell) => !old.includes(cell));
  await lookAt(stage, fresh);
  const clouds = fresh.map((cell) => overlay(stage, puff(board.lens.centre(cell))));
  await Promise.all(clouds.map((cloud) => move(stage, cloud, { scale: [0.3, 2], opacity: [0, 1] }, 240)));
  board.addFog(outline, seat);
  stage.host.sound("place");
  await Promise.all(clouds.map((cloud) => vanish(stage, cloud, { scale: [2, 2.3], opacity: [1, 0] }, 380)));
}

/** @type {Act} */
async function build({ building, seat }, stage) {
  await lookAt(stage, [building.at]);
  stage.host.sound("place");
  burst(stage, stage.board.lens.centre(building.at), "dust");
  await move(stage, stage.board.addBuilding(building, seat), { scale: ["1.2 0.1", "1 1"] }, 320, {
    easing: SPRING,
  });
}

/** @type {Act} */
async function muster({ kind, at: cell, building, seat }, stage) {
  const { board, host } = stage;
  await lookAt(stage, [cell]);
  const node = board.addSoldier({ kind, at: cell, steps: host.catalogue.soldiers[kind].steps }, seat, true);
  const translate = [building, cell].map((each) => px(board.lens.centre(each)));
  host.sound("tap");
  ripple(stage, board.lens.centre(building), 70);
  await move(stage, node, { translate, scale: [0.1, 1] }, 340, { easing: SPRING });
}

/** @type {Act} */
async function walk({ kind, from, to, through, steps, seat }, stage) {
  const { board, host } = stage;
  await lookAt(stage, [from, to]);
  board.find("soldier", from)?.remove();
  board.share(from);
  const node = board.addSoldier({ kind, at: to, steps }, seat, true);
  const translate = [from, through, to].filter(Boolean).map((cell) => px(board.lens.centre(cell)));
  const duration = (seat === stage.after.seat ? 130 : 200) * (translate.length - 1);
  host.sound("step");
  await move(stage, node, { translate, scale: [1, 1.14, 1] }, duration, { easing: "ease-in-out" });
}

/** @type {Act} */
async function batter({ to, target, outcome, health, seat }, stage) {
  const { board } = stage;
  const node = board.find("building", to);
  const gauge = board.find("gauges", to);
  shake(stage, target === "castle" ? 7 : 3);
  if (outcome === "damage") {
    gauge?.querySelector(".health text")?.replaceChildren(String(health));
    move(stage, gauge?.querySelector(".health") ?? null, { scale: [2.2, 1] }, 400);
    return move(stage, node, { rotate: ["0deg", "-8deg", "6deg", "-3deg", "0deg"] }, 400);
  }
  gauge?.remove();
  burst(stage, board.lens.centre(to), "dust", 85);
  await vanish(stage, node, { scale: ["1 1", "1.15 0.15"], opacity: [1, 1, 0] }, 420, { easing: "ease-in" });
  if (target === "castle") await move(stage, board.addRuin(to, 1 - seat), { opacity: [0, 1] }, 300);
}

/** @type {Act} */
async function strike(event, stage) {
  const { board, host } = stage;
  const { from, to, outcome } = event;
  await lookAt(stage, [from, to]);
  const [[x, y], [u, v]] = [board.lens.centre(from), board.lens.centre(to)];
  /** @param {number} share */
  const along = (share) => px([x + (u - x) * share, y + (v - y) * share]);
  const node = board.find("soldier", from);
  await move(stage, node, { translate: [0, -0.2, 0.5].map(along) }, 240, { easing: "ease-in" });
  host.sound(outcome === "break" ? "break" : "hit");
  burst(stage, [(x + u) / 2, (y + v) / 2], "spark");
  await Promise.all([
    move(stage, node, { translate: [0.5, 0].map(along) }, 160),
    outcome === "trade" && fall(stage, from),
    outcome === "kill" || outcome === "trade" ? fall(stage, to) : batter(event, stage),
  ]);
}

/** @type {Record<string, Act>} */
const ACTS = { lay, grow, build, muster, move: walk, strike, join, claim, conquest, tally };

/** @param {GameEvent[]} events @param {Stage} stage */
export async function playEvents(events, stage) {
  const { host } = stage;
  if (host.still) {
    const last = events.findLast(({ type }) => type in SOUNDS);
    if (last && !host.skipping) host.sound(SOUNDS[last.type]);
    return;
  }
  for (const event of events) if (!host.skipping) await ACTS[event.type]?.(event, stage);
}
