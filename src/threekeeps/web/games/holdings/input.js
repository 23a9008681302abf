/** Mouse, touch and keyboard, turned into the same few controls. */

import { isShortcut } from "../../shell/dom.js";
import { arrowStep } from "../../shell/gridkeys.js";

/** @import {Controls} from "./controls.js" */

const STEERING = /^(Arrow|Page|Home$|End$|Tab$|Enter$| $)/;

/** @param {Controls["turn"]["device"]} device @param {Controls} controls */
function use(device, { turn, board }) {
  turn.device = device;
  board.grid.dataset.device = device;
}

/** @param {Event} event */
const cellOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.cell : undefined);

/**
 * @param {HTMLElement} root
 * @param {() => Controls | null} current Null until there is a table.
 * @param {(cell: string | null) => void} point
 */
export function listen(root, current, point) {
  /**
   * @template {keyof HTMLElementEventMap} K
   * @param {HTMLElement} target
   * @param {K} type
   * @param {(event: HTMLElementEventMap[K], controls: Controls) => void} handle
   */
  const on = (target, type, handle) => {
    /** @param {HTMLElementEventMap[K]} event */
    const relay = (event) => {
      const controls = current();
      if (controls) handle(event, controls);
    };
    target.addEventListener(type, relay);
  };
  on(root, "pointerdown", (event, controls) =>
    use(event.pointerType === "mouse" ? "mouse" : "touch", controls),
  );
  on(root, "pointermove", (event, controls) => {
    if (event.pointerType !== "mouse") return;
    use("mouse", controls);
    point(cellOf(event) ?? null);
  });
  on(root, "pointerleave", (event) => event.pointerType === "mouse" && point(null));
  root.addEventListener("click", (event) => guardDoubleClick(event, current()), { capture: true });
  on(root, "click", (event, controls) => {
    const cell = cellOf(event);
    if (!cell) return;
    controls.screen.focus(cell);
    controls.press(cell);
  });
  on(root, "contextmenu", (event, controls) => {
    if (!cellOf(event) || controls.turn.touch || !controls.turn.live) return;
    event.preventDefault();
    if (controls.turn.soldier || controls.menu.cell) controls.cancel();
    else if (controls.turn.loose()) controls.rotate();
  });
  on(root, "focusin", (event, { turn }) => {
    const cell = cellOf(event);
    if (cell && turn.device === "keys") point(cell);
  });
  on(document.documentElement, "keydown", (event, controls) => {
    if (!isShortcut(event) || event.defaultPrevented || root.closest("[inert]")) return;
    // A letter pressed beside a mouse leaves the cursor with the mouse.
    if (STEERING.test(event.key) || controls.turn.touch) use("keys", controls);
    const action = onCell(event, controls) ?? shortcut(event, controls);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * The second half of a double click must not become a move of its own.
 * @param {MouseEvent} event
 * @param {Controls | null} controls
 */
function guardDoubleClick(event, controls) {
  if (!controls) return;
  if (event.detail < 2) controls.moved = false;
  else if (controls.moved) event.stopPropagation();
}

/** @param {KeyboardEvent} event @param {Controls} controls */
function onCell(event, controls) {
  const { board, screen, turn } = controls;
  const [cell, step] = [cellOf(event), arrowStep(event)];
  // From anywhere else on the screen, an arrow leads to the map.
  const nearby = event.target instanceof Element && event.target.closest(".holdings");
  if (!cell)
    return step && (nearby || (turn.live && event.target === document.body)) ? () => screen.focus() : null;
  if (event.key === "Enter" || event.key === " ") return () => event.repeat || controls.press(cell);
  const [x, y] = board.lens.spot(cell);
  /** @type {Record<string, [number, number]>} */
  const leaps = {
    Home: [0, y],
    End: [board.lens.width - 1, y],
    PageUp: [x, 0],
    PageDown: [x, board.lens.height - 1],
  };
  /** @type {[number, number] | undefined} */
  const spot = step ? [x + step[0], y + step[1]] : leaps[event.key];
  if (!spot) return null;
  return () => {
    if (controls.menu.cell) controls.cancel();
    screen.focus(board.lens.cell(spot) ?? cell);
  };
}

/** @param {KeyboardEvent} event @param {Controls} controls */
function shortcut(event, controls) {
  const { turn, menu } = controls;
  /** @type {Record<string, (() => unknown) | false>} */
  const keys = {
    r: () => controls.rotate(),
    t: () => controls.takeUp(),
    s: () => controls.nextSoldier(),
    b: () => controls.nextSite(),
    e: !event.repeat && (() => controls.endTurn()),
    o: () => controls.toggleNecks(),
    escape: Boolean(menu.cell || turn.soldier) && !controls.busy && (() => controls.cancel()),
  };
  return keys[event.key.toLowerCase()];
}
