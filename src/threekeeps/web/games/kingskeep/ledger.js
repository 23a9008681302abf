/** The panel that sets the army against the King. A press explains every term. */

import { h } from "../../shell/dom.js";
import { lookButton } from "./buttons.js";
import { kingWords } from "./cards.js";
import { lookAtThrone } from "./dialogs.js";
import { drawSum, sumsOf, sumWords, verdictOf } from "./sums.js";

/** @import {Scene} from "./scene.js" */

/** @param {Scene} scene */
export function ledger(scene) {
  const { host, view } = scene;
  const sums = sumsOf(scene);
  const verdict = verdictOf(scene);
  const power = sums.length === 1 && view.throne.king && host.catalogue.kings[view.throne.king].text;
  return lookButton(
    "ledger",
    {
      words: [...sums.map(sumWords), verdict && `${verdict.text}.`].filter(Boolean).join(" "),
      title: view.throne.king && kingWords(host.catalogue, view.throne.king),
      onclick: () => lookAtThrone(scene),
    },
    sums.map(drawSum),
    power && h("span", { class: "power" }, power),
    verdict && h("span", { class: ["verdict", verdict.mood] }, verdict.text),
  );
}
