"""The input gate and the shared keys, at real tables. tests/client has the gate's timing."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.support import (
    call,
    double_press,
    finish_turn,
    keys,
    move_elsewhere,
    newest_table,
    press,
    settled,
    start,
    table,
    visit,
)

ENDLESS = {"game": "dawn", "mode": "endless"}
SHARED = {"game": "kingskeep", "seats": ["me", "me"], "names": ["Ada", "Bo"]}


def button(page, name):
    return page.get_by_role("button", name=name)


def place_elsewhere(page):
    now = table(page)
    place = next(action for action in now["legal_actions"] if action["type"] == "place")
    call(page, "POST", f"/api/tables/{now['id']}/actions", {"version": now["version"], "action": place})
    page.wait_for_selector(f"body[data-version='{now['version'] + 1}']", state="attached")
    settled(page)


def test_a_double_press_is_one_move_and_a_later_press_counts(new_page):
    page = new_page(SMALL_PHONE, double_presses=True)
    start(page, ENDLESS)
    for hints, device in enumerate(["touch", "mouse", "keys"], 1):
        double_press(button(page, "Hint"), device)
        assert table(page)["version"] == hints


def test_a_held_enter_does_not_answer_the_question_that_it_raised(page):
    start(page, ENDLESS)
    button(page, "Hold the night").focus()
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    settled(page)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert table(page)["version"] == 0


def test_a_press_that_began_on_another_position_does_nothing(page):
    start(page, ENDLESS)
    button(page, "Hint").hover()
    page.mouse.down()
    place_elsewhere(page)
    page.mouse.up()
    settled(page)
    assert table(page)["version"] == 1


def test_a_tap_on_something_that_then_goes_does_not_reach_what_was_under_it(new_page):
    page = new_page(SMALL_PHONE)
    start(page, ENDLESS)
    menu = page.get_by_role("button", name="Menu", exact=True).bounding_box()
    page.evaluate("import('/static/shell/notices.js').then(({toast}) => toast('A long notice. '.repeat(99)))")
    for shown in (False, True):
        page.touchscreen.tap(menu["x"] + menu["width"] / 2, menu["y"] + menu["height"] / 2)
        settled(page)
        expect(page.locator("#toast")).to_be_hidden()
        expect(page.locator("#menu")).to_be_visible(visible=shown)


def test_a_slow_move_says_so_and_no_press_waits_behind_it(page):
    start(page, ENDLESS)
    held = []
    page.route("**/actions*", lambda route: held.append(route))
    button(page, "Hint").click()
    expect(page.locator("#status")).to_have_text("Waiting for the server…")
    button(page, "Hold the night").click()
    button(page, "Hint").click()
    held[0].continue_()
    settled(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (len(held), table(page)["version"]) == (1, 1)


def test_enter_does_not_lift_the_cover_until_its_button_is_chosen(page):
    start(page, SHARED)
    press(button(page, "I am Ada"))
    finish_turn(page)
    expect(button(page, "I am Bo")).to_be_enabled()
    keys(page, "Enter", "Enter", "Space", "l")
    expect(page.locator(".stage")).to_be_hidden()
    keys(page, "Tab", "Enter")
    expect(page.locator(".stage")).to_be_visible()
    expect(page.locator(".log")).to_be_hidden()


def test_sitting_down_twice_makes_one_player(new_page):
    host, guest = new_page(), new_page(SMALL_PHONE)
    invited = start(host, {"game": "holdings", "seats": ["me", "open"]})
    visit(guest, f"/t/{invited}")
    held = []
    guest.route("**/api/players", lambda route: held.append(route))
    guest.get_by_label("Your name").fill("Bo")
    with guest.expect_request("**/api/players"):
        button(guest, "Sit down").tap()
    button(guest, "Sit down").tap()
    with guest.expect_navigation():
        held[0].continue_()
    assert (len(held), table(guest)["you"]) == (1, [1])


def test_shortcuts_follow_the_key_on_a_russian_layout_and_leave_the_browsers_alone(page):
    start(page, ENDLESS)
    place_elsewhere(page)
    session = page.context.new_cdp_session(page)

    def strike(key, code, modifiers=0):
        for half in ("keyDown", "keyUp"):
            session.send(
                "Input.dispatchKeyEvent", {"type": half, "key": key, "code": code, "modifiers": modifiers}
            )
        settled(page)

    strike("г", "KeyU", modifiers=1)
    assert table(page)["version"] == 1
    strike("г", "KeyU")
    assert table(page)["view"]["puzzle"]["pieces"] == []
    strike("д", "KeyL")
    expect(page.locator(".log")).to_be_visible()


@pytest.mark.parametrize("game", ["kingskeep", "holdings"])
def test_suggest_has_a_key_and_enter_makes_its_move(page, game):
    start(page, newest_table(game))
    with page.expect_response("**/suggest") as suggestion:
        keys(page, "h")
    expect(page.locator(".stage :focus")).to_have_count(1)
    alt_left = (
        "new KeyboardEvent('keydown', {key: 'ArrowLeft', altKey: true, bubbles: true, cancelable: true})"
    )
    assert page.evaluate(f"document.activeElement.dispatchEvent({alt_left})"), "Alt-Left was taken"
    sent = []
    page.on("request", lambda request: "/actions" in request.url and sent.append(request.post_data_json))
    for _ in range(4):
        if not sent:
            keys(page, "Enter")
    assert sent[0]["action"] == suggestion.value.json()["action"]


def test_a_finished_game_is_cleared_only_after_a_question(new_page):
    page = new_page(SMALL_PHONE, double_presses=True)
    played = start(page, {"game": "holdings", "seats": ["me", "bot:easy"]})
    move_elsewhere(page)
    call(page, "POST", f"/api/tables/{played}/resign")
    visit(page, "/record")
    double_press(button(page, "Clear away Two Holdings"))
    assert len(call(page, "GET", "/api/me/tables")["tables"]) == 1
    press(page.get_by_role("dialog").get_by_role("button", name="Clear away"))
    expect(page.locator(".table-row")).to_have_count(0)
