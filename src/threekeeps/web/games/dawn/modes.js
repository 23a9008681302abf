/** The words for Till Dawn's modes, wherever the shell names a run. */

import { capital, dayName } from "../../shell/words.js";

/** @param {{mode: string, date?: string | null}} table */
export function modeName({ mode, date }) {
  if (mode === "night") return "One night";
  if (!date) return capital(mode);
  return mode === "daily" ? `Watch of ${dayName(date)}` : `Practice, ${dayName(date)}`;
}

/** @type {import("../../shell/contract.js").Modes} */
export const modes = {
  name: modeName,
  giveUp({ mode }) {
    if (mode === "practice") return null;
    if (mode === "night")
      return {
        label: "Give up this night",
        title: "Give up this night?",
        text: "It will count as not held.",
        yes: "Give up",
      };
    const spent = mode === "daily" ? " There is no second try at this watch." : "";
    const text = `It ends with the score it has now.${spent}`;
    return { label: "Retire this run", title: "Retire this run?", text, yes: "Retire" };
  },
  again({ mode, view, edition }, game) {
    const body = { game: game.id, mode, edition: game.edition };
    if (mode === "night") return { label: "Another", body: { ...body, edition, level: view.options.level } };
    if (mode === "practice") return null;
    return { label: mode === "daily" ? "Play Endless" : "New run", body: { ...body, mode: "endless" } };
  },
};
