/** The yard: it draws a scene, moving whatever differs from the scene before. It knows no rules. */

import { fill, h, s } from "../../shell/dom.js";
import { Actors } from "./actors.js";
import { burst, enter, leave, mayMove, shake } from "./effects.js";
import { art, pieceFigure } from "./figures.js";
import { Grid } from "./grid.js";
import { ground } from "./ground.js";
import { HEART, standOn } from "./tiles.js";
import { trails } from "./trails.js";
import { describeTile } from "./words.js";

/** @import {Scene, ShownPiece} from "./scene.js" */

/** @param {ShownPiece} piece */
const pieceElement = (piece) =>
  h(
    "div",
    {
      class: ["on-tile", "piece", piece.tonight && "tonight"],
      "data-kind": piece.kind,
      "data-at": piece.at,
      style: standOn(piece.at),
    },
    pieceFigure(piece),
    !!piece.nights_left &&
      h("span", { class: ["life", piece.nights_left === 1 && "last"] }, piece.nights_left),
  );

/** @param {ShownPiece} lantern */
const lightElement = ({ at }) => h("div", { class: "on-tile light", style: standOn(at) });

/** @param {string} name */
const overlay = (name) => s("svg", { class: name, viewBox: "0 0 900 900" });

export class Yard {
  /** @type {Map<string, {piece: ShownPiece, parts: HTMLElement[]}>} */
  #pieces = new Map();
  #actors = new Actors();
  #lights = h("div", { class: "lights" });
  #standing = h("div", { class: "pieces" });
  #trails = overlay("trails");
  #flags = h("div", { class: "flags" });
  #heart = h(
    "div",
    { class: "on-tile heart", style: standOn(HEART) },
    ["plinth", "heart", "heart-broken"].map(art),
  );
  chalk = overlay("chalk");
  grid = new Grid();
  element = h(
    "div",
    { class: "yard" },
    ground(),
    h("div", { class: "moonlight" }),
    h("div", { class: "daylight" }),
    h("div", { class: "floor", "aria-hidden": true }, [
      this.#lights,
      this.#trails,
      this.#standing,
      this.#heart,
      this.#actors.element,
      this.chalk,
      this.#flags,
    ]),
    this.grid.element,
  );

  /**
   * @param {Scene} scene
   * @param {number} [pace] How many milliseconds a hop takes. Without it, the scene is simply there.
   */
  draw(scene, pace = 0) {
    const ms = mayMove() ? pace : 0;
    const landing = this.#actors.draw(scene.actors, ms);
    this.#drawPieces(scene.pieces, ms, landing);
    fill(this.#trails, trails(scene.steps));
    const fallen = scene.actors.some(({ last }) => last?.did === "reach");
    if (ms && fallen && !this.element.classList.contains("fallen")) {
      burst(this.#standing, HEART, "heart", landing);
      shake(this.element);
    }
    this.element.classList.toggle("fallen", fallen);
    this.grid.describe((tile) => describeTile(tile, scene));
  }

  /**
   * Draws attention to tiles, in place of any before.
   * @param {Partial<Record<"ringed" | "blocked" | "hinted" | "unsent", (string | null | undefined)[]>>} flags
   * @param {ShownPiece[]} [ghosts] Pieces to draw faintly.
   */
  flag(flags, ghosts = []) {
    const mark = (/** @type {string} */ as, /** @type {string} */ at) =>
      h("div", { class: ["on-tile", `flag-${as}`], style: standOn(at) });
    fill(
      this.#flags,
      Object.entries(flags).map(([as, tiles = []]) => tiles.map((at) => at && mark(as, at))),
      ghosts.map((piece) =>
        h("div", { class: "on-tile ghost", style: standOn(piece.at) }, pieceFigure(piece)),
      ),
    );
  }

  /**
   * @param {ShownPiece[]} pieces
   * @param {number} ms
   * @param {number} landing When the creature that destroys a piece gets there.
   */
  #drawPieces(pieces, ms, landing) {
    const wanted = new Map(pieces.map((piece) => [`${piece.kind} ${piece.at}`, piece]));
    for (const [key, { piece, parts }] of this.#pieces) {
      if (wanted.has(key)) continue;
      this.#pieces.delete(key);
      if (ms && (landing || !piece.tonight)) burst(this.#standing, piece.at, piece.kind, landing);
      for (const part of parts) ms ? leave(part, landing) : part.remove();
    }
    for (const [key, piece] of wanted) {
      const before = this.#pieces.get(key);
      if (before && before.piece.nights_left === piece.nights_left && before.piece.tonight === piece.tonight)
        continue;
      for (const part of before?.parts ?? []) part.remove();
      this.#pieces.set(key, { piece, parts: this.#set(piece, ms > 0 && !before) });
    }
  }

  /**
   * @param {ShownPiece} piece
   * @param {boolean} moving
   */
  #set(piece, moving) {
    const body = this.#standing.appendChild(pieceElement(piece));
    if (moving) enter(body, piece.kind === "pit" ? "rise" : "drop");
    if (piece.kind !== "lantern") return [body];
    const light = this.#lights.appendChild(lightElement(piece));
    if (moving) enter(light, "glow");
    return [body, light];
  }
}
