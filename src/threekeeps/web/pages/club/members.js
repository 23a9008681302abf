/** Who is in a club, its link, and what its founder can do. */

import { get, post, request } from "../../shell/api.js";
import { ask, confirm, openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { invitation } from "../../shell/invitation.js";
import { complain, toast } from "../../shell/notices.js";
import { go } from "../../shell/paths.js";
import { actionButton, sheet } from "../sheets.js";

/** @import {Club, Member} from "../../shell/club-wire.d.ts" */

/** @param {Club} club */
export async function invite({ id }) {
  const link = await get(`/api/clubs/${id}/invite`);
  openDialog({
    title: "Invite to the club",
    body: [h("p", null, "Whoever opens this link can join, today or next year."), invitation(link, "club")],
    class: "players",
  });
}

/** @param {Club} club */
function rename({ id, name }) {
  const words = { title: "Rename the club", text: "Its link stays the same.", label: "The club’s name" };
  return ask({ ...words, yes: "Save", input: { value: name } }, (name) =>
    request("PATCH", `/api/clubs/${id}`, { name }),
  );
}

/** @param {Club} club */
async function replaceLink(club) {
  const text = "The old link will let nobody in. Those who are members stay.";
  if (!(await confirm({ title: "Replace the club’s link?", text, yes: "Replace it" }))) return;
  await post(`/api/clubs/${club.id}/invitation`);
  await invite(club);
}

/**
 * @param {Club} club
 * @param {Member} member
 */
async function manage({ id }, member) {
  const { name } = member;
  const choice = await openDialog({
    title: name,
    body: [
      h("p", null, `If you hand the club on, ${name} becomes its founder, and you a member like any other.`),
      h(
        "p",
        null,
        `If you remove ${name}, their games stay their own, and only a new link lets them back in.`,
      ),
    ],
    buttons: [
      { label: "Cancel" },
      { label: "Hand the club on", value: "hand on" },
      { label: "Remove", value: "remove" },
    ],
    unasked: 0.6,
  }).closed;
  if (choice === "hand on") {
    await post(`/api/clubs/${id}/founder`, { member: member.id });
    toast(`${name} is now the founder.`);
  } else if (choice === "remove") {
    await request("DELETE", `/api/clubs/${id}/members/${member.id}`);
    toast(`${name} is removed. If they might come back under another name, replace the link.`);
  }
}

/**
 * @param {Club} club
 * @param {Member} you
 */
async function leave({ id, members }, you) {
  let text = "Your games stay in your record. The club’s link would let you back in.";
  if (members.length === 1)
    text = "You are its last member, so the club ends. Your games stay in your record.";
  else if (you.founder) text += ` ${members[1].name} becomes its founder.`;
  if (!(await confirm({ title: "Leave the club?", text, yes: "Leave" }))) return;
  await request("DELETE", `/api/clubs/${id}/members/${you.id}`);
  go("/");
}

/**
 * @param {Club} club
 * @param {() => Promise<unknown>} refresh
 */
export function membersSection(club, refresh) {
  const you = /** @type {Member} */ (club.members.find((member) => member.you));
  const chip = (/** @type {Member} */ member) => {
    const words = [
      member.name,
      member.founder && h("small", null, "founder"),
      member.you && h("small", null, "you"),
    ];
    const onclick = () => manage(club, member).then(refresh).catch(complain);
    const managed = you.founder && !member.you;
    return h(
      "li",
      null,
      managed
        ? h("button", { class: "button", "data-key": member.id, onclick }, words)
        : h("span", null, words),
    );
  };
  return sheet(
    `Members (${club.members.length})`,
    h("ul", { class: "members" }, club.members.map(chip)),
    you.founder &&
      club.members.length > 1 &&
      h("p", { class: "muted note" }, "Choose a member to remove them, or to hand the club on."),
    h(
      "div",
      { class: "row" },
      you.founder && [
        actionButton("Rename", () => rename(club).then(refresh)),
        actionButton("Replace the link", () => replaceLink(club).then(refresh)),
      ],
      actionButton("Leave the club", () => leave(club, you)),
    ),
  );
}
