/** What the home page adds for someone who has clubs, or games to lose. Others see nothing of it. */

import { get } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { hasServer } from "../shell/paths.js";
import { clubLinks, myClubs } from "./clubs.js";
import { hasSomethingToLose, recoveryOffer } from "./recovery.js";

/** @returns {Promise<{clubs?: Node | false, offer?: Node | false | null}>} */
export async function belongings() {
  if (!hasServer) return {};
  try {
    const [clubs, { tables }] = await Promise.all([myClubs(), get("/api/me/tables")]);
    return {
      clubs:
        clubs.length > 0 && h("nav", { class: "my-clubs", "aria-label": "Your clubs" }, clubLinks(clubs)),
      offer: hasSomethingToLose(tables, clubs.length > 0) && (await recoveryOffer()),
    };
  } catch {
    return {}; // The games can be played without them.
  }
}
