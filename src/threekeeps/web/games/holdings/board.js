/** The map: layers of SVG that show the game, under a grid of cells that takes the pointer and the focus. */

import { fill, h, s } from "../../shell/dom.js";
import { times } from "../../shell/times.js";
import { ground, MARGIN } from "./ground.js";
import { bounds, Lens, middle } from "./lens.js";
import { CELL } from "./outline.js";
import * as pieces from "./pieces.js";
import { sign } from "./signs.js";

/** @import {Building, Catalogue, Land, Soldier, Spot, Tile, View} from "./types.js" */
/** @typedef {"tile" | "fog" | "building" | "soldier" | "gauges"} Kind */

/** @type {(name: string, ...layers: SVGElement[]) => SVGSVGElement} */
const sheet = (name, ...layers) => s("svg", { class: ["sheet", name], "aria-hidden": true }, layers);

export class Board {
  lens = new Lens(0, 0, false);
  /** @type {Record<Kind, SVGGElement>} */
  layers = { tile: s("g"), fog: s("g"), building: s("g"), soldier: s("g"), gauges: s("g") };
  /** What can be done, what the cursor points at, and passing effects. */
  offers = s("g");
  pointing = s("g");
  effects = s("g");
  ground = sheet("ground");
  sheets = [
    this.ground,
    sheet("land", ...Object.values(this.layers)),
    sheet("marks", this.offers, this.pointing, this.effects),
  ];
  grid = h("div", { class: "cells", role: "grid", "aria-label": "The map" });
  tag = h("div", { class: "tag", "aria-hidden": true, hidden: true });
  paper = h("div", { class: "paper" }, this.sheets, this.grid, this.tag);
  element = h("div", { class: "map" }, this.paper);
  /** Offered only where the map scrolls. */
  zoom = h(
    "button",
    {
      class: "icon-button zoom",
      "aria-label": "Show the whole map",
      title: "Show the whole map",
      "aria-pressed": false,
      onclick: () => this.#toggleZoom(),
    },
    sign("whole"),
  );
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

  /** @param {Land[]} lands @param {number | null} acting */
  draw(lands, acting) {
    for (const layer of [...Object.values(this.layers), this.effects]) layer.replaceChildren();
    lands.forEach((land, seat) => {
      if (land.outline) this.addFog(land.outline, seat);
      for (const tile of land.tiles) this.addTile(tile, seat, tile === land.tiles[0]);
      const seatOfPower = land.tiles[0]?.at;
      if (seatOfPower && !land.buildings.some(({ at }) => at === seatOfPower))
        this.addRuin(seatOfPower, seat);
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
    const [taken] = holdings[1 - winner].tiles;
    this.addTile(taken, winner, true);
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
  addFog(cells, seat) {
    return this.#put("fog", `seat-${seat}`, pieces.fog(cells.map(this.lens.spot)));
  }

  /** @param {Tile} tile @param {number} seat @param {boolean} castle */
  addTile({ at, cells, slots }, seat, castle) {
    const { spot } = this.lens;
    return this.#put("tile", at, pieces.tile(cells.map(spot), seat, { slots: slots.map(spot), castle }));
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

  #toggleZoom() {
    const whole = this.paper.classList.toggle("whole");
    this.zoom.setAttribute("aria-pressed", String(whole));
    this.reveal([this.grid.querySelector('[tabindex="0"]')?.getAttribute("data-cell") ?? ""], false);
  }

  offerZoom() {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = this.element;
    const scrolls = scrollHeight > clientHeight + 8 || scrollWidth > clientWidth + 8;
    this.zoom.hidden = !scrolls && !this.paper.classList.contains("whole");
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

  /** Whether any of some cells can be seen without scrolling. @param {string[]} cells */
  inSight(cells) {
    const { top, bottom } = this.element.getBoundingClientRect();
    return this.boxes(cells).some((box) => box.top >= top && box.bottom <= bottom);
  }

  /**
   * Scrolls some cells into sight, on a screen that cannot hold the whole map. Says whether it had to.
   * @param {string[]} cells
   * @param {boolean} smooth
   */
  reveal(cells, smooth) {
    const boxes = this.boxes(cells);
    if (!boxes.length) return false;
    const stage = this.element.getBoundingClientRect();
    /** @type {(low: "top" | "left", high: "bottom" | "right") => number} */
    const shift = (low, high) => {
      const [from, to] = [
        Math.min(...boxes.map((box) => box[low])),
        Math.max(...boxes.map((box) => box[high])),
      ];
      return from >= stage[low] && to <= stage[high] ? 0 : (from + to - stage[low] - stage[high]) / 2;
    };
    const [top, left] = [shift("top", "bottom"), shift("left", "right")];
    this.element.scrollBy({ top, left, behavior: smooth ? "smooth" : "instant" });
    return top !== 0 || left !== 0;
  }
}
