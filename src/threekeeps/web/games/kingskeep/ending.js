/** The end of a game: every King is turned up. */

import { h } from "../../shell/dom.js";
import { kingFace, kingWords } from "./cards.js";
import { seatBanner, sign } from "./pictures.js";

/** @import {Children} from "../../shell/dom.js" */
/** @import {Table} from "./scene.js" */
/** @import {Catalogue} from "./wire.js" */

/** @type {(table: Table, catalogue: Catalogue) => HTMLElement} */
export function ending({ view, seats, outcome }, catalogue) {
  /** @type {(king: string | null, won: boolean, owner: Children, fate: string) => HTMLElement | null} */
  const entry = (king, won, owner, fate) =>
    king
      ? h(
          "li",
          { class: won && "victor" },
          won && sign("crown", { class: "sign laurel" }),
          h("span", { role: "img", "aria-label": kingWords(catalogue, king) }, kingFace(catalogue, king)),
          h("strong", null, owner),
          h("span", { class: "muted" }, fate),
        )
      : null;
  const players = view.players.map(({ king, out }, seat) => {
    const won = outcome?.winners.includes(seat) ?? false;
    return entry(
      king,
      won,
      [seatBanner(seat), h("span", null, seats[seat].name)],
      won ? "Wins" : out ? "Overthrown" : view.throne.ruler === seat ? "Rules" : "Never ruled",
    );
  });
  const winnerFirst = players.toSorted(
    (a, b) => Number(b?.matches(".victor")) - Number(a?.matches(".victor")),
  );
  const kept = view.throne.ruler === null;
  const old = entry(
    view.old_king,
    kept && outcome?.winners.length === 0,
    h("span", null, "Old King"),
    kept ? "Still rules" : `Fell, round ${view.round}`,
  );
  return h(
    "div",
    { class: "kingskeep looking" },
    h("ul", { class: "court", "aria-label": "Every King" }, winnerFirst, old),
  );
}
