/** The bar over a table: whose turn it is, what just happened, and the table's tools. */

import { showRules } from "../pages/rules.js";
import { fill, h } from "../shell/dom.js";
import { editionName } from "../shell/editions.js";
import { modeName } from "../shell/games.js";
import { icon, iconButton } from "../shell/icons.js";
import { complain } from "../shell/notices.js";
import { link } from "../shell/paths.js";
import { remember, setting } from "../shell/settings.js";
import { muteButton } from "../shell/sound.js";
import { withNames } from "./status.js";

/** @typedef {import("../shell/contract.js").Table} Table */
/** @typedef {[icon: import("../shell/icons.js").IconName, label: string, run: () => unknown]} MenuItem */

/**
 * A button whose word is dropped on a narrow screen.
 * @param {import("../shell/icons.js").IconName} name
 * @param {string} label
 * @param {string} title
 * @param {() => unknown} onclick
 */
export function tool(name, label, title, onclick) {
  const props = { class: "button quiet tool", "aria-label": label, title, onclick };
  return h("button", props, icon(name), h("span", null, label));
}

export class Bar {
  #status = h("strong", { id: "status" });
  #latest = h("span", { class: "latest" });

  /**
   * @param {import("../shell/contract.js").Game} game
   * @param {Table} table
   * @param {Node[]} tools
   * @param {() => MenuItem[]} menuItems
   */
  constructor(game, table, tools, menuItems) {
    const rules = () => showRules(game).catch(complain);
    const quick = () => setting("quick", false);
    const menu = h("div", { class: "menu panel", popover: "auto", id: "menu" });
    const item = (/** @type {MenuItem} */ [name, label, run]) => {
      const onclick = async () => {
        menu.hidePopover();
        await Promise.resolve(run()).catch(complain);
      };
      return h("button", { class: "button quiet", onclick }, icon(name), label);
    };
    const opener = iconButton("menu", "Menu", () => {
      const mute = muteButton();
      mute.classList.add("button", "quiet", "narrow-only");
      /** @type {MenuItem[]} */
      const common = [
        ["rules", "Rules", rules],
        [
          "clock",
          quick() ? "Play moves at normal speed" : "Play moves twice as fast",
          () => remember("quick", !quick()),
        ],
      ];
      fill(menu, [...common, ...menuItems()].map(item), mute);
    });
    opener.popoverTargetElement = menu;
    const mute = muteButton();
    mute.classList.add("wide-only");
    const older = game.editions.some(({ edition }) => edition > game.edition);
    const subtitle = [modeName(game, table), older && editionName(game.edition)];
    this.element = h(
      "header",
      { class: "bar" },
      h(
        "a",
        { class: "icon-button home", href: link("/"), "aria-label": "Home", title: "Home" },
        icon("keeps"),
      ),
      h("h1", null, game.title, h("small", null, subtitle.filter(Boolean).join(" · "))),
      h("p", { class: "turn" }, this.#status, this.#latest),
      tools,
      iconButton("rules", "Rules", rules, { class: "wide-only" }),
      mute,
      opener,
      menu,
    );
  }

  /**
   * @param {string} text
   * @param {"yours" | "theirs" | "waiting" | "trouble"} tone
   */
  status(text, tone) {
    this.#status.textContent = text;
    this.#status.dataset.tone = tone;
  }

  /** @param {Element} clock */
  addClock(clock) {
    this.#status.after(clock);
  }

  /** @param {Table} table */
  tell(table) {
    const last = table.events.findLast((event) => event.text);
    if (last) this.note(withNames(last.text, table));
  }

  /** @param {string} text Stands beside the status, if it is not empty. */
  note(text) {
    if (text) this.#latest.textContent = text;
  }

  forget() {
    this.#latest.textContent = "";
  }
}
