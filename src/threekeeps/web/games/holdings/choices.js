/** What can be chosen for one cell: to lay there, what to build or muster, or whether to claim or walk. */

import { plural } from "../../shell/dom.js";
import { capital } from "../../shell/words.js";
import { portrait } from "./pieces.js";
import { sign } from "./signs.js";
import { forecast, LIFTS_FOG, verdict } from "./words.js";

/** @import {Action} from "../../shell/contract.js" */
/** @import {Lens} from "./lens.js" */
/** @import {Question, Turn} from "./turn.js" */
/** @import {Order} from "./wire.js" */

/**
 * @typedef {object} Choice
 * @property {string} key
 * @property {Element} picture
 * @property {string} title
 * @property {string} [note]
 * @property {string} [brief] The note, where there is little room.
 * @property {number} [price] In saved slots.
 * @property {Action[]} actions
 * @property {Order} [order]
 * @property {boolean} [confirm] It waits for a press on its own button, even as the only choice.
 * @property {boolean} [barred] It is shown, but the rules forbid it.
 * @property {boolean} [advised]
 */

/** @typedef {(cell: string, turn: Turn, lens: Lens) => Choice[]} Offer */

/** A finger cannot hover, so it sees the tile on the map first. @type {Offer} */
function lay(cell, turn, lens) {
  const ghost = turn.ghost(cell, lens);
  if (!ghost) return [];
  return [
    {
      key: "lay",
      picture: sign(ghost.fits ? "tick" : "cross"),
      title: "Lay here",
      note: verdict(ghost, turn),
      actions: ghost.actions,
      confirm: turn.host.touch,
      barred: !ghost.fits,
    },
  ];
}

/** @type {Offer} */
function build(at, { catalogue, previews, prices, seat, suggestion }) {
  const kinds = Object.entries(catalogue.buildings).filter(([kind]) => kind !== "castle");
  return kinds.map(([kind, { musters, every, health }]) => ({
    key: kind,
    picture: portrait(kind, seat ?? 0),
    title: capital(kind),
    note: `A ${capital(musters)} ${catalogue.rules.chosen_muster ? "in" : "every"} ${plural(every, "turn")}. Health ${health}`,
    brief: `${capital(musters)} in ${every}`,
    price: prices[kind],
    actions: [{ type: "build", kind, at }],
    confirm: true,
    barred: !previews.builds.includes(kind),
    advised: suggestion?.kind === kind,
  }));
}

/** @type {Offer} */
function muster(at, turn) {
  return turn.mustersAt(at).map(({ building, kind }) => ({
    key: `muster-${building}`,
    picture: portrait(kind, turn.seat ?? 0),
    title: `Muster a ${capital(kind)}`,
    actions: [{ type: "muster", building, at }],
    advised: turn.suggestion?.building === building,
  }));
}

/** A claim always shows its price first. For a finger so does a strike, and a step that lifts fog. @type {Offer} */
function order(cell, turn) {
  const { suggestion, host } = turn;
  return turn.ordersAt(cell).map((order) => {
    const { actions, outcome, cells, reveals } = order;
    const [title, note] = forecast(outcome).split(": ");
    const key = outcome.type === "move" ? "walk" : outcome.type === "strike" ? "strike" : "claim";
    const advised = suggestion?.type === actions.at(-1)?.type && cells.includes(suggestion?.to);
    // A claim may name any cell of its tile, and a lesson waits for the one that it named.
    const asked = advised && actions.length === 1 && suggestion?.from === outcome.from;
    return {
      key,
      picture: sign(key),
      title,
      note: key === "walk" && reveals ? LIFTS_FOG : note && capital(note),
      brief: key === "walk" && reveals ? "No undo" : undefined,
      actions: /** @type {Action[]} */ (asked ? [suggestion] : actions),
      order,
      confirm: key === "claim" || (host.touch && (key === "strike" || reveals)),
      advised,
    };
  });
}

/** @type {(question: Question, turn: Turn, lens: Lens) => Choice[]} */
export const choicesFor = ({ cell, about }, turn, lens) =>
  ({ lay, build, muster, order })[about](cell, turn, lens);
