"""What King's Keep's browser tests share. They take their figures from the catalogue."""

from functools import partial
from importlib import import_module
from unittest.mock import patch

from tests.browser.conftest import SIZES
from tests.browser.support import my_turn, press, settled, start, tap
from threekeeps.games import rules_of

SET_UP = import_module("threekeeps.games.kingskeep.prepare")
ALWAYS = (".fortress", ".ledger .crown", ".plaque")
GIANTS = ["giant"] * 5
SINGLE = "single_mercenary"


def catalogue(edition=2):
    return rules_of("kingskeep", edition).catalogue()


def sit(page, seats=("me", "bot:easy"), edition=2, **facts):
    """Open a table whose first position is a prepared one. Returns its id."""
    with patch.object(SET_UP, "prepare", partial(SET_UP.prepare, **facts)):
        return start(page, {"game": "kingskeep", "edition": edition, "seats": list(seats)})


def key_of(action):
    return f"{action['type']} {action.get('slot', action.get('at', action.get('card', '')))}".strip()


def control(page, key):
    return page.locator(f'[data-action="{key}"]:visible').last


def space(page, name):
    return page.locator(f'[data-space="{name}"]')


def confirm(page):
    return page.locator(".prompt .sure").last


def choose(page, *keys):
    """Make moves with the mouse. Returns the table when it is next the page's turn."""
    for key in keys:
        press(control(page, key))
        now = my_turn(page)
    return now


def choose_by_touch(page, *keys):
    for key in keys:
        tap(control(page, key))
        tap(confirm(page))
        now = my_turn(page)
    return now


def hurry(page, times=20):
    """Run the page's animations, which must be switched on, that much faster."""
    # The line's own long timers keep their length.
    page.add_init_script(
        f"const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms < 5000 ? ms / {times} : ms)"
    )
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": times})


MISFITS = """(needed) => {
  const faults = [];
  const stage = document.querySelector("dialog:modal .dialog-body") ?? document.querySelector(".stage");
  const room = stage.getBoundingClientRect();
  const within = (box, frame) => box.left > frame.left - 1 && box.right < frame.right + 1
    && box.top > frame.top - 1 && box.bottom < frame.bottom + 1;
  if (stage.scrollHeight > stage.clientHeight || stage.scrollWidth > stage.clientWidth)
    faults.push("it scrolls");
  for (const selector of needed) {
    const found = [...stage.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    if (found.length === 0) faults.push(`${selector} is hidden`);
    if (!found.every((each) => within(each.getBoundingClientRect(), room)))
      faults.push(`${selector} is cut off`);
  }
  if (stage.querySelector(".camera")?.offsetWidth < 125) faults.push("the fortress is tiny");
  const prose = ".words, .ledger, .say :is(h2, p), .step, .choice, .deed, .name, .court li";
  for (const block of stage.querySelectorAll(prose)) {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode, parent = text.parentElement;
      if (parent.closest(".visually-hidden, .window, .king, .confirming h2")) continue;
      for (const word of text.data.matchAll(/[A-Za-z]{2,}/g)) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        const boxes = [...range.getClientRects()];
        if (boxes.length === 0) continue;
        if (boxes.some((box) => box.top !== boxes[0].top)) faults.push(`"${word}" is broken`);
        if (parseFloat(getComputedStyle(parent).fontSize) < 10.9) faults.push(`"${word}" is too small`);
        const frame = parent.closest(".face, .step, .deed, .ledger, .prompt");
        if (frame && !within(boxes[0], frame.getBoundingClientRect())) faults.push(`"${word}" runs over`);
      }
    }
  }
  return faults;
}"""


def misfits(page, *needed):
    """What is wrong with the layout: scrolling, a needed part out of sight, or a word that cannot be read."""
    settled(page)
    return page.evaluate(MISFITS, needed)


def fits_everywhere(page, *needed):
    for name, device in SIZES.items():
        page.set_viewport_size(device["viewport"])
        assert not (faults := misfits(page, *needed)), f"{name}: {faults}"
