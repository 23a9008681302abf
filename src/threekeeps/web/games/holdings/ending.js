/** The body of the closing dialog: how the game was won, and the land on each side. */

import { h } from "../../shell/dom.js";
import { crest } from "./score.js";

/** @import {Host} from "../../shell/contract.js" */
/** @import {Table} from "./turn.js" */

/** @param {Table} table @param {Host} host */
export function ending({ view, result }, host) {
  const [winner] = result?.winners ?? [];
  const lands = view.holdings.map(({ land }) => land);
  /** @type {Record<string, () => string>} */
  const how = {
    castle: () => `${host.name(winner)} claimed the castle tile in round ${view.round}.`,
    land: () =>
      winner === undefined
        ? `The holdings are equal after ${view.rounds} rounds.`
        : `${host.name(winner)} holds more land after ${view.rounds} rounds.`,
  };
  return h(
    "div",
    { class: "outcome" },
    result && result.reason in how && h("p", null, how[result.reason]()),
    lands.map((land, seat) =>
      h(
        "div",
        { class: ["tally", `seat-${seat}`], style: { "--share": land / Math.max(1, ...lands) } },
        crest(seat),
        h("span", null, host.name(seat)),
        h("b", null, `${land} land`),
        h("i"),
      ),
    ),
  );
}
