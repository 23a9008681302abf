/** A table's state in words. */

import { verdict } from "../shell/outcome.js";

/** @import {Table} from "../shell/contract.js" */

/**
 * An event's text, with the players' names in place of "{0}" and the like.
 * @param {string} text
 * @param {Table} table
 */
export const withNames = (text, table) =>
  text.replace(/\{(\d)\}/g, (whole, seat) => table.seats[seat]?.name ?? whole);

/** @param {Table} table */
export const isMyTurn = ({ to_act, you, seats }) =>
  to_act !== null && you.includes(to_act) && !seats[to_act].resigned && !seats[to_act].level;

/**
 * The seats of people who are not at this screen.
 * @param {Table} table
 */
export const otherPeople = ({ seats, you }) =>
  [...seats.keys()].filter((seat) => seats[seat].kind === "person" && !you.includes(seat));

/**
 * Whether the player has a seat at which other people, or a clock, may wait for them.
 * @param {Table} table
 */
export const keepsWaiting = (table) =>
  table.mode === "match" && table.you.length > 0 && (otherPeople(table).length > 0 || !!table.turn_seconds);

/**
 * The server numbers like names in order, which would call a third seat "Open seat 2".
 * @template {Pick<Table, "seats">} T
 * @param {T} table
 * @returns {T}
 */
export function withSeatNumbers(table) {
  if (table.seats.every((seat) => seat.kind !== "open")) return table;
  const seats = table.seats.map((seat, n) =>
    seat.kind === "open" ? { ...seat, name: `Open seat ${n + 1}` } : seat,
  );
  return { ...table, seats };
}

/** @param {Table} table */
export function turnWords(table) {
  const { result, to_act, seats, you } = table;
  if (result) return verdict(table);
  if (to_act === null) return "";
  const seat = seats[to_act];
  if (isMyTurn(table)) return you.length > 1 ? `${seat.name}’s turn` : "Your turn";
  if (seat.kind === "open") return "Waiting for a player";
  if (seat.kind === "person" && (seat.level || seat.resigned)) return `A bot plays for ${seat.name}`;
  const away = seat.kind === "person" && !seat.connected && table.mode === "match";
  if (away && seat.invited) return `Rematch offered to ${seat.name}`;
  return `${seat.name}’s turn${away ? " (away)" : ""}`;
}
