/** What scripts/site wrote into the page about this build. */

/** @type {import("./python.js").Build & {answers: Record<string, string>}} `answers` names a file for each path. */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "{}");
