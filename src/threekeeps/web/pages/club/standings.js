/** A club's standings in each game, and its members' records against each other. */

import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { link } from "../../shell/paths.js";
import { figureTable, sheet } from "../sheets.js";

/** @import {Club, Standing} from "../../shell/club-wire.d.ts" */
/** @import {Game} from "../../shell/contract.js" */

/**
 * @param {Club} club
 * @param {Standing} standing
 * @param {string} title The game's.
 */
function showHeadToHead(club, { name, against }, title) {
  const rows = against.map(({ member, won, drawn, lost }) => {
    const rival = club.members.find(({ id }) => id === member);
    return { own: rival?.you, cells: [rival?.name, won, drawn, lost] };
  });
  openDialog({
    title: `${name} in ${title}`,
    body:
      rows.length > 0
        ? figureTable("Head to head", ["Against", "Won", "Drawn", "Lost"], rows)
        : h("p", null, "They have no result against another member yet."),
    buttons: [{ label: "Done", primary: true }],
  });
}

/**
 * @param {Club} club
 * @param {Game} game
 */
function ofGame(club, { id, title }) {
  const you = club.members.find((member) => member.you)?.id;
  const rows = club.standings[id]
    .filter((row) => row.played > 0)
    .map((row) => {
      const onclick = () => showHeadToHead(club, row, title);
      const name = h("button", { class: "plain-link", "data-key": `${id}${row.member}`, onclick }, row.name);
      return {
        own: row.member === you,
        cells: [name, h("b", null, row.rating), row.won, row.drawn, row.lost],
      };
    });
  return h(
    "div",
    null,
    h("h3", null, title),
    rows.length > 0
      ? figureTable(title, ["Member", "Rating", "Won", "Drawn", "Lost"], rows)
      : h("p", { class: "muted" }, "No games yet."),
  );
}

/**
 * @param {Club} club
 * @param {Game[]} games
 */
export function standingsSection(club, games) {
  const href = link(`/api/clubs/${club.id}/standings.csv`);
  return sheet(
    "Standings",
    h(
      "div",
      { class: "sheets" },
      games.filter((game) => game.id in club.standings).map((game) => ofGame(club, game)),
    ),
    h(
      "p",
      { class: "muted note" },
      "Games between people at the club’s tables count. Everyone starts at 1000. Choose a name for their head-to-head record.",
    ),
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button", href, download: true, "data-key": "csv" },
        icon("download"),
        "Download as CSV",
      ),
    ),
  );
}
