/** Choosing an edition. The newest is the usual one, so the choice stays small. */

import { h } from "./dom.js";

/** @import {Game} from "./contract.js" */

/** @param {number} edition */
export const editionName = (edition) =>
  ["First edition", "Second edition"][edition - 1] ?? `Edition ${edition}`;

/**
 * A picker, or false for a game with one edition.
 * @param {Game} game
 * @param {(game: Game) => unknown} chosen Given the game in the edition picked.
 */
export function editionPicker(game, chosen) {
  if (game.editions.length < 2) return false;
  const editions = game.editions.toReversed();
  const options = editions.map(({ edition }, n) =>
    h(
      "option",
      { value: edition, selected: edition === game.edition },
      editionName(edition),
      n === 0 && " (newest)",
    ),
  );
  const select = h(
    "select",
    { onchange: () => chosen({ ...game, ...editions[select.selectedIndex] }) },
    options,
  );
  return h("label", { class: "edition" }, "Rules", select);
}
