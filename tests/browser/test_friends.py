"""An evening with real people: clocks, nudges, talk and notifications."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import INSECURE_HOST, SMALL_PHONE
from tests.browser.support import (
    axe,
    call,
    dismiss_toast,
    finish_turn,
    from_menu,
    settled,
    sit_down,
    start,
    table_id,
    visit,
)
from tests.server.support import until

MARKUP = "<img src=x> {0}"

# A real subscription would be made with the browser's own push service, which tests must never reach.
OWN_PUSH_MANAGER = """
const subscription = { ...SUBSCRIPTION, toJSON: () => SUBSCRIPTION, unsubscribe: async () => true };
const pushManager = { subscribe: async () => subscription, getSubscription: async () => subscription };
Object.defineProperty(navigator.serviceWorker, "ready", { value: Promise.resolve({ pushManager }) });
Object.defineProperty(Notification, "permission", { value: "granted" });
Notification.requestPermission = async () => "granted";
"""


@pytest.fixture(autouse=True)
def _quick_ticks(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.timeouts.TICK_SECONDS", 0.2)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def check_access(page, venue):
    """It is slow, and the same on either database."""
    if len(venue.servers) == 1:
        axe(page)


def confirm(page, name):
    page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True).click()


def test_a_quick_table_gets_past_an_empty_seat_and_an_open_tab(venue):
    ada, bo = venue.page(), venue.page(SMALL_PHONE)
    call(ada, "POST", "/api/players", {"name": "Ada"})
    visit(ada, "/")
    button(ada.locator("[data-game=kingskeep]"), "Play friends").click()
    for _ in range(2):
        button(ada, "Add a seat").click()
    ada.get_by_label("Pace").select_option(label="Quick: 90 s a turn")
    button(ada, "Start").click()
    expect(ada.get_by_text("Each turn has 90 seconds.")).to_be_visible()
    path = f"/t/{table_id(ada)}"
    sit_down(bo, path, "Bo")
    expect(ada.locator(".stage")).to_contain_text("Open seat 4")
    expect(ada.locator(".stage")).not_to_contain_text("Open seat 2")
    expect(button(bo, "Remove seat 3")).to_have_count(0)
    button(ada, "Give seat 4 to a bot").click()
    confirm(ada, "Give seat 4 to a bot")
    expect(ada.locator(".seats")).to_contain_text("Normal bot")
    expect(ada.locator("#clock")).to_be_hidden()
    button(bo, "Close").click()
    for name in "Chat", "Mute someone", "Mute Ada":
        button(bo, name).click()
    button(ada, "Remove seat 3").click()
    with bo.expect_navigation(), ada.expect_navigation():
        confirm(ada, "Remove seat 3")
    for page in ada, bo:
        expect(page.locator("#clock")).to_have_text(re.compile(r"[01]:\d\d"))
    expect(bo.locator("#announcer")).to_contain_text("the game is dealt again")
    call(ada, "POST", f"/api/tables/{table_id(ada)}/chat", {"text": "Again"})
    expect(bo.locator("#announcer")).to_contain_text("Ada: “Again”")  # Mutes go by seat, so they have lapsed.
    call(bo, "POST", f"/api/tables/{table_id(ada)}/chat", {"text": "Hurry"})
    expect(button(ada, "Chat, 1 unread")).to_be_visible()
    assert "Hurry" not in "".join(ada.locator("#toast").all_text_contents())
    expect(ada.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-turn"))
    expect(bo.locator("link[rel=icon]")).not_to_have_attribute("href", re.compile("icon-turn"))

    def state():
        return call(ada, "GET", f"/api/tables/{table_id(ada)}")

    for sequel in "plays this turn", "plays this turn", "keeps the seat until they return":
        while until(lambda: state()["clock"])["seat"] == 0:
            finish_turn(ada)
        version = state()["version"]
        venue.clock.now += 95
        until(lambda version=version: state()["version"] > version)
        expect(bo.locator("#announcer")).to_contain_text(f"Bo runs out of time, so a bot {sequel}.")
    expect(bo.get_by_text("A bot is playing your seat.").first).to_be_visible()
    check_access(bo, venue)
    with bo.expect_websocket() as reconnected:
        bo.evaluate("dispatchEvent(new Event('online'))")
    assert "since=" in reconnected.value.url and state()["seats"][1]["lent"]
    # There are two ways back, and each database tries one.
    bo.reload() if len(venue.servers) == 1 else button(bo, "I’m back").click()
    until(lambda: not state()["seats"][1]["lent"])
    expect(button(bo, "I’m back")).to_be_hidden()

    from_menu(bo, "Call it off")
    confirm(bo, "Call it off")
    expect(bo.locator("#announcer")).to_contain_text("Waiting for Ada to agree.")
    visit(bo, "/")
    expect(bo.locator(".table-row")).to_contain_text(re.compile(r"Moved .* · 1:\d\d left"))
    button(ada, "Agree").click()
    confirm(ada, "Call it off")
    expect(ada.get_by_role("heading", name="Called off")).to_be_visible()
    until(lambda: not call(ada, "GET", "/api/me/tables")["tables"][0]["unseen"])
    visit(bo, "/")
    expect(bo.get_by_role("heading", name="Ended while you were away")).to_be_visible()
    expect(bo.locator(".table-row")).to_contain_text("Called off")
    bo.get_by_role("button", name="Dismiss").click()
    expect(bo.locator(".table-row")).to_have_count(0)


def test_players_talk_and_nudge_and_a_seatless_host_follows_them_to_the_rematch(venue):
    host, ada, bo = venue.page(), venue.page(SMALL_PHONE), venue.visitor("Bo")
    table = {"id": start(host, {"game": "holdings", "seats": ["open", "open"]}, name="Cy")}
    expect(host.get_by_role("heading", name="Invite your friends")).to_be_visible()
    sit_down(ada, f"/t/{table['id']}", "Ada")
    bo = bo.at(venue.servers[0] if ada.context.origin != venue.servers[0] else venue.servers[-1])
    bo.do(table, "join")

    bo.do(table, "chat", {"text": MARKUP})
    expect(ada.locator("#announcer")).to_contain_text(f"Bo: “{MARKUP}”")
    dismiss_toast(ada)
    button(ada, "Chat, 1 unread").click()
    button(ada, "Good luck").click()
    expect(ada.locator(".chat li")).to_have_count(2)
    ada.get_by_label("Message", exact=True).fill("you too")
    ada.keyboard.press("Enter")
    expect(ada.locator(".chat li p")).to_have_text([MARKUP, "Good luck", "you too"])
    button(ada, "Mute someone").click()
    check_access(ada, venue)
    button(ada, "Mute Bo").click()
    bo.do(table, "chat", {"text": "Hello?"})
    button(ada, "Nice move").click()
    expect(ada.locator(".chat li p")).to_have_text(["Good luck", "you too", "Nice move"])
    button(ada, "Close the chat").click()
    expect(button(host, "Chat")).to_have_count(0)

    venue.clock.now += 30
    bo.do(table, "nudge")
    button(ada, "I’m here").click()
    expect(button(ada, "I’m here")).to_be_hidden()
    finish_turn(ada)
    from_menu(ada, "Players and link")
    expect(ada.locator(".seats .button")).to_have_text(["Nudge", "Lend to a bot"])
    assert ada.locator(".seats strong").last.bounding_box()["width"] > 100
    # First, as another server takes a jump of the clock for Bo's leaving.
    venue.clock.now += 30
    with bo.follow(table):
        expect(ada.locator(".seats .button")).to_have_text(["Nudge"])
        button(ada, "Nudge").click()
        expect(ada.locator(".seats")).to_contain_text("nudged")
        expect(button(ada, "Lend to a bot")).to_have_count(0)
        dismiss_toast(ada)
        button(ada, "Close").click()
        venue.clock.now += 60
        from_menu(ada, "Players and link")
        expect(ada.locator(".seats")).to_contain_text("no answer")
        button(ada, "Lend to a bot").click()
        expect(ada.locator("#status")).to_have_text("Your turn")
        expect(ada.locator(".seats")).to_contain_text("a bot stands in")

    bo.do(table, "resign")
    expect(host.get_by_role("heading", name="Ada wins")).to_be_visible()
    rematch = bo.do(table, "rematch")
    with host.expect_navigation():
        button(host, "Watch the rematch").click()
    assert table_id(host) == rematch["id"]
    visit(host, f"/replay/{table['id']}")
    button(host, "Copy link").click()
    expect(host.get_by_role("dialog")).to_contain_text("Only this computer can open the link.")


def test_notifications_are_offered_only_where_they_work_and_come_until_stopped(venue, new_page):
    ada, bo, device = venue.page(), venue.visitor("Bo"), venue.pushes.device()
    ada.add_init_script(OWN_PUSH_MANAGER.replace("SUBSCRIPTION", f"({json.dumps(device.subscription)})"))
    table = {"id": start(ada, {"game": "holdings", "seats": ["open", "me"]})}
    button(ada, "Notify me").click()
    expect(button(ada, "Stop notifications")).to_be_visible()
    bo.end_turn(bo.do(table, "join"))
    until(lambda: device.kinds[-1:] == ["turn"])
    settled(ada)
    from_menu(ada, "Stop notifications")
    expect(ada.locator("#toast")).to_have_text("Notifications are off.")

    plain = new_page(origin=venue.servers[0].replace("127.0.0.1", INSECURE_HOST))
    visit(plain, "/")
    assert plain.evaluate("import('/static/shell/push.js').then((push) => push.canPush)") is False
