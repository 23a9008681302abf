/** Till Dawn's screen: planning at dusk, then the night in review until the player moves on. */

import { isShortcut } from "../../shell/dom.js";
import { complain } from "../../shell/notices.js";
import { Board } from "./board.js";
import { ending } from "./ending.js";
import { preload } from "./figures.js";
import { Planner } from "./planner.js";
import { playOut, Review } from "./review.js";
import { seedButton } from "./sharing.js";
import { runName } from "./words.js";

/** @import {GameEvent, Screen, Sound} from "../../shell/types.js" */
/** @import {Host, Night, Piece, Table, View} from "./types.js" */

const MOVE_MS = 260;

/** @type {Record<string, Sound>} */
const SOUNDS = { placed: "place", taken_back: "tap", hint: "coin" };

/**
 * Equal for two views of the same moment of a run.
 * @param {View} view
 */
const momentOf = ({ night, actions_tonight, ended }) => `${night} ${actions_tonight} ${ended}`;

/** @param {Table} table */
const isOneNight = ({ view }) => view.practice && view.options.max_nights === 1;

/** @param {Table} table */
const titleOf = (table) =>
  table.lesson ? "Lesson" : isOneNight(table) ? "One night" : `Night ${table.view.night}`;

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
  ending = ending;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#host = host;
    this.#board = new Board(root);
    preload();
    const onkey = (/** @type {KeyboardEvent} */ event) =>
      isShortcut(event) && !this.#reviewed && this.#planner?.key(event);
    addEventListener("keydown", onkey);
  }

  /** @param {Table} table */
  show(table) {
    const { view } = table;
    const leap = this.#table !== undefined && this.#table.view.night !== view.night;
    this.#table = table;
    if (this.#reviewed === momentOf(view)) return;
    this.#plan(table, leap || view.ended ? 0 : MOVE_MS);
    if (view.ended === "fell" || view.ended === "held") this.#reopen(table).catch(complain);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Table} table
   */
  async play(events, table) {
    const faced = this.#table?.view;
    const played = events.findLast(({ type }) => type === "night_played");
    this.#table = table;
    if (played && faced && played.night === faced.night) {
      const better = events.findLast(({ type }) => type === "dawn")?.par_plan;
      return this.#watch(this.#open(table, faced, /** @type {any} */ (played), better));
    }
    const last = events.at(-1);
    if (last && SOUNDS[last.type]) this.#host.sound(SOUNDS[last.type]);
    this.#plan(table, MOVE_MS);
    if (last?.type === "hint") this.#planner?.showHint(last.text, last.placed?.at);
    if (table.you.length === 0) await this.#host.pause(MOVE_MS);
  }

  /** Till Dawn has hints in place of suggestions, and its lessons have no steps. */
  suggest() {}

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
    this.#subtitle ??= table.seed ? seedButton(table.seed) : runName(table);
    this.#board.name(titleOf(table), this.#subtitle);
    this.#planner ??= new Planner(this.#board, this.#host, table);
    this.#planner.show(table, pace);
  }

  /**
   * Shows the last night of a run that was already over when the screen met it.
   * @param {Table} table
   */
  async #reopen(table) {
    const { view } = table;
    this.#reviewed = momentOf(view);
    const night = view.fall?.night ?? (await playOut(view.puzzle, view.yard));
    if (this.#reviewed === momentOf(view) && !this.#review) this.#open(table, view, night).playback.finish();
  }

  /**
   * @param {Table} table The run after the night.
   * @param {View} faced The night as the player faced it.
   * @param {Night} night
   * @param {Piece[] | null} [parPlan]
   */
  #open(table, faced, night, parPlan) {
    const { fall, last_night } = table.view;
    const report = night.held ? last_night : null;
    const plan = report ? parPlan && parPlan.length < report.used && parPlan : fall?.plan;
    this.#review?.playback.stop();
    this.#reviewed = momentOf(table.view);
    this.#review = new Review(this.#board, {
      view: faced,
      night,
      report,
      plan: plan || null,
      planNight: fall?.plan_night,
      onward: this.#onward(table),
    });
    return this.#review;
  }

  /** @param {Table} table */
  #onward(table) {
    const { id, view, lesson, you } = table;
    if (!view.ended) {
      const run = () => this.#table && this.#plan(this.#table, MOVE_MS);
      return { label: `On to night ${view.night}`, run };
    }
    // A lesson's coach has the way on, and a replay has no closing dialog.
    if (lesson || "step" in table) return null;
    if (view.fall && isOneNight(table) && you.length > 0) {
      return {
        label: "Try again",
        run: () => this.#host.start({ game: "dawn", mode: "practice", table: id, night: 1 }),
      };
    }
    return { label: view.practice ? "Finish" : "See the score", run: () => this.#host.showEnding() };
  }

  /**
   * Plays a night until it ends, is skipped, or the player takes the controls.
   * @param {Review} review
   */
  async #watch(review) {
    const host = this.#host;
    const { playback } = review;
    const view = this.#table?.view;
    if (view?.ended) host.holdEnding(new Promise(() => {}));
    review.onverdict = () => host.sound(view?.fall ? "lose" : "win");
    playback.play();
    const stopped = new Promise((resolve) => {
      playback.onstop = () => resolve(true);
    });
    while (!(await Promise.race([stopped, host.pause(1000)]))) if (host.still) playback.finish();
    if (this.#table?.you.length === 0) await host.pause(900);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 */
export const mount = (root, host) => new DawnScreen(root, host);
