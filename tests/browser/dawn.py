"""What Till Dawn's browser tests share."""

from tests.browser.support import call, settled, start, table

ENDLESS = {"game": "dawn", "mode": "endless", "seed": "lantern"}
TWO_SEEKERS = {
    "creatures": [{"kind": "seeker", "at": "e1"}, {"kind": "seeker", "at": "a5", "pace": "slow"}],
    "bank": {"wall": 2, "pit": 1},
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
    button(page, name).click()
    settled(page)


def pick(page, at):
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
