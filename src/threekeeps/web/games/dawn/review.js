/** A night once it is held or lost: its playback, the verdict, and the plan that would have done better. */

import { post } from "../../shell/api.js";
import { fill, h } from "../../shell/dom.js";
import { complain } from "../../shell/notices.js";
import { capital } from "../../shell/words.js";
import { mayMove } from "./effects.js";
import { art } from "./figures.js";
import { Playback } from "./playback.js";
import { gradeOf } from "./sharing.js";
import { describePar, listPieces, parName, whoGotIn } from "./words.js";

/** @import {Recording} from "./playback.js" */
/** @import {Board} from "./board.js" */
/** @import {Night, Piece, Puzzle, Report, View} from "./types.js" */

/**
 * @typedef {object} Outcome
 * @property {View} view The night as the player faced it.
 * @property {Night} night
 * @property {Report | null} report Null after a fall.
 * @property {Piece[] | null} plan What would have held, or held with fewer pieces.
 * @property {Night | null} [planNight] That plan played out, once it is known.
 * @property {{label: string, run: () => void} | null} onward
 */

/** How long a better plan stands still before its night begins. */
const STUDY_MS = 1200;
const DOUBLE_CLICK_MS = 500;

/**
 * Has the server play a puzzle's night with these pieces in the yard.
 * @param {Puzzle} puzzle
 * @param {Piece[]} pieces
 * @returns {Promise<Night>}
 */
export async function playOut(puzzle, pieces) {
  const yard = { creatures: puzzle.creatures, pieces: pieces.map(({ kind, at }) => ({ kind, at })) };
  return (await post("/api/dawn/solve", { puzzle: yard })).night;
}

/** @param {View} view */
const standing = (view) => view.yard.filter(({ tonight }) => !tonight);

/**
 * @param {View} view
 * @param {Night} night
 * @returns {Recording}
 */
function recordingOf(view, night) {
  const aged = (/** @type {Piece} */ piece) =>
    standing(view).find(({ at }) => at === piece.at) ?? {
      ...piece,
      tonight: true,
      nights_left: view.piece_cards[piece.kind].nights,
    };
  return { night, pieces: night.puzzle.pieces.map(aged), cards: view.cards };
}

export class Review {
  /** Called once, when the player's own night has first been seen to its end. */
  onverdict = () => {};
  playback;
  #board;
  #outcome;
  #seen = false;
  #opened = performance.now();
  #verdict = h("div", { class: "verdict" });
  #tabs = h("div", { class: "tabs", role: "group", "aria-label": "Which night to show" });
  #onward = h(
    "button",
    { class: "button main", onclick: (/** @type {MouseEvent} */ event) => this.#goOn(event) },
    "Skip to the end",
  );

  /**
   * @param {Board} board
   * @param {Outcome} outcome
   */
  constructor(board, outcome) {
    const recording = recordingOf(outcome.view, outcome.night);
    this.#board = board;
    this.#outcome = outcome;
    this.playback = new Playback(board, recording);
    this.playback.onend = () => this.#reveal();
    const words = h("div", { class: "report" }, this.#verdict, this.playback.caption);
    const actions = h("div", { class: "actions" }, this.#tabs, this.#onward);
    board.use({ name: "review", words, tools: this.playback.transport, actions }, this.#onward);
    board.yard.grid.handlers = {};
    board.yard.grid.offer(() => null);
    board.suspend(true);
    this.playback.load(recording);
  }

  /** @param {MouseEvent} click */
  #goOn(click) {
    // This button takes the place of Hold, and must not catch the second half of a double click on that.
    if (click.detail > 1 && click.timeStamp - this.#opened < DOUBLE_CLICK_MS) return;
    if (this.#seen) this.#outcome.onward?.run();
    else this.playback.finish();
  }

  #reveal() {
    if (this.#seen) return;
    this.#seen = true;
    this.#board.suspend(false);
    const { plan, report, onward } = this.#outcome;
    this.#sayVerdict();
    if (plan) {
      const names = report ? ["As played", capital(parName(report))] : ["The fall", "What holds"];
      const tab = (/** @type {string} */ name, /** @type {number} */ index) =>
        h(
          "button",
          { "aria-pressed": index === 0, onclick: () => this.#turnTo(index).catch(complain) },
          name,
        );
      fill(this.#tabs, names.map(tab));
    }
    if (!onward && document.activeElement === this.#onward) this.#board.yard.grid.focus();
    Object.assign(this.#onward, { textContent: onward?.label, hidden: !onward });
    this.#onward.classList.add("primary");
    this.onverdict();
  }

  #sayVerdict() {
    const { view, night, report, plan } = this.#outcome;
    if (night.fall) {
      const hopeless = plan ? "" : " No plan was found that holds this night.";
      return this.#say("fell", "The Heart has fallen", whoGotIn(view, night.fall) + hopeless);
    }
    const atPar = report && gradeOf(report) === "par";
    return this.#say(
      atPar ? "par" : "held",
      atPar ? "Held, at par" : "The yard holds",
      report ? describePar(report) : "",
    );
  }

  /**
   * @param {"fell" | "held" | "par"} tone
   * @param {string} title
   * @param {string} text
   */
  #say(tone, title, text) {
    this.#verdict.dataset.tone = tone;
    fill(
      this.#verdict,
      h("span", { class: "portrait" }, art(tone === "fell" ? "heart-broken" : tone)),
      h("div", null, h("h3", null, title), " ", h("p", null, text)),
    );
  }

  /** @param {number} tab 0 for the player's own night, 1 for the plan's. */
  async #turnTo(tab) {
    const { view, night, plan } = this.#outcome;
    if (tab && plan) {
      this.#outcome.planNight ??= await playOut(view.puzzle, [...standing(view), ...plan]);
      if (!this.#tabs.isConnected) return;
      this.playback.load(recordingOf(view, this.#outcome.planNight));
      this.#say("held", "This would have held", `${capital(listPieces(plan) || "nothing at all")}.`);
      if (mayMove()) this.playback.play(STUDY_MS);
    } else {
      this.playback.load(recordingOf(view, night));
      this.playback.finish();
      this.#sayVerdict();
    }
    for (const [index, button] of [...this.#tabs.children].entries())
      button.ariaPressed = String(index === tab);
  }
}
