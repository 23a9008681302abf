// Written by scripts/client_types.py from threekeeps.games.holdings.wire.

export type ActionJson = Record<string, string | number>;

export interface Tile {
  shape: string;
  at: string;
  turn: number;
  cells: Array<string>;
  slots: Array<string>;
}

/** Only the owner's view has `ready` and `soldier`. */
export interface Building {
  kind: string;
  at: string;
  health: number;
  due: number;
  ready?: boolean;
  soldier?: string | null;
}

export interface Soldier {
  kind: string;
  at: string;
  steps: number;
}

/** A building on a tile in hand. `on` is an index into the shape's cells. */
export interface Cargo {
  kind: string;
  on: number;
  health: number;
}

/** A tile in hand. `slots` are indexes into the shape's cells. */
export interface Loose {
  shape: string;
  slots: Array<number>;
  buildings: Array<Cargo>;
}

export interface Pieces {
  tiles: Array<Tile>;
  buildings: Array<Building>;
  soldiers: Array<Soldier>;
}

/** `outline` is the land that the viewer cannot see, and `fog` the land that the other seat cannot. */
export interface Holding {
  tiles: Array<Tile>;
  buildings: Array<Building>;
  soldiers: Array<Soldier>;
  land: number;
  outline: Array<string> | null;
  necks: Record<string, Array<string>>;
  captured: Array<Loose>;
  new: Loose | null;
  queue: Array<string> | null;
  bag: Array<string> | null;
  fog?: Array<string>;
  castle_tile?: Array<string>;
  savings?: number | null;
  prices?: Record<string, number> | null;
}

export interface View {
  game: string;
  edition: number;
  seat: number | "all" | null;
  to_act: number | null;
  result: import("./../../shell/core-wire.d.ts").ResultJson | null;
  columns: number;
  rows: number;
  round: number;
  rounds: number;
  joined: boolean;
  laid: boolean;
  built: boolean | null;
  picked: number | null;
  holdings: Array<Holding>;
}

export interface SeatEvent {
  text: string;
  seat: number;
}

export interface Aim {
  from: string;
  to: string;
}

export interface TurnEvent {
  text: string;
  seat: number;
  type: "turn";
  round: number;
}

export interface MusterEvent {
  text: string;
  seat: number;
  type: "muster";
  kind: string;
  at: string;
  building: string;
}

export interface HandEvent {
  text: string;
  seat: number;
  type: "draw" | "discard";
  tile: Loose;
  instead_of?: string;
}

export interface LayEvent {
  text: string;
  seat: number;
  type: "lay";
  tile: Tile;
  buildings: Array<Building>;
  captured: number | null;
}

/** A lay under the fog. */
export interface GrowEvent {
  text: string;
  seat: number;
  type: "grow";
  land: number;
  cells?: Array<string>;
}

export interface JoinEvent {
  text: string;
  seat: number;
  type: "join";
  cells: Array<string>;
  holdings: Array<Pieces>;
}

/** `seat` has uncovered these pieces of the other seat's. */
export interface ReachEvent {
  text: string;
  seat: number;
  tiles: Array<Tile>;
  buildings: Array<Building>;
  soldiers: Array<Soldier>;
  type: "reach";
}

export interface BuildEvent {
  text: string;
  seat: number;
  type: "build";
  building: Building;
}

export interface MoveEvent {
  text: string;
  seat: number;
  from: string;
  to: string;
  type: "move";
  kind: string;
  through: string | null;
  steps: number;
}

/** A soldier steps out of the fog, on to `at`. */
export interface EmergeEvent {
  text: string;
  seat: number;
  type: "emerge";
  kind: string;
  at: string;
  steps: number;
}

/** A soldier steps from `at` into the fog. */
export interface VanishEvent {
  text: string;
  seat: number;
  type: "vanish";
  kind: string;
  at: string;
}

export interface StrikeEvent {
  text: string;
  seat: number;
  from: string;
  to: string;
  type: "strike";
  kind: string;
  outcome: "kill" | "trade" | "damage" | "break";
  target: string;
  health: number | null;
  steps: number;
}

export interface LostSoldier {
  seat: number;
  kind: string;
  at: string;
}

/** `limb` is all that comes away, and `grey` the part of it that the claimer had not reached. */
export interface ClaimEvent {
  text: string;
  seat: number;
  from: string;
  to: string;
  type: "claim";
  tile: Tile;
  severed: Array<Tile>;
  buildings: Array<Building>;
  lost: Array<LostSoldier>;
  captured: Array<Loose>;
  limb: Array<string>;
  grey: Array<string>;
}

export interface ConquestEvent {
  text: string;
  seat: number;
  from: string;
  to: string;
  type: "conquest";
  tile: Tile;
}

export interface TallyEvent {
  type: "tally";
  text: string;
  seat: number | null;
  land: Array<number>;
}

export type Event = TurnEvent | MusterEvent | HandEvent | LayEvent | GrowEvent | JoinEvent | ReachEvent | BuildEvent | MoveEvent | EmergeEvent | VanishEvent | StrikeEvent | ClaimEvent | ConquestEvent | TallyEvent;

export type Outcome = MoveEvent | StrikeEvent | ClaimEvent | ConquestEvent;

/** What one click on any of `cells` has a soldier do. One that `reveals` land cannot be undone. */
export interface Order {
  actions: Array<Record<string, string | number>>;
  cells: Array<string>;
  outcome: MoveEvent | StrikeEvent | ClaimEvent | ConquestEvent;
  reveals: boolean;
}

/** A tile in a Claimer's reach that only its own friends, on the cells `by`, keep it from claiming. */
export interface BlockedClaim {
  cells: Array<string>;
  by: Array<string>;
  text: string;
}

/** `cells` has the nearest to the enemy first. */
export interface MusterChoice {
  kind: string;
  cells: Array<string>;
}

export interface Previews {
  fits: Record<string, Array<Array<string>>>;
  orders: Record<string, Array<Order>>;
  blocked: Record<string, Array<BlockedClaim>>;
  musters: Record<string, MusterChoice>;
  sites: Array<string>;
  builds: Array<string>;
  unlaid: Array<number>;
  can_win: boolean;
}

export interface BuildingFigures {
  musters: string;
  every: number;
  health: number;
  cost?: number;
}

export interface SoldierFigures {
  rank: number;
  steps: number;
  damage: number;
}

export interface RuleSwitches {
  lasting_fog: boolean;
  chosen_muster: boolean;
  move_or_strike: boolean;
  free_claim: boolean;
}

export interface Catalogue {
  shapes: Record<string, Array<Array<Array<number>>>>;
  buildings: Record<string, BuildingFigures>;
  soldiers: Record<string, SoldierFigures>;
  slots: Record<string, number>;
  home_columns: Array<number>;
  rules: RuleSwitches;
  slots_per_building?: number;
  savings?: Array<number>;
  surcharge?: number;
}

/** What the screen draws with a reason. */
export interface Marks {
  neck: Array<string>;
  limb: Array<string>;
  routes: Array<Array<string>>;
  places: Array<Array<string>>;
}
