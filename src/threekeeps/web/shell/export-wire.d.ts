// Written by scripts/client_types.py from threekeeps.tables.exports.wire.

/** `resigned_after`: for a seat that a bot played on, how many actions came before it was resigned. */
export interface ExportedSeat {
  kind: "person" | "bot" | "open";
  name: string;
  level: string | null;
  yours: boolean;
  resigned_after: number | null;
}

/** `record` is null for a game that is still secret, or whose log is damaged. */
export interface ExportedGame {
  id: string;
  game: string;
  edition: number;
  mode: string;
  seats: Array<ExportedSeat>;
  updated: string;
  finished: boolean;
  cleared: boolean;
  attempt: string | null;
  result: import("./core-wire.d.ts").ResultJson | null;
  outcome: import("./core-wire.d.ts").Outcome | null;
  record: Record<string, any> | null;
}

/** Only a server writes `clubs` and `chat`. */
export interface Export {
  kind: "threekeeps-export";
  format: number;
  exported: string;
  name: string;
  statistics: Record<string, any>;
  clubs?: Array<string>;
  chat?: Array<Record<string, string>>;
  games: Array<ExportedGame>;
}

/** How many of a file's games were new, were played on from, were already here, or came with no record. */
export interface Imported {
  added: number;
  continued: number;
  known: number;
  left_out: number;
}
