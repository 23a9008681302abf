/** Whose turn it is, in words. */

import { outcome } from "../shell/games.js";

/** @param {import("../shell/types.js").Table} table */
export const isMyTurn = ({ to_act, you, seats }) =>
  to_act !== null && you.includes(to_act) && !seats[to_act].resigned;

/**
 * @param {import("../shell/types.js").Game} game
 * @param {import("../shell/types.js").Table} table
 */
export function turnWords(game, table) {
  const { result, to_act, seats, you } = table;
  if (result) return outcome(game, table);
  if (to_act === null) return "";
  const seat = seats[to_act];
  if (isMyTurn(table)) return you.length > 1 ? `${seat.name}’s turn` : "Your turn";
  if (seat.kind === "open") return "Waiting for a player";
  if (seat.lent || seat.resigned) return `A bot plays for ${seat.name}`;
  const away = seat.kind === "person" && seat.connected === false && table.mode === "match";
  return `${seat.name}’s turn${away ? " (away)" : ""}`;
}
