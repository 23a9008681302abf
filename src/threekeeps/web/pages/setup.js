/** Choosing who sits where in a new match. */

import { openDialog } from "../shell/dialog.js";
import { fill, h, keepFocus } from "../shell/dom.js";
import { editionPicker } from "../shell/editions.js";
import { iconButton } from "../shell/icons.js";
import { hasServer } from "../shell/paths.js";
import { ensureNamed, startTable } from "../shell/player.js";
import { remember, setting } from "../shell/settings.js";
import { visible } from "../shell/words.js";
import { clubPicker } from "./clubs.js";
import { briefly } from "./frame.js";
import { suitedLevel } from "./levels.js";
import { pacePicker } from "./pace.js";
import { myTables } from "./progress.js";

/** @typedef {{who: string, name?: string}} Place */

/** @param {string[]} levels */
function choices(levels) {
  const ordered = [...levels.filter((level) => level !== "random"), "random"];
  return [
    ["me", "On this screen"],
    ...(hasServer ? [["open", "A friend, by link"]] : []),
    ...ordered.map((level) => [`bot:${level}`, `Bot: ${level}`]),
  ];
}

/** @param {Place[]} places */
function advice(places) {
  const count = (/** @type {string} */ who) => places.filter((place) => place.who === who).length;
  if (count("me") === 0) return "Nobody on this screen has a seat, so you will watch.";
  if (count("open") > 0) {
    return "Next you get a link and a QR code to pass on. To play round one screen, choose “On this screen”.";
  }
  if (count("me") > 1) return "A cover hides each player’s secrets between turns.";
  return "Seat 1 goes first. You can leave at any time and come back.";
}

/** @param {import("../shell/contract.js").Game} game */
export async function setUpAgainstBots(game) {
  // If the server is out of reach, Start will say so.
  const { level, why } = suitedLevel(game, (await briefly(myTables().catch(() => []))) ?? []);
  if (!document.querySelector("dialog.setup[open]")) setUpMatch(game, `bot:${level}`, { why });
}

/**
 * @param {import("../shell/contract.js").Game} newest
 * @param {string} rival Who takes the seats that are not yours.
 * @param {object} [more]
 * @param {string} [more.why] Why that bot suits the player, if their record says so.
 * @param {string} [more.club] The id of the club whose table it is.
 */
export function setUpMatch(newest, rival, { why, club } = {}) {
  let game = newest;
  const [fewest, most] = game.players;
  // Each level has its own memory, so the seats start afresh when another level comes to suit.
  const memory = `seats.${game.id}.${rival}`;
  const usual = rival.startsWith("bot:") ? Math.min(most, 3) : fewest;
  const fresh = Array.from({ length: usual }, (_, seat) => ({ who: seat === 0 ? "me" : rival }));
  const places = setting(memory, /** @type {Place[]} */ (fresh));
  const form = h("div", { class: "places" });
  const clubs = rival === "open" ? clubPicker(club) : undefined;
  const pace = pacePicker();
  const shared = () => places.filter((place) => place.who === "me").length > 1;

  const row = (/** @type {Place} */ place, /** @type {number} */ seat) => {
    const onchange = () => change(() => Object.assign(place, { who: who.value }));
    const who = h(
      "select",
      { "aria-label": `Seat ${seat + 1}`, "data-key": `who${seat}`, onchange },
      choices(game.levels).map(([value, label]) =>
        h("option", { value, selected: value === place.who }, label),
      ),
    );
    const name = h("input", {
      type: "text",
      value: place.name,
      placeholder: `Player ${seat + 1}`,
      "aria-label": `Name in seat ${seat + 1}`,
      oninput: () => Object.assign(place, { name: name.value }),
    });
    const remove = () => change(() => places.splice(seat, 1));
    return h(
      "div",
      { class: "place" },
      h("span", { class: "seat-number", "aria-hidden": true }, seat + 1),
      who,
      place.who === "me" && shared() && name,
      places.length > fewest && iconButton("close", `Remove seat ${seat + 1}`, remove),
    );
  };

  const change = (/** @type {() => unknown} */ edit) => {
    edit();
    // A remembered seat may name a bot that this edition lacks.
    const offered = choices(game.levels).map(([value]) => value);
    for (const place of places) if (!offered.includes(place.who)) place.who = "bot:normal";
    pace.element.hidden = !places.some((place) => place.who === "open");
    const add = () => change(() => places.push({ who: rival }));
    const more =
      places.length < most && h("button", { class: "button", "data-key": "add", onclick: add }, "Add a seat");
    keepFocus(
      form,
      () => fill(form, places.map(row), more, h("p", { class: "muted" }, advice(places))),
      "select",
    );
  };

  const begin = async () => {
    const seats = places.map((place) => place.who);
    remember(memory, places);
    if (seats.includes("open") && !shared() && !(await ensureNamed())) return;
    const names = places.map(({ who, name }, seat) =>
      who === "me" ? (name && visible(name) ? name.trim() : `Player ${seat + 1}`) : null,
    );
    await startTable({
      game: game.id,
      edition: game.edition,
      seats,
      club: clubs?.chosen(),
      ...pace.fields(),
      ...(shared() && { names }),
    });
  };

  change(() => {});
  const picker = editionPicker(game, (chosen) =>
    change(() => {
      game = chosen;
    }),
  );
  openDialog({
    title: game.title,
    body: [
      why && h("p", { class: "suited" }, `${why} The ${rival.slice("bot:".length)} bot should suit you.`),
      form,
      pace.element,
      clubs?.element,
      picker,
    ],
    class: "setup",
    buttons: [{ label: "Start", primary: true, onclick: begin }],
  });
}
