"""Two Holdings under a hasty hand: no move is made that the player did not see and choose."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SIZES, SMALL_PHONE
from tests.browser.holdings import (
    MATCH,
    NECK,
    OPEN_FIELD,
    cell,
    control,
    covered,
    make,
    soldiers,
    start_on,
    steer,
    suggest,
)
from tests.browser.support import (
    double_press,
    keys,
    my_turn,
    press,
    settled,
    sit_down,
    start,
    table,
    tap,
)
from threekeeps.games import rules_of
from threekeeps.games.holdings.rules.land import Loose


def test_a_finger_lays_the_castle_only_by_confirming_however_it_taps(new_page):
    phone = new_page(SMALL_PHONE, double_presses=True)
    start(phone, MATCH)
    double_press(cell(phone, "a1"))
    tap(cell(phone, "a1"))
    assert covered(phone) == {"a1", "a2", "b1", "b2"}
    tap(cell(phone, "a10"))
    assert covered(phone) == {"a9", "a10", "b9", "b10"}
    assert table(phone)["version"] == 0
    double_press(control(phone, "lay"))
    view = my_turn(phone)["view"]
    assert (view["round"], [tile["at"] for tile in view["holdings"][0]["tiles"]]) == (1, ["a10"])


def test_a_double_tap_strikes_claims_and_builds_nothing(new_page):
    phone = new_page(SMALL_PHONE, double_presses=True)
    start_on(phone, NECK)
    for target, choice in [
        (cell(phone, "e4"), "strike"),
        (cell(phone, "f2"), "claim"),
        (control(phone, "build"), "lodge"),
    ]:
        double_press(target)
        tap(target)
        expect(control(phone, choice)).to_be_visible()
    assert table(phone)["version"] == 0
    double_press(control(phone, "workshop"))
    assert table(phone)["version"] == 1


def test_a_finger_finds_a_place_that_covers_its_cell_and_cannot_end_the_turn_by_a_slip(new_page):
    phone = new_page(SMALL_PHONE)
    start_on(phone, OPEN_FIELD, built=True, captured=([Loose("tee", (1,))], ()))
    tap(cell(phone, "a3"))
    expect(control(phone, "lay")).to_be_enabled()
    assert "a3" in covered(phone)
    control(phone, "end").tap(force=True)
    expect(phone.locator(".choice")).to_have_count(0)
    assert table(phone)["version"] == 0


def drag(page, start, goal, touch):
    boxes = [cell(page, name).bounding_box() for name in (start, goal)]
    points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
    settled(page)
    if touch:
        session = page.context.new_cdp_session(page)
        for kind, fingers in [("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])]:
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    else:
        for point, button in zip(points, (page.mouse.down, page.mouse.up), strict=True):
            page.mouse.move(**point)
            button()
    settled(page)


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_drag_walks_a_soldier_but_neither_claims_nor_lays(new_page, size):
    page, touch = new_page(SIZES[size]), size == "phone"
    start_on(page, NECK, new="pair")
    drag(page, "d4", "c5", touch)
    drag(page, "d3", "f2", touch)
    expect(control(page, "claim")).to_be_visible()
    assert table(page)["version"] == 0
    page.keyboard.press("Escape")
    drag(page, "d4", "b4", touch)
    expect(cell(page, "b4")).to_have_accessible_name(re.compile("Your Blade"))


def test_a_double_click_makes_one_move(new_page):
    page = new_page(double_presses=True)
    start_on(page, NECK)
    double_press(cell(page, "e4"), "mouse")
    assert ("e4" in soldiers(table(page), 1), soldiers(table(page), 0)["d4"]) == (False, "blade")


def test_a_tap_in_the_rivals_turn_is_no_aim_in_ours(new_page):
    phone = new_page(SMALL_PHONE)
    rival = new_page()
    sit_down(rival, f"/t/{start_on(phone, OPEN_FIELD, seats=('me', 'open'), to_act=1, built=True)}", "Bo")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    tap(cell(phone, "d3"))
    press(control(rival, "end"))
    expect(phone.locator(".prompt")).to_contain_text("Lay your new tile")
    version = my_turn(phone)["version"]
    expect(phone.locator(".ghost, .choice")).to_have_count(0)
    tap(cell(phone, "d3"))
    expect(control(phone, "lay")).to_be_visible()
    assert table(phone)["version"] == version


def test_a_click_during_a_claims_animation_lays_nothing(new_page):
    page = new_page(reduced_motion="no-preference")
    start_on(page, NECK, built=True)
    make(page, {"type": "move", "from": "d3", "to": "e3"})
    press(cell(page, "f2"))
    page.evaluate("""() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames) { return animate.call(this, frames, 3_600_000) };
    }""")
    control(page, "claim").click()
    expect(page.locator(".prompt")).to_contain_text("Ada claims")
    cell(page, "a2").click(force=True)
    page.get_by_role("button", name="Skip").click()
    settled(page)
    assert len(table(page)["view"]["holdings"][0]["captured"]) == 2


def test_suggest_takes_the_place_of_an_earlier_aim(new_page):
    phone = new_page(SMALL_PHONE)
    start_on(phone, OPEN_FIELD, new="bar3")
    tap(cell(phone, "d3"))
    suggest(phone, {"type": "lay", "at": "b5", "turn": 0}, 0)
    assert covered(phone) == {"b5", "c5", "d5"}
    tap(control(phone, "lay"))
    assert table(phone)["view"]["holdings"][0]["tiles"][1]["cells"] == ["b5", "c5", "d5"]


def test_enter_lays_nothing_while_the_mouse_shows_the_tile_elsewhere(page):
    start_on(page, OPEN_FIELD, new="bar3")
    keys(page, "ArrowRight")
    steer(page, "d3")
    cell(page, "b5").hover()
    keys(page, "Enter")
    assert (table(page)["version"], covered(page)) == (0, {"d3", "e3", "f3"})
    keys(page, "Enter")
    assert table(page)["version"] == 1


SUGGESTIONS = [
    ({"type": "move", "from": "d3", "to": "e3"}, "walk the Claimer on d3 to e3", 1),
    ({"type": "strike", "from": "d4", "to": "e4"}, "strike e4 with the Blade", 1),
    ({"type": "claim", "from": "e3", "to": "f3"}, "claim the tile on f3", 2),
    ({"type": "build", "kind": "lodge", "at": "c4"}, "build a lodge on c4", 1),
    ({"type": "pick", "tile": 1}, "take up the captured short bar", 1),
    ({"type": "lay", "at": "c2", "turn": 2}, "lay the tile on c2", 1),
    ({"type": "lay", "at": "d5", "turn": 2}, "lay the tile on d5", 1),
    ({"type": "end"}, "end the turn", 1),
]


def test_a_suggestion_of_each_type_is_marked_and_made_with_enter_alone(page):
    start_on(page, NECK, new=Loose("pair", (0, 1)))
    for action, words, presses in SUGGESTIONS:
        suggest(page, action, table(page)["version"])
        expect(page.locator(".prompt")).to_contain_text(f"Suggested: {words}")
        expect(page.locator(".limb, .advice, .advised").filter(visible=True).first).to_be_visible()
        with page.expect_request("**/actions?*") as sent:
            keys(page, *["Enter"] * presses)
        assert sent.value.post_data_json["action"] == action
        my_turn(page)


def test_going_through_the_hand_does_not_pick_a_suggested_tile(page):
    start_on(page, OPEN_FIELD, captured=([Loose("pair", (0, 1)), Loose("tee", (1,))], ()))
    suggest(page, {"type": "pick", "tile": 1}, 0)
    keys(page, "t")
    expect(control(page, "tile-1")).to_have_attribute("aria-pressed", "true")
    assert table(page)["version"] == 0


def test_shortcuts_work_on_a_russian_keyboard_and_leave_alt_left_alone(page):
    start_on(page, OPEN_FIELD, new="bar3")
    keys(page, "ArrowRight")
    steer(page, "d3")
    session = page.context.new_cdp_session(page)
    for half in ("keyDown", "keyUp"):
        session.send("Input.dispatchKeyEvent", {"type": half, "key": "к", "code": "KeyR"})
    assert covered(page) == {"d3", "d4", "d5"}
    alt_left = {"key": "ArrowLeft", "altKey": True, "bubbles": True, "cancelable": True}
    send = "(key) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', key))"
    assert page.evaluate(send, alt_left), "The browser's Back was prevented."
    expect(cell(page, "d3")).to_be_focused()


@pytest.mark.parametrize("held_by", ["c3", "e3"])
def test_a_lessons_outline_takes_the_tile_from_either_end(page, held_by):
    lesson = rules_of("holdings", 1).lessons[0]
    start(page, {"game": "holdings", "mode": "tutorial", "lesson": lesson.name})
    if held_by == "e3":
        keys(page, "r", "r")
    press(cell(page, held_by))
    expect(page.locator(".coach")).to_contain_text(lesson.steps[1].say)


def test_a_shared_phone_opens_each_players_own_view(new_page):
    phone = new_page(SMALL_PHONE)
    start(phone, {**MATCH, "seats": ["me", "me"]})
    for name, corner in [("Ada", "a1"), ("Ada 2", "o9")]:
        tap(phone.get_by_role("button", name=f"I am {name}"))
        expect(phone.locator(".ghost, .choice")).to_have_count(0)
        tap(cell(phone, corner))
        control(phone, "lay").tap()
        expect(phone.get_by_role("dialog")).to_contain_text("Pass the screen")
        expect(phone.locator(".map")).to_be_hidden()
    tap(phone.get_by_role("button", name="I am Ada"))
    expect(cell(phone, "a1")).to_have_accessible_name(re.compile("Your castle"))
    expect(cell(phone, "p10")).to_have_accessible_name(re.compile("under the fog"))
