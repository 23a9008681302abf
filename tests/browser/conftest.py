"""A real server and a real Chromium. Every page fails its test on a console error or a foreign request."""

import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import SEEDS, USUAL_SEED
from tests.browser.venue import Venue, serving
from tests.server.support import Clock, running
from tests.store.support import KINDS

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# A name for loopback. Unlike localhost, it lacks all that plain http on a home network lacks.
INSECURE_HOST = "keeps.test"
# A request to any other host fails, and so shows as a console error.
ONLY_LOOPBACK = (
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost"
)
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# What a phone's browser bars leave.
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 600}}
SIDEWAYS = {**PHONE, "viewport": {"width": 667, "height": 330}}
SIZES = {"desktop": DESKTOP, "phone": SMALL_PHONE, "sideways": SIDEWAYS}
NO_DOUBLE_PRESSES = "try { localStorage.setItem('threekeeps.double_press_ms', '0') } catch {}"

expect.set_options(timeout=30_000)


def find_chromium(playwright):
    # The headless shell comes first, as it needs a third less CPU.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if not Path(path).exists():
            pytest.skip("no Chromium on PATH, and none could be installed")
        chromium = playwright.chromium.launch(executable_path=path, args=[*QUIET, ONLY_LOOPBACK])
        yield chromium
        chromium.close()


@pytest.fixture(autouse=True)
def _usual_seed():
    """Otherwise a table made on the screen would get the seed of whichever test ran last."""
    SEEDS.next = USUAL_SEED


@pytest.fixture(scope="module")
def opening_time():
    """Where the server's clock starts, whatever the real date. This day's watch is of edition 1."""
    return "2026-06-10T12:00:00"


@pytest.fixture(scope="module")
def server(tmp_path_factory, opening_time):
    offset = Clock(opening_time).now - time.monotonic()
    database = tmp_path_factory.mktemp("browser") / "keeps.db"
    with running(database, seeds=SEEDS, clock=lambda: time.monotonic() + offset) as address:
        yield address


@pytest.fixture
def new_page(browser, server):
    """Opens a page in a browser of its own, which makes it another player. `page.faults` may be cleared.

    A test presses faster than a person, so its presses are never taken for double ones unless it sets
    `double_presses`. The rest of the input gate is always on.
    """
    contexts, faults = [], []

    def open_page(device=DESKTOP, origin=server, double_presses=False, **options):
        # Requests that pass through a service worker cannot be intercepted.
        usual = {"base_url": origin, "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(**{**usual, **device, **options})
        context.origin = origin
        context.set_default_timeout(60_000)
        contexts.append(context)
        if not double_presses:
            context.add_init_script(NO_DOUBLE_PRESSES)
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        page = context.new_page()
        page.faults = faults
        return page

    yield open_page
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def page(new_page):
    return new_page(DESKTOP)


@pytest.fixture
def phone(new_page):
    return new_page(PHONE)


@pytest.fixture(scope="module", params=KINDS)
def _venue_servers(request, tmp_path_factory):
    with serving(request.param, tmp_path_factory.mktemp("venue")) as servers:
        yield servers


@pytest.fixture
def venue(_venue_servers, new_page):
    """The test runs on SQLite, and again on two servers with PostgreSQL."""
    return Venue(_venue_servers, new_page)
