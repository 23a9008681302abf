// Written by scripts/client_types.py from threekeeps.games.dawn.wire.

export type Bank = Record<string, number>;

export type StepKind = "move" | "smash" | "spring" | "tear" | "reach" | "stay" | "dazzled";

export type HintOutcome = "placed" | "holds" | "none";

export interface Piece {
  kind: string;
  at: string;
}

export interface YardPiece {
  kind: string;
  at: string;
  nights_left: number | null;
  tonight: boolean;
  hinted: boolean;
}

export interface ReturnedPiece {
  kind: string;
  at: string;
  why: "creature" | "in_the_way";
}

export interface Creature {
  kind: string;
  at: string;
  pace: string;
  quirk?: string;
  heading?: string;
}

export interface Puzzle {
  creatures: Array<Creature>;
  pieces: Array<Piece>;
  bank: Record<string, number>;
}

/** A creature's rules, as sentences. */
export interface Card {
  letter: string;
  title: string;
  kind: string;
  pace: string;
  quirk: string | null;
}

export interface PieceCard {
  text: string;
  nights: number | null;
}

export interface Blocked {
  direction: string;
  at: string | null;
  by: string;
}

export interface Step {
  turn: number;
  by: string;
  did: "move" | "smash" | "spring" | "tear" | "reach" | "stay" | "dazzled";
  from: string;
  to: string;
  direction: string | null;
  heading: string | null;
  goal: string | null;
  blocked: Array<Blocked>;
  piece: Piece | null;
  gone: boolean;
  why: string;
}

export interface Breach {
  turn: number;
  by: string;
}

/** A night played out, step by step. */
export interface Trace {
  puzzle: Puzzle;
  lit: Array<string>;
  steps: Array<Step>;
  held: boolean;
  fall: Breach | null;
  pieces: Array<Piece>;
}

/** How one night went. It gives nothing away. */
export interface Tally {
  night: number;
  held: boolean;
  used: number;
  hints: number;
  par: number | null;
  proved: boolean;
}

export interface Fall {
  turn: number;
  by: string;
  plan: Array<Piece> | null;
  night: Trace;
  plan_night: Trace | null;
}

/** A plan that holds the last night of a finished run. */
export interface Answer {
  plan: Array<Piece>;
  idea: string;
  night: Trace;
}

/** The totals of a watch's first nights. */
export interface Week {
  length: number;
  won: boolean;
  nights: number;
  over_par: number;
  hints: number;
}

export interface Options {
  max_nights: number | null;
  max_actions: number | null;
  hints: boolean;
  par: boolean;
  date: string | null;
  level?: number | null;
  retries?: boolean;
}

export interface View {
  game: string;
  edition: number;
  seat: number | "all" | null;
  to_act: number | null;
  night: number;
  score: number;
  hints: number;
  hints_tonight: number;
  actions_tonight: number;
  practice: boolean;
  options: Options;
  puzzle: Puzzle;
  cards: Array<Card>;
  yard: Array<YardPiece>;
  lit: Array<string>;
  piece_cards: Record<string, PieceCard>;
  new_pieces: Record<string, number>;
  sent_back: Array<ReturnedPiece>;
  last_night: Tally | null;
  history: Array<Tally> | null;
  fall: Fall | null;
  ended: string | null;
  tallies?: Array<Tally>;
  unaided?: number;
  tries?: number;
  met?: Array<string>;
  new_traits?: Array<string>;
  week?: Week | null;
  answer?: Answer | null;
}

export interface NightDealt {
  type: "night_dealt";
  text: string;
  night: number;
  puzzle: Puzzle;
  new_pieces: Record<string, number>;
  new_traits?: Array<string>;
}

export interface SentBack {
  type: "sent_back";
  text: string;
  pieces: Array<ReturnedPiece>;
}

export interface PieceMoved {
  kind: string;
  at: string;
  type: "placed" | "taken_back";
  text: string;
}

export interface Hinted {
  type: "hint";
  text: string;
  outcome: "placed" | "holds" | "none";
  placed: Piece | null;
  returned: Array<Piece>;
  hints: number;
}

export interface NightPlayed {
  puzzle: Puzzle;
  lit: Array<string>;
  steps: Array<Step>;
  held: boolean;
  fall: Breach | null;
  pieces: Array<Piece>;
  type: "night_played";
  text: string;
  night: number;
}

export interface Dawn {
  night: number;
  held: boolean;
  used: number;
  hints: number;
  par: number | null;
  proved: boolean;
  type: "dawn";
  text: string;
  score: number;
  par_plan: Array<Piece> | null;
  expired: Array<Piece>;
  idea?: string | null;
}

export interface WeekWon {
  length: number;
  won: boolean;
  nights: number;
  over_par: number;
  hints: number;
  type: "week_won";
  text: string;
}

export interface TryAgain {
  turn: number;
  by: string;
  type: "try_again";
  text: string;
  tries: number;
}

export interface Fell {
  turn: number;
  by: string;
  type: "fell";
  text: string;
  plan: Array<Piece> | null;
  score: number;
  idea?: string | null;
}

export interface Ended {
  type: "won" | "retired";
  text: string;
  score: number;
}

export type Event = NightDealt | SentBack | PieceMoved | Hinted | NightPlayed | Dawn | WeekWon | TryAgain | Fell | Ended;

/** Empty in a scored run. */
export interface Previews {
  steps?: Array<Step>;
  through?: Array<string>;
}

/** A level of One night. */
export interface Level {
  level: number;
  name: string;
  text: string;
}

export interface Catalogue {
  kinds: Record<string, string>;
  paces: Record<string, string>;
  quirks: Record<string, string>;
  pieces: Record<string, PieceCard>;
  turns: number;
  max_creatures: number;
  week?: number;
  levels?: Array<Level>;
}

export interface Watch {
  date: string;
  first_date: string;
  seconds_left: number;
  table: string | null;
  finished: boolean;
  edition: number;
  score: number | null;
  week: Week | null;
}

export interface FinishedRun {
  id: string;
  edition: number;
  mode: string;
  date: string | null;
  seed: string | null;
  score: number;
  hints: number;
  unaided: number;
  finished: string;
}

export interface Scores {
  best: number;
  best_unhinted: number;
  best_before_hint: number;
  streak: number;
  best_streak: number;
  runs: Array<FinishedRun>;
}

/** A watch on the calendar: one that is over, or whose week is won. */
export interface WeekPlayed {
  length: number;
  won: boolean;
  nights: number;
  over_par: number;
  hints: number;
  date: string;
  table: string;
  edition: number;
  score: number;
  live: boolean;
}

/** How many different nights of a level were finished, held, and held at the first try with no hint. */
export interface LevelPlayed {
  level: number;
  played: number;
  held: number;
  first_try: number;
}

/** The scores cover all runs. ``editions`` gives them apart, by edition number. */
export interface Statistics {
  best: number;
  best_unhinted: number;
  best_before_hint: number;
  streak: number;
  best_streak: number;
  runs: Array<FinishedRun>;
  editions: Record<string, Scores>;
  weeks: Array<WeekPlayed>;
  one_night: Array<LevelPlayed>;
}
