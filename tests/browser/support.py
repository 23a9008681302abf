"""What browser tests share."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


class Seeds:
    """The server's source of seeds: a test names the next one, so that its game repeats."""

    next = "browser"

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


def start(page, body, seed="browser", name="Ada"):
    """Make a table and open it. Returns its id."""
    if call(page, "GET", "/api/me")["name"] is None:
        call(page, "POST", "/api/players", {"name": name})
    SEEDS.next = seed
    table_id = call(page, "POST", "/api/tables", body)["id"]
    visit(page, f"/t/{table_id}")
    return table_id


def table_id(page):
    return page.url.split("?")[0].rsplit("/", 1)[1]


def table(page):
    """The open table, as the server has it now."""
    return call(page, "GET", f"/api/tables/{table_id(page)}?previews=true")


def settled(page):
    """Wait until the page is drawn, and nothing is in flight or being played."""
    page.wait_for_selector("body[data-ready]:not([data-busy])", state="attached")


def my_turn(page):
    """Wait until the bots have moved and the screen shows it, or the game is over. Returns the table."""
    while True:
        settled(page)
        now = table(page)
        waiting = now["result"] is None and now["to_act"] not in now["you"]
        shown = page.locator("body").get_attribute("data-version")
        if not waiting and shown == str(now["version"]):
            settled(page)
            return now
        page.wait_for_selector(f"body:not([data-version='{shown}'])", state="attached")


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
