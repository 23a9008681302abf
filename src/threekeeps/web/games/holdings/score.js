/** The score: each side's land and captured tiles, and the round. */

import { fill, h, plural, s } from "../../shell/dom.js";
import { shortenedName } from "../../shell/names.js";
import { times } from "../../shell/times.js";
import { looseTile, picture } from "./pieces.js";
import { looseName } from "./words.js";

/** @import {Host} from "../../shell/contract.js" */
/** @import {Table} from "./turn.js" */
/** @import {View} from "./wire.js" */

/** A round shield and a pointed one, like the bases of the two sides' soldiers. */
const SHIELDS = ["M2 20a18 18 0 1 0 36 0a18 18 0 1 0-36 0z", "M1 20L11 3h18l10 17-10 17H11z"];

/** @param {number} seat */
export function crest(seat) {
  return s(
    "svg",
    { class: ["crest", `seat-${seat}`], viewBox: "0 0 40 40", "aria-hidden": true },
    s("path", { d: SHIELDS[seat] }),
    s("path", { class: "charge", d: "M13 29l1-12-2-2v-5h4v3h2v-3h4v3h2v-3h4v5l-2 2 1 12h-5v-5h-4v5z" }),
  );
}

/**
 * @param {number} seat
 * @param {View} view
 * @param {Host} host
 * @param {boolean} withTiles
 */
function side(seat, view, host, withTiles) {
  const { land, captured } = view.holdings[seat];
  const label = `${plural(captured.length, "captured tile")} in hand: ${captured.map(looseName).join("; ")}`;
  return h(
    "div",
    { class: ["side", `seat-${seat}`, view.to_act === seat && "acting"] },
    crest(seat),
    shortenedName(host.name(seat)),
    h("span", { class: "count" }, h("b", null, land), h("span", null, " land")),
    withTiles &&
      captured.length > 0 &&
      h(
        "span",
        { class: "spoils", role: "img", "aria-label": label, title: label },
        `+${captured.reduce((cells, { shape }) => cells + host.catalogue.shapes[shape][0].length, 0)}`,
        captured.map((loose) => {
          const [spots] = host.catalogue.shapes[loose.shape];
          return picture(spots, looseTile(loose, spots, seat));
        }),
      ),
  );
}

/** @param {View} view */
function calendar({ round, rounds }) {
  const days = times(rounds, (i) => h("i", { class: [i < round && "past", i + 1 === round && "now"] }));
  return h(
    "div",
    { class: ["round", round > rounds - 3 && "late"] },
    round
      ? h("span", null, h("small", null, "Round "), h("b", null, round), ` of ${rounds}`)
      : h("span", null, h("b", null, rounds), " rounds"),
    h("span", { class: "days", "aria-hidden": true }, days),
  );
}

/**
 * @param {HTMLElement} strip
 * @param {Table} table
 * @param {Host} host
 * @param {number | null} docked The seat whose captured tiles are in the dock already.
 */
export function drawScore(strip, { view }, host, docked) {
  fill(strip, side(0, view, host, docked !== 0), calendar(view), side(1, view, host, docked !== 1));
}
