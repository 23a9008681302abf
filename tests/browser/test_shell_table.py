"""The shell round a table: friends, the cover, the log, a lost connection, and replays."""

import json

from playwright.sync_api import expect

from benchmarks.server_load import free_port
from tests.browser.conftest import INSECURE_HOST, PHONE
from tests.browser.support import (
    axe,
    call,
    finish_turn,
    from_menu,
    my_turn,
    settled,
    sit_down,
    start,
    table,
    table_id,
    visit,
)
from tests.server.support import running

FRIENDS = {"game": "holdings", "seats": ["me", "open"]}
MARKUP = "<img src=x>{0}"


def test_friends_meet_by_link_on_plain_http_and_play_again(new_page, server):
    origin = server.replace("127.0.0.1", INSECURE_HOST)
    host, guest = new_page(origin=origin), new_page(PHONE, origin=origin)
    visit(host, "/")
    assert host.evaluate("isSecureContext") is False
    host.locator("[data-game=holdings]").get_by_role("button", name="Play friends").click()
    host.get_by_role("button", name="Start", exact=True).click()
    host.get_by_label("Your name").fill("Ada")
    host.keyboard.press("Enter")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    axe(host)
    host.get_by_role("button", name="Copy link").click()
    expect(host.locator("#toast")).to_have_text("Link copied.")

    sit_down(guest, host.get_by_label("Link to this table").input_value(), MARKUP)
    expect(host.locator("#toast")).to_have_text(f"{MARKUP} has sat down.")
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(guest.locator("#status")).to_have_text("Ada’s turn")

    from_menu(host, "Resign")
    host.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(guest.get_by_role("heading", name="You win")).to_be_visible()
    expect(host.get_by_role("heading", name=f"{MARKUP} wins")).to_be_visible()
    axe(host)
    assert host.locator("img").count() == 0
    for page in (guest, host):
        with page.expect_navigation():
            page.get_by_role("button", name="Rematch").click()
    assert table_id(host) == table_id(guest)
    expect(guest.locator("#status")).to_have_text("Your turn")
    expect(host.locator("#status")).to_have_text(f"{MARKUP}’s turn")


def test_moves_arrive_live_and_an_absent_seat_is_lent_until_they_return(new_page):
    host, guest, watcher = new_page(), new_page(), new_page()
    path = f"/t/{start(host, FRIENDS)}"
    sit_down(guest, path, "Bo")
    visit(watcher, path)
    finish_turn(host)
    expect(guest).to_have_title("Your turn · Two Holdings · Three Keeps")
    expect(watcher.locator("#status")).to_have_text("Watching · Bo’s turn")

    guest.goto("about:blank")
    expect(host.locator("#status")).to_have_text("Bo’s turn (away)")
    host.get_by_role("button", name="Players").click()
    host.get_by_role("button", name="Lend to a bot").click()
    expect(host.locator("#status")).to_have_text("Your turn")
    expect(host.locator(".seats")).to_contain_text("a bot stands in")
    visit(guest, path)
    expect(host.locator(".seats")).to_contain_text("here")


def test_a_restarted_server_puts_you_back_with_what_you_missed(new_page, tmp_path):
    database, port = tmp_path / "keeps.db", free_port()
    with running(database, port=port) as origin:
        page = new_page(origin=origin)
        start(page, {"game": "holdings", "seats": ["me", "bot:easy"]})
    expect(page.locator("#status")).to_have_text("Reconnecting…")
    with running(database, port=port):
        finish_turn(page)
        assert my_turn(page)["version"] >= 2
        expect(page.locator("#status")).to_have_text("Your turn")
        page.goto("about:blank")
    page.faults[:] = [fault for fault in page.faults if "WebSocket" not in fault and "net::" not in fault]


def test_the_cover_keeps_the_next_hand_from_the_page_until_it_is_lifted(page):
    viewers = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: viewers.append(frame)))
    start(page, {"game": "kingskeep", "seats": ["me", "me"], "names": ["Ada", "Bo"]})
    expect(page.locator(".stage")).to_be_hidden()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="I am Ada").click()
    expect(page.locator("#status")).to_have_text("Ada’s turn")
    expect(page.locator(".stage")).to_be_visible()
    finish_turn(page)
    expect(page.get_by_role("heading", name="Pass the screen to Bo")).to_be_visible()
    expect(page.locator(".stage")).to_be_hidden()
    expect(page.locator("#announcer")).to_be_empty()
    assert {json.loads(frame).get("view_seat", 0) for frame in viewers} == {0}
    axe(page)
    page.get_by_role("button", name="I am Bo").click()
    expect(page.locator(".stage")).to_be_visible()
    expect(page.locator("#status")).to_have_text("Bo’s turn")


def test_the_log_follows_the_game_and_drops_what_is_undone(page):
    start(page, {"game": "dawn", "mode": "endless"})
    page.keyboard.press("l")
    lines = page.locator(".log li")
    expect(lines.first).to_contain_text("Night 1")
    before = lines.count()
    now = table(page)
    place = next(action for action in now["legal_actions"] if action["type"] == "place")
    call(page, "POST", f"/api/tables/{now['id']}/actions", {"version": now["version"], "action": place})
    expect(lines.last).to_contain_text(place["at"])
    expect(page.locator("#announcer")).to_contain_text(place["at"])
    page.keyboard.press("u")
    expect(lines).to_have_count(before)
    assert table(page)["view"]["puzzle"]["pieces"] == []
    settled(page)
    page.keyboard.press("u")
    expect(page.locator("#toast")).to_contain_text("nothing to undo")


def test_a_double_click_is_one_move_and_skip_brings_the_turn_back(new_page):
    page = new_page(reduced_motion="no-preference")
    start(page, {"game": "kingskeep", "seats": ["me", *["bot:easy"] * 5]})
    # Animations all but stop, so only Skip can get the page through five bots' turns.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    page.get_by_role("button", name="Commit").first.dblclick()
    page.wait_for_selector("body[data-busy] .skip.offered", state="attached")
    page.keyboard.press("Escape")
    now = my_turn(page)
    events = call(page, "GET", f"/api/tables/{now['id']}?since=0")["events"]
    assert sum(event["text"].startswith("{0} commits") for event in events) == 1
    expect(page.locator("#toast")).to_be_hidden()


def test_a_record_is_downloaded_opened_and_scrubbed(new_page, tmp_path):
    player, friend = new_page(), new_page(PHONE)
    played = start(player, {"game": "holdings", "seats": ["me", "bot:easy"]})
    for _ in range(2):
        finish_turn(player)
        my_turn(player)
    call(player, "POST", f"/api/tables/{played}/resign")
    player.get_by_role("dialog").get_by_role("button", name="Replay").click()
    player.wait_for_url("**/replay/*")
    expect(player.locator("#status")).to_have_text("Ada’s turn")
    with player.expect_download() as download:
        from_menu(player, "Download the record")
    download.value.save_as(tmp_path / "record.json")
    steps = len(json.loads((tmp_path / "record.json").read_text())["actions"]) + 1

    visit(friend, "/record")
    with friend.expect_file_chooser() as chooser:
        friend.get_by_role("button", name="Open a record").click()
    chooser.value.set_files(tmp_path / "record.json")
    expect(friend.locator(".scrubber .count")).to_have_text(f"0 / {steps}")
    friend.get_by_role("button", name="Forward one move").tap()
    expect(friend.locator(".scrubber .count")).to_have_text(f"1 / {steps}")
    friend.get_by_role("slider").press("End")
    expect(friend.locator("#status")).to_contain_text("wins")
    axe(friend)
    revealed = friend.locator(".stage").inner_html()
    friend.get_by_label("Whose view").select_option("0")
    friend.wait_for_url(f"**?step={steps}&seat=0")
    assert friend.locator(".stage").inner_html() != revealed
    friend.reload()
    expect(friend.locator(".scrubber .count")).to_have_text(f"{steps} / {steps}")
