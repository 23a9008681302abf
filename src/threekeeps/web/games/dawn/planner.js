/** Dusk: the player sets out pieces, takes hints and holds the night. */

import { fill, h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { complain } from "../../shell/notices.js";
import { capital } from "../../shell/words.js";
import { duskNote, EMPTY_HOLD, forecast, HOLD, KEYS, noteComesFirst, toolHelp } from "./advice.js";
import { bank, TOOLS } from "./bank.js";
import { Chalk } from "./chalk.js";
import { carry } from "./drag.js";
import { shake } from "./effects.js";
import { PIECES, pieceFigure } from "./figures.js";
import { introduce, traitsOf, unmetTraits } from "./introductions.js";
import { hasEnding, isAtWeeksEnd, isPlaying, isScored } from "./runs.js";
import { actorsOf } from "./scene.js";
import { SUNRISE } from "./tiles.js";
import { addUnsent, nextUnsent, unsentTiles, withUnsent } from "./unsent.js";
import { describeTile } from "./words.js";

/** @import {Tool} from "./bank.js" */
/** @import {Board} from "./board.js" */
/** @import {Host} from "../../shell/contract.js" */
/** @import {Table} from "./runs.js" */
/** @import {Previews, View} from "./wire.d.ts" */
/** @import {Scene} from "./scene.js" */

const UNSENT = "No connection. Marked tiles are unsent, and will be sent when it is back.";

export class Planner {
  /** @type {Tool} */
  #tool = "wall";
  /** @type {Previews} */
  #previews = {};
  /** @type {{text: string, at?: string} | null} */
  #hinted = null;
  #board;
  #host;
  /** As the player has arranged it. */
  #table;
  /** As the server has it. */
  #sent;
  #chalk;
  #bank = bank(
    (tool) => {
      this.choose(tool);
      this.#say("help");
    },
    (tool, event) => tool !== "chalk" && this.#carry(tool, null, event),
  );
  #help = h("p", { class: "help" });
  #note = h("p", { class: "note" });
  #forecast = h("p", { class: "forecast", role: "status" });
  #newcomers = h("button", { class: "newcomers", onclick: () => this.#introduce().catch(complain) });
  #hints = h("small");
  #wipe = h(
    "button",
    {
      class: "button wipe",
      "aria-label": "Wipe chalk",
      title: "Wipe chalk",
      onclick: () => this.#chalk.blank || this.#chalk.wipe(),
    },
    icon("clear"),
    h("span", null, "Wipe"),
  );
  #hint = h(
    "button",
    { class: "button hint", onclick: () => this.#mustWait("Hint") || this.#host.act({ type: "hint" }) },
    icon("suggest"),
    h("span", null, "Hint ", this.#hints),
  );
  #hold = h("button", { class: "button primary main", onclick: () => this.#holdNight() }, "Hold the night");
  #score = h(
    "button",
    { class: "button primary main", onclick: () => this.#host.showEnding() },
    "See the score",
  );
  #actions = h("div", { class: "actions" }, this.#hint, this.#wipe, this.#hold, this.#score);
  /** @type {import("./board.js").Panel} */
  #panel = {
    name: "planner",
    words: h(
      "div",
      { class: "advice" },
      this.#note,
      this.#help,
      h("p", { class: "help keys", id: "dawn-keys" }, KEYS),
    ),
    tools: this.#bank.element,
    actions: this.#actions,
    status: h("div", null, this.#forecast, this.#newcomers),
  };

  /**
   * @param {Board} board
   * @param {Host} host
   * @param {Table} table
   */
  constructor(board, host, table) {
    this.#board = board;
    this.#host = host;
    this.#table = this.#sent = table;
    board.yard.grid.element.setAttribute("aria-describedby", "dawn-keys");
    this.#chalk = new Chalk(board.yard.chalk, () => this.#drawControls());
  }

  /**
   * @param {Table} sent
   * @param {number} [pace]
   */
  show(sent, pace) {
    const table = withUnsent(sent);
    this.#sent = sent;
    const before = this.#table.view;
    const { view } = table;
    const newNight = view.night !== before.night || !this.#actions.isConnected;
    this.#table = table;
    this.#previews = table.previews ?? (newNight ? {} : this.#previews);
    if (newNight || view.actions_tonight !== before.actions_tonight) {
      this.#hinted = null;
      this.#say(newNight && noteComesFirst(view) ? "note" : null);
    }
    const count = (/** @type {View} */ { puzzle }) => (this.#tool === "chalk" ? 0 : puzzle.bank[this.#tool]);
    // When the last piece of a kind is placed, take up another kind. An empty one chosen for its help stays.
    if (count(view) === 0 && (newNight || count(before) > 0)) {
      this.#tool = PIECES.find((kind) => view.puzzle.bank[kind]) ?? this.#tool;
    }
    this.#chalk.turnTo(`${table.id} ${view.night}`);
    this.#board.use(this.#panel, this.#board.yard.grid);
    const scene = this.#scene();
    this.#board.draw(scene, scene.actors.length > 0 ? view.cards : [], pace);
    this.#board.yard.grid.handlers = this.#playing ? this.#handlers() : {};
    this.#drawControls();
    if (this.#unsent.length > 0) this.#host.outbox?.sendLater((latest) => this.#nextUnsent(latest));
  }

  /**
   * Keeps a hint's words up, and its piece marked, until the next move.
   * @param {string} text
   * @param {string} [at]
   */
  showHint(text, at) {
    this.#hinted = { text: this.#host.words(text), at };
    this.#say("note");
    this.#drawControls();
  }

  /** @param {Tool} tool */
  choose(tool) {
    this.#tool = tool;
    this.#drawControls();
  }

  /** @param {string | null} key */
  key(key) {
    const tool = TOOLS[Number(key) - 1];
    if (!tool) return;
    this.choose(tool);
    this.#host.announce(`${capital(tool)} in hand.`);
  }

  /** @param {"note" | "help" | null} part What a small screen shows in place of a creature's card. */
  #say(part) {
    this.#panel.words.dataset.latest = part ?? "note";
    this.#board.prefer(part ? "words" : "card");
  }

  get #playing() {
    return isPlaying(this.#table);
  }

  get #unsent() {
    return unsentTiles(this.#sent);
  }

  /** @returns {Scene} */
  #scene() {
    const { view } = this.#table;
    const { puzzle, yard, lit } = view;
    if (view.ended && isAtWeeksEnd(view)) return { actors: [], pieces: yard, lit, steps: [], turn: SUNRISE };
    return {
      actors: actorsOf(puzzle.creatures),
      pieces: yard,
      lit,
      steps: this.#previews.steps ?? [],
      turn: 0,
    };
  }

  /** @param {string} tile */
  #pieceOn(tile) {
    return this.#table.view.yard.find(({ at }) => at === tile);
  }

  #drawControls() {
    const { view } = this.#table;
    const { through } = this.#previews;
    const tool = this.#tool;
    this.#bank.draw(tool, view.puzzle.bank, view.night > 1 ? view.new_pieces : {});
    fill(this.#help, toolHelp(tool, view));
    const pressing = this.#unsent.length > 0 ? UNSENT : this.#hinted?.text;
    this.#note.textContent = pressing ?? duskNote(view);
    this.#note.classList.toggle("urgent", pressing !== undefined || view.sent_back.length > 0);
    const verdict = through ? forecast(through) : "";
    if (this.#forecast.textContent !== verdict) this.#forecast.textContent = verdict;
    this.#forecast.classList.toggle("holds", through?.length === 0);
    this.#hints.textContent = view.hints ? `${view.hints} taken` : "";
    this.#wipe.ariaDisabled = String(this.#chalk.blank);
    for (const button of [this.#hint, this.#wipe, this.#hold]) button.hidden = !this.#playing;
    this.#score.hidden = !view.ended || !hasEnding(this.#table);
    this.#bank.element.hidden = this.#help.hidden = Boolean(view.ended);
    this.#drawNewcomers();
    this.#drawGrid();
  }

  /** None in a lesson, whose coach introduces its creatures. */
  get #unmet() {
    return this.#playing && !this.#table.lesson ? unmetTraits(this.#table.view.puzzle.creatures) : [];
  }

  #drawNewcomers() {
    const unmet = this.#unmet;
    const strangers = this.#scene().actors.filter((actor) =>
      traitsOf(actor).some((trait) => unmet.includes(trait)),
    );
    this.#board.roster.markNew(strangers.map(({ letter }) => letter));
    this.#newcomers.hidden = unmet.length === 0;
    fill(
      this.#newcomers,
      icon("play"),
      h("span", null, `New: ${unmet[0]}`, unmet.length > 1 && ` +${unmet.length - 1}`),
    );
  }

  async #introduce() {
    await introduce(this.#unmet, this.#host.catalogue);
    this.#drawNewcomers();
    if (this.#newcomers.hidden) this.#board.yard.grid.focus();
  }

  #drawGrid() {
    const { yard } = this.#board;
    const tool = this.#tool;
    const scene = this.#scene();
    const open = new Set(this.#table.legal_actions.filter(({ kind }) => kind === tool).map(({ at }) => at));
    const use = (/** @type {string} */ tile) => {
      if (!this.#playing) return null;
      if (tool === "chalk") return "chalk";
      return this.#pieceOn(tile)?.tonight ? "lift" : open.has(tile) ? "place" : null;
    };
    yard.grid.offer(use, tool === "chalk" ? undefined : tool);
    yard.grid.element.toggleAttribute("data-repeatable", tool === "chalk");
    const unsent = this.#unsent;
    yard.grid.describe((tile) =>
      [describeTile(tile, scene), unsent.includes(tile) && "unsent", this.#chalk.describe(tile)]
        .filter(Boolean)
        .join(", "),
    );
    yard.flag({ hinted: [this.#hinted?.at], unsent });
  }

  /** @returns {import("./grid.js").Handlers} */
  #handlers() {
    return {
      pick: (tile) => this.#pick(tile),
      clear: (tile) => this.#takeBack(tile),
      mark: (tile) => this.#chalk.mark(tile),
      stroke: (from, to) => this.#chalk.stroke(from, to),
      press: (tile, event) => {
        const piece = this.#pieceOn(tile);
        if (this.#tool === "chalk") this.#chalk.follow(tile, event);
        else if (piece?.tonight) this.#carry(piece.kind, tile, event);
      },
    };
  }

  /** @param {string} tile */
  #pick(tile) {
    if (this.#tool === "chalk") return this.#chalk.mark(tile);
    if (this.#pieceOn(tile)) return this.#takeBack(tile);
    // A finger cannot hover, so its first tap on a creature only asks for the card.
    if (this.#board.lettersOn(tile).some((letter) => !this.#board.lit.includes(letter))) return;
    return this.#act({ type: "place", kind: this.#tool, at: tile });
  }

  /**
   * The piece stays in hand, so that one more pick moves it.
   * @param {string} tile
   */
  async #takeBack(tile) {
    const piece = this.#pieceOn(tile);
    const taken = await this.#act({ type: "take_back", at: tile });
    if (taken && piece) this.choose(piece.kind);
  }

  /**
   * @param {string} kind
   * @param {string | null} from A tile, or null for the bank.
   * @param {PointerEvent} event
   */
  #carry(kind, from, event) {
    if (!this.#playing) return;
    carry(event, pieceFigure({ kind }), async (to) => {
      if (to === from) return;
      if (!to) return from && this.#takeBack(from);
      const lift = from ? [{ type: "take_back", at: from }] : [];
      const placed = await this.#act(...lift, { type: "place", kind, at: to });
      // A piece that is refused its new tile goes back to its old one.
      if (!placed && from && !this.#pieceOn(from)) await this.#host.act({ type: "place", kind, at: from });
    });
  }

  /** @param {...{type: string, kind?: string, at: string}} actions */
  async #act(...actions) {
    const { outbox } = this.#host;
    const later = outbox?.offline || this.#unsent.length > 0;
    const sent = !later && (await this.#host.act(...actions));
    const done = sent || (Boolean(later || outbox?.unanswered) && this.#arrangeUnsent(actions));
    if (!done) shake(this.#board.yard.grid.cell(actions[actions.length - 1].at));
    return done;
  }

  /** @param {{type: string, kind?: string, at: string}[]} actions */
  #arrangeUnsent(actions) {
    try {
      addUnsent(this.#sent, actions);
    } catch (error) {
      complain(error);
      return false;
    }
    this.#host.announce(`${actions[actions.length - 1].at} is changed, and unsent.`);
    this.show(this.#sent);
    this.#say("note");
    return true;
  }

  /** @param {Table} latest */
  #nextUnsent(latest) {
    const lost = (/** @type {string} */ tile) =>
      complain(`Your unsent change to ${tile} is no longer possible.`);
    const move = nextUnsent(latest, lost);
    if (!move && this.#actions.isConnected) this.show(this.#sent);
    return move;
  }

  /**
   * What cannot be taken back is never left to be sent later, nor played on pieces other than those on show.
   * @param {string} what
   */
  #mustWait(what) {
    const waits = this.#host.outbox?.offline || this.#unsent.length > 0;
    if (waits) this.#host.refuse(`${what} needs the server. Press it again when the connection is back.`);
    return waits;
  }

  async #holdNight() {
    if (this.#mustWait("Hold")) return;
    const { view } = this.#table;
    const bare = !view.options.retries && !view.yard.some(({ tonight }) => tonight);
    const question = bare ? EMPTY_HOLD : this.#host.touch && isScored(view) && HOLD;
    if (!question || (await this.#host.confirm(question))) await this.#host.act({ type: "hold" });
  }
}
