/** The map: layers of SVG that show the game, under a grid of cells that takes the pointer and the focus. */

import { fill, h, s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { ground, MARGIN } from "./ground.js";
import { bounds, Lens, middle } from "./lens.js";
import { CELL } from "./outline.js";
import * as pieces from "./pieces.js";
import { castleTile } from "./scene.js";

/** @import {Spot} from "./lens.js" */
/** @import {Building, Catalogue, Holding, Pieces, Soldier, Tile, View} from "./wire.js" */
/** @typedef {"tile" | "fog" | "building" | "soldier" | "gauges"} Kind */

/** @type {(name: string, ...layers: SVGElement[]) => SVGSVGElement} */
const sheet = (name, ...layers) => s("svg", { class: ["sheet", name], "aria-hidden": true }, layers);

export class Board {
  lens = new Lens(0, 0, false);
  /** @type {Record<Kind, SVGGElement>} */
  layers = { tile: s("g"), fog: s("g"), building: s("g"), soldier: s("g"), gauges: s("g") };
  /** What can be done, and what the cursor points at. */
  offers = s("g");
  pointing = s("g");
  /** Parts of the event that is being played. Drawing a view clears them. */
  effects = s("g");
  /** Sparks and clouds that fade by themselves, while play goes on. */
  afterglow = s("g");
  /** Each seat's cells that are drawn as fog. @type {string[][]} */
  fog = [[], []];
  ground = sheet("ground");
  sheets = [
    this.ground,
    sheet("land", ...Object.values(this.layers)),
    sheet("marks", this.offers, this.pointing, this.effects, this.afterglow),
  ];
  grid = h("div", { class: "cells", role: "grid", "aria-label": "The map" });
  tag = h("div", { class: "tag", "aria-hidden": true, hidden: true });
  paper = h("div", { class: "paper" }, this.sheets, this.grid, this.tag);
  element = h("div", { class: "map" }, this.paper);
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  /**
   * Lays the map out afresh, if its size or its way up has changed, and says whether it did.
   * @param {View} view
   * @param {boolean} upright
   */
  arrange({ columns, rows }, upright) {
    const before = this.lens;
    if (before.columns === columns && before.rows === rows && before.upright === upright) return false;
    const lens = new Lens(columns, rows, upright);
    this.lens = lens;
    const size = [lens.width, lens.height].map((cells) => cells * CELL + 2 * MARGIN);
    for (const each of this.sheets) each.setAttribute("viewBox", [-MARGIN, -MARGIN, ...size].join(" "));
    for (const [name, value] of Object.entries({
      across: lens.width,
      down: lens.height,
      rim: MARGIN / CELL,
    })) {
      this.paper.style.setProperty(`--${name}`, String(value));
    }
    fill(this.ground, ground(lens));
    this.cells.clear();
    /** @param {number} y */
    const row = (y) => times(lens.width, (x) => this.#cell(lens.cell([x, y]) ?? ""));
    fill(
      this.grid,
      times(lens.height, (y) => h("div", { role: "row" }, row(y))),
    );
    return true;
  }

  /** @param {string} name */
  #cell(name) {
    const cell = h("div", { role: "gridcell", tabindex: -1, "data-cell": name, "data-key": name });
    this.cells.set(name, cell);
    return cell;
  }

  /** @param {(Pieces & Partial<Holding>)[]} lands @param {number | null} acting */
  draw(lands, acting) {
    for (const layer of [...Object.values(this.layers), this.effects]) layer.replaceChildren();
    lands.forEach((land, seat) => {
      const castle = castleTile(land);
      this.setFog(land.outline ?? [], seat);
      for (const tile of land.tiles)
        this.addTile(tile, seat, { castle: tile === castle, unseen: land.fog?.includes(tile.at) });
      if (castle && !land.buildings.some(({ at }) => at === castle.at)) this.addRuin(castle.at, seat);
      for (const building of land.buildings) this.addBuilding(building, seat);
      for (const soldier of land.soldiers) this.addSoldier(soldier, seat, seat === acting);
    });
  }

  /**
   * Draws a view exactly. A castle tile that has been taken stays, under the winner's flag.
   * @param {View} view
   */
  show({ holdings, to_act, result }) {
    this.draw(holdings, to_act);
    if (result?.reason !== "castle") return;
    const [winner] = result.winners;
    const taken = castleTile(holdings[1 - winner]);
    if (!taken) return;
    this.addTile(taken, winner, { castle: true });
    const flag = pieces.flag(middle(taken.cells.map(this.lens.spot)), winner);
    flag.style.setProperty("scale", "1.5");
    this.effects.append(flag);
  }

  /** @param {Kind} kind @param {string} at */
  find(kind, at) {
    return /** @type {SVGGElement | null} */ (this.layers[kind].querySelector(`[data-at="${at}"]`));
  }

  /**
   * Puts a piece in place of any other of its kind there.
   * @type {(kind: Kind, at: string, node: SVGGElement) => SVGGElement}
   */
  #put(kind, at, node) {
    this.find(kind, at)?.remove();
    node.dataset.at = at;
    this.layers[kind].append(node);
    this.share(at);
    return node;
  }

  /** A soldier and a building on one cell each step aside. @param {string} at */
  share(at) {
    const both = [this.find("building", at), this.find("soldier", at)];
    for (const node of [...both, this.find("gauges", at)])
      node?.classList.toggle("sharing", !both.includes(null));
  }

  /** @param {string[]} cells @param {number} seat */
  setFog(cells, seat) {
    this.fog[seat] = cells;
    if (cells.length) this.#put("fog", `seat-${seat}`, pieces.fog(cells.map(this.lens.spot)));
    else this.find("fog", `seat-${seat}`)?.remove();
  }

  /** @param {Tile} tile @param {number} seat @param {{castle?: boolean, unseen?: boolean}} [looks] */
  addTile({ at, cells, slots }, seat, looks) {
    const { spot } = this.lens;
    return this.#put("tile", at, pieces.tile(cells.map(spot), seat, { slots: slots.map(spot), ...looks }));
  }

  /** @param {Building} building @param {number} seat */
  addBuilding(building, seat) {
    const point = this.lens.centre(building.at);
    this.#put("gauges", building.at, pieces.gauges(point, building));
    return this.#put("building", building.at, pieces.building(point, building.kind, seat));
  }

  /** @param {string} at @param {number} seat */
  addRuin(at, seat) {
    return this.#put("building", at, pieces.building(this.lens.centre(at), "ruin", seat));
  }

  /** @param {Soldier} soldier @param {number} seat @param {boolean} acting */
  addSoldier({ kind, at, steps }, seat, acting) {
    const pips = acting ? { left: steps, of: this.catalogue.soldiers[kind].steps } : undefined;
    return this.#put("soldier", at, pieces.soldier(this.lens.centre(at), kind, seat, pips));
  }

  /**
   * Pins a few words above some cells, or below them at the top of the map.
   * @param {{text: string, tone: string, spots: Spot[]} | null} note
   */
  setTag(note) {
    this.tag.hidden = !note;
    if (!note) return;
    const { left, top, width, height } = bounds(note.spots);
    const share = Math.min(1, Math.max(0, (left + width / 2) / this.lens.width));
    this.tag.textContent = note.text;
    this.tag.className = `tag ${note.tone} ${top < 1 ? "below" : ""}`;
    this.tag.style.setProperty("--x", String(share));
    this.tag.style.setProperty("--y", String(top < 1 ? top + height : top));
  }

  clearMarks() {
    fill(this.offers);
    fill(this.pointing);
    this.setTag(null);
  }

  /** Where some cells are in the window. @param {string[]} cells */
  boxes(cells) {
    return cells.flatMap((cell) => this.cells.get(cell)?.getBoundingClientRect() ?? []);
  }
}
