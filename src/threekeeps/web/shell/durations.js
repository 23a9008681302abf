/** Lengths of time, in words. */

import { plural } from "./dom.js";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * "1:30", "71 h" or "5 days": the nearer the end, the more exact.
 * @param {number} seconds
 */
export function timeLeft(seconds) {
  const whole = Math.max(Math.ceil(seconds), 0);
  if (whole >= 4 * DAY) return `${Math.floor(whole / DAY)} days`;
  if (whole >= HOUR) return `${Math.floor(whole / HOUR)} h`;
  return `${Math.floor(whole / MINUTE)}:${String(whole % MINUTE).padStart(2, "0")}`;
}

/**
 * "90 seconds", "12 hours" or "3 days".
 * @param {number} seconds
 */
export function turnLength(seconds) {
  if (seconds % DAY === 0) return plural(seconds / DAY, "day");
  if (seconds % HOUR === 0) return plural(seconds / HOUR, "hour");
  return seconds % MINUTE === 0 ? plural(seconds / MINUTE, "minute") : plural(seconds, "second");
}

/**
 * "just now", "5 min ago", "3 h ago", and after a day the date.
 * @param {string} moment In ISO 8601.
 */
export function when(moment, now = Date.now()) {
  const date = new Date(moment);
  const seconds = (now - date.getTime()) / 1000;
  if (Math.abs(seconds) >= DAY)
    return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric" });
  if (seconds >= HOUR) return `${Math.floor(seconds / HOUR)} h ago`;
  return seconds >= MINUTE ? `${Math.floor(seconds / MINUTE)} min ago` : "just now";
}
