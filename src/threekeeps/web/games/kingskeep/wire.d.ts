// Written by scripts/client_types.py from threekeeps.games.kingskeep.wire.

export type ActionJson = Record<string, string | number>;

export type Phase = "turn" | "gift" | "entry" | "battle" | "victory" | "march" | "retreat" | "return" | "lift" | "place" | "challenge" | "over";

export type Family = "elite" | "horde" | "siege" | "wealth";

export type Tally = Record<string, number>;

export interface CardEntry {
  name: string;
  copies: number;
  cost: number | null;
  strength: number | null;
  wealth: number;
  text: string;
  brief: string;
  family: "elite" | "horde" | "siege" | "wealth" | null;
}

export interface KingEntry {
  name: string;
  strength: number;
  text: string;
}

/** A treasure or a guard movement card. */
export interface PileEntry {
  name: string;
  copies: number;
  text: string;
}

export interface GuardEntry {
  name: string;
  copies: number;
  odd: number;
  even: number;
  wealth: number;
}

/** `sidesteps` is null where there is no limit. The old King's retinue is `per_player` for each player, and a ruler's `per_challenger` for each player still in beyond two, up to `most_retinue`. A ruler's garrison is `garrison` for each round after round `garrison_after`. */
export interface Figures {
  hand: number;
  group: number;
  retreat_cost: number;
  extra_card_cost: number;
  extra_cards: number;
  ruler_moves: number;
  most_weakness: number;
  last_round: number;
  sidesteps: number | null;
  per_player: number;
  per_challenger: number;
  most_retinue: number;
  garrison: number;
  garrison_after: number;
  alarm: boolean;
  lookout: boolean;
}

export interface Catalogue {
  edition: number;
  cards: Record<string, CardEntry>;
  kings: Record<string, KingEntry>;
  treasures: Record<string, PileEntry>;
  guard_cards: Record<string, PileEntry>;
  guards: Record<string, GuardEntry>;
  figures: Figures;
}

export interface PlayerView {
  wealth: number;
  out: boolean;
  king: string | null;
  hand: Array<string> | null;
  hand_count: number;
  deck_count: number;
  discard: Array<string>;
  unseen: Record<string, number>;
  known: Array<string>;
  fought: boolean;
}

export interface PileView {
  count: number;
  under: Array<string>;
  unseen: Record<string, number>;
}

export interface StackView {
  count: number;
  used: Array<string>;
}

/** `retinue` and `garrison` are added to the King's strength. */
export interface ThroneView {
  king: string | null;
  face_up: boolean;
  weakness: number;
  ruler: number | null;
  retinue: number;
  garrison: number;
}

/** `shots`, `volleys` (a Catapult's shots) and `sidesteps` are those that are left. */
export interface AttackView {
  army: Array<string>;
  strength: number;
  full_strength: number;
  roll: number;
  at: string | null;
  path: Array<string>;
  wins: number;
  rerolls: number;
  shots: number;
  volleys: number;
  sidesteps: number | null;
}

export interface PileOrder {
  decks: Array<Array<string>>;
  pile: Array<string>;
  treasures: Array<string>;
  guard_cards: Array<string>;
}

export interface View {
  game: string;
  edition: number;
  seat: number | "all" | null;
  to_act: number | null;
  result: import("./../../shell/core-wire.d.ts").ResultJson | null;
  phase: "turn" | "gift" | "entry" | "battle" | "victory" | "march" | "retreat" | "return" | "lift" | "place" | "challenge" | "over";
  round: number;
  token: number;
  players: Array<PlayerView>;
  seniors: Array<string>;
  apprentices: Array<string>;
  bank: Record<string, number>;
  group: Array<string>;
  pile: PileView;
  death: Record<string, number>;
  treasures: StackView;
  guard_cards: StackView;
  throne: ThroneView;
  old_king: string | null;
  played: Array<string>;
  bonus: number;
  attack: AttackView | null;
  guard_card: string | null;
  lifted: string | null;
  moves_left: number;
  lookout: number | null;
  challengers: Array<number>;
  extra_cards: number;
  order?: PileOrder;
}

/** What goes with a suggestion or a turning point: an army's way on, the guards that it fells, guards' moves (from and to, or only to), and slots of the group. */
export interface Marks {
  path: Array<string>;
  felled: Array<string>;
  moves: Array<Array<string>>;
  slots: Array<number>;
}

/** One named term of a sum. It is negative if it takes away, and a range if it is not yet certain. */
export interface Part {
  label: string;
  least: number;
  most: number;
}

export type Verdict = "win" | "maybe" | "lose";

/** A fight with the King. `parts` add up to his `least` and `most`, and `army_parts` to the army's `strength_least` and `strength`. `verdict` is over every King and roll that is still possible. */
export interface KingPreview {
  parts: Array<Part>;
  least: number;
  most: number;
  army_parts: Array<Part>;
  strength_least: number;
  strength: number;
  verdict: "win" | "maybe" | "lose";
}

/** The guards' total on an odd and an even roll, and the strength then left: null for a retreat. */
export interface BattlePreview {
  guards: Array<string>;
  odd: number;
  even: number;
  left_odd: number | null;
  left_even: number | null;
}

/** A battle on the way. `left_odd` is with the best of luck so far, and `left_even` with the worst. */
export interface Leg {
  guards: Array<string>;
  odd: number;
  even: number;
  left_odd: number | null;
  left_even: number | null;
  at: string;
}

export interface RetreatPrice {
  cost: number;
  card: string | null;
}

/** All that a click does, forced steps included: the spaces entered, the battles, and the wealth won if they are. `verdict` is of the battles alone. `king` is set if the click goes on to the throne, and `retreat` if the first battle that may be lost would be paid for with no choice. */
export interface Price {
  path: Array<string>;
  battles: Array<Leg>;
  wealth: number;
  verdict: "win" | "maybe" | "lose";
  king: KingPreview | null;
  retreat: RetreatPrice | null;
}

/** `at`, `battle` and `king` are the first thing that waits; after `defeat`, the likeliest next step. */
export interface StepPreview {
  action: Record<string, string | number>;
  at: string | null;
  battle: BattlePreview | null;
  king: KingPreview | null;
  price: Price;
}

/** The cheapest way to the throne. Send `actions` in order, and stop if a battle is lost. */
export interface March {
  actions: Array<Record<string, string | number>>;
  price: Price;
}

/** The army that the hand would make. `cards` includes those that Drummers would call. */
export interface ArmyPreview {
  strength: number;
  has_a_chance: boolean;
  cards: Array<string>;
  parts: Array<Part>;
}

/** `king` is the fight if the army lost no more strength. `outlook`, before an attack, is the fight after the cheapest march from any entry roll, and `way_in` says if any way gets past the guards. They and `marches` need an edition that limits sidesteps. `dismissals` counts, by slot, the Single Mercenaries that a bribe would send to the death pile. */
export interface Previews {
  army: ArmyPreview | null;
  king: KingPreview | null;
  outlook: KingPreview | null;
  way_in: "win" | "maybe" | "lose" | null;
  steps: Array<StepPreview>;
  marches: Array<March>;
  dismissals: Array<number>;
}

export interface BaseEvent {
  seat: number;
  text: string;
}

export interface PlainEvent {
  seat: number;
  text: string;
  type: "turn" | "challenge" | "pass" | "leave" | "decline" | "done";
}

export interface RoundEvent {
  seat: number;
  text: string;
  type: "round";
  round: number;
}

export interface MineEvent {
  seat: number;
  text: string;
  type: "mine";
  cards: Array<string>;
  wealth: number;
}

export interface OpenChestEvent {
  seat: number;
  text: string;
  type: "open_chest";
  treasure: string;
  wealth: number;
}

/** `call` takes cards from the discard pile to the army, and `dismiss` from the hand to the death pile. */
export interface CardsEvent {
  seat: number;
  text: string;
  type: "clear_group" | "discard" | "call" | "dismiss";
  cards: Array<string>;
}

export interface SlotEvent {
  seat: number;
  text: string;
  type: "refill" | "take";
  slot: number;
  card: string;
}

export interface KillEvent {
  seat: number;
  text: string;
  type: "kill";
  slot: number;
  card: string;
  fighters: Array<string>;
  wealth: number;
}

export interface BribeEvent {
  seat: number;
  text: string;
  type: "bribe";
  slot: number;
  card: string;
  cost: number;
}

export interface CommitEvent {
  seat: number;
  text: string;
  type: "commit";
  card: string;
  wealth: number;
}

export interface CostEvent {
  seat: number;
  text: string;
  type: "draw_card" | "fine";
  cost: number;
}

export interface ShuffleEvent {
  seat: number;
  text: string;
  type: "shuffle";
  count: number;
}

export interface DrawEvent {
  seat: number;
  text: string;
  type: "draw";
  count: number;
  cards: Array<string> | null;
}

export interface AttackEvent {
  seat: number;
  text: string;
  type: "attack";
  army: Array<string>;
  strength: number;
}

export interface EntryRollEvent {
  seat: number;
  text: string;
  type: "entry_roll";
  roll: number;
  spaces: Array<string>;
  again: boolean;
}

export interface EnterEvent {
  seat: number;
  text: string;
  type: "enter";
  at: string;
}

export interface MoveEvent {
  type: "move";
  seat: number;
  text: string;
  from: string;
  at: string;
}

export interface PlaceEvent {
  type: "place";
  seat: number;
  text: string;
  from: string | null;
  at: string;
  guard: string;
}

/** `target` is the kind of guard: an Archer shoots an Apprentice, and a Catapult a Senior. */
export interface ShootEvent {
  seat: number;
  text: string;
  type: "shoot";
  at: string;
  target: string;
  wealth: number;
}

export interface BattleEvent {
  seat: number;
  text: string;
  type: "battle";
  at: string;
  guards: Array<string>;
  roll: number | null;
  total: number;
  strength: number;
  won: boolean;
  left: number;
}

export interface DefeatEvent {
  seat: number;
  text: string;
  type: "defeat";
  at: string;
  guard: string;
  wealth: number;
}

export interface RetreatEvent {
  seat: number;
  text: string;
  type: "retreat";
  cost: number;
  card: string | null;
}

export interface RevealEvent {
  seat: number;
  text: string;
  type: "reveal";
  king: string;
}

/** `parts` add up to `total`, and `army_parts` to `strength`. */
export interface KingFightEvent {
  seat: number;
  text: string;
  type: "king_fight";
  king: string;
  roll: number | null;
  total: number;
  strength: number;
  won: boolean;
  parts: Array<Part>;
  army_parts: Array<Part>;
}

export interface WeaknessEvent {
  seat: number;
  text: string;
  type: "weakness";
  added: number;
  weakness: number;
}

export interface GuardCardEvent {
  seat: number;
  text: string;
  type: "guard_card";
  card: string;
  idle: boolean;
}

export interface RotateEvent {
  seat: number;
  text: string;
  type: "rotate";
  ring: string;
  step: number;
}

/** Guards come from the bank to these spaces. */
export interface ReinforceEvent {
  seat: number;
  text: string;
  type: "reinforce";
  seniors: Array<string>;
  apprentices: Array<string>;
}

export interface LiftEvent {
  seat: number;
  text: string;
  type: "lift";
  at: string;
  guard: string;
}

export interface CrownEvent {
  seat: number;
  text: string;
  type: "crown";
  overthrown: number | null;
  retinue: number;
  garrison: number;
}

export interface LookoutEvent {
  seat: number;
  text: string;
  type: "lookout";
  challenger: number;
  roll: number;
  spaces: Array<string>;
}

export interface EndEvent {
  type: "end";
  seat: number | null;
  text: string;
  reason: string;
  kings: Array<string>;
  old_king: string;
}

export type Event = PlainEvent | RoundEvent | MineEvent | OpenChestEvent | CardsEvent | SlotEvent | KillEvent | BribeEvent | CommitEvent | CostEvent | ShuffleEvent | DrawEvent | AttackEvent | EntryRollEvent | EnterEvent | MoveEvent | PlaceEvent | ShootEvent | BattleEvent | DefeatEvent | RetreatEvent | RevealEvent | KingFightEvent | WeaknessEvent | GuardCardEvent | RotateEvent | ReinforceEvent | LiftEvent | CrownEvent | LookoutEvent | EndEvent;
