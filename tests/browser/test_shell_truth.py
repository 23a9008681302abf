"""The page says how things really stand: the line, the day, the browser, and how a game ended."""

from playwright.sync_api import expect

from benchmarks.server_load import free_port
from tests.browser.support import (
    call,
    expect_failed_requests,
    finish_turn,
    from_menu,
    make_table,
    move_elsewhere,
    press,
    sit_down,
    start,
    visit,
)
from tests.server.support import Clock, running

BOT_MATCH = {"game": "holdings", "seats": ["me", "bot:easy"]}
FRIENDS = {"game": "holdings", "seats": ["me", "open"]}


def test_a_stalled_line_is_noticed_within_20_seconds(page):
    sockets = []

    def stall_the_first(socket):
        if sockets:
            socket.connect_to_server()
        sockets.append(socket)

    page.route_web_socket("**/live*", stall_the_first)
    page.clock.install()
    start(page, {"game": "dawn", "mode": "endless"})
    moved = move_elsewhere(page)
    expect(page.locator("body")).to_have_attribute("data-version", "0")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 19)
    page.clock.run_for(1000)
    expect(page.locator("body")).to_have_attribute("data-version", str(moved["version"]))
    expect(page.locator("#status")).to_have_text("Your turn")


def test_a_table_that_has_gone_says_so(new_page, tmp_path):
    port = free_port()
    with running(tmp_path / "first.db", port=port) as origin:
        page = new_page(origin=origin)
        start(page, BOT_MATCH)
    with running(tmp_path / "second.db", port=port):
        expect(page.get_by_role("dialog")).to_contain_text("no such table", ignore_case=True)
        expect(page.locator("#status")).to_have_text("Not available")
    expect_failed_requests(page)


def test_a_home_page_left_overnight_offers_the_new_watch(new_page, tmp_path):
    clock = Clock("2026-06-10T22:00:00")
    with running(tmp_path / "keeps.db", clock=clock) as origin:
        page = new_page(origin=origin)
        call(page, "POST", f"/api/tables/{make_table(page, {'game': 'dawn', 'mode': 'daily'})}/resign")
        page.clock.install()
        visit(page, "/")
        watch = page.get_by_role("button", name="Tonight’s watch")
        expect(watch).to_contain_text("done")
        clock.set("2026-06-11T08:00:00")
        page.clock.fast_forward("10:00:00")
        expect(watch).not_to_contain_text("done")
        page.goto("about:blank")


def test_a_loading_table_says_so_and_its_link_may_end_in_a_slash(page):
    path = f"/t/{make_table(page, BOT_MATCH)}"
    held = []
    page.route("**/catalogue*", lambda route: held.append(route))
    with page.expect_request("**/catalogue*"):
        page.goto(f"{path}/", wait_until="commit")
    expect(page.get_by_text("Loading…")).to_be_visible()
    held[0].continue_()
    expect(page.locator("#status")).to_have_text("Your turn")
    expect(page.get_by_text("Loading…")).to_be_hidden()


def test_blocked_cookies_are_named_as_the_cause(page):
    page.route("**/api/players", lambda route: route.fulfill(json={"token": "unkept", "name": "Keeper"}))
    visit(page, "/")
    page.get_by_role("button", name="Tonight’s watch").click()
    expect(page.locator("#toast")).to_contain_text("Allow cookies")


def test_an_old_browser_is_told_what_is_needed(page):
    page.add_init_script("delete HTMLElement.prototype.showPopover")
    visit(page, "/")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("Loading…")).to_be_hidden()


def test_leaving_before_anyone_joins_calls_the_game_off(page):
    start(page, FRIENDS)
    page.keyboard.press("Escape")
    from_menu(page, "Withdraw")
    press(page.get_by_role("dialog").get_by_role("button", name="Withdraw"))
    expect(page.get_by_role("heading", name="Called off")).to_be_visible()
    visit(page, "/record")
    expect(page.locator(".table-row")).to_contain_text("Called off")


def test_a_lent_seat_and_a_rematch_offer_are_marked(new_page):
    host, guest = new_page(), new_page()
    played = start(host, FRIENDS)
    sit_down(guest, f"/t/{played}", "Bo")
    finish_turn(host)
    expect(host.locator("#status")).to_have_text("Bo’s turn")
    guest.goto("about:blank")
    expect(host.locator("#status")).to_have_text("Bo’s turn (away)")
    call(host, "POST", f"/api/tables/{played}/lend", {"seat": 1})
    expect(host.locator("#status")).to_have_text("Your turn")
    call(host, "POST", f"/api/tables/{played}/resign")
    expect(host.get_by_role("dialog")).to_contain_text("Ada resigned. A bot played all of Bo’s game.")
    host.get_by_role("button", name="Rematch").click()
    expect(host.locator("#status")).to_have_text("Rematch offered to Bo")

    visit(guest, "/")
    expect(guest.locator(".table-row")).to_contain_text(["Rematch offer", "You win"])
    visit(guest, "/record")
    expect(guest.locator(".table-row")).to_contain_text("A bot played all of Bo’s game. It does not count")
