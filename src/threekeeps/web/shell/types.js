/**
 * The shapes that the server sends.
 *
 * @typedef {{type: string} & Record<string, any>} Action
 * @typedef {{type: string, text: string, version: number} & Record<string, any>} GameEvent
 * @typedef {{winners: number[], reason: string, score?: number}} Result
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
 * @property {number} edition
 * @property {string[]} levels
 * @property {{name: string, title: string}[]} lessons
 * @property {{edition: number, levels: string[], lessons: {name: string, title: string}[]}[]} editions
 */

/**
 * @template [View=any]
 * @template [Previews=any]
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {number} edition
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
 * @typedef {Pick<Table, "id" | "game" | "mode" | "seats" | "you" | "result" | "date">
 *   & {your_turn: boolean, progress: string, updated: string}} Summary
 * @typedef {GameInfo & {about: import("./contract.js").About}} Game Its `editions` are those that can be drawn.
 * @typedef {import("./contract.js").Screen} Screen
 * @typedef {import("./contract.js").Host} Host
 * @typedef {import("./contract.js").Sound} Sound
 * @typedef {import("./contract.js").Question} Question
 */

export {};
