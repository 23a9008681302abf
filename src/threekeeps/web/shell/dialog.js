/** Modal dialogs. Escape closes them, and focus goes back to where it was. */

import { h } from "./dom.js";
import { gate } from "./gate.js";
import { iconButton } from "./icons.js";

let opened = 0;

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} [value] What the dialog resolves to. Without `onclick`, the button closes it.
 * @property {boolean} [primary]
 * @property {() => unknown} [onclick]
 */

/**
 * Opens a dialog. `closed` resolves to the chosen button's value, or "" if it was dismissed.
 * @param {object} parts
 * @param {string} parts.title
 * @param {import("./dom.js").Children} parts.body
 * @param {Choice[]} [parts.buttons]
 * @param {string} [parts.class]
 * @param {number} [parts.unasked] For one that appears by itself, perhaps under a moving finger: no button takes the
 *   focus, and all are dead for this long, as `gate.settle` counts time.
 * @returns {{element: HTMLDialogElement, close: (value?: string) => void, closed: Promise<string>}}
 */
export function openDialog({ title, body, buttons = [], class: kind, unasked }) {
  const id = `dialog-title-${++opened}`;
  const close = (value = "") => element.close(value);
  const choice = (/** @type {Choice} */ { label, value, primary, onclick }) =>
    h(
      "button",
      {
        class: ["button", primary && "primary"],
        autofocus: !!primary && !unasked,
        onclick: onclick ?? (() => close(value)),
      },
      label,
    );
  /** @type {HTMLDialogElement} */
  const element = h(
    "dialog",
    { class: ["dialog", kind], "aria-labelledby": id },
    h("h2", { id }, title),
    h("div", { class: "dialog-body" }, body),
    buttons.length > 0 && h("div", { class: "dialog-buttons" }, buttons.map(choice)),
    iconButton("close", "Close", () => close(), { class: "dialog-close" }),
  );
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      resolve(element.returnValue);
    });
  });
  document.body.append(element);
  element.showModal();
  if (unasked) holdButtons(element, unasked);
  const scroller = element.querySelector(".dialog-body");
  if (scroller && scroller.scrollHeight > scroller.clientHeight) scroller.setAttribute("tabindex", "0");
  return { element, close, closed };
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {number} length
 */
async function holdButtons(dialog, length) {
  const buttons = [...dialog.querySelectorAll("button")].filter((button) => !button.disabled);
  dialog.tabIndex = -1;
  dialog.focus();
  for (const button of buttons) button.disabled = true;
  await gate.settle(length);
  for (const button of buttons) button.disabled = false;
}

/** @param {import("./contract.js").Question} question */
export async function confirm({ title, text, yes, no = "Cancel" }) {
  const buttons = [{ label: no }, { label: yes, value: "yes", primary: true }];
  return (await openDialog({ title, body: h("p", null, text), buttons }).closed) === "yes";
}

/**
 * Asks for one line of text, and stays open, showing the cause, until `submit` accepts it.
 * @param {{title: string, text: string, label: string, yes: string, no?: string, input?: object}} parts
 * @param {(answer: string) => Promise<unknown>} submit
 * @returns {Promise<boolean>} False if it was dismissed.
 */
export async function ask({ title, text, label, yes, no = "Cancel", input }, submit) {
  const field = h("input", { type: "text", required: true, autofocus: true, autocomplete: "off", ...input });
  const fault = h("p", { class: "fault", role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    try {
      await submit(field.value.trim());
      dialog.close("yes");
    } catch (error) {
      fault.textContent = error instanceof Error ? error.message : String(error);
    }
    form.ariaBusy = "false";
  };
  const form = h("form", { onsubmit }, h("label", { class: "field" }, label, field), fault);
  const buttons = [{ label: no }, { label: yes, primary: true, onclick: () => form.requestSubmit() }];
  const dialog = openDialog({ title, body: [h("p", null, text), form], buttons });
  return (await dialog.closed) === "yes";
}
