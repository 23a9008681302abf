/** The shell's line icons, on a 24-unit grid. */

import { h, s } from "./dom.js";

const SPEAKER = "M4 9.5v5h3.5l5 4v-13l-5 4z";

const PATHS = {
  keeps: "M2 21V10h2.5v2h2v-2H8V3h2.3v2h3.4V3H16v7h1.5v2h2v-2H22v11h-8v-3a2 2 0 0 0-4 0v3zM12 9v2.5",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  suggest: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  skip: "m4 6 7 6-7 6zM13 6l7 6-7 6z",
  log: "M8 6h12M8 12h12M8 18h8M4 6h.01M4 12h.01M4 18h.01",
  rules: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13",
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5M18.5 7a7.5 7.5 0 0 1 0 10`,
  muted: `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`,
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18 14.5a6 6 0 0 1 3.5 5.5",
  person: "M12 11a3.8 3.8 0 1 0 0-7.6A3.8 3.8 0 0 0 12 11zM5 20.5a7 6.5 0 0 1 14 0",
  flag: "M6 21V4h12l-3 4 3 4H6",
  play: "m8 5 11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1",
  chart: "M4 4v16h16M8 16v-4m4.5 4V7m4.5 9v-6",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  bell: "M4 17c1.5-1.5 2-3.5 2-7a6 6 0 0 1 12 0c0 3.5.5 5.5 2 7zM10 20.5h4",
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11zM6 21h12",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return s(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    s("path", { d: PATHS[name] }),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {import("./dom.js").Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: "button", title: label, "aria-label": label, onclick };
  return h("button", { ...named, ...props, class: ["icon-button", props.class] }, icon(name));
}
