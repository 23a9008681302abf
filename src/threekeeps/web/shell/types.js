/**
 * The shapes that the server sends, and the contract between the shell and a game's screen.
 *
 * @typedef {{type: string} & Record<string, any>} Action
 * @typedef {{type: string, text: string, version: number} & Record<string, any>} GameEvent
 * @typedef {{winners: number[], reason: string, score?: number}} Result
 * @typedef {"tap" | "place" | "step" | "card" | "coin" | "dice" | "hit" | "break" | "win" | "lose"} Sound
 * @typedef {"match" | "daily" | "endless" | "practice" | "tutorial" | "replay"} Mode
 *
 * @typedef {object} Seat
 * @property {"person" | "bot" | "open"} kind
 * @property {string} name
 * @property {string | null} [level]
 * @property {boolean} connected
 * @property {boolean} lent
 * @property {boolean} resigned
 *
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} title
 * @property {string} say
 * @property {Action | null} action
 * @property {number} step
 * @property {number} steps
 * @property {boolean} done
 * @property {string | null} next
 *
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {[number, number]} players
 * @property {string[]} levels
 * @property {{name: string, title: string}[]} lessons
 *
 * @typedef {object} Question
 * @property {string} title
 * @property {string} text
 * @property {string} yes
 * @property {string} [no]
 */

/**
 * @template [View=any]
 * @template [Previews=any]
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {Mode} mode
 * @property {number} version
 * @property {Seat[]} seats
 * @property {number[]} you
 * @property {number | null} to_act
 * @property {View} view
 * @property {number | "all" | null} view_seat
 * @property {Action[]} legal_actions
 * @property {Previews | null} previews
 * @property {boolean} can_undo
 * @property {GameEvent[]} events
 * @property {Result | null} result
 * @property {string | null} date
 * @property {string | null} seed
 * @property {string | null} rematch
 * @property {Lesson | null} lesson
 */

/**
 * What `mount(root, host)` in `games/<id>/screen.js` returns. Tables arrive one at a time, in order.
 * While later ones wait, and in replays, a table has no legal actions and no previews.
 *
 * @typedef {object} Screen
 * @property {(table: Table) => void} show Draws the table exactly, whatever was there before.
 * @property {(events: GameEvent[], table: Table) => Promise<void>} play Animates up to the table; `show` follows.
 * @property {(action: Action | null) => void} suggest Marks a move on the board. Called after `show`.
 * @property {(table: Table) => Node | Promise<Node>} [ending] The body of the dialog that closes a game.
 */

/**
 * What the shell does for a screen.
 *
 * @typedef {object} Host
 * @property {any} catalogue The game's fixed figures and texts.
 * @property {(action: Action) => Promise<boolean>} act Sends a move. A refusal is shown, and gives false.
 * @property {(action: Action) => Promise<string | null>} why The rule that forbids a move, if one does.
 * @property {(seat: number) => string} name
 * @property {(text: string) => string} words Puts the players' names into an event's text.
 * @property {(text: string) => void} refuse Shows, and reads out, why something cannot be done.
 * @property {(text: string) => void} announce Reads out, unseen.
 * @property {(question: Question) => Promise<boolean>} confirm
 * @property {(name: Sound) => void} sound
 * @property {(element: Element, keyframes: Keyframe[] | PropertyIndexedKeyframes, options: number | KeyframeAnimationOptions) => Promise<void>} animate
 * @property {(ms: number) => Promise<void>} pause Like `animate`, over at once under Skip or reduced motion.
 * @property {boolean} skipping Skip was pressed, or the tab is hidden.
 * @property {boolean} still Nothing should move: skipping, or the player prefers reduced motion.
 * @property {(until: Promise<unknown>) => void} holdEnding Keeps the closing dialog back.
 * @property {() => void} showEnding Opens the closing dialog now.
 * @property {(body: object) => Promise<void>} start Makes a table and goes to it.
 */

export {};
