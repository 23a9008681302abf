/** Mouse, touch and keyboard, turned into the same few controls. */

import { shortcutKey } from "../../shell/gate.js";
import { arrowStep } from "../../shell/gridkeys.js";
import { listenForDrags } from "./drag.js";

/** @import {Controls} from "./controls.js" */

const STEERING = /^(Arrow|Page|Home$|End$|Tab$|Enter$| $)/;

/** @param {Event} event */
const cellOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.cell : undefined);

/**
 * @param {HTMLElement} root
 * @param {Controls} controls
 * @param {(cell: string | null) => void} point
 */
export function listen(root, controls, point) {
  const { turn, board, screen, host } = controls;
  /** @param {boolean} keys */
  const useKeys = (keys) => {
    turn.keys = keys;
    board.grid.classList.toggle("pointed", !keys);
  };
  listenForDrags(controls, point);
  root.addEventListener("pointerdown", () => useKeys(false));
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    useKeys(false);
    point(cellOf(event) ?? null);
  });
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && point(null));
  root.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    screen.focus(cell);
    controls.press(cell);
  });
  root.addEventListener("contextmenu", (event) => {
    if (!cellOf(event) || host.touch || !turn.live) return;
    event.preventDefault();
    if (turn.soldier || turn.question) controls.cancel();
    else if (turn.loose()) controls.rotate();
  });
  root.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (cell && turn.keys) point(cell);
  });
  document.addEventListener("keydown", (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (modified || event.defaultPrevented || document.querySelector("dialog:modal")) return;
    // A letter pressed beside a mouse leaves the cursor with the mouse.
    if (STEERING.test(event.key)) useKeys(true);
    const action = onMap(event, controls, point) ?? shortcut(event, controls);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @type {(event: KeyboardEvent, controls: Controls, point: (cell: string) => void) => (() => void) | null} */
function onMap(event, controls, point) {
  const { board, screen, turn } = controls;
  const [cell, step] = [cellOf(event), arrowStep(event)];
  if (!cell) {
    // From anywhere else on the screen, an arrow leads to the map.
    const nearby = event.target instanceof Element && event.target.closest(".holdings");
    return step && (nearby || (turn.live && event.target === document.body)) ? () => screen.focus() : null;
  }
  // If the mouse has led the cursor elsewhere, the first Enter only shows what this cell would do.
  if (event.key === "Enter" || event.key === " ")
    return () => (turn.cursor === cell ? controls.press(cell) : point(cell));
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
    if (turn.question) controls.cancel();
    screen.focus(board.lens.cell(spot) ?? cell);
  };
}

/** @param {KeyboardEvent} event @param {Controls} controls */
function shortcut(event, controls) {
  const { question, soldier } = controls.turn;
  if (shortcutKey(event, { anytime: true }) === "o") return () => controls.toggleNecks();
  /** @type {Record<string, (() => unknown) | false>} */
  const keys = {
    r: () => controls.rotate(),
    t: () => controls.takeUp(),
    s: () => controls.nextSoldier(),
    b: () => controls.nextSite(),
    e: () => controls.endTurn(),
    Escape: Boolean(question || soldier) && (() => controls.cancel()),
  };
  return keys[shortcutKey(event) ?? ""];
}
