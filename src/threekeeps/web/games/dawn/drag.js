/** Dragging, by mouse or finger. A press that hardly moves is left to become a click. */

import { h } from "../../shell/dom.js";
import { tileUnder } from "./grid.js";

const SLACK = 8;

/** @param {Event} event */
const swallow = (event) => event.stopPropagation();

/**
 * @param {PointerEvent} start
 * @param {(event: PointerEvent) => void} move
 * @param {(tile: string | null, cancelled: boolean) => void} [end] Called only if it did become a drag.
 */
export function drag(start, move, end) {
  const over = new AbortController();
  let dragging = false;
  const follow = (/** @type {PointerEvent} */ event) => {
    dragging ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLACK;
    if (dragging && event.pointerId === start.pointerId) move(event);
  };
  const finish = (/** @type {PointerEvent} */ event) => {
    over.abort();
    if (!dragging) return;
    // A drag that ends where it began would also count as a click there.
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    end?.(tileUnder(event), event.type === "pointercancel");
  };
  addEventListener("pointermove", follow, { signal: over.signal });
  addEventListener("pointerup", finish, { signal: over.signal });
  addEventListener("pointercancel", finish, { signal: over.signal });
}

/**
 * Carries a figure under the pointer.
 * @param {PointerEvent} start
 * @param {Element} figure
 * @param {(tile: string | null) => void} drop
 */
export function carry(start, figure, drop) {
  const root = /** @type {Element} */ (start.target).closest(".dawn") ?? document.body;
  const carried = h("div", { class: "carried" }, figure);
  const move = (/** @type {PointerEvent} */ event) => {
    if (!carried.isConnected) root.append(carried);
    const { left, top } = root.getBoundingClientRect();
    carried.style.translate = `${event.clientX - left}px ${event.clientY - top}px`;
  };
  drag(start, move, (tile, cancelled) => {
    carried.remove();
    if (!cancelled) drop(tile);
  });
}
