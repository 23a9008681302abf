/**
 * The former home of these types. Import them from contract.js.
 *
 * @typedef {import("./contract.js").Action} Action
 * @typedef {import("./contract.js").GameEvent} GameEvent
 * @typedef {import("./core-wire.d.ts").ResultJson} Result
 * @typedef {import("./wire.d.ts").TableRow} Summary
 * @typedef {import("./wire.d.ts").Seat} Seat
 * @typedef {import("./wire.d.ts").GameInfo} GameInfo
 * @typedef {import("./contract.js").Game} Game
 * @typedef {import("./contract.js").Screen} Screen
 * @typedef {import("./contract.js").Host} Host
 * @typedef {import("./contract.js").Sound} Sound
 * @typedef {import("./contract.js").Question} Question
 */

/**
 * @template [View=any]
 * @template [Previews=any]
 * @typedef {import("./contract.js").Table<View, Previews>} Table
 */

export {};
