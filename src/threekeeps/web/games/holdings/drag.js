/** Dragging a soldier to a cell, which stands for a press on each. */

/** @import {Controls} from "./controls.js" */

/** How far a pointer must go, in cells, before it is a drag and not an unsteady tap. */
const TRAVEL = 0.75;

/** A finger's events all go to the cell that it first touched, so the cell is found by place. */
function cellUnder(/** @type {PointerEvent} */ { clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  return (element instanceof HTMLElement && element.dataset.cell) || null;
}

/** @param {Controls} controls @param {(cell: string | null) => void} point */
export function listenForDrags(controls, point) {
  const { turn, board, screen } = controls;
  /** @type {{from: string, down: PointerEvent, far: boolean} | null} */
  let drag = null;
  board.grid.addEventListener("pointerdown", (down) => {
    const from = cellUnder(down);
    drag =
      from && down.isPrimary && down.button === 0 && turn.commands(from) ? { from, down, far: false } : null;
  });
  board.grid.addEventListener("pointermove", (event) => {
    if (!drag || !event.buttons) return;
    const distance = Math.hypot(event.clientX - drag.down.clientX, event.clientY - drag.down.clientY);
    if (!drag.far && distance > TRAVEL * board.boxes([drag.from])[0].width) {
      drag.far = true;
      controls.pickSoldier(drag.from);
    }
    if (drag.far) point(cellUnder(event));
  });
  addEventListener("pointercancel", () => {
    drag = null;
  });
  addEventListener("pointerup", (event) => {
    const to = drag?.far && turn.soldier === drag.from ? cellUnder(event) : null;
    drag = null;
    if (!to || to === turn.soldier || !turn.ordersAt(to).length) return;
    screen.focus(to);
    controls.press(to);
  });
}
