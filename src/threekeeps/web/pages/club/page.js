/** A club's page, and its door for someone who has the link. */

import { ApiError, get, post } from "../../shell/api.js";
import { fill, h, keepFocus } from "../../shell/dom.js";
import { allGames } from "../../shell/games.js";
import { showAddress } from "../../shell/paths.js";
import { ensureNamed } from "../../shell/player.js";
import { framePage, keepFresh } from "../frame.js";
import { recoveryOffer } from "../recovery.js";
import { actionButton } from "../sheets.js";
import { signIn } from "../signin.js";
import { invite, membersSection } from "./members.js";
import { standingsSection } from "./standings.js";
import { tablesSection } from "./tables.js";
import { watchSection } from "./watch.js";

/** @import {Club} from "../../shell/club-wire.d.ts" */

const REFRESH_MS = 5000;

/**
 * Null for someone who is not a member.
 * @param {string} id
 * @returns {Promise<Club | null>}
 */
async function fetchClub(id) {
  try {
    return await get(`/api/clubs/${id}`);
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_a_member") return null;
    throw error;
  }
}

/** @param {string} id */
function door(id) {
  const invitation = location.hash.slice(1);
  const join = actionButton("Join the club", async () => {
    if (!(await ensureNamed())) return;
    await post(`/api/clubs/${id}/join`, { invitation });
    location.reload();
  });
  join.classList.add("primary");
  const text = invitation
    ? "Its members will see your name, how your daily watch goes, and your results at its tables."
    : "Only its members can see inside. Ask one of them for the club’s link.";
  return [
    h("h1", null, invitation ? "You are invited to a club" : "This club is for its members"),
    h("p", null, text),
    h(
      "div",
      { class: "row" },
      invitation !== "" && join,
      actionButton("I am a member on another device", () => signIn("key")),
    ),
  ];
}

/** @param {string} id */
export async function clubPage(id) {
  const [first, games] = await Promise.all([fetchClub(id), allGames()]);
  const main = framePage(first?.name ?? "A club", "narrow");
  main.classList.add("club");
  addEventListener("hashchange", () => location.reload());
  if (!first) return fill(main, door(id));
  const offer = await recoveryOffer();
  let drawn = "";
  let asked = 0;
  const draw = (/** @type {Club} */ club) => {
    // Clocks are not shown, and drawing again could take a button from under a finger.
    const shown = JSON.stringify(club, (key, value) => (key === "clock" || key === "updated" ? null : value));
    if (shown === drawn) return;
    drawn = shown;
    document.title = `${club.name} · Three Keeps`;
    // Whoever copies the address then has a link that works.
    if (location.hash !== `#${club.invitation}`) showAddress(`/club/${id}#${club.invitation}`);
    const inviteButton = actionButton("Invite", () => invite(club), "link");
    inviteButton.classList.toggle("primary", club.members.length === 1);
    const parts = [
      h("div", { class: "row title" }, h("h1", null, club.name), inviteButton),
      tablesSection(club, games),
      club.watch && watchSection(club, club.watch),
      standingsSection(club, games),
      membersSection(club, refresh),
      offer?.isConnected || !main.hasChildNodes() ? offer : null,
    ];
    keepFocus(main, () => fill(main, parts), "button");
  };
  const refresh = async () => {
    const turn = ++asked;
    const club = await fetchClub(id).catch((error) => {
      if (error instanceof ApiError && error.code === "no_such_club") return null;
      throw error;
    });
    if (turn !== asked) return;
    if (club) draw(club);
    else {
      showAddress(`/club/${id}`);
      location.reload();
    }
  };
  draw(first);
  keepFresh(async () => document.hidden || refresh(), REFRESH_MS);
}
