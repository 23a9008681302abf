/**
 * The shapes that this screen works with. The view is described in docs/games/kingskeep.md.
 *
 * @typedef {import("../../shell/types.js").Action} Action
 * @typedef {import("../../shell/types.js").GameEvent} GameEvent
 * @typedef {import("../../shell/types.js").Table<View, Previews>} Table
 * @typedef {Record<string, number>} Tally
 * @typedef {"senior" | "apprentice"} Guard
 * @typedef {{name: string, text: string, copies: number}} Printed
 * @typedef {Printed & {cost: number | null, strength: number | null, wealth: number}} Card
 *
 * @typedef {object} Catalogue
 * @property {Record<string, Card>} cards
 * @property {Record<string, {name: string, text: string, strength: number}>} kings
 * @property {Record<string, Printed>} treasures
 * @property {Record<string, Printed>} guard_cards
 * @property {Record<Guard, {name: string, odd: number, even: number, wealth: number}>} guards
 * @property {Record<string, number>} figures
 *
 * @typedef {Omit<import("../../shell/types.js").Host, "catalogue"> & {catalogue: Catalogue}} Host
 *
 * @typedef {object} Player
 * @property {number} wealth
 * @property {boolean} out
 * @property {string | null} king
 * @property {string[] | null} hand
 * @property {number} hand_count
 * @property {number} deck_count
 * @property {string[]} discard
 * @property {Tally} unseen
 *
 * @typedef {object} Attack
 * @property {string[]} army
 * @property {number} strength
 * @property {number | null} roll
 * @property {string | null} at
 * @property {string[]} path
 *
 * @typedef {object} View
 * @property {number | "all" | null} seat
 * @property {number | null} to_act
 * @property {string} phase
 * @property {number} round
 * @property {number} token
 * @property {Player[]} players
 * @property {string[]} seniors
 * @property {string[]} apprentices
 * @property {Record<Guard, number>} bank
 * @property {string[]} group While events play, "" is a gap that waits for its refill.
 * @property {{count: number, under: string[], unseen: Tally}} pile
 * @property {Tally} death
 * @property {{count: number, used: string[]}} treasures
 * @property {{count: number, used: string[]}} guard_cards
 * @property {{king: string | null, face_up: boolean, weakness: number, ruler: number | null}} throne
 * @property {string | null} old_king
 * @property {string[]} played
 * @property {Attack | null} attack
 * @property {string | null} guard_card
 * @property {string | null} lifted
 * @property {number} moves_left
 * @property {number} extra_cards
 * @property {import("../../shell/types.js").Result | null} result
 * @property {{decks: string[][], pile: string[]}} [order]
 *
 * @typedef {{guards: string[], odd: number, even: number, left_odd: number | null, left_even: number | null}} Battle
 * @typedef {{strength: number, least: number, most: number}} KingOdds
 * @typedef {{action: Action, at: string | null, battle: Battle | null, king: KingOdds | null}} Step
 * @typedef {{army: {strength: number, has_a_chance: boolean} | null, king: KingOdds | null, steps: Step[]}} Previews
 *
 * @typedef {object} Scene All that is drawn, and the ways to change it.
 * @property {Host} host
 * @property {View} view
 * @property {Action[]} legal Empty unless the viewer may act now.
 * @property {Previews | null} previews
 * @property {string | null} picked A space that is chosen but not yet confirmed.
 * @property {string[]} news The latest deeds, in words.
 * @property {(action: Action) => void} act
 * @property {(space: string) => void} pick
 * @property {(step: Step | null) => void} light Shows on the board who would fight.
 */

export {};
