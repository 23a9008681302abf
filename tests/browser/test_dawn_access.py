"""Till Dawn by keyboard, by touch, through a screen reader, and on a crowded night."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.dawn import (
    CROWD,
    EDGE,
    ENDLESS,
    TWO_SEEKERS,
    button,
    centre,
    placed,
    practise,
    press,
    tile,
)
from tests.browser.support import axe, settled, start, stop_the_clock, table, tap

SCROLLING = """down => [...document.querySelectorAll('html, .scene, .cards, .reader')]
    .filter(box => box.scrollWidth > box.clientWidth + 1 || (down && box.scrollHeight > box.clientHeight + 1))
    .map(box => box.className)"""


def scrolling(page, down):
    return page.evaluate(SCROLLING, down)


def keys(page, *names):
    """Press keys, checking that the focus is never lost."""
    for name in names:
        page.keyboard.press(name)
        settled(page)
        page.wait_for_function("() => document.activeElement.matches(':focus-visible')")


def tab_to(page, target, key="Tab"):
    for _ in range(20):
        keys(page, key)
        if target.evaluate("target => target === document.activeElement"):
            return
    pytest.fail(f"{key} never reached {target}")


def test_a_puzzle_is_solved_by_keyboard_alone(page):
    practise(page, TWO_SEEKERS)
    tab_to(page, tile(page, "e3"))
    keys(page, "Enter", "Delete", "ArrowUp", "Space", "Home", "Shift+ArrowDown", "m")
    expect(tile(page, "a3")).to_have_accessible_name("a3: empty, chalk cross, step 1")
    keys(page, "3", "ArrowDown", "ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_contain_text("Slow seeker")
    keys(page, "ArrowRight", "Enter")
    assert placed(page) == {"e2": "wall", "b5": "pit"}
    axe(page)
    tab_to(page, button(page, "Hold the night"))
    keys(page, "Enter")
    expect(button(page, "Finish")).to_be_focused()
    keys(page, "Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert table(page)["result"]["winners"] == [0]


def test_a_run_is_played_to_its_score_by_keyboard_alone(page):
    start(page, ENDLESS)
    tab_to(page, button(page, "Hint"))
    while "holds" not in page.locator(".note").inner_text():
        keys(page, "Enter")
    tab_to(page, button(page, "Hold the night"))
    keys(page, "Enter")
    while not table(page)["result"]:
        expect(button(page, "On to night")).to_be_focused()
        keys(page, "Enter")
        expect(tile(page, "e3")).to_be_focused()
        tab_to(page, button(page, "Hold the night"))
        keys(page, "Enter", "Enter")
        page.wait_for_selector(".verdict h3")
    expect(button(page, "See the score")).to_be_focused()
    keys(page, "Enter")
    expect(page.get_by_role("dialog")).to_contain_text(f"{table(page)['result']['score']} night")


def test_a_night_is_played_by_touch(phone):
    practise(phone, TWO_SEEKERS)
    tile(phone, "a5").tap()
    expect(phone.locator(".reader")).to_contain_text("Slow seeker")
    expect(phone.locator(".reader")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#toast")).to_be_hidden()
    tile(phone, "a5").tap()
    expect(phone.locator("#toast")).to_be_visible()

    tap(tile(phone, "b2"))
    finger = phone.context.new_cdp_session(phone)
    for kind, tiles in [
        ("touchStart", ["b2"]),
        ("touchMove", ["c2"]),
        ("touchMove", ["e2"]),
        ("touchEnd", []),
    ]:
        points = [dict(zip("xy", centre(phone, at), strict=True)) for at in tiles]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(tile(phone, "e2")).to_have_accessible_name("e2: wall, 3 nights left, placed tonight")
    assert scrolling(phone, down=False) == []
    axe(phone)

    settled(phone)
    button(phone, "Hold the night").tap()
    for part in (phone.locator(".verdict"), button(phone, "What holds"), phone.get_by_role("grid")):
        expect(part).to_be_in_viewport(ratio=1)
    button(phone, "Step back").tap()
    expect(phone.locator(".lines p").first).to_be_in_viewport(ratio=1)
    assert scrolling(phone, down=False) == []


def test_a_slow_device_catches_up_and_the_night_does_not_drag(new_page):
    page = new_page(reduced_motion="no-preference")
    stop_the_clock(page)
    practise(page, CROWD)
    button(page, "Hold the night").dispatch_event("click")
    button(page, "Hold anyway").dispatch_event("click")
    expect(page.locator(".caption h3")).to_have_text("Dusk")
    for turn in (1, 2, 3):
        page.clock.fast_forward(1000)
        expect(page.locator(".caption h3")).to_have_text(f"Turn {turn} of 12")


def test_twenty_six_creatures_fit_the_window_and_light_up_with_their_cards(page):
    practise(page, CROWD)
    expect(page.get_by_role("option")).to_have_count(26)
    expect(page.get_by_role("option").nth(2)).to_have_accessible_name(
        re.compile("^C Fast breaker mimic c1 .*B.*Two steps")
    )
    for index in range(3):
        page.get_by_role("option").nth(index).hover()
        expect(page.locator(".actor.lit")).to_have_attribute("data-at", EDGE[index])
        assert scrolling(page, down=True) == []

    press(page, "Hold the night")
    press(page, "Hold anyway")
    expect(page.locator(".caption h3")).to_have_text("Dawn")
    crowd = page.locator(".actor[data-at=e2]").count()
    assert crowd > 4
    expect(page.locator(".crowds")).to_contain_text(f"×{crowd}")
    tile(page, "e2").hover()
    expect(page.get_by_role("option", selected=True)).to_have_count(crowd)
    assert scrolling(page, down=True) == []
