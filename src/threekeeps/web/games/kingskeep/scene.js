/** The scene: all that the parts of the screen are drawn from, and the ways in which they change it. */

/** @import {Action} from "../../shell/contract.js" */
/** @import {Catalogue, Part, Previews, View} from "./wire.js" */

/**
 * @typedef {Omit<import("../../shell/contract.js").Host, "catalogue"> & {catalogue: Catalogue}} Host
 * @typedef {import("../../shell/contract.js").Table<View, Previews>} Table
 *
 * @typedef {object} Route What an offer would do on the board.
 * @property {string[]} path The spaces that the army would enter.
 * @property {string | null} at Where it would fight first.
 * @property {string[]} guards Who would fight it there.
 *
 * @typedef {object} Offer What one press would do.
 * @property {string} key
 * @property {Action[]} actions
 * @property {string} verb A button's label, such as "Bribe".
 * @property {string} [change] What it does to the player's wealth, such as "−3".
 * @property {number} [dismisses] How many cards it also sends from the hand to the death pile.
 * @property {string} words All of it, in a sentence or two.
 * @property {string} [space] The space that stands for it on the board.
 * @property {Route} [route]
 * @property {boolean} [buys] It brings a card into the deck.
 *
 * @typedef {object} Picked What the player has chosen, and has yet to confirm in the prompt.
 * @property {Offer[]} offers
 * @property {string} [card]
 * @property {string} [from] The `data-key` of the control that was pressed.
 * @property {string} [space]
 * @property {boolean} [confirmLeft] The finger came down on the right, so the confirming button goes on the left.
 *
 * @typedef {object} Scene
 * @property {Host} host
 * @property {View} view While events play, "" in its group is a gap that waits for a card.
 * @property {Action[]} legal Empty unless the viewer may act now.
 * @property {Previews | null} previews
 * @property {Part[] | null} kingParts The King's sum as last previewed, kept while the viewer's attack is animated.
 * @property {boolean} scripted A lesson names the next action.
 * @property {Picked | null} picked
 * @property {string[]} recent The latest events, in words.
 * @property {(offer: Offer) => void} act
 * @property {(picked: Picked | null) => void} pick
 * @property {(offer: Offer | null) => void} light Shows an offer's route on the board.
 */

/** The phases in which a guard is being moved. */
export const PLACING = ["return", "lift", "place"];

/** The phase in which the viewer must choose, or "" while they only watch. @param {Scene} scene */
export const myPhase = ({ legal, view }) => (legal.length > 0 ? view.phase : "");

/** Whose cards lie in the lower row: the viewer's, or for an onlooker those of whoever acts. @param {View} view */
export const nearSeat = (view) =>
  typeof view.seat === "number" ? view.seat : (view.to_act ?? view.throne.ruler ?? 0);

/** Whether the viewer's own army is attacking. @param {View} view */
export const isLeading = (view) => !!view.attack && view.to_act === view.seat;

/** "bribe 2", "move m7", "pass". @param {Action} action */
export const keyOf = ({ type, slot, at, card }) => `${type} ${slot ?? at ?? card ?? ""}`.trim();

/** @type {(scene: Scene, action: Action) => boolean} */
export const isLegal = ({ legal }, action) => legal.some((offered) => keyOf(offered) === keyOf(action));

/** An offer of one action. @type {(action: Action, verb: string, words: string, more?: Partial<Offer>) => Offer} */
export const offerOf = (action, verb, words, more) => ({
  key: keyOf(action),
  actions: [action],
  verb,
  words,
  ...more,
});
