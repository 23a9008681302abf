/** A table in play: joins the connection, the stage and the shell's parts round them. */

import { get, post } from "../shell/api.js";
import { confirm } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { gameInfo, giveUpQuestion } from "../shell/games.js";
import { gate, shortcutKey } from "../shell/gate.js";
import { announce, complain, toast } from "../shell/notices.js";
import { sound } from "../shell/sound.js";
import { Bar, tool } from "./bar.js";
import { Coach } from "./coach.js";
import { Connection } from "./connection.js";
import { clearDesk, cover } from "./cover.js";
import { downloadRecord, rematch, showEnding } from "./ending.js";
import { Log } from "./log.js";
import { Moves } from "./moves.js";
import { hasOpenSeat, offerSeat, Seats } from "./seats.js";
import { loadScreen, Stage } from "./stage.js";
import { isMyTurn, turnWords } from "./status.js";

/** @typedef {import("../shell/types.js").Table} Table */

class TablePage {
  #online = true;
  #ended = false;
  #covered = false;
  #thinking = false;
  #wasMyTurn = true;
  /** @type {Map<number, Table>} What each seat of a shared screen last saw. */
  #lastSeen = new Map();

  /**
   * @param {import("../shell/types.js").Game} game
   * @param {Table} table
   */
  constructor(game, table) {
    this.game = game;
    this.stage = new Stage(game, table, {
      shown: (shown) => this.#shown(shown),
      idle: () => this.#idle(),
    });
    this.connection = new Connection(table, {
      moved: (moved) => this.#arrived(moved),
      changed: (changed) => this.#changed(changed),
      line: (online) => {
        this.#online = online;
        this.#drawBar();
      },
    });
    this.moves = new Moves(this.connection, this.stage, gate, {
      changed: () => this.#drawBar(),
      refuse: (reason) => this.#covered || complain(reason),
    });
    this.log = new Log(this.connection, this.stage);
    this.seats = new Seats(this.connection);
    this.coach = table.lesson && new Coach(game);
    this.tools = {
      skip: tool("skip", "Skip", "Skip to the end of these moves (Escape)", () => this.stage.motion.skip()),
      undo: tool("undo", "Undo", "Undo (U)", () => this.moves.undo()),
      suggest: tool("suggest", "Suggest", "Ask the hard bot for a move (H)", () => this.#suggest()),
      seats: tool("people", "Players", "Who is here, and the link", () => this.seats.open().catch(complain)),
    };
    this.tools.skip.classList.add("skip");
    this.tools.undo.toggleAttribute("data-repeatable");
    this.bar = new Bar(game, table, [...Object.values(this.tools), this.log.button], () => this.#menu());
  }

  /** @param {Awaited<ReturnType<typeof loadScreen>>} loaded */
  async open(loaded) {
    const table = this.connection.latest;
    document.body.className = "at-table";
    document.body.prepend(
      this.bar.element,
      h("main", null, this.coach?.element, this.stage.root, this.log.element),
    );
    this.stage.mount(loaded, { act: this.moves.act, why: this.moves.why });
    document.addEventListener("keydown", (event) => this.#key(event));
    this.#drawBar();
    if (table.you.length > 1 && !table.result) {
      this.#passScreen(isMyTurn(table) ? Number(table.to_act) : table.you[0]).then(() => this.#welcome());
      return;
    }
    this.connection.listen();
    await this.stage.push(table, false);
    await this.#welcome();
  }

  async #welcome() {
    const table = this.connection.latest;
    if (!hasOpenSeat(table)) return;
    if (table.you.length > 0) await this.seats.open();
    else this.#sitDown();
  }

  async #sitDown() {
    if (await offerSeat(this.connection.latest, this.game.title)) location.reload();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const key = shortcutKey(event, { anytime: true });
    if (key === "u" && !this.tools.undo.hidden) this.moves.undo();
    else if (key === "h" && !this.tools.suggest.hidden) this.#suggest();
    else if (key === "l") this.log.toggle();
    else if (key === "Escape" && this.stage.playing) this.stage.motion.skip();
  }

  /** @param {Table} table */
  #arrived(table) {
    if (!this.#covered) this.stage.push(table, true);
    this.seats.update();
    this.#drawBar();
  }

  /** @param {Table} table */
  #changed(table) {
    const { shown } = this.stage;
    const names = (/** @type {Table} */ { seats }) => JSON.stringify(seats.map((seat) => seat.name));
    if (table.rematch && !shown.rematch && table.you.length > 0)
      toast("A rematch is ready: choose Rematch to join it.");
    for (const [n, seat] of table.seats.entries()) {
      if (seat.kind === "person" && shown.seats[n].kind === "open") toast(`${seat.name} has sat down.`);
    }
    // Only names are on the board, and a needless redraw could drop what the player has picked up.
    if (names(table) !== names(shown) && !this.#covered) this.stage.push(table, false);
    else this.stage.shown = { ...shown, seats: table.seats, rematch: table.rematch };
    this.seats.update();
    this.#drawBar();
  }

  /** @param {Table} table */
  #shown(table) {
    this.bar.tell(table);
    this.log.add(table);
    this.coach?.update(table);
    this.#drawBar();
  }

  #idle() {
    const { shown, motion } = this.stage;
    const mover = shown.to_act === null ? null : shown.seats[shown.to_act];
    const mine = isMyTurn(shown);
    // One Skip covers a whole run of bot turns, though they arrive one by one.
    const botsPlayOn =
      mover && (mover.kind === "bot" || mover.lent || mover.resigned) && shown.you.length > 0;
    if (!botsPlayOn) motion.resume();
    if (mine && !this.#wasMyTurn) {
      announce(turnWords(this.game, shown));
      this.stage.settle();
    }
    this.#wasMyTurn = mine;
    this.#drawBar();
    if (shown.result) this.#end(shown).catch(complain);
    else if (mine && shown.view_seat !== shown.to_act && !this.#covered)
      this.#passScreen(Number(shown.to_act));
  }

  /** @param {Table} table */
  async #end(table) {
    if (this.#ended || table.lesson) return;
    this.#ended = true;
    if (table.you.length > 0 && table.mode === "match") {
      sound(table.result?.winners.some((seat) => table.you.includes(seat)) ? "win" : "lose");
    }
    await this.stage.endingHeld;
    await showEnding(this.game, this.connection.latest, this.stage.screen);
  }

  /** @param {number} seat */
  async #passScreen(seat) {
    const { stage, connection } = this;
    this.#covered = true;
    if (connection.seat !== null) this.#lastSeen.set(connection.seat, stage.shown);
    stage.root.classList.add("covered");
    clearDesk();
    this.log.forget();
    this.bar.forget();
    const before = this.#lastSeen.get(seat);
    let table;
    while (!table) {
      await cover(connection.latest.seats[seat].name);
      table = await connection.sitAt(seat, before?.version).catch(complain);
    }
    // The player has been looking away, so they are shown what they missed.
    const events = table.events.filter((event) => before && event.version > before.version);
    if (before && events.length > 0) await stage.push({ ...before, events: [] }, false);
    const played = stage.push({ ...table, events }, events.length > 0);
    this.#covered = false;
    this.#drawBar();
    stage.root.classList.remove("covered");
    stage.settle();
    stage.root.focus({ preventScroll: true });
    await played;
  }

  async #suggest() {
    const { id, legal_actions } = this.stage.shown;
    if (legal_actions.length === 0) return toast("A move can be suggested when it is your turn.", "refusal");
    if (this.#thinking || this.moves.sending || this.stage.playing) return;
    this.#thinking = true;
    this.#drawBar();
    try {
      const { action, version } = await post(`/api/tables/${id}/suggest`);
      if (version === this.stage.shown.version && !this.stage.playing)
        this.stage.screen?.suggest(action)?.focus();
    } catch (error) {
      complain(error);
    }
    this.#thinking = false;
    this.#drawBar();
  }

  /** @param {import("../shell/contract.js").Question} question */
  async #resign(question) {
    const { id } = this.connection.latest;
    if (!(await confirm(question))) return;
    const { seat } = this.connection;
    await post(`/api/tables/${id}/resign`, seat === null ? {} : { seat });
    // A shared screen was looking through the seat that it has just given up.
    if (seat === null) await this.connection.refresh();
    else location.reload();
  }

  /** @returns {import("./bar.js").MenuItem[]} */
  #menu() {
    const table = this.connection.latest;
    const playing = table.you.some((seat) => !table.seats[seat].resigned) && !table.result && !table.lesson;
    const giveUp = playing && giveUpQuestion(this.game, table);
    const match = table.mode === "match";
    /** @type {(import("./bar.js").MenuItem | false | null)[]} */
    const items = [
      match && ["people", "Players and link", () => this.seats.open()],
      table.you.length === 0 && hasOpenSeat(table) && ["person", "Take a seat", () => this.#sitDown()],
      giveUp && ["flag", giveUp.label, () => this.#resign(giveUp)],
      table.result && ["crown", "Result", () => showEnding(this.game, table, this.stage.screen)],
      table.result && match && table.you.length > 0 && ["undo", "Rematch", () => rematch(table)],
      table.result && ["play", "Replay", () => location.assign(`/replay/${table.id}`)],
      table.result && ["download", "Download the record", () => downloadRecord(table)],
    ];
    return items.filter((item) => !!item);
  }

  #drawBar() {
    const { latest } = this.connection;
    const { shown, playing } = this.stage;
    const { skip, undo, suggest, seats } = this.tools;
    const others = latest.seats.filter((_, seat) => !latest.you.includes(seat));
    const seated = latest.you.length > 0 && !shown.result;
    const match = latest.mode === "match";
    const turn = turnWords(this.game, { ...shown, seats: latest.seats });
    const watching = latest.you.length === 0 && !shown.result ? "Watching · " : "";
    if (this.#online) this.bar.status(watching + turn, isMyTurn(shown) ? "yours" : "theirs");
    else this.bar.status("Reconnecting…", "trouble");
    const waitsForMe = match && isMyTurn(latest);
    document.title = `${waitsForMe ? "Your turn · " : ""}${this.game.title} · Three Keeps`;
    skip.classList.toggle("offered", playing !== null);
    undo.hidden = !seated || Boolean(latest.lesson?.steps);
    undo.setAttribute("aria-disabled", String(!this.moves.canUndo));
    suggest.hidden = !(seated && match && others.length > 0 && others.every((seat) => seat.kind === "bot"));
    suggest.setAttribute("aria-disabled", String(this.#thinking || shown.legal_actions.length === 0));
    seats.hidden = !match || others.every((seat) => seat.kind === "bot");
    gate.hold("suggesting", this.#thinking);
    document.body.dataset.version = String(shown.version);
  }
}

/** @param {string} id */
export async function tablePage(id) {
  /** @type {Table} */
  const table = await get(`/api/tables/${id}?previews=true`);
  if (table.mode === "replay") return location.replace(`/replay/${id}`);
  const [game, loaded] = await Promise.all([gameInfo(table.game, table.edition), loadScreen(table)]);
  await new TablePage(game, table).open(loaded);
}
