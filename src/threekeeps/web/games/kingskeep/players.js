/** A plaque for each player: wealth, piles and token at a glance. */

import { h } from "../../shell/dom.js";
import { shortenedName } from "../../shell/names.js";
import { SEAT_COLOURS } from "./art/pieces.js";
import { lookButton } from "./buttons.js";
import { lookAtPlayer } from "./dialogs.js";
import { amount, seatBanner, sign } from "./pictures.js";

/** @import {Scene} from "./scene.js" */

/** @type {(scene: Scene, seat: number) => HTMLElement} */
function plaque(scene, seat) {
  const { view, host } = scene;
  const { wealth, out, hand_count, deck_count, discard } = view.players[seat];
  const rules = view.throne.ruler === seat;
  const hasToken = view.throne.ruler === null && view.token === seat;
  const facts = [
    host.isYou(seat) && "you",
    rules && "ruler",
    out && "overthrown",
    hasToken && "holds the Player 1 token",
    `${wealth} wealth`,
    `${hand_count} in hand`,
    `${deck_count} in the deck`,
    `${discard.length} discarded`,
  ];
  const label = `${host.name(seat)}: ${facts.filter(Boolean).join(", ")}`;
  return lookButton(
    `seat ${seat}`,
    {
      class: ["plaque", out && "out"],
      style: { "--seat": SEAT_COLOURS[seat] },
      title: label,
      words: label,
      "aria-current": view.to_act === seat,
      onclick: () => lookAtPlayer(scene, seat),
    },
    seatBanner(seat),
    shortenedName(host.name(seat)),
    h("span", { class: "wealth" }, amount("coin", wealth, `wealth ${seat}`)),
    h(
      "span",
      { class: "piles" },
      amount("hand", hand_count),
      amount("deck", deck_count, `deck ${seat}`),
      amount("discard", discard.length, `discard ${seat}`),
    ),
    (hasToken || rules || out) && sign(rules ? "crown" : out ? "skull" : "first", { class: "sign honour" }),
  );
}

/** @param {Scene} scene */
export const plaques = (scene) => scene.view.players.map((_, seat) => plaque(scene, seat));
