/** Links to a run's nights or to a puzzle, written and read. A link that is out in the world must always open. */

import { fullLink } from "../../shell/paths.js";

/** @import {Puzzle} from "./wire.d.ts" */

/**
 * The nights of an Endless run or, with a level, One night.
 * @typedef {{seed: string, edition: number, level?: number | null}} Deal
 */

/** @param {Deal} deal */
export function dealLink({ seed, edition, level }) {
  const query = new URLSearchParams({ seed });
  if (edition > 1) query.set("edition", String(edition));
  if (level) query.set("level", String(level));
  return fullLink(`/?${query}`);
}

/**
 * The seed is exact, and a link that names no edition is of the first.
 * @param {string} search
 * @returns {Deal | null}
 */
export function linkedDeal(search) {
  const query = new URLSearchParams(search);
  const seed = query.get("seed");
  if (!seed) return null;
  const [edition, level] = [query.get("edition") ?? "1", query.get("level") ?? "0"];
  if (![edition, level].every((number) => /^\d+$/.test(number))) throw damaged();
  return { seed, edition: Number(edition), level: Number(level) };
}

/**
 * @param {Puzzle} puzzle
 * @param {"play" | "edit"} purpose
 */
export function puzzleLink(puzzle, purpose) {
  const code = btoa(JSON.stringify(puzzle)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fullLink(`/dawn/workshop${purpose === "edit" ? "?edit" : ""}#${code}`);
}

/**
 * The puzzle is unchecked: the server does that.
 * @param {{search: string, hash: string}} address
 * @returns {{puzzle: unknown, purpose: "play" | "edit"} | null}
 */
export function linkedPuzzle({ search, hash }) {
  if (hash.length < 2) return null;
  try {
    const puzzle = JSON.parse(atob(hash.slice(1).replaceAll("-", "+").replaceAll("_", "/")));
    return { puzzle, purpose: new URLSearchParams(search).has("edit") ? "edit" : "play" };
  } catch {
    throw damaged();
  }
}

const damaged = () => new Error("That link is damaged, or has been cut short.");
