"""Playing Two Holdings on the screen, as a person would."""

from dataclasses import replace
from unittest.mock import patch

from tests.browser.support import my_turn, press, start, tap
from threekeeps.games import holdings
from threekeeps.games.holdings.rules.editions import FIRST
from threekeeps.games.holdings.view.diagram import read

MATCH = {"game": "holdings", "seats": ["me", "bot:easy"]}

OPEN_FIELD = """
    .  .   .  .  .  .  .  .   .
    .  .   .  .  .  .  .  .   .
    .  Kc  K  .  .  .  .  kc  k
    .  K   K  .  .  .  .  k   k
    .  .   .  .  .  .  .  .   .
"""

# Their northern limb hangs on the pair at f2 and f3, and one of our Rams stands on it.
NECK = """
    .   .  .   c:R  cw:b  c  .  .   .
    .   .  .   .    .     n  .  .   .
    Kc  K  Ao  A:C  A     n  a  kc  k
    K   K  Bo  B:B  B:c   .  a  k   k
    .   .  .   .    .     .  .  .   .
"""

# A whole field. Their northern limb hangs on the pair at j5 and j6, and lasting fog hides the limb.
CAMPAIGN = """
    .   .   .  .   .    .    .   .     .    .     .    .  .   .   .    .
    .   .   .  .   .    f    fo  .     .    .     .    .  .   .   .    .
    .   .   .  .   .    f:r  f   ew    e    e     .    .  .   .   .    .
    .   Gb  G  Go  .    .    .   .     .    eo    .    .  .   .   .    .
    Kc  K   A  Ao  Bl   B    Co  Co    .    no    .    b  bb  ao  kc   k
    K   K   .  A   A:B  Bo   .   Do:R  D:C  no    c    b  .   ao  k:b  k
    .   .   .  .   .    .    .   .     Do   .     co   .  .   .   .    .
    .   .   .  .   .    .    .   E     Ew   Eo:B  d:c  d  do  .   .    .
    .   .   .  .   .    .    .   .     .    .     .    d  .   .   .    .
    .   .   .  .   .    .    .   .     .    .     .    .  .   .   .    .
"""


def start_on(page, diagram, seats=("me", "bot:easy"), edition=FIRST, **state):
    """Open a table whose game begins from a diagram."""
    editions = tuple(
        replace(rules, start=lambda *_: read(diagram, edition=edition, **state))
        for rules in holdings.GAME.editions
    )
    with patch.object(holdings, "GAME", replace(holdings.GAME, editions=editions)):
        return start(page, {"game": "holdings", "seats": list(seats), "edition": edition.number})


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def control(page, key):
    return page.locator(f'.holdings button[data-key="{key}"]')


def make(page, action, touch=False):
    """Make one action with a mouse or a finger, and return the table once it is ours again."""
    push = tap if touch else press
    kind = action["type"]
    if kind in ("lay", "build", "muster") and page.locator(".marks .picked").count():
        page.keyboard.press("Escape")
    if kind == "lay":
        for _ in range(action["turn"]):
            push(control(page, "rotate"))
        push(cell(page, action["at"]))
        if touch:
            push(control(page, "lay"))
    elif kind == "pick":
        push(control(page, f"tile-{action['tile']}"))
    elif kind == "build":
        while not control(page, action["kind"]).count():  # The first press may pick a soldier there.
            push(cell(page, action["at"]))
        push(control(page, action["kind"]))
    elif kind == "muster":
        push(cell(page, action["at"]))
    elif kind == "end":
        push(control(page, "end"))
        if page.locator("dialog[open]:not(.ending)").count():
            push(page.locator("dialog[open] .primary"))
            page.wait_for_selector("dialog:not(.ending)", state="detached")
    else:
        if cell(page, action["from"]).get_attribute("aria-selected") != "true":
            push(cell(page, action["from"]))
        push(cell(page, action["to"]))
        if page.locator(".choice").count():
            push(control(page, "walk" if kind == "move" else kind))
    return my_turn(page)


def suggest(page, action, version):
    """Press Suggest, and have it answer with this action."""
    answer = {"action": action, "version": version}
    page.route("**/suggest", lambda route: route.fulfill(json=answer), times=1)
    (tap if page.evaluate("navigator.maxTouchPoints") else press)(page.get_by_role("button", name="Suggest"))


def covered(page):
    """The cells whose middles are under the ghost of the tile in hand."""
    return set(
        page.evaluate("""() => {
          const face = document.querySelector(".ghost .face");
          const toDrawing = face.getScreenCTM().inverse();
          return [...document.querySelectorAll("[data-cell]")].filter((cell) => {
            const { x, y, width, height } = cell.getBoundingClientRect();
            return face.isPointInFill(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toDrawing));
          }).map((cell) => cell.dataset.cell);
        }""")
    )


def hidden(page):
    """The parts of the screen that are off it, under something else, or too small for their words."""
    return page.evaluate("""() => {
      const parts = document.querySelectorAll(".stage :is(.cells, button, .prompt, .side .count, .round)");
      return [...parts].filter((part) => part.checkVisibility()).filter((part) => {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        const clear = part.contains(onTop) || (part.matches(".cells") && onTop?.closest(".choices"));
        const spills = part.scrollHeight > part.clientHeight + 4 || part.scrollWidth > part.clientWidth + 4;
        return !inside || !clear || spills;
      }).map((part) => `${part.className}: ${part.textContent}`);
    }""")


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
