// Written by scripts/client_types.py from threekeeps.core.wire.

export type ActionJson = Record<string, string | number>;

export interface ResultJson {
  winners: Array<number>;
  reason: string;
  score?: number;
}

/** What every game's view has. */
export interface BaseView {
  game: string;
  edition: number;
  seat: number | "all" | null;
  to_act: number | null;
  result: ResultJson | null;
}
