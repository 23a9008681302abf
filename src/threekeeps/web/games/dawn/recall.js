/** The review of the night just held, kept on this device until the player moves on, so that a reload returns to it. */

import { remember, setting } from "../../shell/settings.js";

/** @import {Dawn, Trace, View} from "./wire.d.ts" */
/** @typedef {{faced: View, night: Trace, dawn: Dawn}} HeldNight */

const NAME = "dawn.review";

/**
 * @param {string} moment Names the table, and how far its run has come.
 * @param {HeldNight} held
 */
export const keepReview = (moment, held) => remember(NAME, { moment, held });

/**
 * @param {string} moment
 * @returns {HeldNight | undefined}
 */
export function keptReview(moment) {
  const kept = setting(NAME, /** @type {{moment?: string, held?: HeldNight}} */ ({}));
  return kept.moment === moment ? kept.held : undefined;
}

/** @param {string} moment */
export function forgetReview(moment) {
  if (keptReview(moment)) remember(NAME, {});
}
