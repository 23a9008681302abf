/**
 * The one gate for mouse, touch and keys. It hears every event before the page does, and stops those that the player
 * cannot have meant. contract.js says what a screen can rely on.
 */

import { Presses } from "./presses.js";
import { setting } from "./settings.js";

/** @import {Input, Press} from "./presses.js" */

const presses = new Presses(setting("double_press_ms", 400));
const FIELDS = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select";
const CONTROLS = "button, a, summary, input, [role], .stage, .stage [tabindex]";
/** Keys that are no press in themselves. */
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** @type {Press} The press that the present event is part of. */
let current = presses.begin({ device: "keys", time: -Infinity });
/** @type {Press} The last press that was let through. */
let admitted = current;
/** Whether `current` has yet to make its click. */
let awaitsClick = false;
/** @type {Element | null | undefined} The control that the pointer went down on. */
let pressedControl;
/** @type {Event | undefined} The last key or click that the gate heard. */
let heard;
let timer = 0;

/** @param {Event} event */
const targetOf = ({ target }) => (target instanceof Element ? target : document.body);

/**
 * When it happened, which a busy page may hear of late. After a device has slept, its two clocks may disagree.
 * @param {Event} event
 */
function timeOf({ timeStamp }) {
  const now = performance.now();
  return Math.abs(now - timeStamp) < 3000 ? timeStamp : now;
}

/** @param {KeyboardEvent} event */
const activates = ({ key }) => key === "Enter" || key === " ";

/**
 * Something that is equal for a control and for the same control redrawn.
 * @param {Element | null | undefined} control
 */
const identity = (control) =>
  control?.getAttribute("data-key") ?? control?.getAttribute("aria-label") ?? control ?? undefined;

/** @param {Event} event */
const repeatable = (event) => identity(targetOf(event).closest("[data-repeatable]"));

/** @param {Input} input */
const controlUnder = ({ point }) => point && document.elementFromPoint(...point)?.closest(CONTROLS);

/**
 * @param {PointerEvent} event
 * @returns {Input}
 */
const pointerInput = (event) => ({
  device: event.pointerType === "mouse" ? "mouse" : "touch",
  time: timeOf(event),
  point: event.button === 0 ? [event.clientX, event.clientY] : undefined,
  repeatable: repeatable(event),
});

/**
 * @param {KeyboardEvent} event
 * @returns {Input}
 */
const keyInput = (event) => ({
  device: "keys",
  time: timeOf(event),
  key: activates(event) ? "Enter" : event.code || event.key,
  held: event.repeat,
  repeatable: activates(event) ? repeatable(event) : undefined,
});

/** @param {Event} event */
function allows(event) {
  const target = targetOf(event);
  if (current.stray) return false;
  return !target.closest(".stage") || target.closest("[data-anytime]") !== null || presses.counts(current);
}

/** @param {Event} event */
function stop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** `body[data-busy]` is set for as long as some press might be dropped. */
function showBusy() {
  const wait = presses.calmAt - performance.now();
  document.body.toggleAttribute("data-busy", presses.held || wait > 0);
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(showBusy, wait);
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  current = presses.begin(pointerInput(event));
  awaitsClick = event.button === 0;
  pressedControl = controlUnder(current.input);
  if (allows(event)) admitted = current;
  else event.stopImmediatePropagation();
  showBusy();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const typing = targetOf(event).matches(FIELDS) && (event.key !== "Enter" || event.isComposing);
  if (typing || MODIFIERS.includes(event.key)) return;
  current = presses.begin(keyInput(event));
  awaitsClick = activates(event);
  heard = event;
  if (activates(event) && targetOf(event).closest(CONTROLS) && !allows(event)) stop(event);
  else admitted = current;
  showBusy();
}

/**
 * Whether what the pointer went down on has gone, leaving another control to take the click.
 * @param {MouseEvent} event
 */
function uncovered(event) {
  if (!current.input.point || targetOf(event).closest(FIELDS)) return false;
  const control = controlUnder(current.input);
  return control !== pressedControl && identity(control) !== identity(pressedControl);
}

/** @param {MouseEvent} event */
function click(event) {
  // A handler that clicks another control is still acting for the same press.
  if (heard?.eventPhase) return allows(event) || stop(event);
  heard = event;
  // A screen reader or a script clicks with no press before it.
  if (!awaitsClick || !event.isTrusted) current = presses.begin({ device: "keys", time: performance.now() });
  else if (uncovered(event)) current = { ...current, stray: true };
  awaitsClick = false;
  showBusy();
  if (allows(event)) admitted = current;
  else stop(event);
}

/** @param {Input} input */
function release(input) {
  presses.end(input);
  showBusy();
}

/** @param {KeyboardEvent} event */
function keyUp(event) {
  release(keyInput(event));
  // Space clicks just after this. A key that has made no click by then never will.
  const released = current;
  setTimeout(() => {
    if (current === released && current.input.device === "keys") awaitsClick = false;
  });
}

/** The browser has taken the press for a scroll. */
function cancel() {
  awaitsClick = false;
  presses.forget();
  showBusy();
}

addEventListener("pointerdown", pointerDown, true);
addEventListener("keydown", keyDown, true);
addEventListener("click", click, true);
addEventListener(
  "contextmenu",
  (event) => targetOf(event).closest(".stage") && !allows(event) && stop(event),
  true,
);
addEventListener("pointerup", (event) => release(pointerInput(event)), true);
addEventListener("pointercancel", cancel, true);
addEventListener("keyup", keyUp, true);

export const gate = {
  /** The last press that reached the page. */
  get press() {
    return admitted;
  },

  /** @param {Press} press */
  counts: (press) => presses.counts(press),

  /**
   * Says whether something that keeps moves out is going on.
   * @param {string} reason
   * @param {boolean} on
   */
  hold(reason, on) {
    presses.hold(reason, on, performance.now());
    showBusy();
  },

  /** Another position is on screen: presses that have begun are void. */
  moveOn: () => presses.moveOn(),

  /**
   * Keeps moves out until the player has had time to see what has just appeared, and resolves then.
   * @param {number} length As a multiple of the time that a double press may take.
   */
  settle(length) {
    const ms = length * presses.doubleMs;
    const over = new Promise((done) => setTimeout(done, ms));
    presses.waitUntil(performance.now() + ms);
    showBusy();
    return over;
  },
};

/**
 * The shortcut that a key press stands for: "a" to "z" and "0" to "9" on any keyboard layout, or a key's name, such
 * as "Escape". It is null with Alt, Ctrl or Meta, in a field, under a dialog, and for a key that is being held down.
 * It is also null while the table takes no moves, unless `anytime` is set.
 * @param {KeyboardEvent} event
 * @param {{anytime?: boolean}} [options]
 */
export function shortcutKey(event, { anytime = false } = {}) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return null;
  if (targetOf(event).matches(FIELDS) || document.querySelector("dialog:modal")) return null;
  if (current.early && !anytime) return null;
  // A Latin letter means what is printed on its key. On other layouts, the key's place decides.
  if (/^[a-z0-9]$/i.test(event.key)) return event.key.toLowerCase();
  const foreign = /^[^ -~]$/u.test(event.key);
  const place = (foreign ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/).exec(event.code);
  return place ? place[1].toLowerCase() : event.key;
}
