/** Each event, acted out on the pieces already on the map. The exact table is drawn afterwards. */

import { burst, fall, flourish, move, px, ripple, SPRING, shake, vanish } from "./effects.js";
import { emerge, grow, join, reach, slipAway } from "./fog.js";
import { trace } from "./marks.js";
import { claim, conquest, settleSpoils, tally } from "./moments.js";

/** @import {Playback} from "./effects.js" */
/** @import {Event, StrikeEvent} from "./wire.js" */

/**
 * @template {Event["type"]} Type
 * @typedef {(event: Extract<Event, {type: Type}>, playback: Playback) => Promise<void>} Act
 */

/** A player waits for their own piece to land, so it moves faster. @type {(seat: number, playback: Playback) => number} */
const pace = (seat, { after }) => (seat === after.seat ? 0.45 : 1);

/** @type {Record<string, import("../../shell/contract.js").Sound>} */
const SOUNDS = {
  lay: "place",
  grow: "place",
  build: "place",
  muster: "tap",
  draw: "card",
  move: "step",
  strike: "hit",
  join: "coin",
  reach: "card",
  claim: "break",
  conquest: "break",
};

/** @type {Act<"lay">} */
async function lay(event, playback) {
  const { tile, buildings, seat, captured } = event;
  const { board, host } = playback;
  const node = board.addTile(tile, seat, { castle: buildings[0]?.kind === "castle" });
  const nodes = [node, ...buildings.map((each) => board.addBuilding(each, seat))];
  const drop = { scale: [captured === null ? 1.22 : 1.7, 1], opacity: [0.2, 1] };
  if (seat === playback.after.seat)
    playback.table.querySelector('.well[aria-pressed="true"] .picture')?.remove();
  await Promise.all(
    nodes.map((each) => move(playback, each, drop, 260 * pace(seat, playback), { easing: "ease-in" })),
  );
  host.sound("place");
  const glow = flourish(
    playback,
    trace(board.lens, tile.cells, "flash"),
    { opacity: [0.8, 0], scale: [1, 1.08] },
    320,
  );
  if (captured !== null) settleSpoils(event, playback);
  if (seat !== playback.after.seat) await glow;
}

/** @type {Act<"build">} */
async function build({ building, seat }, playback) {
  playback.host.sound("place");
  burst(playback, playback.board.lens.centre(building.at), "dust");
  await move(
    playback,
    playback.board.addBuilding(building, seat),
    { scale: ["1.2 0.1", "1 1"] },
    320 * pace(seat, playback),
    {
      easing: SPRING,
    },
  );
}

/** @type {Act<"muster">} */
async function muster({ kind, at: cell, building, seat }, playback) {
  const { board, host } = playback;
  const node = board.addSoldier({ kind, at: cell, steps: host.catalogue.soldiers[kind].steps }, seat, true);
  const translate = [building, cell].map((each) => px(board.lens.centre(each)));
  host.sound("tap");
  ripple(playback, board.lens.centre(building), 70);
  await move(playback, node, { translate, scale: [0.1, 1] }, 340 * pace(seat, playback), { easing: SPRING });
}

/** @type {Act<"move">} */
async function walk({ kind, from, to, through, steps, seat }, playback) {
  const { board, host } = playback;
  board.find("soldier", from)?.remove();
  board.share(from);
  const node = board.addSoldier({ kind, at: to, steps }, seat, true);
  const translate = [from, ...(through ? [through] : []), to].map((cell) => px(board.lens.centre(cell)));
  const duration = 200 * pace(seat, playback) * (translate.length - 1);
  host.sound("step");
  await move(playback, node, { translate, scale: [1, 1.14, 1] }, duration, { easing: "ease-in-out" });
}

/** @param {StrikeEvent} event @param {Playback} playback */
async function batter({ to, target, outcome, health, seat }, playback) {
  const { board } = playback;
  const node = board.find("building", to);
  const gauge = board.find("gauges", to);
  shake(playback, target === "castle" ? 7 : 3);
  if (outcome === "damage") {
    gauge?.querySelector(".health text")?.replaceChildren(String(health));
    move(playback, gauge?.querySelector(".health") ?? null, { scale: [2.2, 1] }, 400);
    return move(playback, node, { rotate: ["0deg", "-8deg", "6deg", "-3deg", "0deg"] }, 400);
  }
  gauge?.remove();
  burst(playback, board.lens.centre(to), "dust", 85);
  await vanish(playback, node, { scale: ["1 1", "1.15 0.15"], opacity: [1, 1, 0] }, 420, {
    easing: "ease-in",
  });
  if (target === "castle") await move(playback, board.addRuin(to, 1 - seat), { opacity: [0, 1] }, 300);
}

/** @type {Act<"strike">} */
async function strike(event, playback) {
  const { board, host } = playback;
  const { from, to, outcome } = event;
  const [[x, y], [u, v]] = [board.lens.centre(from), board.lens.centre(to)];
  /** @param {number} share */
  const along = (share) => px([x + (u - x) * share, y + (v - y) * share]);
  const node = board.find("soldier", from);
  await move(playback, node, { translate: [0, -0.2, 0.5].map(along) }, 240, { easing: "ease-in" });
  host.sound(outcome === "break" ? "break" : "hit");
  burst(playback, [(x + u) / 2, (y + v) / 2], "spark");
  await Promise.all([
    move(playback, node, { translate: [0.5, 0].map(along) }, 160),
    outcome === "trade" && fall(playback, from),
    outcome === "kill" || outcome === "trade" ? fall(playback, to) : batter(event, playback),
  ]);
}

/** @type {Record<string, (event: any, playback: Playback) => Promise<unknown>>} */
const ACTS = {
  lay,
  grow,
  build,
  muster,
  move: walk,
  strike,
  join,
  reach,
  emerge,
  vanish: slipAway,
  claim,
  conquest,
  tally,
};

/** @param {Event[]} events @param {Playback} playback */
export async function playEvents(events, playback) {
  const { host } = playback;
  if (host.still) {
    const last = events.findLast(({ type }) => type in SOUNDS);
    if (last && !host.skipping) host.sound(SOUNDS[last.type]);
    return;
  }
  for (const event of events) {
    if (host.skipping || !(event.type in ACTS)) continue;
    if (event.seat !== playback.after.seat || event.type === "claim")
      playback.caption.textContent = host.words(event.text);
    await ACTS[event.type](event, playback);
  }
}
