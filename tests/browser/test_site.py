"""The static site, on a plain file server. Starting Python is slow, so most tests share one device."""

import base64
import json
import re
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

import threekeeps
from scripts import build_site
from tests.browser import engines
from tests.browser.conftest import DESKTOP, NO_DOUBLE_PRESSES, SMALL_PHONE
from tests.browser.dawn import TWO_SEEKERS, pick, placed, press
from tests.browser.site import assert_installable, call, hosting
from tests.browser.support import SETTLED, axe, expect_failed_requests, from_menu, keys, settled, visit
from tests.browser.test_engines import click, wait_for
from tests.server.support import Visitor, until
from threekeeps.core.review.reviewing import begin_review

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = json.loads((FIXTURES / "browser" / "format-1.json").read_text(encoding="utf-8"))
# Written with none of the client's code, as a released version left it.
WRITE_STORE = """(rows) => new Promise((done) => {
    const opening = indexedDB.open("threekeeps", 1);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("rows");
        for (const [key, text] of Object.entries(rows)) store.put(text, key);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
PUZZLE_CODE = base64.urlsafe_b64encode(json.dumps(TWO_SEEKERS).encode()).decode().rstrip("=")
# Python draws a table's seed and its id from here.
SEED_THE_WORKER = """(state) => {
    crypto.getRandomValues = (bytes) => {
        for (const at of bytes.keys()) bytes[at] = state = (state * 48271) % 2147483647;
        return bytes;
    };
}"""
SLOW = 240_000


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    if not build_site.PYODIDE.is_dir():
        pytest.skip("Pyodide is not installed: it needs Node.js and `npm ci`")
    with hosting(tmp_path_factory.mktemp("site")) as host:
        yield host


@pytest.fixture(scope="module")
def device(browser, host):
    """A browser with a released version's games in it, which has visited the site once."""
    context = browser.new_context(**DESKTOP, reduced_motion="reduce")
    context.set_default_timeout(SLOW)
    context.add_init_script(NO_DOUBLE_PRESSES)
    context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => localStorage.setItem('asked', 'yes')"
    )
    context.faults = []
    context.on(
        "console",
        lambda message: message.type in ("error", "warning") and context.faults.append(message.text),
    )
    context.on("weberror", lambda error: context.faults.append(str(error.error)))
    page = context.new_page()
    page.goto(f"{host.home}dawn/")  # The host’s own listing: any page of the origin will do.
    page.evaluate(WRITE_STORE, STORED["rows"])
    context.faults.clear()
    visit(page, host.home)
    page.wait_for_selector("#works-offline")
    call(page, "GET", "/api/me")
    page.close()
    yield context
    context.close()


@pytest.fixture
def tab(device, host):
    """From here on the host answers nothing."""
    host.reachable = False
    yield device.new_page()
    host.reachable = True
    for page in device.pages:
        page.close()
    faults, device.faults[:] = list(device.faults), []
    assert faults == []


def table_path(page):
    return f"/api/tables/{re.search('page=t/([0-9a-f]+)', page.url)[1]}"


def start_by(page, button):
    with page.expect_navigation():
        button.click()
    settled(page)


def tables_worker(page):
    return next(worker for worker in page.workers if worker.url.endswith("tables-worker.js"))


def answer_when(page, path, wanted):
    deadline = time.monotonic() + SLOW / 1000
    while not wanted(answer := call(page, "GET", path)):
        assert time.monotonic() < deadline, answer
        page.wait_for_timeout(250)
    return answer


def in_the_library(record):
    """The record of the same game, played afresh with every search run here."""
    game = threekeeps.new(
        record["game"], record["seed"], record["players"], edition=record["edition"], **record["options"]
    )
    for action in record["actions"]:
        game.apply(action)
    game.resign(record["resigned"])
    return json.loads(json.dumps(game.record()))


def test_the_home_page_and_the_rules_come_before_the_runtime(new_page, host):
    host.sends_runtime.clear()
    page = new_page(SMALL_PHONE, origin=host.origin)
    visit(page, host.home)
    expect(page.get_by_role("progressbar")).to_be_visible()
    panel, card = (page.locator(part).bounding_box() for part in ("#runtime", "[data-game=dawn]"))
    assert panel["y"] + panel["height"] <= card["y"]
    expect(page.get_by_role("button", name="Play friends")).to_have_count(0)
    expect(page.get_by_text("run a server")).to_be_visible()
    assert_installable(page, host.home)
    axe(page)
    page.get_by_role("button", name="Play a bot").first.click()
    assert "A friend, by link" not in page.get_by_label("Seat 2", exact=True).inner_text()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#runtime")).to_contain_text("Getting the games ready")
    visit(page, f"{host.home}?page=rules/dawn")
    expect(page.get_by_role("heading", name="A night", exact=True)).to_be_visible()
    page.close()
    host.sends_runtime.set()


def test_a_runtime_that_does_not_arrive_is_reported(new_page, host):
    page = new_page(origin=host.origin)
    page.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    visit(page, host.home)
    expect(page.locator("#runtime")).to_contain_text("pyodide.asm.wasm is missing")
    expect_failed_requests(page)


def test_released_games_open_and_go_to_a_server_and_back(tab, host, server):
    visit(tab, f"{host.home}?page=record")
    expect(tab.get_by_text(STORED["name"]).first).to_be_visible()
    for table_id, expected in STORED["tables"].items():
        table = call(tab, "GET", f"/api/tables/{table_id}")
        assert {key: table[key] for key in expected} == expected
    with pytest.raises(Error, match="not in this browser"):
        call(tab, "GET", f"/api/tables/{'0' * 32}")
    ada = Visitor(server, "Ada")
    expect(tab.get_by_role("button", name=re.compile("club|recovery|code", re.IGNORECASE))).to_have_count(0)
    with tab.expect_download() as saved:
        tab.get_by_role("button", name="Download my games").click()
    file = json.loads(saved.value.path().read_bytes())
    assert ada.post("/api/me/import", file)["added"] == len(file["games"]) >= len(STORED["tables"])
    ada.do(ada.start("dawn"), "resign")
    file = ada.get("/api/me/export")
    with tab.expect_file_chooser() as chooser:
        tab.get_by_role("button", name="Import games").click()
    chooser.value.set_files(
        {"name": "games.json", "mimeType": "application/json", "buffer": json.dumps(file).encode()}
    )
    expect(tab.get_by_role("dialog")).to_contain_text("1 game: added", timeout=SLOW)
    assert call(tab, "POST", "/api/me/import", file)["added"] == 0


def test_tomorrows_watch_is_played_offline_and_is_the_librarys(tab, host):
    visit(tab, host.home)
    call(tab, "GET", "/api/me")
    tomorrow = datetime(2031, 3, 4, 0, 1, tzinfo=UTC)
    tables_worker(tab).evaluate("(now) => { Date.now = () => now }", tomorrow.timestamp() * 1000)
    start_by(tab, tab.get_by_role("button", name="Tonight’s watch"))
    press(tab, "Hint")
    pieces = placed(tab)
    assert pieces
    assert tab.evaluate("localStorage.getItem('asked')"), "The browser is asked to keep the data."
    tab.reload()
    settled(tab)
    assert placed(tab) == pieces
    while call(tab, "GET", f"{table_path(tab)}?since=0")["events"][-1]["outcome"] != "holds":
        press(tab, "Hint")
    press(tab, "Hold the night")
    expect(tab.get_by_role("button", name="On to night 2")).to_be_visible()
    call(tab, "POST", f"{table_path(tab)}/resign", {})
    record = call(tab, "GET", f"{table_path(tab)}/record")
    assert record["options"]["date"] == "2031-03-04"
    assert record == in_the_library(record)


@pytest.mark.parametrize(("game", "seed"), [("kingskeep", 1), ("holdings", 2)])
def test_a_match_against_a_bot_is_played_offline_and_is_the_librarys(tab, host, game, seed):
    visit(tab, host.home)
    call(tab, "GET", "/api/me")
    tables_worker(tab).evaluate(SEED_THE_WORKER, seed)
    tab.locator(f"[data-game={game}]").get_by_role("button", name="Play a bot").click()
    tab.get_by_label("Seat 2", exact=True).select_option("bot:normal")
    start_by(tab, tab.get_by_role("button", name="Start", exact=True))
    at = table_path(tab)
    keys(tab, "h")
    while call(tab, "GET", at)["version"] == 0:
        keys(tab, "Enter")
    tab.reload()
    settled(tab)
    table, me = answer_when(tab, at, lambda it: it["to_act"] == 0), threekeeps.bot(game, "easy", seed=1)
    assert table["version"] > 0
    while table["to_act"] == 0:
        move = {"version": table["version"], "action": me.choose(table["view"], table["legal_actions"])}
        table = call(tab, "POST", f"{at}/actions", move)
    table = answer_when(tab, at, lambda it: it["to_act"] == 0)
    tab.wait_for_selector(f"body[data-version='{table['version']}']:not([data-busy])")
    from_menu(tab, "Resign")
    tab.get_by_role("dialog").get_by_role("button", name="Resign").click()
    answer_when(tab, at, lambda it: it["result"])
    record = call(tab, "GET", f"{at}/record")
    played = {key: value for key, value in record.items() if key != "outcome"}
    assert played == in_the_library(played)
    start_by(tab, tab.get_by_role("dialog").get_by_role("button", name="Review"))
    expect(tab.locator(".graph polyline")).to_have_count(record["players"], timeout=SLOW)
    reviewing = begin_review(threekeeps.load(record))
    while not reviewing.done:
        reviewing = reviewing.advanced()
    assert answer_when(tab, f"{at}/review", lambda it: it["done"]) == json.loads(
        json.dumps(reviewing.review())
    )
    assert call(tab, "POST", f"{at}/play-on", {"step": 0, "seat": 0})["legal_actions"]


def test_the_sites_link_to_a_puzzle_opens_on_a_server(page):
    page.goto(f"/?page=dawn/workshop#{PUZZLE_CODE}")
    expect(page.get_by_role("button", name="Hold the night")).to_be_visible()


def test_a_servers_link_to_a_puzzle_opens_and_two_tabs_share_its_game(tab, host):
    tab.goto(f"{host.home}dawn/workshop#{PUZZLE_CODE}")
    tab.wait_for_url(re.compile("page=t/"))
    settled(tab)
    other = tab.context.new_page()
    visit(other, tab.url)
    pick(tab, "b2")
    expect(other.locator(".piece[data-at=b2]")).to_be_visible()
    pick(other, "c3")
    expect(tab.locator(".piece[data-at=c3]")).to_be_visible()

    refuse = """(name) => {
        IDBObjectStore.prototype.put = () => { throw new DOMException("No.", name) };
    }"""
    for error, words in ("QuotaExceededError", "storage is full"), ("SecurityError", "privacy settings"):
        tables_worker(tab).evaluate(refuse, error)
        pick(tab, "g7")
        expect(tab.locator("#toast")).to_contain_text(words)
    assert placed(tab) == placed(other) == {"b2": "wall", "c3": "wall"}


def test_an_update_arrives_whole_and_between_games(tab, host, tmp_path):
    def build_shown():
        return tab.locator("script[type=module]").get_attribute("src")

    def look_for_update():
        """The state in which the new service worker stops."""
        return tab.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const worker = registration.installing ?? registration.waiting;
            while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
            return worker?.state ?? "redundant";
        }""")

    game = f"{host.home}?page=t/{STORED['watch']}"
    visit(tab, game)
    old = build_shown()
    web = shutil.copytree(build_site.WEB, tmp_path / "web")
    (web / "news.txt").write_text("A new file.")
    files = build_site.site_files(web)
    half_uploaded = {name: b"" if name.endswith("news.txt") else data for name, data in files.items()}
    build_site.write_site(host.folder, half_uploaded)
    host.reachable = True
    assert look_for_update() == "redundant"
    # The browser also looks for updates by itself, and must not find a third state between these two.
    host.reachable = False
    build_site.write_site(host.folder, files)
    host.reachable = True
    assert look_for_update() == "installed"
    host.reachable = False
    visit(tab, game)
    assert build_shown() == old
    tab.goto(host.home, wait_until="commit")
    tab.wait_for_selector(f"script[type=module]:not([src='{old}'])", state="attached")
    settled(tab)
    expect(tab.get_by_role("button", name="Endless")).to_be_visible()
    assert len(tab.evaluate("caches.keys()")) == 1
    tab.context.faults[:] = [fault for fault in tab.context.faults if "integrity" not in fault]


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_it_starts_in_other_browsers(name, host, tmp_path):
    with getattr(engines, name)(tmp_path) as engine:
        engine.open(f"{host.home}?seed=lantern&edition=2&level=1")
        until(lambda: time.sleep(0.5) or "page=t/" in engine.address(), seconds=SLOW / 1000)
        wait_for(engine, f"{SETTLED} .stage")
        click(engine, "Hint")
        wait_for(engine, ".piece.tonight")
