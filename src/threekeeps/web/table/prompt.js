/** What the table is waiting to hear from you. It lies over the board, and takes no focus from a move. */

import { post, request } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { announce, complain, toast } from "../shell/notices.js";
import { listed } from "../shell/words.js";

/** @import {Table} from "../shell/contract.js" */
/** @typedef {{text: string, answers: [label: string, run: () => Promise<unknown>][]}} Question */

/**
 * Proposes it, or agrees to it.
 * @param {Table} table
 */
export async function callOff({ id, seats }) {
  const text = "If everyone at the table agrees, the game ends and counts for nobody.";
  if (!(await confirm({ title: "Call the game off?", text, yes: "Call it off" }))) return;
  /** @type {Table} */
  const { call_off } = await post(`/api/tables/${id}/call-off`);
  if (call_off) toast(`Waiting for ${listed(call_off.waiting.map((seat) => seats[seat].name))} to agree.`);
}

/** @param {Table} table */
export const playOn = ({ id }) => request("DELETE", `/api/tables/${id}/call-off`);

/**
 * @param {Table} table
 * @returns {Question | null}
 */
function question(table) {
  const { id, you, seats, nudge, call_off, result } = table;
  const here = () => post(`/api/tables/${id}/join`);
  if (result) return null;
  if (you.some((seat) => seats[seat].lent))
    return { text: "A bot is playing your seat.", answers: [["I’m back", here]] };
  if (nudge && you.includes(nudge.seat)) {
    const text = "The others are waiting. Answer within a minute, or they may let a bot play for you.";
    return { text, answers: [["I’m here", here]] };
  }
  if (!call_off || you.length === 0 || you.some((seat) => call_off.agreed.includes(seat))) return null;
  const who = listed(call_off.agreed.map((seat) => seats[seat].name));
  return {
    text: `${who} would like to call the game off.`,
    answers: [
      ["Agree", () => callOff(table)],
      ["Play on", () => playOn(table)],
    ],
  };
}

export class Prompt {
  element = h("aside", { class: "table-prompt panel", "aria-label": "A question for you", hidden: true });
  #text = "";

  /** @param {Table} table */
  update(table) {
    const { text = "", answers = [] } = question(table) ?? {};
    if (text === this.#text) return;
    this.#text = text;
    this.element.hidden = !text;
    if (text) announce(text);
    const buttons = answers.map(([label, run], n) =>
      h(
        "button",
        { class: ["button", n === answers.length - 1 && "primary"], onclick: () => run().catch(complain) },
        label,
      ),
    );
    fill(this.element, h("p", null, text), buttons);
  }
}
