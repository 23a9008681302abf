/** The screen in words: the prompt, the tag at the cursor, and each cell's name for a screen reader. */

import { plural } from "../../shell/dom.js";
import { capital, listed } from "../../shell/words.js";
import { cellsOf } from "./scene.js";

/** @import {Lens} from "./lens.js" */
/** @import {Ghost, Turn} from "./turn.js" */
/** @import {Action, GameEvent, Host, Loose, Soldier, Tile} from "./types.js" */

/** @type {(tiles: Tile[]) => string} */
export const extent = (tiles) => `${plural(tiles.length, "tile")}, ${plural(cellsOf(tiles).length, "cell")}`;

/** @type {(shape: string) => string} */
export const shapeName = (shape) => ({ bar3: "short bar", bar4: "long bar" })[shape] ?? shape;

/** @param {Loose} loose */
export function looseName({ shape, slots, buildings }) {
  if (buildings[0]?.kind === "castle") return "castle tile";
  const built = buildings.map(({ kind, health }) => `a ${kind} of health ${health}`);
  return `${shapeName(shape)} with ${listed([plural(slots.length, "slot"), ...built])}`;
}

/** Whether the held tile fits, and if not, why. @param {Ghost} ghost @param {Turn} turn @param {Host} host */
export function verdict(ghost, turn, host) {
  if (ghost.fits) return "Fits";
  if (ghost.outside.length) return "Runs off the map";
  if (ghost.taken.length) return "Covers laid land";
  if (turn.table.view.round > 0) return "Must touch your land";
  const columns = plural(host.catalogue.home_columns[turn.seat ?? 0], "column");
  return `Must lie in the ${columns} at your end`;
}

/** The soldiers that a claim would cost, on both sides. @param {GameEvent} claim */
function losses({ lost, seat }) {
  /** @type {(own: boolean) => string[]} */
  const side = (own) => {
    /** @type {Soldier[]} */
    const soldiers = lost.filter((/** @type {{seat: number}} */ each) => (each.seat === seat) === own);
    const kinds = soldiers.map(({ kind }) => capital(kind));
    const counted = [...new Set(kinds)].map((kind) =>
      plural(kinds.filter((each) => each === kind).length, kind),
    );
    return counted.length ? [`${own ? "you lose" : "they lose"} ${listed(counted)}`] : [];
  };
  return [...side(false), ...side(true)].join("; ");
}

/** What an order would do, in a few words. @param {GameEvent} outcome */
export function forecast(outcome) {
  if (outcome.type === "move")
    return outcome.steps ? `Walk here: ${plural(outcome.steps, "step")} to spare` : "Walk here";
  if (outcome.type === "conquest") return "Claim the castle tile and win";
  if (outcome.type === "claim") {
    const taken = `Claim ${extent([outcome.tile, ...outcome.severed])}`;
    return outcome.lost.length ? `${taken}: ${losses(outcome)}` : taken;
  }
  if (outcome.outcome === "kill") return `Kill the ${capital(outcome.target)}`;
  if (outcome.outcome === "trade") return `Trade: both ${capital(outcome.target)}s fall`;
  if (outcome.outcome === "break") return `Break the ${outcome.target}`;
  return `Batter the ${outcome.target} down to ${outcome.health} health`;
}

/**
 * Why the picked Claimer can walk on to an enemy tile but not claim it.
 * @param {string} cell
 * @param {Turn} turn
 */
export function hindrance(cell, { scene, soldier, seat }) {
  if (scene.soldiers.get(soldier ?? "")?.kind !== "claimer" || scene.owners.get(cell) === seat) return null;
  const cells = scene.tiles.get(cell)?.cells ?? [];
  if (cells.some((each) => scene.buildings.has(each))) return "No claim: a building stands on this tile";
  const held = cells.some((each) => each !== soldier && scene.soldiers.has(each));
  return held ? "No claim: a soldier stands on this tile" : null;
}

/** @param {Tile} tile @param {Turn} turn */
export function hanging(tile, { scene }) {
  if (scene.isCastleTile(tile)) return "The whole holding hangs on this tile";
  const limb = scene.limbs.get(tile) ?? [];
  return limb.length
    ? `A neck. On it ${limb.length > 1 ? "hang" : "hangs"} ${extent(limb)}`
    : "Nothing hangs on it";
}

/** What is on a cell, from the top down. @param {string} cell @param {Turn} turn @param {Host} host */
export function contents(cell, turn, host) {
  const { scene } = turn;
  const owner = scene.owners.get(cell);
  if (owner === undefined) return ["open ground"];
  /** @param {number} seat */
  const whose = (seat) => (seat === scene.view.seat ? "your" : `${host.name(seat)}’s`);
  const [tile, building, soldier] = [
    scene.tiles.get(cell),
    scene.buildings.get(cell),
    scene.soldiers.get(cell),
  ];
  if (!tile) return [`${whose(owner)} land, under the fog`];
  const parts = [];
  if (soldier) {
    const steps = soldier.seat === scene.view.to_act ? `, ${plural(soldier.steps, "step")} left` : "";
    parts.push(`${whose(soldier.seat)} ${capital(soldier.kind)}${steps}`);
  }
  if (building) {
    const recruit = capital(host.catalogue.buildings[building.kind].musters);
    const when = building.due ? `in ${plural(building.due, "turn")}` : "when there is room";
    parts.push(`${whose(owner)} ${building.kind}, health ${building.health}, musters a ${recruit} ${when}`);
  } else if (scene.isEmptySlot(cell)) parts.push("empty slot");
  else if (scene.isCastleTile(tile) && tile.at === cell) parts.push("broken castle");
  const name = scene.isCastleTile(tile) ? "castle tile" : `${shapeName(tile.shape)} tile at ${tile.at}`;
  return [...parts, `${whose(owner)} ${name}`];
}

/**
 * A cell's whole name and state.
 * @param {string} cell
 * @param {Turn} turn
 * @param {Lens} lens
 * @param {Host} host
 */
export function cellLabel(cell, turn, lens, host) {
  const parts = contents(cell, turn, host);
  const [tile, ghost] = [turn.scene.tiles.get(cell), turn.ghost(cell, lens)];
  if (turn.necks && tile) parts.push(hanging(tile, turn));
  if (ghost && !turn.scene.owners.has(cell))
    parts.push(`tile in hand: ${verdict(ghost, turn, host).toLowerCase()}`);
  if (!turn.soldier && turn.previews.sites.includes(cell)) parts.push("you can build here");
  parts.push(...turn.ordersAt(cell).map((order) => forecast(order.outcome)));
  return `${cell}: ${parts.map(capital).join(". ")}`;
}

/** @param {Action} action @param {Turn} turn */
export function advice(action, turn) {
  const soldier = `the ${capital(turn.scene.soldiers.get(action.from)?.kind ?? "soldier")} on ${action.from}`;
  const aligned = action.turn === turn.quarter;
  /** @type {Record<string, string>} */
  const told = {
    lay: `${aligned ? "lay the tile" : "turn the tile to match the gold outline, then lay it"} on ${action.at}`,
    pick: `take up the captured ${shapeName(turn.loose(action.tile)?.shape ?? "tile")}`,
    build: `build a ${action.kind} on ${action.at}`,
    move: `walk ${soldier} to ${action.to}`,
    strike: `strike ${action.to} with ${soldier}`,
    claim: `claim the tile on ${action.to} with ${soldier}`,
    end: "end the turn",
  };
  return `${turn.table.lesson ? "Next" : "Suggested"}: ${told[action.type]}.`;
}

/** @param {Turn} turn */
function choices(turn) {
  const { orders, sites } = turn.previews;
  const ready = Object.keys(orders).length;
  const open = [
    turn.layable.length > 0 && (turn.layable[0] === "new" ? "lay your new tile" : "lay a captured tile"),
    sites.length > 0 && "build on a gold slot",
    ready > 0 && `command ${plural(ready, "soldier")}`,
  ].filter((choice) => choice !== false);
  if (!open.length) return "Nothing is left to do. End your turn.";
  if (open.length === 1 && turn.layable[0] === "new") return "Turn your new tile, and lay it on a dot.";
  return turn.allows("end") ? `You can still ${listed(open)}.` : `${capital(listed(open))}.`;
}

/** What can be done now. @param {Turn} turn @param {Host} host */
export function prompt(turn, host) {
  const { view, result, lesson } = turn.table;
  if (result || view.to_act === null) return "The game is over.";
  if (lesson?.done) return "The lesson is over.";
  if (!turn.live) {
    const unseen = view.holdings[view.to_act].outline ? ", under the fog" : "";
    return view.to_act === view.seat ? "Your turn." : `${host.name(view.to_act)} is to play${unseen}.`;
  }
  if (turn.suggestion) return advice(turn.suggestion, turn);
  const soldier = turn.scene.soldiers.get(turn.soldier ?? "");
  if (soldier && !turn.orders.length) return `This ${capital(soldier.kind)} is hemmed in.`;
  if (soldier)
    return `${capital(soldier.kind)}, ${plural(soldier.steps, "step")} left. Choose a marked cell.`;
  if (view.round === 0) return "Lay your castle tile on one of the dots.";
  if (view.picked !== null) return "Lay the captured tile that you took up.";
  return choices(turn);
}

/** What to ask before the turn ends, if something good is still to be had. @param {Turn} turn */
export function reminder(turn) {
  if (turn.table.lesson || !turn.allows("end")) return null;
  if (turn.previews.can_win) {
    return {
      title: "End the turn without winning?",
      text: "Your soldiers can take the enemy castle tile this turn.",
    };
  }
  if (!turn.allows("build")) return null;
  return { title: "End the turn without building?", text: "You can still build this turn, for free." };
}
