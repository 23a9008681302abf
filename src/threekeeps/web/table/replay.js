/** The replay of a finished game: a scrubber, and one seat's view or everything revealed. */

import { get } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { gameInfo } from "../shell/games.js";
import { gate, shortcutKey } from "../shell/gate.js";
import { icon, iconButton } from "../shell/icons.js";
import { copyPageLink } from "../shell/invitation.js";
import { complain } from "../shell/notices.js";
import { circumstances } from "../shell/outcome.js";
import { hasServer, showAddress } from "../shell/paths.js";
import { Bar, tool } from "./bar.js";
import { downloadRecord } from "./ending.js";
import { loadScreen, Stage } from "./stage.js";
import { turnWords } from "./status.js";
import { keepItems } from "./unseated.js";

/** @typedef {import("../shell/contract.js").Table & Pick<import("../shell/wire.d.ts").ReplayStep, "step" | "steps">} Frame */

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
  return { ...frame, you: [], seats, mode: frame.mode === "match" ? "replay" : frame.mode };
}

class ReplayPage {
  #running = false;
  #seeking = false;

  /**
   * @param {import("../shell/contract.js").Game} game
   * @param {Frame} frame
   * @param {string} seat
   */
  constructor(game, frame, seat) {
    this.frame = frame;
    this.seat = seat;
    this.wanted = { step: frame.step, seat };
    this.stage = new Stage(game, frame, {
      shown: (table) => this.bar.tell(table),
      idle: () => {},
    });
    const copy = () => copyPageLink(frame.id, "Link to this move copied.").catch(complain);
    /** @type {import("./bar.js").MenuItem[]} */
    const menu = [["download", "Download the record", () => downloadRecord(frame)]];
    const keep = keepItems(frame.id);
    const tools = hasServer ? [tool("link", "Copy link", "Copy a link to this move", copy)] : [];
    this.bar = new Bar(game, frame, tools, () => [...keep(), ...menu]);
    const oninput = () => this.#jump(this.slider.valueAsNumber);
    /** @type {HTMLInputElement} */
    this.slider = h("input", { type: "range", min: 0, max: frame.steps, "aria-label": "Move", oninput });
    this.count = h("span", { class: "count" });
    this.toggle = iconButton("play", "Play", () => this.#setRunning(!this.#running));
  }

  /** @param {import("./stage.js").LoadedScreen} loaded */
  async open(loaded) {
    const views = [
      ["all", "Everything revealed"],
      ...this.frame.seats.map(({ name }, n) => [`${n}`, `${name}’s view`]),
    ];
    const viewer = h(
      "select",
      { "aria-label": "Whose view", hidden: this.frame.seats.length === 1 },
      views.map(([value, label]) => h("option", { value, selected: value === this.seat }, label)),
    );
    viewer.addEventListener("change", () => this.#seek({ step: this.wanted.step, seat: viewer.value }));
    const scrubber = h(
      "section",
      { class: "scrubber", "aria-label": "Replay" },
      iconButton("back", "Back one move", () => this.#jump(this.wanted.step - 1), REPEATABLE),
      this.toggle,
      iconButton("forward", "Forward one move", () => this.#jump(this.wanted.step + 1), REPEATABLE),
      this.slider,
      this.count,
      viewer,
    );
    document.body.className = "at-table";
    document.body.prepend(this.bar.element, h("main", null, this.stage.root, scrubber));
    document.addEventListener("keydown", (event) => {
      if (shortcutKey(event, { anytime: true }) === "Escape" && this.stage.playing) this.stage.motion.skip();
    });
    this.stage.mount(loaded, {
      act: async () => false,
      resign: async () => false,
      why: async () => "This is a replay.",
    });
    await this.#present(this.frame, this.seat, false);
  }

  /** @param {number} step */
  #jump(step) {
    this.#setRunning(false);
    if (step >= 0 && step <= this.frame.steps) this.#seek({ step, seat: this.wanted.seat });
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    fill(this.toggle, icon(running ? "pause" : "play"));
    for (const name of ["aria-label", "title"]) this.toggle.setAttribute(name, running ? "Pause" : "Play");
    const step = this.frame.step < this.frame.steps ? this.frame.step + 1 : 0;
    if (running && !this.#seeking) this.#seek({ step, seat: this.seat });
  }

  /**
   * Heads for a move. While the slider is dragged, only the latest wish is fetched.
   * @param {{step: number, seat: string}} wanted
   */
  async #seek(wanted) {
    this.wanted = wanted;
    if (this.#seeking) return this.stage.motion.skip();
    this.#seeking = true;
    gate.hold("seeking", true);
    try {
      while (this.wanted.step !== this.frame.step || this.wanted.seat !== this.seat) await this.#advance();
    } catch (error) {
      complain(error);
    }
    this.#setRunning(false);
    this.#seeking = false;
    gate.hold("seeking", false);
  }

  async #advance() {
    const { wanted } = this;
    const readable = this.#running && new Promise((done) => setTimeout(done, STEP_MS));
    const frame = await fetchFrame(this.frame.id, wanted.step, wanted.seat);
    const onward = this.wanted === wanted && wanted.seat === this.seat && wanted.step === this.frame.step + 1;
    this.stage.motion.resume();
    await this.#present(frame, wanted.seat, onward);
    await readable;
    if (this.#running && frame.step < frame.steps)
      this.wanted = { step: frame.step + 1, seat: this.wanted.seat };
  }

  /**
   * @param {Frame} frame
   * @param {string} seat
   * @param {boolean} animated
   */
  async #present(frame, seat, animated) {
    [this.frame, this.seat] = [frame, seat];
    this.slider.value = String(this.wanted.step);
    this.count.textContent = `${frame.step} / ${frame.steps}`;
    this.bar.forget();
    await this.stage.push(frame, animated);
    this.bar.note(circumstances(frame).join(" "));
    this.bar.status(frame.result || frame.seats.length > 1 ? turnWords(frame) : "Replay", "theirs");
    // Browsers refuse a flood of address changes, as a drag would make.
    if (this.wanted.step === frame.step) showAddress(`/replay/${frame.id}?step=${frame.step}&seat=${seat}`);
  }
}

/** @param {string} id */
export async function replayPage(id) {
  const query = new URLSearchParams(location.search);
  const seat = query.get("seat") ?? "all";
  const frame = await fetchFrame(id, Number(query.get("step")) || 0, seat);
  const [game, loaded] = await Promise.all([gameInfo(frame.game, frame.edition), loadScreen(frame)]);
  document.title = `Replay · ${game.title} · Three Keeps`;
  await new ReplayPage(game, frame, seat).open(loaded);
}
