/** Getting things out of, and into, the browser. */

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./notices.js";

/**
 * Copies text and says so. Plain http has no clipboard API, so it falls back to a selection.
 * @param {string} text
 * @param {string} [done]
 */
export async function copyText(text, done = "Copied.") {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (copied || copySelection(text)) return toast(done);
  const field = h("textarea", { readonly: true, rows: 4, "aria-label": "Text to copy" }, text);
  openDialog({ title: "Copy this", body: field });
  field.select();
}

/** @param {string} text */
function copySelection(text) {
  const before = document.activeElement;
  const field = h("textarea", { class: "visually-hidden", readonly: true }, text);
  (document.querySelector("dialog:modal") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (before instanceof HTMLElement) before.focus();
  return copied;
}

/**
 * Saves a value as a JSON file.
 * @param {string} name
 * @param {unknown} value
 */
export function download(name, value) {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(value)}\n`], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * UTF-8, unless a byte-order mark says UTF-16, which Windows PowerShell writes.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding ?? "utf-8").decode(bytes);
}

/**
 * Asks for a JSON file. Resolves to undefined if none is chosen, and rejects with the cause if it is unreadable.
 * @param {number} [mostBytes]
 * @returns {Promise<unknown>}
 */
export async function openJsonFile(mostBytes = 8 * 2 ** 20) {
  const input = h("input", { type: "file", accept: ".json,.jsonl,application/json", hidden: true });
  // Safari may lose the choice made in an input that is not on the page.
  document.body.append(input);
  await new Promise((done) => {
    input.addEventListener("change", done);
    input.addEventListener("cancel", done);
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  if (!file) return undefined;
  if (file.size > mostBytes)
    throw new Error(`${file.name} is too large: the limit is ${mostBytes / 2 ** 20} MB.`);
  try {
    return JSON.parse(decode(new Uint8Array(await file.arrayBuffer())));
  } catch {
    throw new Error(`${file.name} is not JSON, or has been cut short.`);
  }
}
