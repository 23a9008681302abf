/** What each press means, and the moves that it sends. The shell's gate has decided that it counts. */

import { capital } from "../../shell/words.js";
import { choicesFor } from "./choices.js";
import { distance } from "./lens.js";
import { looseName, prompt, reminder, verdict } from "./words.js";

/** @import {Action} from "../../shell/contract.js" */
/** @import {Board} from "./board.js" */
/** @import {Choice} from "./choices.js" */
/** @import {Held, Question, Turn} from "./turn.js" */

/** @type {<T>(items: T[], current: T | null | undefined) => T | undefined} */
const after = (items, current) => items[(items.indexOf(/** @type {any} */ (current)) + 1) % items.length];

export class Controls {
  /**
   * @param {Turn} turn
   * @param {Board} board
   * @param {{draw: () => void, focus: (cell?: string) => void, focusChoices: () => void}} screen
   */
  constructor(turn, board, screen) {
    this.turn = turn;
    this.board = board;
    this.host = turn.host;
    this.screen = screen;
  }

  /** Whether the player may act. If not, a seated player is told why. */
  #mayAct() {
    const { live, table } = this.turn;
    if (!live && table.you.length && !table.result) this.host.refuse(prompt(this.turn));
    return live;
  }

  /** @param {Action} action */
  async #explain(action) {
    this.host.refuse((await this.host.why(action)) ?? "That cannot be done now.");
  }

  /** A click, a tap or Enter on a cell. @param {string} cell */
  press(cell) {
    const { turn } = this;
    turn.point(cell);
    if (turn.question?.cell === cell) return this.screen.focusChoices();
    turn.question = null;
    const open = !turn.scene.owners.has(cell);
    // A tap only aims, so it may go straight from a soldier to the tile in hand.
    if (open && this.host.touch) turn.soldier = null;
    if (!turn.live) this.screen.draw();
    else if (turn.ordersAt(cell).length) this.#offer({ cell, about: "order" });
    else if (turn.commands(cell) && cell !== turn.soldier) this.pickSoldier(cell);
    else if (turn.mustersAt(cell).length && !turn.soldier) this.#offer({ cell, about: "muster" });
    else if (turn.previews.sites.includes(cell) && (turn.soldier ?? cell) === cell)
      this.#ask({ cell, about: "build" });
    else if (turn.soldier) this.#miss(turn.soldier, cell);
    else if (open && turn.loose()) this.#offer({ cell, about: "lay" });
    else this.#inspect(cell);
  }

  /** Makes the move if there is only one and it needs no confirming. @param {Question} question */
  #offer(question) {
    const choices = choicesFor(question, this.turn, this.board.lens);
    if (choices.length === 1 && !choices[0].confirm) this.choose(choices[0]);
    else this.#ask(question);
  }

  /** @param {Question} question */
  #ask(question) {
    this.turn.question = question;
    if (question.about !== "order") this.turn.soldier = null;
    this.screen.draw();
    this.screen.focusChoices();
  }

  /** @param {Choice} choice */
  choose({ actions, barred, note = "" }) {
    // A pick commits its player, so it is sent only for a lay that will follow.
    if (barred && actions[0].type === "pick") this.host.refuse(`The tile ${note.toLowerCase()}.`);
    else this.host.act(...actions);
  }

  /** Nothing can be done with a cell: say why, if it looks as though something could. @param {string} cell */
  #inspect(cell) {
    const { scene, seat, necks, table, blocked } = this.turn;
    const soldier = scene.soldiers.get(cell);
    const block = blocked.find(({ cells }) => cells.includes(cell));
    this.screen.draw();
    if (necks) return;
    if (block) this.host.refuse(block.text);
    else if (soldier?.seat === seat) {
      this.host.refuse(
        table.view.picked === null
          ? `That ${capital(soldier.kind)} has no steps left this turn.`
          : prompt(this.turn),
      );
    } else if (!soldier && scene.isEmptySlot(cell) && scene.owners.get(cell) === seat)
      this.#whyNoBuilding(cell);
  }

  /** @param {string} at */
  #whyNoBuilding(at) {
    const [cheapest = "barracks"] = Object.entries(this.turn.prices).sort(([, a], [, b]) => a - b)[0] ?? [];
    this.#explain({ type: "build", kind: cheapest, at });
  }

  /** The picked soldier has no order for a cell. @param {string} from @param {string} to */
  #miss(from, to) {
    const { scene, seat, blocked, catalogue } = this.turn;
    const holder = scene.soldiers.get(to)?.seat ?? (scene.buildings.has(to) ? scene.owners.get(to) : seat);
    const block = to !== from && blocked.find(({ cells }) => cells.includes(to));
    if (this.turn.table.lesson?.action?.from === from && to !== from) this.host.refuse(prompt(this.turn));
    else if (block) this.host.refuse(block.text);
    else if (holder === seat) this.cancel();
    else if (distance(from, to) === 1) this.#explain({ type: "strike", from, to });
    else if (catalogue.rules.move_or_strike)
      this.host.refuse("A soldier strikes only what it stands beside, and not in a turn that it moves.");
    else this.host.refuse("This soldier cannot strike that this turn. Its targets are ringed in red.");
  }

  /** @param {string} cell */
  pickSoldier(cell) {
    this.turn.question = null;
    this.turn.soldier = cell;
    this.host.sound("tap");
    this.screen.draw();
    this.host.announce(prompt(this.turn));
  }

  /** Steps back: out of the choices, or else from the soldier. */
  cancel() {
    const { turn } = this;
    if (turn.question) turn.question = null;
    else turn.soldier = null;
    if (this.host.touch) turn.point(null);
    this.screen.draw();
  }

  /** Leaves the soldier and the choices, for the tile in hand. An aimed tile stays where it is. */
  #backToTile() {
    this.turn.soldier = null;
    if (this.turn.question?.about !== "lay") this.turn.question = null;
    this.host.sound("tap");
  }

  rotate() {
    const { turn, host } = this;
    const { lens } = this.board;
    if (!this.#mayAct()) return;
    if (!turn.loose()) return host.refuse("You have no tile in hand to turn.");
    this.#backToTile();
    turn.rotate(lens);
    this.screen.draw();
    const ghost = turn.cursor && turn.ghost(turn.cursor, lens);
    if (!ghost) return host.announce(`Turned ${turn.quarter} of 4 quarters.`);
    const covered = ghost.spots.flatMap((spot) => lens.cell(spot) ?? []);
    host.announce(`Covers ${covered.join(", ")}. ${verdict(ghost, turn)}.`);
  }

  /** Takes up a tile from the hand, or without one the next that fits. @param {Held} [wanted] */
  takeUp(wanted) {
    const { turn, host } = this;
    if (!this.#mayAct()) return;
    const held = wanted ?? after(turn.layable, turn.held);
    const loose = turn.loose(held ?? null);
    if (held === undefined || !loose) return host.refuse("You have no tile that can be laid.");
    if (!turn.layable.includes(held))
      return host.refuse(turn.table.view.picked === null ? "That tile fits nowhere." : prompt(turn));
    this.#backToTile();
    if (turn.held !== held) turn.hold(held);
    host.announce(`In hand: ${looseName(loose)}.`);
    // Advice on where the tile should go can only come once the server knows that it is picked.
    if (turn.suggestion?.type === "pick" && turn.suggestion.tile === wanted) host.act(turn.suggestion);
    this.screen.draw();
    if (turn.keys) this.screen.focus();
  }

  /** Goes to the next soldier that waits to be mustered, or with none to the next that can act. */
  nextSoldier() {
    const { turn } = this;
    if (!this.#mayAct()) return;
    const places = turn.musters.flatMap(({ cells }) => cells);
    if (places.length) return this.#visit(places, "muster");
    const cell = after(Object.keys(turn.previews.orders), turn.soldier);
    if (!cell) return this.host.refuse("None of your soldiers can act.");
    this.screen.focus(cell);
    this.pickSoldier(cell);
  }

  nextSite() {
    const { turn } = this;
    if (!this.#mayAct()) return;
    if (turn.previews.sites.length) return this.#visit(turn.previews.sites, "build");
    const slots = turn.holding?.tiles.flatMap((tile) => tile.slots);
    const slot = slots?.find((each) => turn.scene.isEmptySlot(each));
    if (slot) this.#whyNoBuilding(slot);
    else this.host.refuse("Your land has no empty slot to build on.");
  }

  /** Opens the choices for the next of some cells. @param {string[]} cells @param {Question["about"]} about */
  #visit(cells, about) {
    const cell = after([...new Set(cells)], this.turn.question?.cell) ?? cells[0];
    this.screen.focus(cell);
    this.#ask({ cell, about });
  }

  toggleNecks() {
    this.turn.necks = !this.turn.necks;
    this.host.announce(this.turn.necks ? "Showing what hangs on each tile." : "Necks hidden.");
    this.screen.draw();
  }

  async endTurn() {
    // A finger that meant Cancel may land on its neighbour.
    if (this.host.touch && this.turn.question) return this.cancel();
    if (!this.#mayAct()) return;
    const question = reminder(this.turn);
    if (question && !(await this.host.confirm({ ...question, yes: "End turn", no: "Keep playing" }))) return;
    await this.host.act({ type: "end" });
  }
}
