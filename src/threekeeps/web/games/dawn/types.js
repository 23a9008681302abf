/**
 * The JSON of Till Dawn, as docs/games/dawn.md gives it, and the scenes that the yard draws from it.
 *
 * @typedef {"wall" | "lantern" | "pit" | "decoy"} PieceKind
 * @typedef {Record<PieceKind, number>} Bank
 * @typedef {{kind: string, at: string, pace: string, quirk?: string, heading?: string}} Creature
 * @typedef {{kind: PieceKind, at: string, nights_left?: number | null, tonight?: boolean, hinted?: boolean}} Piece
 * @typedef {{creatures: Creature[], pieces: Piece[], bank: Bank}} Puzzle
 * @typedef {{letter: string, title: string, kind: string, pace: string, quirk: string | null}} Card
 * @typedef {Record<PieceKind, {text: string, nights: number | null}>} PieceCards
 *
 * @typedef {object} Catalogue The words of every card.
 * @property {Record<string, string>} kinds
 * @property {Record<string, string>} paces
 * @property {Record<string, string>} quirks
 * @property {number} max_creatures
 *
 * @typedef {object} Step
 * @property {number} turn
 * @property {string} by
 * @property {"move" | "smash" | "spring" | "tear" | "reach" | "stay" | "dazzled"} did
 * @property {string} from
 * @property {string} to
 * @property {string | null} heading
 * @property {string | null} goal
 * @property {{direction: string, at: string | null, by: string}[]} blocked
 * @property {Piece | null} piece
 * @property {boolean} gone
 * @property {string} why
 *
 * @typedef {object} Night A night played out.
 * @property {Puzzle} puzzle
 * @property {string[]} lit
 * @property {Step[]} steps
 * @property {boolean} held
 * @property {{turn: number, by: string} | null} fall
 *
 * @typedef {object} Report How one night went.
 * @property {number} night
 * @property {boolean} held
 * @property {number} used
 * @property {number} hints
 * @property {number | null} par
 * @property {boolean} proved
 *
 * @typedef {object} View
 * @property {number} night
 * @property {number} score
 * @property {number} hints
 * @property {number} actions_tonight
 * @property {boolean} practice
 * @property {{max_nights: number | null}} options
 * @property {Puzzle} puzzle
 * @property {Card[]} cards
 * @property {Piece[]} yard
 * @property {string[]} lit
 * @property {PieceCards} piece_cards
 * @property {Bank} new_pieces
 * @property {(Piece & {why: string})[]} sent_back
 * @property {Report | null} last_night
 * @property {Report[] | null} history
 * @property {{turn: number, by: string, plan: Piece[] | null, night: Night, plan_night: Night | null} | null} fall
 * @property {string | null} ended
 *
 * @typedef {{steps?: Step[], through?: string[]}} Previews
 * @typedef {import("../../shell/types.js").Table<View, Previews>} Table
 * @typedef {import("../../shell/types.js").Host} Host
 */

export {};
