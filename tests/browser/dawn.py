"""What Till Dawn's browser tests share."""

from itertools import cycle

from playwright.sync_api import expect

from tests.browser.conftest import SIZES
from tests.browser.support import call, settled, start, table

ENDLESS = {"game": "dawn", "mode": "endless", "seed": "lantern"}
TWO_SEEKERS = {
    "creatures": [{"kind": "seeker", "at": "e1"}, {"kind": "seeker", "at": "a5", "pace": "slow"}],
    "bank": {"wall": 2, "pit": 1},
}
EDGE = [f"{column}{row}" for row in (1, 9) for column in "abcdefghi"] + [
    f"{column}{row}" for column in "ai" for row in (2, 3, 7, 8)
]
CROWD = {
    "creatures": [
        {"kind": kind, "at": at, "pace": "fast", "quirk": "breaker"}
        for at, kind in zip(EDGE, cycle(["flanker", "seeker", "mimic"]))
    ],
    "pieces": [{"kind": "lantern", "at": at} for at in ("e3", "d4", "f4", "c5", "g5", "d6", "f6", "e7")],
}


def practise(page, puzzle):
    return start(page, {"game": "dawn", "mode": "practice", "puzzle": puzzle})


def tile(page, at):
    return page.locator(f"[data-tile={at}]")


def centre(page, at):
    box = tile(page, at).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def button(page, name):
    return page.get_by_role("button", name=name)


def press(page, name):
    settled(page)
    button(page, name).click()
    settled(page)


def pick(page, at):
    settled(page)
    tile(page, at).click()
    settled(page)


def placed(page):
    """The pieces drawn in the yard, by tile."""
    pieces = page.locator(".piece:not(.leaving)")
    return dict(pieces.evaluate_all("all => all.map(({dataset}) => [dataset.at, dataset.kind])"))


def bank_count(page, name):
    return int(page.get_by_role("radio", name=name).locator(".count").inner_text())


def act(page, action):
    """Make a move from outside the page, as a second tab would."""
    now = table(page)
    body = {"version": now["version"], "action": action}
    return call(page, "POST", f"/api/tables/{now['id']}/actions", body)


def hint_until_it_holds(page):
    while "holds" not in page.locator(".note").inner_text():
        press(page, "Hint")


def fall(page):
    """Hold night after night with nothing placed. Returns the finished table."""
    while True:
        press(page, "Hold the night")
        press(page, "Hold anyway")
        page.wait_for_selector(".verdict h3")
        if (now := table(page))["result"]:
            return now
        press(page, "On to night")


CUT_OFF = """parts => parts.flatMap(([name, part]) => {
    const {left, top, right, bottom} = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]];
    const seen = edges.every(point => part.contains(document.elementFromPoint(...point)));
    const whole = part.scrollHeight <= part.clientHeight + 2 && part.scrollWidth <= part.clientWidth + 2;
    return seen && whole ? [] : [name];
})"""


def assert_on_screen(page, *parts):
    """Each part, a selector or a locator, is whole, in the window, and under nothing else."""
    locators = [page.locator(part) if isinstance(part, str) else part for part in parts]
    named = [[str(part), found.element_handle()] for part, found in zip(parts, locators, strict=True)]
    cut_off = page.evaluate(CUT_OFF, named)
    assert not cut_off, (cut_off, page.viewport_size)


def at_every_size(page):
    """Resizes the window to each size that the game must fit, and gives its name."""
    for name, device in SIZES.items():
        page.set_viewport_size(device["viewport"])
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        yield name


def hold_by_hints(page):
    """Hold tonight from outside the page. Returns the table."""
    while act(page, {"type": "hint"})["events"][-1]["outcome"] != "holds":
        pass
    return act(page, {"type": "hold"})


def copied(page):
    expect(page.locator("#toast")).to_contain_text("copied")
    return page.evaluate("navigator.clipboard.readText()")
