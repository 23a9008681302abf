/** What a player can do about a seat that holds the table up. */

import { post } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { toast } from "../shell/notices.js";

/** @import {Table} from "../shell/contract.js" */
/** @typedef {{word: string, label?: string, run: () => Promise<unknown>}} Remedy */

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} fewest The fewest seats that the game can have.
 * @returns {Remedy[]}
 */
export function remedies(table, seat, fewest) {
  if (table.result) return [];
  if (table.seats[seat].kind === "open") return table.host ? forEmptySeat(table, seat, fewest) : [];
  return table.you.length > 0 && !table.you.includes(seat) && !table.turn_seconds
    ? forPerson(table, seat)
    : [];
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} fewest
 */
function forEmptySeat({ id, seats }, seat, fewest) {
  /** @type {(word: string, label: string, route: string, text: string) => Remedy} */
  const asking = (word, label, route, text) => ({
    word,
    label,
    run: async () =>
      (await confirm({ title: `${label}?`, text, yes: label })) &&
      post(`/api/tables/${id}/${route}`, { seat }),
  });
  const fill = asking(
    "Bot",
    `Give seat ${seat + 1} to a bot`,
    "fill",
    "A friend who comes later can only watch.",
  );
  const remove = asking(
    "Remove",
    `Remove seat ${seat + 1}`,
    "remove",
    "The game is dealt again without it, so any moves made so far are lost.",
  );
  return seats.length > fewest && !seats[seat].lent ? [fill, remove] : [fill];
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {Remedy[]}
 */
function forPerson({ id, seats, to_act, nudge }, seat) {
  const { connected, level, resigned, name } = seats[seat];
  if (level || resigned) return [];
  const send = async () => {
    await post(`/api/tables/${id}/nudge`);
    toast(`${name} has a minute to answer.`);
  };
  const lend = () => post(`/api/tables/${id}/lend`, { seat });
  const unanswered = nudge?.seat === seat && nudge.seconds_left === 0;
  return [
    // Someone who is away may still get the nudge as a notification.
    ...(to_act === seat && !nudge ? [{ word: "Nudge", run: send }] : []),
    ...(!connected || unanswered ? [{ word: "Lend to a bot", run: lend }] : []),
  ];
}
