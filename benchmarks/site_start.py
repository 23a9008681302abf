"""The static site's size and times in Chromium: python -m benchmarks.site_start [VISITS]

The site is served from this machine, so no time includes a download. Each later visit starts the browser
afresh on the same profile. The times are by the wall clock: run it on an idle machine.
"""

import gzip
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.conftest import NO_DOUBLE_PRESSES, QUIET, find_chromium
from tests.browser.site import call, hosting
from tests.browser.support import settled, visit
from threekeeps.games import GAMES, game_type

WATCH_FOR_STALLS = """() => {
    window.longest = 0;
    let last = performance.now();
    setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }, 10);
}"""

seconds = defaultdict(list)


@contextmanager
def timed(name):
    began = time.perf_counter()
    yield
    seconds[name].append(time.perf_counter() - began)


@contextmanager
def browser_on(playwright, profile):
    path = find_chromium(playwright)
    context = playwright.chromium.launch_persistent_context(profile, executable_path=path, args=QUIET)
    context.set_default_timeout(240_000)
    context.add_init_script(NO_DOUBLE_PRESSES)
    yield context.pages[0]
    context.close()


def print_sizes(folder):
    sizes = defaultdict(lambda: [0, 0])
    for file in filter(Path.is_file, folder.rglob("*")):
        data = file.read_bytes()
        for part in "All", "Pyodide" if file.parent.name.startswith("pyodide") else "Three Keeps":
            sizes[part][0] += len(data)
            sizes[part][1] += len(gzip.compress(data, 6))
    for part, (plain, packed) in sizes.items():
        print(f"{part}: {plain / 1e6:.1f} MB, or {packed / 1e6:.1f} MB with gzip")


def first_visit(page, home):
    """Gives the address of a table of each game."""
    with timed("First visit: ready to start a game"):
        with timed("First visit: the home page"):
            visit(page, home)
        call(page, "POST", "/api/players", {"name": "Ada"})
    page.wait_for_selector("#works-offline")
    addresses = {}
    for game in GAMES:
        kind = game_type(game)
        seats = ["me"] if kind.modes else ["me", "bot:normal"]
        table = call(
            page, "POST", "/api/tables", {"game": game, "edition": kind.newest.edition, "seats": seats}
        )
        addresses[game] = f"{home}?page=t/{table['id']}"
    return addresses


def start_from_home(page, home):
    with timed("Later visit: the home page"):
        visit(page, home)
    page.get_by_role("button", name="Endless any time").click()
    page.wait_for_timeout(2000)  # A person reads the dialog.
    with timed("Later visit: from Start to a playable Endless"):
        with page.expect_navigation():
            page.get_by_role("button", name="Start", exact=True).click()
        settled(page)
    page.wait_for_timeout(3000)
    at = f"/api/tables/{page.url.rsplit('/', 1)[1]}"
    for _ in range(6):
        table = call(page, "GET", at)
        move = {"version": table["version"], "action": table["legal_actions"][0]}
        if move["action"]["type"] in ("place", "take_back"):
            with timed("A piece, stored and answered"):
                call(page, "POST", f"{at}/actions?previews=true", move)


def watch_a_bot(page, home, game):
    """The page does nothing else meanwhile, so a stall could only be the bot's."""
    rules = game_type(game).newest
    level = list(rules.bots)[-1]
    visit(page, f"{home}?page=rules/{game}")
    body = {"game": game, "edition": rules.edition, "seats": [f"bot:{level}"] * rules.players[-1]}
    at = f"/api/tables/{call(page, 'POST', '/api/tables', body)['id']}"
    page.evaluate(WATCH_FOR_STALLS)
    for _ in range(12):
        page.wait_for_timeout(500)
        with timed(f"A request while {level} bots think"):
            assert call(page, "GET", at)["result"] is None
    seconds[f"The page's longest stall in 6 s of {level} bots"].append(page.evaluate("longest") / 1000)
    call(page, "POST", f"{at}/stop", {})


def main(visits=5):
    with (
        tempfile.TemporaryDirectory() as scratch,
        hosting(Path(scratch)) as host,
        sync_playwright() as playwright,
    ):
        print_sizes(host.folder)
        profile = Path(scratch, "profile")
        with browser_on(playwright, profile) as page:
            addresses = first_visit(page, host.home)
        for _ in range(visits):
            for game, address in addresses.items():
                with (
                    browser_on(playwright, profile) as page,
                    timed(f"Later visit: a game of {game} is playable"),
                ):
                    visit(page, address)
            with browser_on(playwright, profile) as page:
                start_from_home(page, host.home)
        with browser_on(playwright, profile) as page:
            for game in GAMES:
                if not game_type(game).modes:
                    watch_a_bot(page, host.home, game)
    for name, times in seconds.items():
        print(f"{name}: median {median(times):.2f} s, longest {max(times):.2f} s, of {len(times)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
