// Written by scripts/client_types.py from threekeeps.tables.clubs.wire.

export interface NewClub {
  id: string;
  invitation: string;
}

export interface ClubName {
  id: string;
  name: string;
}

export interface ClubList {
  clubs: Array<ClubName>;
}

/** `id` means something only in this club. `name` is distinct within it. */
export interface Member {
  id: string;
  name: string;
  founder: boolean;
  you: boolean;
}

/** One day's watch. `text`: the score in words. `unaided`: the score before the first hint. */
export interface Try {
  state: "playing" | "finished" | "imported";
  score: number;
  text: string;
  unaided: number;
  hints: number;
}

/** `days` go with the watch's `dates`, and the three figures are their sums. */
export interface WatchRow {
  member: string;
  name: string;
  today: Try | null;
  days: Array<Try | null>;
  score: number;
  unaided: number;
  hints: number;
}

/** `dates`: this week's, from Monday to today. `members`: the best first. */
export interface Watch {
  game: string;
  mode: string;
  date: string;
  dates: Array<string>;
  members: Array<WatchRow>;
}

export interface HeadToHead {
  member: string;
  won: number;
  drawn: number;
  lost: number;
}

/** `rating` is null until the member has played. */
export interface Standing {
  member: string;
  name: string;
  rating: number | null;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  against: Array<HeadToHead>;
}

/** `tables`: the live ones. `standings`: for each game, the best first. */
export interface Club {
  id: string;
  name: string;
  invitation: string;
  members: Array<Member>;
  tables: Array<import("./wire.d.ts").TableRow>;
  watch: Watch | null;
  standings: Record<string, Array<Standing>>;
}
