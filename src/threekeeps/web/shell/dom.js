/** Building elements. Text only ever becomes text nodes, so a name can never become markup. */

import { asset } from "./paths.js";

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {Child | (Child | (Child | Child[])[])[]} Children
 * @typedef {Record<string, any>} Props
 */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props | null | undefined} props
 * @param {Children[]} children
 * @returns {E}
 */
function build(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2).toLowerCase(), value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (name === "style") {
      // The content security policy forbids style attributes, but not this.
      for (const [key, item] of Object.entries(value)) element.style.setProperty(key, String(item));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  fill(element, children.flat(3));
  return element;
}

/**
 * Replaces an element's children, leaving out false, null and undefined.
 * @param {Element} element
 * @param {...Children} children
 */
export function fill(element, ...children) {
  const kept = children.flat(3).filter((child) => child !== false && child !== null && child !== undefined);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Like `fill`, but a child that looks the same stays, with its old listeners. Replacing a button between a
 * mouse's press and its release would lose the click.
 * @param {Element} element
 * @param {Element[]} children
 */
export function refill(element, children) {
  const old = [...element.children];
  if (old.length !== children.length) return fill(element, children);
  for (const [n, child] of children.entries()) if (!child.isEqualNode(old[n])) old[n].replaceWith(child);
}

/**
 * An HTML element: `h("button", {class: ["button", main && "primary"], style: {"--n": 2}, onclick}, "Hold")`.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props | null} [props]
 * @param {...Children} children
 */
export function h(tag, props, ...children) {
  return build(document.createElement(tag), props, children);
}

/**
 * An SVG element, made like `h`.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Props | null} [props]
 * @param {...Children} children
 */
export function s(tag, props, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Redraws, then gives focus back to the element with the same `data-key`, or else to `fallback`.
 * @param {Element} root
 * @param {() => void} redraw
 * @param {string} [fallback] A selector.
 */
export function keepFocus(root, redraw, fallback) {
  const before = document.activeElement;
  const inside = before !== null && root.contains(before);
  redraw();
  if (!inside || document.activeElement === before) return;
  const key = before.getAttribute("data-key");
  for (const selector of [key && `[data-key="${CSS.escape(key)}"]`, fallback]) {
    const heir = selector ? root.querySelector(selector) : null;
    if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
    if (heir && document.activeElement === heir) return;
  }
}

/**
 * Loads a style sheet. Waiting for it avoids a flash of unstyled board.
 * @param {string} file Such as "games/dawn/screen.css".
 * @returns {Promise<unknown>}
 */
export function loadStyles(file) {
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href: asset(file), onload: done, onerror: done }));
  });
}

/**
 * "1 night", "3 nights".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
