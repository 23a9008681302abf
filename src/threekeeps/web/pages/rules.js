/** A game's rules, as a page of their own or over a table. */

import { get } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { editionPicker } from "../shell/editions.js";
import { gameInfo } from "../shell/games.js";
import { go } from "../shell/paths.js";
import { framePage } from "./frame.js";

/** A phone has room for no more. */
const MOST_COLUMNS = 3;

/** Lets a phone show each row as a paragraph, with its own labels. @param {HTMLTableElement} table */
function labelCells(table) {
  const [headings, ...rows] = [...table.rows].map((row) => [...row.cells]);
  if (headings.length <= MOST_COLUMNS) return;
  table.classList.add("labelled");
  for (const cell of rows.flat()) cell.dataset.label = headings[cell.cellIndex].textContent ?? "";
}

/** @param {import("../shell/contract.js").Game} game */
async function rulebook({ id, edition }) {
  const article = h("article", { class: "rulebook" });
  // The server makes this from the product's own Markdown; no player's text is in it.
  article.innerHTML = (await get(`/api/games/${id}/rules?edition=${edition}`)).html;
  article.querySelectorAll("table").forEach(labelCells);
  for (const wide of article.querySelectorAll("table, pre")) {
    const scroller = h("div", { class: "scroller", tabindex: 0 });
    wide.replaceWith(scroller);
    scroller.append(wide);
  }
  const jumps = [...article.querySelectorAll("h2")].map((heading) =>
    h("button", { class: "chip", onclick: () => heading.scrollIntoView() }, heading.textContent),
  );
  article.querySelector("h1")?.after(h("nav", { class: "contents", "aria-label": "Contents" }, jumps));
  return article;
}

/** @param {string} id */
export async function rulesPage(id) {
  const game = await gameInfo(id, Number(new URLSearchParams(location.search).get("edition")) || undefined);
  const article = await rulebook(game);
  const picker = editionPicker(game, ({ edition }) => go(`/rules/${id}?edition=${edition}`));
  if (picker) article.querySelector("h1")?.after(picker);
  fill(framePage(`${game.title}: rules`, "narrow"), article);
}

/** @param {import("../shell/contract.js").Game} game */
export async function showRules(game) {
  const article = await rulebook(game);
  article.querySelector("h1")?.remove();
  openDialog({ title: `${game.title}: rules`, body: article, class: "wide" });
}
