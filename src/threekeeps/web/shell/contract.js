/**
 * The contract between the shell and a game. A game's folder has `about.js` (see About), `poster.js`, `screen.css`,
 * and `screen.js`, whose `mount(root, host)` returns a Screen.
 *
 * INPUT. Listen for `click`, `pointerdown` and `keydown` as usual, and guard nothing: gate.js has done it.
 * - While a move is on its way or `play` is running, no click, Enter or Space reaches the stage, and `shortcutKey`
 *   gives null. Nor does a press that began on an earlier position or another control. Never keep a press for later.
 *   Put `data-anytime` on, or round, controls that only look: playback, zoom, reading a card.
 * - On every page, a second press in the same place within 400 ms does nothing, and nor does a held Enter. Put
 *   `data-repeatable` on a control that is meant for that, such as Rotate, with a `data-key` if it is redrawn.
 * - `host.act` checks all this again, so it sends nothing but what a press on the present position asked for.
 * - Where `host.touch` is set, a tap only chooses, and a separate control, somewhere else, does what cannot be undone.
 * - Forget any aim or selection when `show` brings another version.
 * - Read letters and digits with `shortcutKey` (gate.js), and arrows with `arrowStep`. U, L and H are the shell's.
 *
 * ROOM. The stage is the window less the bar. In a lesson or a replay it has at least the second size.
 *   1280 × 720: 1280 × 676, 1280 × 616.    360 × 600: 360 × 560, 360 × 470.    667 × 330: 667 × 298, 667 × 256.
 * Notices lie over the bar, or under the coach. Give text its size in `rem`, to follow the browser's setting.
 */

/** @import * as wire from "./wire.d.ts" */

/**
 * The generated wire types, with the parts that each game's own wire.d.ts fills in.
 *
 * @template [View=any]
 * @template [Previews=any]
 * @template [Event=GameEvent]
 * @typedef {Omit<wire.Table, "view" | "previews" | "events" | "legal_actions"> & {
 *   view: View, previews: Previews | null, events: (Event & {version: number})[], legal_actions: Action[],
 * }} Table
 */

/**
 * @typedef {{type: string} & Record<string, any>} Action
 * @typedef {{type: string, text: string, version: number} & Record<string, any>} GameEvent
 * @typedef {wire.GameInfo & {about: About}} Game Its `editions` are those that its screen can draw.
 */

/**
 * Tables arrive one at a time, in order. While later ones wait, and in replays, a table has no legal actions and no
 * previews.
 *
 * @typedef {object} Screen
 * @property {(table: Table) => void} show Draws the table exactly, whatever was there before.
 * @property {(events: any[], table: Table) => Promise<void>} play Animates up to the table; `show` follows. No move
 *   can be made until it resolves, so do not wait on the animation of a player's own small step.
 * @property {(action: any) => HTMLElement | SVGElement | null | undefined | void} suggest Marks a move, or none for
 *   null. Called after `show`. It returns the control that Suggest moves the focus to. From there, Enter alone makes
 *   the move, in one press or a few.
 * @property {(marks: any) => void} [annotate] Draws the `marks` of a suggestion or a review, or none for null. They are
 *   for the position on show, and the next `show` clears them.
 * @property {(table: Table) => Node | Promise<Node>} [ending] The body of the dialog that closes a game.
 */

/**
 * What the shell does for a screen.
 *
 * @typedef {object} Host
 * @property {any} catalogue The fixed figures and texts of this table's edition.
 * @property {(...actions: Action[]) => Promise<boolean>} act Sends all that one press does, in order. One Undo takes
 *   it all back. It stops at a refusal, shows it, and gives false.
 * @property {(action: Action) => Promise<string | null>} why The rule that forbids a move, if one does. It speaks only
 *   of the seat and position on screen.
 * @property {() => Promise<boolean>} resign Gives the game up at once. Ask first.
 * @property {Pick<import("../table/outbox.js").Outbox, "offline" | "unanswered" | "sendLater">} [outbox] For a solo
 *   game's moves that reveal nothing and can be taken back, which may wait for the line. A replay has none.
 * @property {boolean} touch The last press was by a finger or a pen.
 * @property {(seat: number) => string} name
 * @property {(seat: number) => boolean} isYou Whether to call a seat "you". In a replay none is, whoever's view it shows.
 * @property {(text: string) => string} words Puts the players' names into an event's text.
 * @property {(text: string) => void} refuse Shows, and reads out, why something cannot be done.
 * @property {(text: string) => void} announce Reads out, unseen.
 * @property {(question: Question) => Promise<boolean>} confirm False too if the position changed meanwhile.
 * @property {(name: Sound) => void} sound
 * @property {(element: Element, keyframes: Keyframe[] | PropertyIndexedKeyframes, options: number | KeyframeAnimationOptions) => Promise<void>} animate
 * @property {(ms: number) => Promise<void>} pause Like `animate`, over at once under Skip or reduced motion.
 * @property {boolean} skipping Skip was pressed, or the tab is hidden.
 * @property {boolean} still Nothing should move: skipping, or the player prefers reduced motion.
 * @property {(until: Promise<unknown>) => void} holdEnding Keeps the closing dialog back.
 * @property {() => void} showEnding Opens the closing dialog now.
 * @property {(body: object) => Promise<void>} start Makes a table and goes to it.
 */

/**
 * What `about.js` exports. It is loaded on the home page, so it imports little.
 *
 * @typedef {object} About
 * @property {string} motto Its few words in the home page's heading.
 * @property {string} kind The line under the title on the home card.
 * @property {string} blurb
 * @property {number[]} [editions] Those that the screen can draw, [1] if absent. New tables get the newest of them.
 * @property {Record<string, string>} [extras] The titles of its own pages, by name. `pages.js` draws them.
 * @property {(game: Game, early?: boolean) => Promise<Node[]>} [starts] Its own ways to begin. The home page asks again
 *   every minute and on waking. If `early`, the tables are still loading, and must be asked nothing.
 * @property {(game: Game) => void} [welcome] Called once on the home page, whose address may hold a friend's link.
 * @property {string[]} [seatColours] For the lines of a review's graph, on a dark ground.
 * @property {Modes} [modes]
 * @property {(stats: any, width: number, game: Game) => Promise<import("./dom.js").Children>} [record] The body of its
 *   section of the record page. `stats` is its part of the player's statistics, or undefined for a newcomer.
 */

/**
 * The words for a game's own modes: any but match, tutorial and replay.
 *
 * @typedef {object} Modes
 * @property {(table: wire.TableFacts) => string} name Such as "Endless".
 * @property {(table: wire.TableFacts) => (Question & {label: string}) | null} giveUp What to ask before ending it
 *   early, with the menu's label. Null if nothing would be lost.
 * @property {(table: Table, game: Game) => {label: string, body: object} | null} again The table to offer at its end.
 */

/**
 * @typedef {"tap" | "place" | "step" | "card" | "coin" | "dice" | "hit" | "break" | "win" | "lose"} Sound
 * @typedef {{title: string, text: string, yes: string, no?: string}} Question
 */

export {};
