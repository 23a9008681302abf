"""What browser tests share."""

import time
from pathlib import Path

import pytest

import threekeeps
from threekeeps.games import game_type

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# The page is not busy in two gaps: a dialog's answer is acted on a frame after it closes, when the dialog is
# also removed, and a cover that was lifted stays on until the seat's view has been fetched.
SETTLED = (
    "body[data-ready]:not([data-busy])"
    ":not(:has(dialog:not([open])))"
    ":not(:has(.stage.covered):not(:has(dialog)))"
)
USUAL_SEED = "browser"


class Seeds:
    """The server's source of seeds: a test names the next one, so that its game repeats."""

    next = USUAL_SEED

    def __call__(self):
        return self.next


SEEDS = Seeds()


def call(page, method, path, body=None):
    """Use the HTTP interface as the page's own player."""
    answer = page.request.fetch(path, method=method, data=body, headers={"Origin": page.context.origin})
    assert answer.ok, answer.text()
    return answer.json() if answer.body() else None


def visit(page, path):
    page.goto(path)
    settled(page)


def make_table(page, body, seed=USUAL_SEED, name="Ada"):
    """Returns the table's id. It is of edition 1 unless the body names another."""
    if call(page, "GET", "/api/me")["name"] is None:
        call(page, "POST", "/api/players", {"name": name})
    SEEDS.next = seed
    return call(page, "POST", "/api/tables", body)["id"]


def start(page, body, seed=USUAL_SEED, name="Ada"):
    """Make a table and open it. Returns its id."""
    table_id = make_table(page, body, seed, name)
    visit(page, f"/t/{table_id}")
    return table_id


def table_id(page):
    return page.url.split("?")[0].rsplit("/", 1)[1]


def table(page):
    """The open table, as the server has it now."""
    return call(page, "GET", f"/api/tables/{table_id(page)}?previews=true")


def settled(page):
    """Wait until the page is drawn, and nothing is in flight or being played."""
    page.wait_for_selector(SETTLED, state="attached")


def press(target):
    """Click a locator once the page will take it, and wait for all that follows."""
    settled(target.page)
    target.click()
    settled(target.page)


def tap(target):
    settled(target.page)
    target.tap()
    # The tap's click may still be on its way. Input is handled in order, and this event changes nothing.
    target.page.keyboard.up("Shift")
    settled(target.page)


def keys(page, *names):
    for name in names:
        settled(page)
        page.keyboard.press(name)
    settled(page)


def double_press(target, device="touch"):
    """Press twice in one spot by "touch", "mouse" or "keys". The page needs `double_presses=True`.

    The events carry their own times, so a busy machine cannot turn them into two single presses.
    """
    page = target.page
    settled(page)
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    if device == "keys":
        target.focus()
    session = page.context.new_cdp_session(page)
    began = time.time()
    for n, (method, event) in enumerate(2 * input_events(device, point)):
        session.send(method, {**event, "timestamp": began + n / 100})
    settled(page)


def input_events(device, point):
    """Chromium's messages for one press and its release."""
    if device == "touch":
        halves = [{"type": "touchStart", "touchPoints": [point]}, {"type": "touchEnd", "touchPoints": []}]
        return [("Input.dispatchTouchEvent", half) for half in halves]
    if device == "mouse":
        button = {**point, "button": "left", "clickCount": 1}
        return [
            ("Input.dispatchMouseEvent", {**button, "type": half})
            for half in ("mousePressed", "mouseReleased")
        ]
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
    halves = [{"type": "keyDown", "text": "\r"}, {"type": "keyUp"}]
    return [("Input.dispatchKeyEvent", {**enter, **half}) for half in halves]


def my_turn(page):
    """Wait until the bots have moved and the screen shows it, or the game is over. Returns the table."""
    while True:
        settled(page)
        # The screen is read first: read second, it could be ahead of the table, with nothing more to come.
        shown = page.locator("body").get_attribute("data-version")
        now = table(page)
        waiting = now["result"] is None and now["to_act"] not in now["you"]
        if not waiting and shown == str(now["version"]):
            settled(page)
            return now
        page.wait_for_selector(f"body:not([data-version='{shown}'])", state="attached")


def move_elsewhere(page):
    """Make one sensible move from outside the page, as another tab would."""
    now = table(page)
    action = threekeeps.bot(now["game"], "easy", seed=1).choose(now["view"], now["legal_actions"])
    body = {"version": now["version"], "action": action}
    return call(page, "POST", f"/api/tables/{now['id']}/actions", body)


def finish_turn(page):
    seat = table(page)["to_act"]
    while move_elsewhere(page)["to_act"] == seat:
        pass


def sit_down(page, path, name):
    visit(page, path)
    page.get_by_label("Your name").fill(name)
    with page.expect_navigation():
        page.get_by_role("button", name="Sit down").click()
    settled(page)


def dismiss_toast(page):
    """A toast covers the bar, and a click there would wait seconds for it to go."""
    page.locator("#toast").evaluate("(toast) => toast.togglePopover(false)")


def from_menu(page, item):
    dismiss_toast(page)
    page.get_by_role("button", name="Menu", exact=True).click()
    page.locator("#menu").get_by_role("button", name=item).click()


def newest_table(game, rival="bot:easy"):
    """The body that starts a match, or else Endless, in the newest edition."""
    rules = game_type(game).newest
    kind = {"seats": ["me", rival]} if max(rules.players) > 1 else {"mode": "endless"}
    return {"game": game, "edition": rules.edition, **kind}


def expect_failed_requests(page):
    """The test has made requests fail on purpose. Other faults still count."""
    page.faults[:] = [
        fault
        for fault in page.faults
        if "ERR_NAME_NOT_RESOLVED" in fault or not fault.startswith(("Failed to load resource", "WebSocket"))
    ]


def axe(page):
    """Fail on anything serious that axe-core finds on the page as it stands."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed: it needs Node.js and `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    serious = [
        (rule["id"], node["html"][:160], node["failureSummary"])
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]
    assert serious == [], serious


def look_again(page):
    """Come back to the tab, which makes a page that keeps itself fresh do so now."""
    settled(page)
    # Unlike `evaluate`, this is tried again if the page has just begun to reload by itself.
    page.locator("body").dispatch_event("visibilitychange")


def stop_the_clock(page):
    """Timers then run only through `page.clock`. Call it before the table is opened.

    Pausing jumps ahead, which an open table would take for a long silence and a lost line.
    """
    page.clock.pause_at(time.time() + 3600)
