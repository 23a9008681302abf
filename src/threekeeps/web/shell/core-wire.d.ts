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

/** Each seat's chance of winning after `step` actions, going by everything that was on the table. */
export interface ChancesAt {
  step: number;
  chances: Array<number>;
  label: string;
}

/** The rest of a turn as `expert` would have played it, with the seat's events and its view afterwards. */
export interface BetterTurn {
  actions: Array<Record<string, string | number>>;
  text: string;
  marks: Record<string, any>;
  events: Array<Record<string, any>>;
  view: Record<string, any>;
}

/** A choice made after `step` actions, in a turn that ran to `end`. Its `cost` is in chances. */
export interface TurningPoint {
  step: number;
  end: number;
  seat: number;
  text: string;
  cost: number;
  marks: Record<string, any>;
  better: BetterTurn;
}

/** What action number `step` revealed moved its seat's chances by `gain` more than expected. */
export interface StrokeOfLuck {
  step: number;
  seat: number;
  text: string;
  gain: number;
}

/** `other_points` has the costliest choice of each seat that has no turning point. */
export interface Review {
  done: boolean;
  progress: number;
  chances: Array<ChancesAt>;
  turning_points: Array<TurningPoint>;
  other_points: Array<TurningPoint>;
  luck: Array<StrokeOfLuck>;
}
