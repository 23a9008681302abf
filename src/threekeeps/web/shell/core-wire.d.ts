// Written by scripts/client_types.py from threekeeps.core.wire.

export type ActionJson = Record<string, string | number>;

export interface ResultJson {
  winners: Array<number>;
  reason: string;
  score?: number;
}

export type Cause = "played" | "resigned" | "resigned_seat_won" | "abandoned" | "called_off";

export type SeatCause = "played" | "resigned" | "resigned_seat_won" | "abandoned" | "called_off" | "withdrew";

/** `bot`: how much a bot played for the seat's owner. `counts`: it is in their statistics. */
export interface SeatOutcome {
  result: "won" | "drawn" | "lost" | "none";
  cause: "played" | "resigned" | "resigned_seat_won" | "abandoned" | "called_off" | "withdrew";
  bot: "none" | "some" | "most" | "all";
  counts: boolean;
}

/** How a match ended for those at the table, where a result is what the rules make of the board. */
export interface Outcome {
  cause: "played" | "resigned" | "resigned_seat_won" | "abandoned" | "called_off";
  winners: Array<number>;
  seats: Array<SeatOutcome>;
}

/** What every game's view has. */
export interface BaseView {
  game: string;
  edition: number;
  seat: number | "all" | null;
  to_act: number | null;
  result: ResultJson | null;
}
