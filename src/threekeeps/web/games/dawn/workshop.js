/** The workshop: set out a night, ask the solver about it, play it, and pass it on. */

import { get, post } from "../../shell/api.js";
import { confirm } from "../../shell/dialog.js";
import { h, plural } from "../../shell/dom.js";
import { gameInfo } from "../../shell/games.js";
import { shortcutKey } from "../../shell/gate.js";
import { icon } from "../../shell/icons.js";
import { announce, complain, toast } from "../../shell/notices.js";
import { showAddress } from "../../shell/paths.js";
import { startTable } from "../../shell/player.js";
import { remember, setting } from "../../shell/settings.js";
import { copyText, download, openJsonFile } from "../../shell/share.js";
import { sound } from "../../shell/sound.js";
import { bankFields, palette, tabbed, traitFields } from "./bench.js";
import { Board } from "./board.js";
import { BLANK, cardsOf, cleared, isSame, newCreature, promoted, withCreature, withPiece } from "./draft.js";
import { carry } from "./drag.js";
import { creatureFigure, PIECES, pieceFigure } from "./figures.js";
import { linkedPuzzle, puzzleLink } from "./links.js";
import { followLink, playOut } from "./requests.js";
import { actorsOf } from "./scene.js";
import { indexOf, letterOf } from "./tiles.js";
import { describeTile, listPieces, parName } from "./words.js";

/** @import {Catalogue, Trace, Piece, Puzzle} from "./wire.d.ts" */
/** @typedef {{status: string, plan: Piece[] | null, minimal: boolean, night: Trace}} Answer */

const HELP = "Pick tiles to set things out. Pick a creature to change it, or a piece to remove it.";

const REPLACE = {
  title: "Replace your draft?",
  text: "The workshop holds one puzzle. To keep yours as well, save it first.",
  yes: "Replace it",
  no: "Keep my draft",
};

/** @param {Answer} answer */
function verdictOf({ status, plan, minimal }) {
  if (status === "unsolvable") return "It cannot be held from this bank. The solver proved it.";
  if (status !== "solved" || !plan)
    return "The solver reached its limit of work with no plan. There may still be one.";
  if (plan.length === 0) return "It holds with nothing placed.";
  const size = `${plural(plan.length, "piece")} (${parName({ proved: minimal })})`;
  return `It can be held with ${size}: ${listPieces(plan)}.`;
}

/**
 * Runs what a button asks for, and shows the cause if it cannot be done.
 * @param {() => unknown} work
 */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    complain(error);
  }
}

class Workshop {
  #puzzle = setting("dawn.draft", BLANK);
  /** @type {Puzzle[]} */
  #earlier = [];
  #chosen = 0;
  #tool;
  #words;
  #edition;
  #board;
  #traits;
  #bank = bankFields((kind, count) =>
    this.#change({ ...this.#puzzle, bank: { ...this.#puzzle.bank, [kind]: count } }),
  );
  #verdict = h("p", { class: "note", role: "status" });

  /**
   * @param {HTMLElement} root
   * @param {Catalogue} words
   * @param {number} edition
   */
  constructor(root, words, edition) {
    this.#edition = edition;
    const kinds = Object.keys(words.kinds);
    this.#words = words;
    this.#tool = kinds[0];
    this.#board = new Board(root);
    this.#traits = traitFields(words, {
      change: (traits) =>
        this.#change(
          withCreature(this.#puzzle, this.#chosen, { ...this.#puzzle.creatures[this.#chosen], ...traits }),
        ),
      promote: () => attempt(() => this.#change(promoted(this.#puzzle, this.#chosen), this.#chosen - 1)),
      remove: () => {
        this.#board.yard.grid.focus();
        this.#change({ ...this.#puzzle, creatures: this.#puzzle.creatures.toSpliced(this.#chosen, 1) });
      },
    });
    const tools = palette(kinds, (name) => {
      this.#tool = name;
      this.#offer();
    });
    const sections = {
      "Set out": tools,
      Creature: this.#traits.element,
      Bank: this.#bank.element,
      File: this.#fileButtons(),
    };
    this.#board.name("Workshop", "Make a night of your own");
    this.#board.use(
      { name: "bench", words: this.#verdict, tools: tabbed(sections), actions: this.#mainButtons() },
      this.#board.yard.grid,
    );
    this.#listen();
    this.#draw();
  }

  #listen() {
    this.#board.roster.onpick = (letter) => this.#choose(letter);
    this.#board.yard.grid.handlers = {
      pick: (tile) => attempt(() => this.#pick(tile)),
      clear: (tile) => this.#change(cleared(this.#puzzle, tile)),
      press: (tile, event) => this.#lift(tile, event),
    };
    addEventListener("keydown", (event) => shortcutKey(event) === "u" && attempt(() => this.#undo()));
  }

  #fileButtons() {
    /** @type {[import("../../shell/icons.js").IconName, string, () => unknown][]} */
    const tools = [
      ["link", "Link", () => copyText(puzzleLink(this.#ready(), "play"), "Link to this puzzle copied.")],
      ["download", "Save", () => download("puzzle.json", this.#ready())],
      ["upload", "Open", async () => this.open(await openJsonFile())],
      ["undo", "Undo", () => this.#undo()],
      ["clear", "Clear", () => this.#change(BLANK)],
    ];
    return h(
      "div",
      { class: "files" },
      tools.map(([name, label, work]) =>
        h(
          "button",
          { class: "button quiet", "data-repeatable": name === "undo", onclick: () => attempt(work) },
          icon(name),
          label,
        ),
      ),
    );
  }

  #mainButtons() {
    const play = () =>
      startTable({ game: "dawn", mode: "practice", edition: this.#edition, puzzle: this.#ready() });
    return h(
      "div",
      { class: "actions" },
      h("button", { class: "button", onclick: () => attempt(() => this.#solve()) }, "Can it be held?"),
      h("button", { class: "button primary", onclick: () => attempt(play) }, "Play it"),
    );
  }

  #ready() {
    if (this.#puzzle.creatures.length === 0) throw new Error("Set out at least one creature first.");
    return this.#puzzle;
  }

  /** @param {unknown} given A puzzle from outside, which the server checks. */
  async open(given) {
    if (given === undefined) return;
    const { puzzle } = await post("/api/dawn/solve", { puzzle: given });
    const { creatures, pieces } = this.#puzzle;
    const wouldLose = creatures.length + pieces.length > 0 && !isSame(puzzle, this.#puzzle);
    if (wouldLose && !(await confirm(REPLACE))) return;
    this.#change(puzzle, 0);
    toast("Puzzle opened. Choose Play it to try it.");
  }

  /** @param {string} tile */
  #pick(tile) {
    const puzzle = this.#puzzle;
    const here = this.#board.lettersOn(tile);
    const piece = PIECES.find((kind) => kind === this.#tool);
    const count = puzzle.creatures.length;
    if (here.length > 0)
      return this.#choose(here.find((letter) => letter > letterOf(this.#chosen)) ?? here[0]);
    if (puzzle.pieces.some(({ at }) => at === tile)) this.#change(cleared(puzzle, tile));
    else if (piece) this.#change(withPiece(puzzle, piece, tile));
    else if (count < this.#words.max_creatures)
      this.#change(withCreature(puzzle, count, newCreature(this.#tool, tile)), count);
    else throw new Error(`A night has at most ${count} creatures.`);
    sound("place");
    announce(describeTile(tile, this.#scene()));
  }

  /**
   * @param {string} tile
   * @param {PointerEvent} event
   */
  #lift(tile, event) {
    const puzzle = this.#puzzle;
    const piece = puzzle.pieces.find(({ at }) => at === tile);
    const index = puzzle.creatures.findLastIndex(({ at }) => at === tile);
    const creature = puzzle.creatures[index];
    if (!piece && !creature) return;
    const move = (/** @type {string} */ at) =>
      piece
        ? this.#change(withPiece(cleared(puzzle, tile), piece.kind, at))
        : this.#change(withCreature(puzzle, index, { ...creature, at }), index);
    carry(
      event,
      piece ? pieceFigure(piece) : creatureFigure(creature),
      (to) => to && to !== tile && attempt(() => move(to)),
    );
  }

  /** @param {string} letter */
  #choose(letter) {
    this.#chosen = indexOf(letter);
    this.#drawChosen();
    announce(`${letter} chosen.`);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} [chosen]
   */
  #change(puzzle, chosen = this.#chosen) {
    this.#earlier.push(this.#puzzle);
    this.#chosen = chosen;
    this.#keep(puzzle);
  }

  #undo() {
    const puzzle = this.#earlier.pop();
    if (!puzzle) throw new Error("There is nothing to undo.");
    this.#keep(puzzle);
  }

  /** @param {Puzzle} puzzle */
  #keep(puzzle) {
    this.#puzzle = puzzle;
    remember("dawn.draft", puzzle);
    this.#draw();
  }

  async #solve() {
    const puzzle = this.#ready();
    this.#verdict.textContent = "The solver is at work…";
    this.#board.prefer("words");
    try {
      /** @type {Answer} */
      const answer = await post("/api/dawn/solve", { puzzle });
      const plan = (answer.plan ?? []).map((piece) => ({ ...piece, tonight: true }));
      const pieces = [...puzzle.pieces, ...plan];
      const { steps, lit } = plan.length > 0 ? await playOut(puzzle.creatures, pieces) : answer.night;
      if (puzzle === this.#puzzle) this.#draw({ pieces, steps, lit }, verdictOf(answer));
    } catch (error) {
      this.#draw();
      throw error;
    }
  }

  /** @returns {import("./scene.js").Scene} */
  #scene() {
    return {
      actors: actorsOf(this.#puzzle.creatures),
      pieces: this.#puzzle.pieces,
      lit: [],
      steps: [],
      turn: 0,
    };
  }

  /**
   * @param {Partial<import("./scene.js").Scene>} [found] What the solver adds, until the next change.
   * @param {string} [verdict]
   */
  #draw(found, verdict) {
    const { creatures, bank } = this.#puzzle;
    this.#chosen = Math.max(0, Math.min(this.#chosen, creatures.length - 1));
    this.#board.draw({ ...this.#scene(), ...found }, cardsOf(this.#puzzle, this.#words), 200);
    this.#drawChosen();
    this.#bank.draw(bank);
    this.#verdict.textContent = verdict ?? HELP;
    this.#verdict.classList.toggle("urgent", verdict !== undefined);
    this.#board.prefer(verdict ? "words" : "card");
    this.#offer();
  }

  #drawChosen() {
    const creature = this.#puzzle.creatures[this.#chosen];
    this.#traits.draw(creature, letterOf(this.#chosen));
    this.#board.yard.flag({ ringed: [creature?.at] });
  }

  #offer() {
    const taken = [...this.#puzzle.creatures, ...this.#puzzle.pieces].map(({ at }) => at);
    const ghost = this.#tool === "charger" ? "charger-south" : this.#tool;
    this.#board.yard.grid.offer((tile) => (taken.includes(tile) ? "lift" : "place"), ghost);
  }
}

/**
 * A friend's link opens ready to play, and leaves the draft alone.
 * @param {HTMLElement} root
 */
export async function workshop(root) {
  const { edition } = await gameInfo("dawn");
  addEventListener("hashchange", () => location.reload());
  /** @type {unknown} */
  let toEdit;
  await attempt(async () => {
    const link = linkedPuzzle(location);
    if (link?.purpose === "edit") toEdit = link.puzzle;
    if (link?.purpose !== "play") return;
    await followLink({ mode: "practice", edition, puzzle: link.puzzle });
    // The page is on its way out, and must not show an editor meanwhile.
    await new Promise(() => {});
  });
  const bench = new Workshop(root, await get(`/api/games/dawn/catalogue?edition=${edition}`), edition);
  root.prepend(h("h1", { class: "visually-hidden" }, "Till Dawn workshop"));
  // A reload must keep the player's changes, and not open the link again.
  if (toEdit !== undefined) showAddress("/dawn/workshop");
  attempt(() => bench.open(toEdit));
}
