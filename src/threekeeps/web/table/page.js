/** A table in play: joins the connection, the stage and the shell's parts round them. */

import { get, post } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { gate, shortcutKey } from "../shell/gate.js";
import { announce, complain, hideToast, toast } from "../shell/notices.js";
import { go, hasServer, redirect } from "../shell/paths.js";
import { sound } from "../shell/sound.js";
import { showInTab } from "../shell/tab.js";
import { Bar, tool } from "./bar.js";
import { Coach } from "./coach.js";
import { Company } from "./company.js";
import { Connection } from "./connection.js";
import { Cover } from "./cover.js";
import { showEnding } from "./ending.js";
import { Log } from "./log.js";
import { tableMenu } from "./menu.js";
import { Moves } from "./moves.js";
import { explainWatching } from "./onlooker.js";
import { Outbox } from "./outbox.js";
import { hasOpenSeat, Seats } from "./seats.js";
import { loadScreen, Stage } from "./stage.js";
import { isMyTurn, turnWords, withSeatNumbers } from "./status.js";

/** @import {Game, Table} from "../shell/contract.js" */

/** A move that takes longer than this is said to be waiting. */
const SLOW_MS = 700;

/** @param {Table} table */
const whoSits = (table) => JSON.stringify([table.you, withSeatNumbers(table).seats.map((seat) => seat.name)]);

/** @param {string} reason */
function showRefusedLine(reason) {
  openDialog({
    title: "This table is no longer available",
    body: h("p", null, reason),
    buttons: [
      { label: "Try again", onclick: () => location.reload() },
      { label: "Home", primary: true, onclick: () => go("/") },
    ],
    unasked: 1,
  });
}

class TablePage {
  #ended = false;
  #suggesting = false;
  #slow = false;
  #slowTimer = 0;
  #wasMyTurn = true;

  /**
   * @param {Game} game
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
      line: (line) => this.#lineChanged(line),
      chat: () => void this.company.chat.fetch(),
    });
    this.moves = new Moves(this.connection, this.stage, gate, {
      changed: () => this.#sendingChanged(),
      refuse: (reason) => this.stage.covered || complain(reason),
    });
    this.outbox = new Outbox(this.connection, this.moves);
    this.log = new Log(this.connection, this.stage);
    this.seats = new Seats(this.connection, game);
    /** @type {Company} */
    this.company = new Company(this.connection, this.log);
    this.cover = new Cover(this.connection, this.stage, {
      covered: () => {
        this.log.forget();
        this.bar.forget();
        this.#drawBar();
      },
      lifted: () => this.#drawBar(),
    });
    this.coach = table.lesson && new Coach(game);
    this.tools = {
      skip: tool("skip", "Skip", "Skip to the end of these moves (Escape)", () => this.stage.motion.skip()),
      undo: tool("undo", "Undo", "Undo (U)", () => this.moves.undo()),
      suggest: tool("suggest", "Suggest", "Ask the expert bot for a move (H)", () => this.#suggest()),
      seats: tool("people", "Players", "Who is here, and the link", () => this.seats.open().catch(complain)),
    };
    this.tools.skip.classList.add("skip");
    this.tools.undo.toggleAttribute("data-repeatable");
    const tools = [...Object.values(this.tools), this.company.chat.button, this.log.button];
    /** @type {Bar} */
    this.bar = new Bar(game, table, tools, () => tableMenu(this));
    this.bar.addClock(this.company.clock.element);
    if (this.coach) this.bar.element.append(this.coach.element);
  }

  /** @param {import("./stage.js").LoadedScreen} loaded */
  async open(loaded) {
    const table = this.connection.latest;
    document.body.className = "at-table";
    const { chat, prompt } = this.company;
    const main = h("main", null, this.stage.root, chat.element, this.log.element, prompt.element);
    document.body.prepend(this.bar.element, main);
    this.stage.mount(loaded, this.moves, this.outbox);
    document.addEventListener("keydown", (event) => this.#key(event));
    const wake = () => document.hidden || this.connection.wake();
    document.addEventListener("visibilitychange", wake);
    for (const hint of ["online", "offline"]) addEventListener(hint, wake);
    this.#drawBar();
    if (table.you.length > 1 && !table.result) {
      this.cover.passTo(isMyTurn(table) ? Number(table.to_act) : table.you[0]).then(() => this.#welcome());
      return;
    }
    this.connection.listen();
    await this.stage.push(table, false);
    await this.#welcome();
  }

  async #welcome() {
    const table = this.connection.latest;
    if (table.you.some((seat) => table.seats[seat].invited))
      toast("This rematch is an offer. It counts for you once you move.");
    if (!hasOpenSeat(table)) return explainWatching(table).catch(complain);
    if (table.you.length > 0 || table.host) await this.seats.open();
    else this.seats.offer().catch(complain);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const key = this.stage.covered ? null : shortcutKey(event, { anytime: true });
    if (key === "u" && !this.tools.undo.hidden) this.moves.undo();
    else if (key === "h" && !this.tools.suggest.hidden) this.#suggest();
    else if (key === "l") this.log.toggle();
    else if (key === "Escape" && this.stage.playing) this.stage.motion.skip();
  }

  /** @param {Table} table */
  #arrived(table) {
    // A seat was removed, and a screen is laid out once for its number of players.
    if (table.seats.length !== this.stage.shown.seats.length) return location.reload();
    if (!this.stage.covered) this.stage.push(table, true);
    this.seats.update();
    this.#drawBar();
  }

  /** @param {Table} table */
  #changed(table) {
    const { shown } = this.stage;
    if (table.seats.length !== shown.seats.length) return;
    for (const [n, seat] of table.seats.entries()) {
      if (seat.kind === "person" && shown.seats[n].kind === "open") toast(`${seat.name} has sat down.`);
    }
    // A screen shows nothing else that can change here, and a needless redraw would drop the player's selection.
    if (whoSits(table) !== whoSits(shown) && !this.stage.covered) this.stage.push(table, false);
    else this.stage.shown = { ...shown, seats: withSeatNumbers(table).seats, rematch: table.rematch };
    if (table.rematch && !shown.rematch) this.#rematchOffered(table);
    this.seats.update();
    this.#drawBar();
  }

  /** @param {Table} table */
  #rematchOffered(table) {
    if (table.you.length > 0) return toast("A rematch is on offer: choose Rematch to take it up.");
    toast("They are playing again: choose Watch the rematch.");
    const ending = document.querySelector("dialog.ending");
    if (!(ending instanceof HTMLDialogElement)) return;
    ending.close();
    showEnding(this.game, table, this.stage.screen, { unasked: 0.6 }).catch(complain);
  }

  /** @param {import("./connection.js").Line} line */
  #lineChanged(line) {
    if (line.state === "refused") showRefusedLine(line.reason);
    if (line.state === "polling")
      toast("Live updates cannot get through, so moves may show a few seconds late.");
    if (line.state === "reconnecting") announce("Reconnecting.");
    else this.outbox.retry();
    this.#drawBar();
  }

  #sendingChanged() {
    clearTimeout(this.#slowTimer);
    this.#slow = false;
    if (this.moves.sending) {
      hideToast();
      this.#slowTimer = setTimeout(() => {
        this.#slow = true;
        this.#drawBar();
      }, SLOW_MS);
    }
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
    const botsPlayOn = mover?.level && shown.you.length > 0;
    if (!botsPlayOn) motion.resume();
    if (mine && !this.#wasMyTurn) {
      announce(turnWords(shown));
      this.stage.settle();
    }
    this.#wasMyTurn = mine;
    this.#drawBar();
    if (shown.result) this.#end(shown).catch(complain);
    else if (mine && shown.view_seat !== shown.to_act && !this.stage.covered)
      this.cover.passTo(Number(shown.to_act));
  }

  /** @param {Table} table */
  async #end(table) {
    if (this.#ended || table.lesson) return;
    this.#ended = true;
    const mine = table.you.map((seat) => table.outcome?.seats[seat].result);
    if (mine.includes("won")) sound("win");
    else if (mine.includes("lost")) sound("lose");
    await this.stage.endingHeld;
    await showEnding(this.game, this.connection.latest, this.stage.screen, { unasked: 0.6 });
  }

  async #suggest() {
    const { stage } = this;
    const { id, legal_actions } = stage.shown;
    if (this.#suggesting || this.moves.sending || stage.playing) return;
    if (legal_actions.length === 0) return toast("A move can be suggested when it is your turn.", "refusal");
    this.#setSuggesting(true);
    try {
      /** @type {import("../shell/wire.d.ts").Suggestion} */
      const { action, version, reason, marks } = await post(`/api/tables/${id}/suggest`);
      if (version === stage.shown.version && !stage.playing) {
        stage.screen?.suggest(action)?.focus();
        if (marks) stage.screen?.annotate?.(marks);
        if (reason) toast(reason);
      }
    } catch (error) {
      complain(error);
    }
    this.#setSuggesting(false);
  }

  /** @param {boolean} suggesting */
  #setSuggesting(suggesting) {
    this.#suggesting = suggesting;
    gate.hold("suggesting", suggesting);
    this.#drawBar();
  }

  /** @returns {Parameters<Bar["status"]>} */
  #status() {
    const { latest, line } = this.connection;
    const { shown } = this.stage;
    if (line.state === "refused") return ["Not available", "trouble"];
    if (line.state === "reconnecting") return ["Reconnecting…", "trouble"];
    if (this.#slow || this.stage.covered)
      return [hasServer ? "Waiting for the server…" : "Working…", "waiting"];
    if (this.#suggesting) return ["Finding a move…", "waiting"];
    const watching = latest.you.length === 0 && !shown.result ? "Watching · " : "";
    return [watching + turnWords({ ...shown, seats: latest.seats }), isMyTurn(shown) ? "yours" : "theirs"];
  }

  #drawBar() {
    const { latest } = this.connection;
    const { shown, playing } = this.stage;
    const { skip, undo, suggest, seats } = this.tools;
    const others = latest.seats.filter((_, seat) => !latest.you.includes(seat));
    const seated = latest.you.length > 0 && !shown.result;
    const match = latest.mode === "match";
    const onlyBots = others.every((seat) => seat.kind === "bot");
    this.bar.status(...this.#status());
    const yourTurn = match && isMyTurn(latest);
    showInTab(`${yourTurn ? "Your turn · " : ""}${this.game.title} · Three Keeps`, yourTurn);
    this.company.update();
    skip.classList.toggle("offered", playing);
    undo.hidden = !seated || Boolean(latest.lesson?.steps);
    undo.setAttribute("aria-disabled", String(!this.moves.canUndo));
    suggest.hidden = !(seated && (match || latest.mode === "play_on") && latest.you.length === 1 && onlyBots);
    suggest.setAttribute("aria-disabled", String(this.#suggesting || shown.legal_actions.length === 0));
    seats.hidden = !match || onlyBots;
    document.body.dataset.version = String(shown.version);
  }
}

/** @param {string} id */
export async function tablePage(id) {
  /** @type {Table} */
  const table = await get(`/api/tables/${id}?previews=true`);
  if (table.mode === "replay") return redirect(`/replay/${id}`);
  const [game, loaded] = await Promise.all([gameInfo(table.game, table.edition), loadScreen(table)]);
  await new TablePage(game, table).open(loaded);
}
