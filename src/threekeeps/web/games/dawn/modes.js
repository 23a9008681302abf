/** The words for Till Dawn's modes, wherever the shell names a run. */

import { plural } from "../../shell/dom.js";
import { capital, dayName } from "../../shell/words.js";

/** @param {{mode: string, date?: string | null}} table */
export function modeName({ mode, date }) {
  if (!date) return capital(mode);
  return mode === "daily" ? `Watch of ${dayName(date)}` : `Practice, ${dayName(date)}`;
}

/** @type {import("../../shell/contract.js").Modes} */
export const modes = {
  name: modeName,
  score: (nights) => `${plural(nights, "night")} held`,
  giveUp({ mode }) {
    if (mode === "practice") return null;
    const spent = mode === "daily" ? " There is no second try at this watch." : "";
    const text = `It ends with the score it has now.${spent}`;
    return { label: "Retire this run", title: "Retire this run?", text, yes: "Retire" };
  },
  again({ mode }, { id, edition }) {
    if (mode === "practice") return null;
    return {
      label: mode === "daily" ? "Play Endless" : "New run",
      body: { game: id, mode: "endless", edition },
    };
  },
};
