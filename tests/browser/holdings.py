"""Playing Two Holdings on the screen, as a person would."""

from dataclasses import replace
from unittest.mock import patch

from tests.browser.support import my_turn, start
from threekeeps.core.game_type import GameType
from threekeeps.games import holdings
from threekeeps.games.holdings.diagram import read

MATCH = {"game": "holdings", "seats": ["me", "bot:easy"]}

# Their northern limb hangs on the pair at f2 and f3, and one of our Rams stands on it.
NECK = """
    .   .  .   c:R  cw:b  c  .  .   .
    .   .  .   .    .     n  .  .   .
    Kc  K  Ao  A:C  A     n  a  kc  k
    K   K  Bo  B:B  B:c   .  a  k   k
    .   .  .   .    .     .  .  .   .
"""


def start_on(page, diagram, seats=("me", "bot:easy"), **state):
    """Open a table whose game begins from a diagram."""
    with patch.object(
        holdings, "GAME", GameType((replace(holdings.RULES, start=lambda *_: read(diagram, **state)),))
    ):
        return start(page, {"game": "holdings", "seats": list(seats)})


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def control(page, key):
    return page.locator(f'.holdings button[data-key="{key}"]')


def make(page, action, touch=False):
    """Make one action with a mouse or a finger, and return the table once it is ours again."""

    def press(target):
        (target.tap if touch else target.click)()

    kind = action["type"]
    if kind == "lay":
        if control(page, "tile-new").count() and page.locator(".tray [aria-pressed=true]").count() == 0:
            press(control(page, "tile-new"))
        for _ in range(action["turn"]):
            press(control(page, "rotate"))
        press(cell(page, action["at"]))
        if touch:
            press(control(page, "lay"))
    elif kind == "pick":
        press(control(page, f"tile-{action['tile']}"))
    elif kind == "build":
        if page.locator(".marks .picked").count():
            page.keyboard.press("Escape")
        while not control(
            page, action["kind"]
        ).count():  # The first press may pick a soldier that stands there.
            press(cell(page, action["at"]))
        press(control(page, action["kind"]))
    elif kind == "end":
        press(control(page, "end"))
        if page.locator("dialog[open]:not(.ending)").count():
            press(page.locator("dialog[open] .primary"))
            page.wait_for_selector("dialog:not(.ending)", state="detached")
    else:
        if cell(page, action["from"]).get_attribute("aria-selected") != "true":
            press(cell(page, action["from"]))
        press(cell(page, action["to"]))
        if page.locator(".choice").count():
            press(control(page, "walk" if kind == "move" else kind))
    return my_turn(page)


def focused_cell(page):
    return page.evaluate("document.activeElement.dataset.cell")


def steer(page, goal):
    """Move the focus to a cell with the arrow keys."""
    here = focused_cell(page)
    east, south = ord(goal[0]) - ord(here[0]), int(goal[1:]) - int(here[1:])
    for key, times in (("Right", east), ("Left", -east), ("Down", south), ("Up", -south)):
        for _ in range(times):
            page.keyboard.press(f"Arrow{key}")
    assert focused_cell(page) == goal


def soldiers(table, seat):
    return {soldier["at"]: soldier["kind"] for soldier in table["view"]["holdings"][seat]["soldiers"]}
