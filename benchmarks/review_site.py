"""How long a review takes on the static site, in Chromium: python -m benchmarks.review_site

It reviews one game between ``hard`` bots of each kind, and times it by the wall clock.
"""

import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import threekeeps
from benchmarks.review_planting import BLUNDERS, by, play_turn
from benchmarks.site_start import browser_on
from tests.browser.site import call, hosting
from tests.browser.support import visit
from threekeeps.core.chance import Chance


def finished(name):
    game, chance = threekeeps.new(name, "site", edition=2), Chance("site")
    while not game.result:
        play_turn(game, by("hard", game, chance))
    return game.record()


def main():
    records = {name: finished(name) for name in BLUNDERS}
    with (
        tempfile.TemporaryDirectory() as scratch,
        hosting(Path(scratch)) as host,
        sync_playwright() as playwright,
        browser_on(playwright, Path(scratch, "profile")) as page,
    ):
        visit(page, host.home)
        page.wait_for_selector("#works-offline")
        call(page, "POST", "/api/players", {"name": "Ada"})
        for name, record in records.items():
            table = call(page, "POST", "/api/records", record)["id"]
            began = time.perf_counter()
            page.goto(f"{host.home}?page=replay/{table}&review")
            page.wait_for_selector(".graph polyline", state="attached")
            graph = time.perf_counter() - began
            page.wait_for_selector(".review .signs")
            print(f"{name}: the graph in {graph:.1f} s, and all in {time.perf_counter() - began:.0f} s")


if __name__ == "__main__":
    main()
