/** Till Dawn's screen: planning at dusk, then the night in review until the player moves on. */

import { shortcutKey } from "../../shell/gate.js";
import { complain } from "../../shell/notices.js";
import { remember, setting } from "../../shell/settings.js";
import { SHOW_ANSWER } from "./advice.js";
import { Board } from "./board.js";
import { ending } from "./ending.js";
import { preload } from "./figures.js";
import { meet, traitsOf } from "./introductions.js";
import { Planner } from "./planner.js";
import { forgetReview, keepReview, keptReview } from "./recall.js";
import { playOut } from "./requests.js";
import { Review } from "./review.js";
import { hasEnding, isAtWeeksEnd, isOneNight, isPlaying, isPuzzle, isScored, titleOf } from "./runs.js";
import { subtitleOf } from "./sharing.js";
import { afterDawn, afterFall, afterRetiring } from "./verdicts.js";
import { greetDawn, progress } from "./week.js";

/** @import {Host, Screen, Sound} from "../../shell/contract.js" */
/** @import {HeldNight} from "./recall.js" */
/** @import {Choice} from "./review.js" */
/** @import {Table} from "./runs.js" */
/** @import {Verdict} from "./verdicts.js" */
/** @import {Dawn, Event, Trace, View} from "./wire.d.ts" */

const MOVE_MS = 260;

/** @type {Record<string, Sound>} */
const SOUNDS = { placed: "place", taken_back: "tap", hint: "coin" };

/**
 * Equal for two views of the same moment of a run.
 * @param {View} view
 */
const momentOf = ({ night, actions_tonight, tries, ended }) =>
  `${night} ${actions_tonight} ${tries} ${ended}`;

/** @param {Table} table */
const reviewKey = ({ id, view }) => `${id} ${momentOf(view)}`;

/**
 * @template {Event["type"]} T
 * @param {Event[]} events
 * @param {T} type
 */
const lastOf = (events, type) =>
  /** @type {Extract<Event, {type: T}> | undefined} */ (events.findLast((event) => event.type === type));

/**
 * @param {View} faced
 * @param {Trace} night
 * @param {View} after
 * @param {Dawn} [dawn] Absent when a finished run is opened again.
 */
function verdictsOf(faced, night, after, dawn) {
  const { last_night, answer } = after;
  if (!night.held || !last_night) return afterFall(faced, night, after);
  return afterDawn(faced, night, last_night, dawn ?? { par_plan: answer?.plan ?? null, idea: answer?.idea });
}

/** @implements {Screen} */
class DawnScreen {
  #host;
  #board;
  /** @type {Planner | undefined} */
  #planner;
  /** @type {Table | undefined} */
  #table;
  /** @type {Review | null} */
  #review = null;
  /** The moment whose last night is in review, or "" while planning. */
  #reviewed = "";
  /** @type {string | Node | undefined} */
  #subtitle;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#host = host;
    this.#board = new Board(root);
    preload();
    addEventListener("keydown", (event) => {
      if (!this.#reviewed) this.#planner?.key(shortcutKey(event, { anytime: true }));
    });
  }

  /** @param {Table} table */
  show(table) {
    const { view } = table;
    const before = this.#table?.view;
    this.#table = table;
    if (this.#reviewed === momentOf(view)) return;
    this.#plan(table, view.ended || (before && before.night !== view.night) ? 0 : MOVE_MS);
    const kept = before ? undefined : keptReview(reviewKey(table));
    if (view.ended) this.#reopen(table).catch(complain);
    else if (kept) this.#returnTo(table, kept);
    else if (!before && isPlaying(table) && isAtWeeksEnd(view) && setting("dawn.greeted", "") !== table.id)
      this.#showWeek();
  }

  /**
   * @param {Event[]} events
   * @param {Table} table
   */
  async play(events, table) {
    const { view } = table;
    const faced = this.#table?.view;
    const played = lastOf(events, "night_played");
    this.#table = table;
    if (played && faced && played.night === faced.night) {
      const shown = faced.puzzle.creatures.filter(
        (_, index) => table.lesson || this.#board.roster.hasShown(index),
      );
      if (table.you.length > 0) meet(shown.flatMap(traitsOf));
      const dawn = lastOf(events, "dawn");
      if (dawn && isPlaying(table)) keepReview(reviewKey(table), { faced, night: played, dawn });
      const review = this.#open(table, faced, verdictsOf(faced, played, view, dawn));
      review.onverdict = () => {
        this.#host.sound(played.held ? "win" : "lose");
        if (played.held || view.ended) this.#name(table, titleOf({ ...table, view: faced }));
      };
      return this.#watch(table, review);
    }
    if (lastOf(events, "retired") && isOneNight(view) && view.answer) {
      this.#name(table, titleOf(table));
      return this.#watch(table, this.#open(table, view, afterRetiring(view.answer)));
    }
    const last = events.at(-1);
    if (last && SOUNDS[last.type]) this.#host.sound(SOUNDS[last.type]);
    this.#plan(table, MOVE_MS);
    if (last?.type === "hint") this.#planner?.showHint(last.text, last.placed?.at);
    if (table.you.length === 0) await this.#host.pause(MOVE_MS);
  }

  /** Till Dawn has hints in place of suggestions, and its lessons have no steps. */
  suggest() {}

  /** @param {Table} table */
  ending(table) {
    return ending(table, this.#host.catalogue);
  }

  /**
   * @param {Table} table
   * @param {number} pace
   */
  #plan(table, pace) {
    this.#review?.playback.stop();
    if (this.#review) this.#board.light([]);
    this.#review = null;
    this.#reviewed = "";
    this.#board.suspend(false);
    this.#name(table, titleOf(table));
    this.#planner ??= new Planner(this.#board, this.#host, table);
    this.#planner.show(table, pace);
  }

  /**
   * @param {Table} table
   * @param {string} title
   */
  #name(table, title) {
    this.#subtitle ??= subtitleOf(table, this.#host.catalogue);
    this.#board.name(
      title,
      this.#subtitle,
      progress(table.view, () => this.#showWeek()),
    );
  }

  /**
   * Shows the last night of a run that is over.
   * @param {Table} table
   */
  async #reopen(table) {
    const { view } = table;
    if (view.ended === "retired") {
      if (view.answer && !isAtWeeksEnd(view))
        this.#open(table, view, afterRetiring(view.answer)).playback.finish();
      return;
    }
    this.#reviewed = momentOf(view);
    const night = view.fall?.night ?? (await playOut(view.puzzle.creatures, view.yard));
    if (this.#reviewed === momentOf(view) && !this.#review)
      this.#open(table, view, verdictsOf(view, night, view)).playback.finish();
  }

  /**
   * Shows the review that was open when the page was left.
   * @param {Table} table
   * @param {HeldNight} held
   */
  #returnTo(table, { faced, night, dawn }) {
    this.#name(table, titleOf({ ...table, view: faced }));
    this.#open(table, faced, verdictsOf(faced, night, table.view, dawn)).playback.finish();
  }

  /**
   * @param {Table} table The run after the night.
   * @param {View} faced The night as the player faced it.
   * @param {Verdict[]} verdicts
   */
  #open(table, faced, verdicts) {
    this.#review?.playback.stop();
    this.#reviewed = momentOf(table.view);
    this.#review = new Review(this.#board, faced, verdicts, this.#choices(table));
    return this.#review;
  }

  /**
   * @param {Table} table
   * @returns {Choice[]}
   */
  #choices(table) {
    const { id, view, you } = table;
    const host = this.#host;
    if (!view.ended) {
      const run = () => this.#resume();
      if (isAtWeeksEnd(view)) return [{ label: "Greet the dawn", run: () => this.#showWeek() }];
      if (!view.options.retries) return [{ label: `On to night ${view.night}`, run }];
      const giveUp = async () => (await host.confirm(SHOW_ANSWER)) && host.resign();
      return [
        { label: "Try again", run },
        ...(you.length > 0 ? [{ label: SHOW_ANSWER.label, run: giveUp }] : []),
      ];
    }
    if (!hasEnding(table)) return [];
    if (view.fall && isPuzzle(view) && you.length > 0)
      return [
        {
          label: "Try again",
          run: () => host.start({ game: "dawn", mode: "practice", table: id, night: 1 }),
        },
      ];
    return [{ label: isScored(view) ? "See the score" : "Finish", run: () => host.showEnding() }];
  }

  #resume() {
    if (!this.#table || this.#table.view.ended) return;
    forgetReview(reviewKey(this.#table));
    this.#plan(this.#table, MOVE_MS);
  }

  async #showWeek() {
    const table = this.#table;
    if (!table?.view.week) return;
    forgetReview(reviewKey(table));
    this.#host.sound("win");
    const stops = await greetDawn(table, table.view.week, this.#host.catalogue);
    remember("dawn.greeted", table.id);
    if (stops) await this.#host.resign();
    else if (isAtWeeksEnd(table.view)) this.#resume();
  }

  /**
   * Plays a night until it ends, is skipped, or the player takes the controls.
   * @param {Table} table
   * @param {Review} review
   */
  async #watch({ view, you }, { playback }) {
    const host = this.#host;
    // The player opens the closing dialog, once they have seen enough.
    if (view.ended) host.holdEnding(new Promise(() => {}));
    playback.play();
    const stopped = new Promise((resolve) => {
      playback.onstop = () => resolve(true);
    });
    while (!(await Promise.race([stopped, host.pause(1000)]))) if (host.still) playback.finish();
    if (you.length === 0) await host.pause(900);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 */
export const mount = (root, host) => new DawnScreen(root, host);
