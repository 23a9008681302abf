/** Your clubs, wherever they are listed, and starting one. */

import { get, post } from "../shell/api.js";
import { ask } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { go, hasServer, link } from "../shell/paths.js";
import { ensureNamed } from "../shell/player.js";
import { actionButton, sheet } from "./sheets.js";

/** @import {ClubName} from "../shell/club-wire.d.ts" */

/** @returns {Promise<ClubName[]>} */
export const myClubs = async () => (hasServer ? (await get("/api/me/clubs")).clubs : []);

async function startClub() {
  if (!(await ensureNamed())) return;
  const words = {
    title: "Start a club",
    text: "One lasting link for your group: its open tables, everyone’s watch, and standings.",
    label: "The club’s name",
    yes: "Start the club",
  };
  await ask(words, async (name) => go(`/club/${(await post("/api/clubs", { name })).id}`));
}

/** @param {ClubName[]} clubs */
export const clubLinks = (clubs) =>
  clubs.map(({ id, name }) =>
    h("a", { class: "button club-link", href: link(`/club/${id}`) }, icon("people"), name),
  );

/** @param {ClubName[]} clubs */
export const clubsSection = (clubs) =>
  sheet(
    "Clubs",
    h(
      "p",
      { class: "muted" },
      "One lasting link for a group: its open tables, everyone’s watch, and standings.",
    ),
    h("div", { class: "row" }, clubLinks(clubs), actionButton("Start a club", startClub)),
  );

/**
 * For the set-up of a match: which club's table it is. To someone with no club, it offers to start one.
 * @param {string} [chosen] A club's id.
 */
export function clubPicker(chosen = "") {
  const element = h("div", { class: "club-picker" });
  const show = (/** @type {ClubName[]} */ clubs) => {
    if (clubs.length === 0) {
      const start = actionButton("Start a club", startClub);
      start.classList.add("quiet");
      return element.append(h("span", { class: "muted" }, "Same group every week?"), start);
    }
    const onchange = () => {
      chosen = select.value;
    };
    const select = h(
      "select",
      { onchange },
      [{ id: "", name: "None" }, ...clubs].map(({ id, name }) =>
        h("option", { value: id, selected: id === chosen }, name),
      ),
    );
    element.append(h("label", { class: "edition" }, "Club", select));
  };
  myClubs().then(show, () => {});
  return { element, chosen: () => chosen || undefined };
}
