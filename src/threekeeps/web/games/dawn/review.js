/** A night once it is held or lost: its playback, its verdict, and any plan to compare it with. */

import { fill, h } from "../../shell/dom.js";
import { gate } from "../../shell/gate.js";
import { complain } from "../../shell/notices.js";
import { mayMove } from "./effects.js";
import { art } from "./figures.js";
import { Playback } from "./playback.js";
import { standing } from "./verdicts.js";

/** @import {Board} from "./board.js" */
/** @import {Recording} from "./playback.js" */
/** @import {Verdict} from "./verdicts.js" */
/** @import {Piece, Trace, View} from "./wire.d.ts" */
/** @typedef {{label: string, run: () => unknown}} Choice */

/** How long a plan stands still before its night begins. */
const STUDY_MS = 1200;
const TILE = /\b[a-i][1-9]\b/g;
const TILE_OR_LETTER = /\b([a-i][1-9]|[A-Z])\b/;

/**
 * @param {View} view
 * @param {Trace} night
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

/**
 * The sentence that explains a night, with its tiles and letters in bold.
 * @param {NonNullable<Verdict["idea"]>} idea
 */
export const ideaLine = ({ lead, text }) =>
  h(
    "p",
    { class: "idea" },
    lead,
    text.split(TILE_OR_LETTER).map((part, index) => (index % 2 ? h("b", null, part) : part)),
  );

export class Review {
  /** Called once, when the first night has been seen to its end. */
  onverdict = () => {};
  playback;
  #board;
  #view;
  #verdicts;
  #choices;
  #seen = false;
  #verdict = h("div", { class: "verdict" });
  #tabs = h("div", { class: "tabs", role: "group", "aria-label": "Which night to show" });
  #skip = h("button", { class: "button main", onclick: () => this.playback.finish() }, "Skip to the end");

  /**
   * @param {Board} board
   * @param {View} view The night as the player faced it.
   * @param {Verdict[]} verdicts The first is shown first, so its night must be at hand.
   * @param {Choice[]} choices What can be done next, with the main one first.
   */
  constructor(board, view, verdicts, choices) {
    const recording = recordingOf(view, /** @type {Trace} */ (verdicts[0].night));
    this.#board = board;
    this.#view = view;
    this.#verdicts = verdicts;
    this.#choices = choices;
    this.playback = new Playback(board, recording);
    this.playback.onend = () => this.#reveal();
    const words = h("div", { class: "report" }, this.#verdict, this.playback.caption);
    const actions = h("div", { class: "actions", "data-anytime": true }, this.#tabs, this.#skip);
    board.use({ name: "review", words, tools: this.playback.transport, actions }, this.#skip);
    board.yard.grid.handlers = {};
    board.yard.grid.offer(() => null);
    board.suspend(true);
    this.playback.load(recording);
  }

  #reveal() {
    if (this.#seen) return;
    this.#seen = true;
    this.#board.suspend(false);
    this.#say(0);
    const tabs = this.#verdicts.map(({ tab }, index) =>
      h("button", { "aria-pressed": index === 0, onclick: () => this.#turnTo(index).catch(complain) }, tab),
    );
    if (tabs.length > 1) fill(this.#tabs, tabs);
    this.#offerChoices();
    this.onverdict();
  }

  /** They appear by themselves in Skip's place, so they are dead for as long as a press meant for Skip may take. */
  async #offerChoices() {
    let ready = false;
    const buttons = this.#choices.map(({ label, run }, index) =>
      h(
        "button",
        {
          class: ["button", index === 0 && "primary main"],
          "aria-disabled": true,
          onclick: () => ready && run(),
        },
        label,
      ),
    );
    const focused = document.activeElement === this.#skip;
    this.#skip.replaceWith(...buttons.toReversed());
    if (focused) (buttons[0] ?? this.#board.yard.grid).focus();
    await gate.settle(0.75);
    ready = true;
    for (const button of buttons) button.ariaDisabled = null;
  }

  /** @param {number} index */
  #say(index) {
    const { tone, title, text, idea, instead = [] } = this.#verdicts[index];
    this.#verdict.dataset.tone = tone;
    fill(
      this.#verdict,
      h("span", { class: "portrait" }, art(tone === "fell" ? "heart-broken" : tone)),
      h("div", null, h("h3", null, title), " ", h("p", null, text), " ", idea && ideaLine(idea)),
    );
    const ghosts = instead.filter((piece) => !this.#view.yard.some(({ at }) => at === piece.at));
    this.#board.yard.flag({ ringed: idea?.text.match(TILE) ?? [] }, ghosts);
    this.#board.prefer("words");
  }

  /** @param {number} index */
  async #turnTo(index) {
    const verdict = this.#verdicts[index];
    if (typeof verdict.night === "function") verdict.night = await verdict.night();
    if (!this.#tabs.isConnected) return;
    this.playback.load(recordingOf(this.#view, verdict.night));
    if (index === 0) this.playback.finish();
    else if (mayMove()) this.playback.play(STUDY_MS);
    this.#say(index);
    for (const [other, tab] of [...this.#tabs.children].entries()) tab.ariaPressed = String(other === index);
  }
}
