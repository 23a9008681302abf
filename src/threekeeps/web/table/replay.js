/** The replay of a finished game: a scrubber or its review, and one seat's view or everything revealed. */

import { get } from "../shell/api.js";
import { fill, h, loadStyles } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { gate, shortcutKey } from "../shell/gate.js";
import { icon, iconButton } from "../shell/icons.js";
import { copyPageLink } from "../shell/invitation.js";
import { complain } from "../shell/notices.js";
import { circumstances } from "../shell/outcome.js";
import { go, hasServer, showAddress } from "../shell/paths.js";
import { Bar, tool } from "./bar.js";
import { downloadRecord, hasReview } from "./ending.js";
import { offerToPlayOn } from "./playon.js";
import { ReviewPanel } from "./review/panel.js";
import { loadScreen, Stage } from "./stage.js";
import { turnWords } from "./status.js";
import { keepItems } from "./unseated.js";

/** @import {Scene} from "./review/panel.js" */

/**
 * `yours` are the seats that the visitor played.
 * @typedef {import("../shell/contract.js").Table & {step: number, steps: number, yours: number[]}} Frame
 */

/** The least time that a step stays up while playing, so that it can be read even with motion off. */
const STEP_MS = 450;
const REPEATABLE = { "data-repeatable": true };

/**
 * @param {string} id
 * @param {number} step
 * @param {string} seat
 * @returns {Promise<Frame>}
 */
async function fetchFrame(id, step, seat) {
  const frame = await get(`/api/tables/${id}/replay?${new URLSearchParams({ step: String(step), seat })}`);
  // Nobody is "you" in a replay, and how the seats stood at the end says nothing of this step.
  const during = (/** @type {object} */ seat) => ({ ...seat, lent: false, resigned: false });
  const seats = frame.outcome ? frame.seats : frame.seats.map(during);
  const mode = ["match", "play_on"].includes(frame.mode) ? "replay" : frame.mode;
  return { ...frame, you: [], yours: frame.you, seats, mode };
}

class ReplayPage {
  #running = false;
  #seeking = false;

  /**
   * @param {import("../shell/contract.js").Game} game
   * @param {Frame} frame
   * @param {string} seat
   * @param {"open" | "offered" | "none"} review
   */
  constructor(game, frame, seat, review) {
    this.frame = frame;
    /** The view that was asked for. A review may look through another for a moment. */
    this.seat = seat;
    /** @type {Scene} */
    this.scene = { step: frame.step, seat };
    this.wanted = this.scene;
    this.stage = new Stage(game, frame, {
      shown: (table) => this.bar.tell(table),
      idle: () => {},
    });
    const copy = () => copyPageLink(frame.id, "Link to this move copied.").catch(complain);
    const playOn = () => {
      this.#setRunning(false);
      offerToPlayOn(game, this.frame);
    };
    /** @type {import("./bar.js").MenuItem[]} */
    const menu = [["download", "Download the record", () => downloadRecord(frame)]];
    if (frame.seats.length > 1) menu.unshift(["flag", "Play on from here", playOn]);
    const keep = keepItems(frame.id);
    const tools = hasServer ? [tool("link", "Copy link", "Copy a link to this move", copy)] : [];
    if (review === "offered")
      tools.unshift(
        tool("chart", "Review", "See the chances and turning points", () =>
          go(`/replay/${frame.id}?${this.#query(true)}`),
        ),
      );
    if (review === "open")
      tools.unshift(
        tool("play", "Replay", "Leave the review", () => go(`/replay/${frame.id}?${this.#query(false)}`)),
      );
    this.bar = new Bar(game, frame, tools, () => [...keep(), ...menu]);
    const oninput = () => this.#jump(this.slider.valueAsNumber);
    /** @type {HTMLInputElement} */
    this.slider = h("input", { type: "range", min: 0, max: frame.steps, "aria-label": "Move", oninput });
    this.count = h("span", { class: "count" });
    this.toggle = iconButton("play", "Play", () => this.#setRunning(!this.#running), {
      class: "play-toggle",
    });
    this.controls = [
      iconButton("back", "Back one move", () => this.#jump(this.wanted.step - 1), REPEATABLE),
      this.toggle,
      iconButton("forward", "Forward one move", () => this.#jump(this.wanted.step + 1), REPEATABLE),
    ];
    if (review !== "open") return;
    const show = (/** @type {Scene} */ scene) => {
      this.#setRunning(false);
      this.#seek(scene);
    };
    const table = { id: frame.id, names: frame.seats.map(({ name }) => name), yours: frame.yours };
    this.review = new ReviewPanel(game, table, {
      jump: (step) => this.#jump(step),
      controls: this.controls,
      show,
      playOn,
    });
  }

  #scrubber() {
    const views = [
      ["all", "Everything revealed"],
      ...this.frame.seats.map(({ name }, n) => [`${n}`, `${name}’s view`]),
    ];
    const viewer = h(
      "select",
      { "aria-label": "Whose view", hidden: this.frame.seats.length === 1 },
      views.map(([value, label]) => h("option", { value, selected: value === this.seat }, label)),
    );
    viewer.addEventListener("change", () => {
      this.seat = viewer.value;
      this.#seek({ step: this.wanted.step, seat: this.seat });
    });
    const props = { class: "scrubber", "aria-label": "Replay" };
    return h("section", props, this.controls, this.slider, this.count, viewer);
  }

  /** @param {import("./stage.js").LoadedScreen} loaded */
  async open(loaded) {
    this.review?.load();
    document.body.className = "at-table";
    document.body.prepend(
      this.bar.element,
      h("main", null, this.stage.root, this.review?.element ?? this.#scrubber()),
    );
    document.addEventListener("keydown", (event) => {
      if (shortcutKey(event, { anytime: true }) === "Escape" && this.stage.playing) this.stage.motion.skip();
    });
    this.stage.mount(loaded, {
      act: async () => false,
      resign: async () => false,
      why: async () => "This is a replay.",
    });
    await this.#present(this.frame, this.scene, false);
  }

  /** @param {number} step */
  #jump(step) {
    this.#setRunning(false);
    const near = Math.abs(step - this.wanted.step) <= 1;
    if (step >= 0 && step <= this.frame.steps)
      this.#seek({ step, seat: near ? this.wanted.seat : this.seat });
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    fill(this.toggle, icon(running ? "pause" : "play"));
    for (const name of ["aria-label", "title"]) this.toggle.setAttribute(name, running ? "Pause" : "Play");
    const step = this.frame.step < this.frame.steps ? this.frame.step + 1 : 0;
    if (running && !this.#seeking) this.#seek({ step, seat: this.scene.seat });
  }

  /**
   * Heads for a move. While the slider is dragged, only the latest wish is fetched.
   * @param {Scene} wanted
   */
  async #seek(wanted) {
    this.wanted = wanted;
    if (this.#seeking) return this.stage.motion.skip();
    this.#seeking = true;
    gate.hold("seeking", true);
    try {
      while (this.wanted !== this.scene) await this.#advance();
    } catch (error) {
      complain(error);
    }
    this.#setRunning(false);
    this.#seeking = false;
    gate.hold("seeking", false);
  }

  async #advance() {
    const { wanted, scene } = this;
    const readable = this.#running && new Promise((done) => setTimeout(done, STEP_MS));
    const frame = await fetchFrame(this.frame.id, wanted.step, wanted.seat);
    const onward = wanted.seat === scene.seat && wanted.step === scene.step + 1 && !scene.instead;
    this.stage.motion.resume();
    await this.#present(frame, wanted, onward && this.wanted === wanted);
    await readable;
    if (this.#running && frame.step < frame.steps)
      this.wanted = { step: frame.step + 1, seat: this.wanted.seat };
  }

  /**
   * @param {Frame} frame
   * @param {Scene} scene
   * @param {boolean} animated
   */
  async #present(frame, scene, animated) {
    [this.frame, this.scene] = [frame, scene];
    if (this.wanted === scene) this.review?.shown(scene);
    this.slider.value = String(this.wanted.step);
    this.count.textContent = `${frame.step} / ${frame.steps}`;
    this.bar.forget();
    await this.stage.push(frame, animated);
    if (scene.marks) this.stage.screen?.annotate?.(scene.marks);
    this.bar.note(circumstances(frame).join(" "));
    this.bar.status(frame.result || frame.seats.length > 1 ? turnWords(frame) : "Replay", "theirs");
    // Browsers refuse a flood of address changes, as a drag would make.
    if (this.wanted.step === frame.step)
      showAddress(`/replay/${frame.id}?${this.#query(Boolean(this.review))}`);
    if (scene.instead) await this.#playInstead(scene.instead);
  }

  /** @param {import("../shell/core-wire.d.ts").BetterTurn} turn */
  async #playInstead({ view, events }) {
    const version = this.frame.version + 1;
    const told = /** @type {Frame["events"]} */ (events.map((event) => ({ ...event, version })));
    this.bar.status("Expert’s turn", "waiting");
    await this.stage.push({ ...this.frame, view, version, events: told, to_act: view.to_act }, true);
  }

  /** @param {boolean} review */
  #query(review) {
    const { step, seat } = this.scene;
    return `${review ? "review&" : ""}step=${step}&seat=${seat}`;
  }
}

/** @param {string} id */
export async function replayPage(id) {
  const query = new URLSearchParams(location.search);
  const seat = query.get("seat") ?? "all";
  const frame = await fetchFrame(id, Number(query.get("step")) || 0, seat);
  const [game, loaded, table] = await Promise.all([
    gameInfo(frame.game, frame.edition),
    loadScreen(frame),
    get(`/api/tables/${id}`),
    query.has("review") && loadStyles("styles/review.css"),
  ]);
  const review = !hasReview(table) ? "none" : query.has("review") ? "open" : "offered";
  document.title = `${review === "open" ? "Review" : "Replay"} · ${game.title} · Three Keeps`;
  await new ReplayPage(game, frame, seat, review).open(loaded);
}
