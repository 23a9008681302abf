"""Till Dawn on the screens that people have: nothing cut off, and no move by accident."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.dawn import (
    CROWD,
    ENDLESS,
    TWO_SEEKERS,
    assert_on_screen,
    at_every_size,
    button,
    centre,
    hold_by_hints,
    pick,
    placed,
    practise,
    press,
    tile,
)
from tests.browser.support import call, double_press, keys, settled, start, stop_the_clock, table, tap, visit

YARD = ".grid"
RULE = ".reader:visible, [data-density=full] .cards:visible >> nth=-1"
# As the first release wrote them.
DRAFT = {
    "creatures": [{"kind": "moth", "at": "a1", "pace": "normal"}],
    "pieces": [{"kind": "pit", "at": "b2"}],
    "bank": {"wall": 1, "lantern": 0, "pit": 1, "decoy": 0},
}
LINK = "/dawn/workshop#" + base64.urlsafe_b64encode(json.dumps(TWO_SEEKERS).encode()).decode().rstrip("=")


def test_the_yard_a_rule_and_the_main_button_share_the_screen_on_a_crowded_night(page):
    practise(page, CROWD)
    for _ in at_every_size(page):
        assert_on_screen(page, YARD, RULE, ".bank", button(page, "Hint"), button(page, "Hold the night"))
    press(page, "Hold the night")
    press(page, "Hold anyway")
    for _ in at_every_size(page):
        button(page, "Step back").click()
        assert_on_screen(page, YARD, ".lines p >> nth=0", ".transport", button(page, "Finish"))
        page.get_by_role("option").nth(25).click()
        expect(page.locator(".reader")).to_contain_text("Heads for the Heart")
        assert_on_screen(page, YARD, RULE, button(page, "Finish"))


def test_the_wordiest_lesson_fits_before_and_after_its_fall(page):
    start(page, {"game": "dawn", "mode": "tutorial", "lesson": "pit", "edition": 2})
    for _ in at_every_size(page):
        assert_on_screen(page, YARD, RULE, ".bank", button(page, "Hint"), button(page, "Hold the night"))
    pick(page, "h8")
    press(page, "Hold the night")
    for _ in at_every_size(page):
        assert_on_screen(page, YARD, ".verdict h3", button(page, "What holds"), button(page, "Try again"))


def test_a_dawn_a_fall_and_the_score_fit(page):
    start(page, ENDLESS)
    hold_by_hints(page)
    expect(button(page, "On to night 2")).to_be_visible()
    for _ in at_every_size(page):
        assert_on_screen(page, YARD, ".verdict h3", button(page, "On to night 2"))
    press(page, "On to night 2")
    expect(page.locator(".progress")).to_have_text("1 held")
    assert_on_screen(page, YARD, ".progress", button(page, "Hold the night"))
    press(page, "Hold the night")
    press(page, "Hold anyway")
    for _ in at_every_size(page):
        assert_on_screen(page, YARD, ".verdict h3", button(page, "What holds"), button(page, "See the score"))
    press(page, "See the score")
    for _ in at_every_size(page):
        assert_on_screen(page, ".headline", ".nights", button(page, "Copy result"), button(page, "New run"))


def test_the_workshop_fits_and_a_small_screen_reaches_every_field(page):
    visit(page, "/dawn/workshop")
    pick(page, "e1")
    for size in at_every_size(page):
        for tab, part in {
            "Creature": ".traits",
            "Bank": ".stock",
            "File": ".files",
            "Set out": ".palette",
        }.items():
            if size != "desktop":
                page.get_by_role("button", name=tab, exact=True).click()
            assert_on_screen(page, YARD, RULE, part, button(page, "Play it"))


def test_a_finger_holds_a_scored_night_only_through_a_second_control(new_page):
    phone = new_page(SMALL_PHONE, double_presses=True)
    start(phone, ENDLESS)
    expect(phone.locator(".note")).to_contain_text("Pick one to read its rule")
    assert_on_screen(phone, ".note")
    tap(tile(phone, "e1"))
    assert_on_screen(phone, ".reader")
    tap(phone.locator(".reader"))
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert table(phone)["version"] == 0

    double_press(button(phone, "Hint"))
    assert table(phone)["view"]["hints"] == 1
    double_press(button(phone, "Hold the night"))
    expect(phone.get_by_role("dialog", name="Hold the night?")).to_be_visible()
    assert table(phone)["version"] == 1
    tap(button(phone, "Begin the night"))
    expect(phone.locator(".verdict h3")).to_be_visible()


def test_a_press_meant_for_skip_does_not_leave_the_verdict(new_page):
    page = new_page(reduced_motion="no-preference")
    stop_the_clock(page)
    start(page, ENDLESS)
    hold_by_hints(page)
    button(page, "Skip to the end").hover()
    page.mouse.down()
    page.get_by_role("slider").press("End")
    expect(button(page, "On to night 2")).to_be_disabled()
    page.mouse.up()
    page.clock.run_for(1_000)
    expect(button(page, "On to night 2")).to_be_enabled()
    expect(page.locator(".verdict")).to_be_visible()


def test_an_enter_that_is_kept_down_accepts_no_warning(page):
    start(page, ENDLESS)
    button(page, "Hold the night").focus()
    for _ in range(6):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    settled(page)
    expect(button(page, "Hold anyway")).to_be_visible()
    assert table(page)["version"] == 0


def test_shortcuts_work_on_other_layouts_and_one_undo_takes_back_a_drag(page):
    practise(page, TWO_SEEKERS)
    pick(page, "e3")
    keyboard = page.context.new_cdp_session(page)
    # M on a Russian keyboard, and 3 on a French one.
    for key, code in [("ь", "KeyM"), ('"', "Digit3")]:
        for half in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": half, "key": key, "code": code})
    expect(tile(page, "e3")).to_have_accessible_name("e3: wall, 3 nights left, placed tonight, chalk cross")
    expect(page.get_by_role("radio", name="Pit")).to_be_checked()

    page.mouse.move(*centre(page, "e3"))
    page.mouse.down()
    for at in ("g3", "e3"):
        page.mouse.move(*centre(page, at))
    page.mouse.up()
    settled(page)
    assert table(page)["version"] == 1

    tile(page, "e3").drag_to(tile(page, "e2"))
    expect(page.locator(".piece[data-at=e2]")).to_be_visible()
    keys(page, "u")
    assert placed(page) == {"e3": "wall"}


def test_text_follows_the_browser_and_marks_survive_forced_colours(new_page):
    page = new_page(SMALL_PHONE, forced_colors="active")
    practise(page, TWO_SEEKERS)

    def style(selector, name):
        return page.locator(selector).first.evaluate("(part, name) => getComputedStyle(part)[name]", name)

    assert style(".tool[aria-checked=true]", "outlineStyle") != style(
        ".tool[aria-checked=false]", "outlineStyle"
    )
    assert style(".actor .letter", "backgroundColor") == "rgb(246, 240, 223)"
    assert style(".floor .heart", "forcedColorAdjust") == "none"

    usual = float(style(".reader .rule", "fontSize").removesuffix("px"))
    page.evaluate("document.documentElement.style.fontSize = '24px'")
    assert float(style(".reader .rule", "fontSize").removesuffix("px")) == pytest.approx(
        usual * 1.5, rel=0.05
    )
    for _ in at_every_size(page):
        assert_on_screen(page, YARD, button(page, "Hold the night"))


def test_a_friends_link_opens_ready_to_play_and_replaces_no_draft_unasked(page):
    visit(page, "/dawn/practice")
    page.evaluate("draft => localStorage.setItem('threekeeps.dawn.draft', JSON.stringify(draft))", DRAFT)
    page.goto(LINK, wait_until="commit")
    expect(button(page, "Hold the night")).to_be_visible()
    pick(page, "e3")
    page.get_by_role("link", name="Open in the workshop").click()
    press(page, "Keep my draft")
    assert placed(page) == {"b2": "pit"}

    page.go_back()
    page.get_by_role("link", name="Open in the workshop").click()
    press(page, "Replace it")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
    assert placed(page) == {}
    expect(page.get_by_label("Walls in the bank")).to_have_value("2")


def test_a_typed_seed_is_one_in_any_case_and_a_released_link_stays_exact(page):
    def begin(address, typed=None):
        visit(page, address)
        if typed:
            button(page, "Endless").click()
            page.get_by_label("Seed").fill(typed)
        page.get_by_role("button", name="Start", exact=True).click()
        page.wait_for_url("**/t/*")
        begun = table(page)
        return begun["seed"], begun["edition"]

    assert begin("/", typed=" Ra\u200bven") == ("raven", 2)
    assert begin("/?seed=Raven") == ("Raven", 1)
    assert begin("/?seed=Raven&edition=2") == ("Raven", 2)
    assert len(call(page, "GET", "/api/me/tables")["tables"]) == 3
