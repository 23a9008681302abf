/** The screen in words: the prompt, the tag at the cursor, and each cell's name for a screen reader. */

import { plural } from "../../shell/dom.js";
import { capital, listed } from "../../shell/words.js";
import { cellsOf } from "./scene.js";

/** @import {Action} from "../../shell/contract.js" */
/** @import {Lens} from "./lens.js" */
/** @import {Ghost, Turn} from "./turn.js" */
/** @import {Building, ClaimEvent, Loose, Outcome, Soldier, Tile} from "./wire.js" */

export const LIFTS_FOG = "Lifts fog, so no undo";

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

/** Whether the held tile fits, and if not, why. @param {Ghost} ghost @param {Turn} turn */
export function verdict(ghost, turn) {
  const saves = turn.held === "new" && typeof turn.holding?.savings === "number" && ghost.loose.slots.length;
  if (ghost.fits) return saves ? `Fits, and saves ${plural(saves, "slot")}` : "Fits";
  if (ghost.outside.length) return "Runs off the map";
  if (ghost.taken.length) return "Covers laid land";
  if (turn.table.view.round > 0) return "Must touch your land";
  const columns = plural(turn.catalogue.home_columns[turn.seat ?? 0], "column");
  return `Must lie in the ${columns} at your end`;
}

/** The soldiers that a claim would cost, on both sides. @param {ClaimEvent} claim */
function losses({ lost, seat }) {
  /** @type {(own: boolean) => string[]} */
  const side = (own) => {
    const soldiers = lost.filter((each) => (each.seat === seat) === own);
    const kinds = soldiers.map(({ kind }) => capital(kind));
    const counted = [...new Set(kinds)].map((kind) =>
      plural(kinds.filter((each) => each === kind).length, kind),
    );
    return counted.length ? [`${own ? "you lose" : "they lose"} ${listed(counted)}`] : [];
  };
  return [...side(false), ...side(true)].join("; ");
}

/** What an order would do, in a few words. @param {Outcome} outcome */
export function forecast(outcome) {
  if (outcome.type === "move") return "Walk here";
  if (outcome.type === "conquest") return "Claim the castle tile and win";
  if (outcome.type === "claim") {
    const { tile, severed, limb, grey } = outcome;
    const taken = `Claim ${grey.length ? plural(limb.length, "cell") : extent([tile, ...severed])}`;
    const notes = [grey.length > 0 && `${grey.length} under the fog`, losses(outcome)].filter(Boolean);
    return notes.length ? `${taken}: ${notes.join("; ")}` : taken;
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
export function hindrance(cell, { scene, soldier, seat, blocked }) {
  const block = blocked.find(({ cells }) => cells.includes(cell));
  if (block) return block.text;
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
  return limb.length ? `A neck. On it hang ${limb.length} cells` : "Nothing hangs on it";
}

/** When a building's next soldier comes. @param {Building} building @param {Turn} turn */
function mustering({ kind, due, ready, soldier }, { catalogue }) {
  const { musters, every } = catalogue.buildings[kind];
  const recruit = `a ${capital(musters)}`;
  const turns = `in ${plural(due, "turn")}`;
  if (!catalogue.rules.chosen_muster) return `musters ${recruit} ${due ? turns : "when there is room"}`;
  if (ready) return `ready to muster ${recruit}`;
  // A count stays full while a soldier is kept, so one that has fallen tells that none is.
  if (soldier === null || due < every) return `musters ${recruit} ${due ? turns : "next"}`;
  return `musters ${recruit} ${plural(due, "turn")} after ${soldier ? `the one on ${soldier}` : "its last"} is gone`;
}

/** What is on a cell, from the top down. @param {string} cell @param {Turn} turn */
export function contents(cell, turn) {
  const { scene, host } = turn;
  const owner = scene.owners.get(cell);
  if (owner === undefined) return ["open ground"];
  /** @param {number} seat */
  const whose = (seat) => (host.isYou(seat) ? "your" : `${host.name(seat)}’s`);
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
    parts.push(`${whose(owner)} ${building.kind}, health ${building.health}, ${mustering(building, turn)}`);
  } else if (scene.isEmptySlot(cell)) parts.push("empty slot");
  else if (scene.isCastleTile(tile) && tile.at === cell) parts.push("broken castle");
  const name = scene.isCastleTile(tile) ? "castle tile" : `${shapeName(tile.shape)} tile at ${tile.at}`;
  const unseen = scene.view.holdings[owner].fog?.includes(cell) ? ", hidden from the other side" : "";
  return [...parts, `${whose(owner)} ${name}${unseen}`];
}

/**
 * A cell's whole name and state.
 * @param {string} cell
 * @param {Turn} turn
 * @param {Lens} lens
 */
export function cellLabel(cell, turn, lens) {
  const parts = contents(cell, turn);
  const [tile, ghost] = [turn.scene.tiles.get(cell), turn.ghost(cell, lens)];
  if (turn.necks && tile) parts.push(hanging(tile, turn));
  if (ghost) parts.push(`tile in hand: ${verdict(ghost, turn).toLowerCase()}`);
  if (!turn.soldier) parts.push(...turn.mustersAt(cell).map(({ kind }) => `muster a ${capital(kind)} here`));
  if (!turn.soldier && turn.previews.sites.includes(cell)) parts.push("you can build here");
  parts.push(...turn.ordersAt(cell).map((order) => forecast(order.outcome)));
  return `${cell}: ${parts.map(capital).join(". ")}`;
}

/** @param {Action} action @param {Turn} turn */
export function advice(action, turn) {
  const soldier = `the ${capital(turn.scene.soldiers.get(action.from)?.kind ?? "soldier")} on ${action.from}`;
  const recruit = capital(turn.previews.musters[action.building]?.kind ?? "soldier");
  const turned = "turn the tile to match the gold outline, then lay it there";
  /** @type {Record<string, string>} */
  const told = {
    lay: turn.mustTurn ? turned : `lay the tile on ${action.at}`,
    muster: `muster the ${recruit} on ${action.at}`,
    pick: `take up the captured ${shapeName(turn.loose(action.tile)?.shape ?? "tile")}`,
    build: `build a ${action.kind} on ${action.at}`,
    move: `walk ${soldier} to ${action.to}`,
    strike: `strike ${action.to} with ${soldier}`,
    claim: `claim the tile on ${action.to} with ${soldier}`,
    end: "end the turn",
  };
  return `${turn.table.lesson ? "Next" : "Suggested"}: ${told[action.type]}.`;
}

/** Why the tile just drawn is not the one that the queue promised. @param {Turn} turn */
function swapped({ table, layable }) {
  const drawn = table.events.findLast(({ type }) => type === "draw");
  const shape = layable.includes("new") && drawn?.instead_of;
  return shape ? `No ${shapeName(shape)} fits, so you have a pair. ` : "";
}

/** What the turn still needs, or else what it still allows. @param {Turn} turn */
function remaining(turn) {
  const { layable, musters, bestCut, previews } = turn;
  const ready = Object.keys(previews.orders).length;
  const recruits =
    musters.length > 1 ? `${musters.length} soldiers` : `a ${capital(musters[0]?.kind ?? "soldier")}`;
  const needed = [
    layable.includes("new") && "lay your new tile on a dot",
    musters.length > 0 && `muster ${recruits}`,
  ].filter((each) => each !== false);
  const allowed = [
    layable.length > 0 && `lay ${plural(layable.length, "captured tile")}`,
    previews.sites.length > 0 && "build",
    ready > 0 && `command ${plural(ready, "soldier")}`,
  ].filter((each) => each !== false);
  const cut = bestCut ? `A neck is in reach: ${bestCut} cells. ` : "";
  if (needed.length) return `${cut || swapped(turn)}${capital(listed(needed))}.`;
  return allowed.length ? `${cut}You can still ${listed(allowed)}.` : "Nothing is left to do. End your turn.";
}

/** What the picked soldier can do. @param {Soldier} soldier @param {Turn} turn */
function commanding({ kind, steps }, { orders, blocked }) {
  if (blocked.length) return blocked[0].text;
  if (!orders.length) return `This ${capital(kind)} is hemmed in.`;
  if (!steps) return `This ${capital(kind)} has no steps left, but can still claim.`;
  return `${capital(kind)}, ${plural(steps, "step")} left. Choose a marked cell, or drag it there.`;
}

/** What can be done now. @param {Turn} turn */
export function prompt(turn) {
  const { view, result, lesson } = turn.table;
  if (result || view.to_act === null) return "The game is over.";
  if (lesson?.done) return "The lesson is over.";
  if (!turn.live) {
    const unseen = view.holdings[view.to_act].tiles.length || !view.round ? "" : ", under the fog";
    return turn.host.isYou(view.to_act)
      ? "Your turn."
      : `${turn.host.name(view.to_act)} is to play${unseen}.`;
  }
  if (turn.suggestion) return advice(turn.suggestion, turn);
  const soldier = turn.scene.soldiers.get(turn.soldier ?? "");
  if (soldier) return commanding(soldier, turn);
  if (view.round === 0) return "Lay your castle tile on one of the dots.";
  if (view.picked !== null) return "Lay the captured tile that you took up.";
  return remaining(turn);
}

/** What to ask before the turn ends, if something good would be lost. @param {Turn} turn */
export function reminder(turn) {
  const { previews, catalogue, table } = turn;
  if (table.lesson || !turn.allows("end")) return null;
  if (previews.can_win) {
    return {
      title: "End the turn without winning?",
      text: "Your soldiers can take the enemy castle tile this turn.",
    };
  }
  if (previews.unlaid.length) {
    return {
      title: "End your last turn with tiles in hand?",
      text: `${plural(previews.unlaid.length, "captured tile")} would still fit, and only laid land is counted.`,
    };
  }
  // Savings keep, and a building of the last round would never muster.
  if (turn.allows("build") && !catalogue.savings && table.view.round < table.view.rounds)
    return { title: "End the turn without building?", text: "You can still build this turn, for free." };
  // A finger may have strayed from a neighbouring button.
  const more = table.legal_actions.some(({ type }) => type !== "end");
  return turn.host.touch && more ? { title: "End the turn?", text: remaining(turn) } : null;
}
