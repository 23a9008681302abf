// Written by scripts/client_types.py from threekeeps.tables.wire.

/** A seat as anyone may see it. `invited`: offered a rematch, and yet to move in it. */
export interface Seat {
  kind: "person" | "bot" | "open";
  name: string;
  level: string | null;
  connected: boolean;
  lent: boolean;
  resigned: boolean;
  invited: boolean;
}

export interface Lesson {
  name: string;
  title: string;
  say: string;
  action: Record<string, string | number> | null;
  step: number;
  steps: number;
  done: boolean;
  next: string | null;
}

/** An event of the table's own. An `undo` names the version that is `undone`. */
export interface TableEvent {
  type: "undo" | "resigned" | "lent" | "returned" | "timeout" | "removed" | "called_off";
  seat: number;
  text: string;
  undone?: number;
  version: number;
}

export interface Countdown {
  seat: number;
  seconds_left: number;
}

/** A proposal to call the match off: the seats that have `agreed`, and those it is `waiting` for. */
export interface CallOff {
  agreed: Array<number>;
  waiting: Array<number>;
}

/** What a table and its row in a list share. `offer`: a rematch with a seat still `invited`. */
export interface TableFacts {
  id: string;
  game: string;
  edition: number;
  mode: string;
  seats: Array<Seat>;
  you: Array<number>;
  offer: boolean;
  result: import("./core-wire.d.ts").ResultJson | null;
  outcome: import("./core-wire.d.ts").Outcome | null;
  score_text: string | null;
  date: string | null;
  seed: string | null;
  turn_seconds: number | null;
  clock: Countdown | null;
}

/** A table as one caller sees it. Each game's wire module types its view, events and previews. */
export interface Table {
  id: string;
  game: string;
  edition: number;
  mode: string;
  seats: Array<Seat>;
  you: Array<number>;
  offer: boolean;
  result: import("./core-wire.d.ts").ResultJson | null;
  outcome: import("./core-wire.d.ts").Outcome | null;
  score_text: string | null;
  date: string | null;
  seed: string | null;
  turn_seconds: number | null;
  clock: Countdown | null;
  version: number;
  to_act: number | null;
  view_seat: number | "all" | null;
  view: Record<string, any>;
  legal_actions: Array<Record<string, string | number>>;
  can_undo: boolean;
  events: Array<Record<string, any>>;
  previews: Record<string, any> | null;
  rematch: string | null;
  host: boolean;
  nudge: Countdown | null;
  call_off: CallOff | null;
  lesson: Lesson | null;
}

export interface ReplayStep {
  id: string;
  game: string;
  edition: number;
  mode: string;
  seats: Array<Seat>;
  you: Array<number>;
  offer: boolean;
  result: import("./core-wire.d.ts").ResultJson | null;
  outcome: import("./core-wire.d.ts").Outcome | null;
  score_text: string | null;
  date: string | null;
  seed: string | null;
  turn_seconds: number | null;
  clock: Countdown | null;
  version: number;
  to_act: number | null;
  view_seat: number | "all" | null;
  view: Record<string, any>;
  legal_actions: Array<Record<string, string | number>>;
  can_undo: boolean;
  events: Array<Record<string, any>>;
  previews: Record<string, any> | null;
  rematch: string | null;
  host: boolean;
  nudge: Countdown | null;
  call_off: CallOff | null;
  lesson: Lesson | null;
  step: number;
  steps: number;
}

/** The answer to a move or an undo with `brief=true`. The caller's socket brings the table. */
export interface Moved {
  version: number;
}

export interface LogLine {
  type: string;
  text: string;
  version: number;
  undone?: number;
}

/** `earlier` is the `before` that gives the page before this one. `version` is the table's. */
export interface LogPage {
  lines: Array<LogLine>;
  earlier: number | null;
  version: number;
}

/** Whether the caller keeps an opened record, and when it `expires`, at the latest, if nobody does. */
export interface Keeping {
  kept: boolean;
  expires: string | null;
}

/** Sent only on a socket that asks for it. */
export interface Heartbeat {
  heartbeat: true;
}

/** The number of the latest message. Sent only on a seated player's socket that asks for it. */
export interface ChatNews {
  chat: number;
}

export interface Message {
  number: number;
  seat: number;
  text: string;
  at: string;
}

export interface MessageList {
  messages: Array<Message>;
}

export interface PushKey {
  key: string;
}

export interface TableRow {
  id: string;
  game: string;
  edition: number;
  mode: string;
  seats: Array<Seat>;
  you: Array<number>;
  offer: boolean;
  result: import("./core-wire.d.ts").ResultJson | null;
  outcome: import("./core-wire.d.ts").Outcome | null;
  score_text: string | null;
  date: string | null;
  seed: string | null;
  turn_seconds: number | null;
  clock: Countdown | null;
  your_turn: boolean;
  finished: boolean;
  progress: string;
  updated: string;
  unseen: boolean;
}

export interface TableList {
  tables: Array<TableRow>;
}

export interface MatchCounts {
  played: number;
  won: number;
  drawn: number;
  lost: number;
}

/** A game with statistics of its own has them beside `matches`, under its id. */
export interface Statistics {
  matches: Record<string, MatchCounts>;
  opponents: Record<string, Record<string, MatchCounts>>;
}

export interface LessonTitle {
  name: string;
  title: string;
}

export interface EditionInfo {
  edition: number;
  levels: Array<string>;
  lessons: Array<LessonTitle>;
}

/** `edition` is the newest. `levels` and `lessons` are those of the edition asked for, or of the first. */
export interface GameInfo {
  id: string;
  title: string;
  players: [number, number];
  edition: number;
  levels: Array<string>;
  lessons: Array<LessonTitle>;
  editions: Array<EditionInfo>;
}

export interface GameList {
  games: Array<GameInfo>;
}

export interface RulesPage {
  html: string;
}

export interface Me {
  name: string | null;
}

export interface SignedIn {
  token: string;
  name: string;
}

export interface DeviceCode {
  code: string;
  minutes: number;
}

export interface NewRecoveryKey {
  key: string;
}

export interface Keys {
  recovery: boolean;
  devices: number;
}

export interface Reason {
  reason: string | null;
  code: string | null;
}

/** `reason` tells the idea of the whole turn, and `marks` are for the game's screen to draw. */
export interface Suggestion {
  action: Record<string, string | number>;
  version: number;
  reason: string;
  marks: Record<string, any>;
}

export interface Invitation {
  url: string;
  qr: Array<string>;
  local_only: boolean;
}

export interface Health {
  ready: boolean;
}

/** `error` is a sentence for a person, and `code` a stable word for a program. */
export interface ErrorAnswer {
  error: string;
  code: string;
}
