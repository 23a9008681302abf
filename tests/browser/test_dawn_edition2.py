"""Till Dawn's second edition: introductions, the week, One night and the record.

Nights are held by hints or by the server's plan, so that no test depends on what the dealer deals.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.dawn import (
    act,
    assert_on_screen,
    at_every_size,
    button,
    copied,
    hold_by_hints,
    pick,
    placed,
    press,
    tile,
)
from tests.browser.support import axe, call, settled, start, table, visit

CLIPBOARD = ["clipboard-read", "clipboard-write"]
WATCH = {"game": "dawn", "mode": "daily"}


@pytest.fixture(scope="module")
def opening_time():
    return "2030-06-10T12:00:00"


def hold_until(page, night):
    """Play from outside the page up to a night's dusk, and open it there."""
    while table(page)["view"]["night"] < night:
        hold_by_hints(page)
    # The page follows the nights, and would return to its review of the last.
    page.add_init_script("localStorage.removeItem('threekeeps.dawn.review')")
    page.reload()
    settled(page)


def figure(within, name):
    return within.locator("dl > div", has_text=name).locator("dd")


def test_a_creature_is_introduced_the_first_time_only(page):
    creatures = [{"kind": "seeker", "at": "e1"}, {"kind": "moth", "at": "a5", "pace": "fast"}]
    body = {"game": "dawn", "mode": "practice", "edition": 2}
    # A phone turns up only the seeker's card, so the moth is still to be met afterwards.
    page.set_viewport_size(SMALL_PHONE["viewport"])
    start(page, {**body, "puzzle": {"creatures": creatures}})
    expect(button(page, "New: seeker +2")).to_be_visible()
    act(page, {"type": "hold"})
    expect(page.locator(".verdict h3")).to_be_visible()

    start(page, {**body, "puzzle": {"creatures": creatures}})
    expect(page.locator(".cards .new")).to_contain_text("Fast moth")
    expect(page.locator(".reader")).to_contain_text("Fast moth")
    press(page, "New: moth +1")
    dialog = page.get_by_role("dialog", name="New at the walls")
    expect(dialog).to_contain_text("Heads for the nearest lantern")
    expect(dialog.locator(".trail")).to_have_count(2)
    for _ in at_every_size(page):
        assert_on_screen(page, ".introduction .about", button(page, "Next"))
    press(page, "Next")
    expect(dialog).to_contain_text("Two steps a turn")
    press(page, "Back to the night")
    expect(button(page, "New:")).to_be_hidden()
    expect(page.locator(".cards .new")).to_have_count(0)


def test_every_kind_pace_and_quirk_has_an_example_that_holds(page):
    visit(page, "/dawn/practice")
    examples = page.evaluate("import('/static/games/dawn/examples.js').then(module => module.EXAMPLES)")
    words = call(page, "GET", "/api/games/dawn/catalogue?edition=2")
    assert examples.keys() == {*words["kinds"], *words["paces"], *words["quirks"]} - {"normal"}
    for trait, example in examples.items():
        puzzle = {"creatures": example["creatures"], "pieces": example["pieces"]}
        assert any(trait in creature.values() for creature in example["creatures"])
        assert call(page, "POST", "/api/dawn/solve", {"puzzle": puzzle})["night"]["held"], trait


def test_the_week_is_won_shared_stopped_at_and_recorded(new_page):
    page = new_page(permissions=CLIPBOARD)
    start(page, WATCH)
    expect(page.locator(".progress")).to_contain_text("0 of 7 held")
    hold_until(page, 7)
    expect(page.locator(".progress")).to_contain_text("6 of 7 held")
    for _ in at_every_size(page):
        assert_on_screen(page, ".grid", ".progress", ".cards", button(page, "Hold the night"))
    won = hold_by_hints(page)
    dawn = next(event for event in won["events"] if event["type"] == "dawn")
    expect(page.locator(".idea")).to_contain_text(dawn["idea"])
    for _ in at_every_size(page):
        assert_on_screen(page, ".grid", ".verdict", button(page, "Greet the dawn"))

    press(page, "Greet the dawn")
    week, dialog = won["view"]["week"], page.get_by_role("dialog")
    expect(dialog.get_by_role("definition")).to_have_text(["7", str(week["over_par"]), str(week["hints"])])
    for _ in at_every_size(page):
        choices = [button(page, name) for name in ("Copy result", "Stop here", "On to night 8")]
        assert_on_screen(page, ".week-picture", *choices)
    axe(page)
    press(page, "Copy result")
    title, result, signs, link = copied(page).splitlines()
    assert (title, signs, link) == ("Till Dawn · Watch of 10 June 2030", "○" * 7, f"{page.context.origin}/")
    assert re.fullmatch(rf"Week won: 7 nights held, (at|\d+ pieces? over) par, {week['hints']} hints", result)

    page.reload()
    press(page, "Stop here")
    expect(dialog).to_contain_text("Week won")
    assert table(page)["result"] == {"winners": [0], "reason": "retired", "score": 7}
    for _ in at_every_size(page):
        assert_on_screen(page, ".headline", button(page, "Copy result"), button(page, "Play Endless"))
    page.keyboard.press("Escape")
    expect(page.locator(".actor")).to_have_count(0)
    press(page, "See the score")
    expect(dialog).to_contain_text("Week won")

    visit(page, "/record")
    expect(figure(page, "Weeks won")).to_have_text("1")
    assert page.locator(".table-row span.muted").evaluate("line => line.scrollWidth <= line.clientWidth")
    expect(page.get_by_role("link", name="10 Jun 2030. Week won")).to_have_attribute(
        "href", f"/t/{won['id']}"
    )
    axe(page)
    visit(page, "/")
    expect(button(page, "Tonight’s watch")).to_contain_text("won, next in 12 h")


def test_a_reload_returns_to_a_held_nights_review_until_the_player_moves_on(page):
    start(page, WATCH)
    dawn = next(event for event in hold_by_hints(page)["events"] if event["type"] == "dawn")
    expect(page.locator(".idea")).to_contain_text(dawn["idea"])
    page.reload()
    expect(page.locator(".idea")).to_contain_text(dawn["idea"])
    press(page, "On to night 2")
    page.reload()
    expect(button(page, "Hold the night")).to_be_visible()


def test_going_on_is_asked_once_a_fall_undoes_nothing_and_a_retry_keeps_the_ages(page):
    start(page, WATCH)
    hold_until(page, 8)
    press(page, "On to night 8")
    page.reload()
    settled(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    standing = page.locator(".piece").all_inner_texts(), placed(page)
    assert standing[1]

    press(page, "Hold the night")
    press(page, "Hold anyway")
    expect(page.locator(".idea")).to_have_text(f"The idea: {table(page)['view']['answer']['idea']}")
    for _ in at_every_size(page):
        assert_on_screen(page, ".grid", ".verdict", button(page, "What holds"), button(page, "See the score"))
    press(page, "See the score")
    expect(page.get_by_role("dialog")).to_contain_text("Week won: 7 nights held")
    button(page, "Retry night 8").click()
    expect(button(page, "Hold the night")).to_be_visible()
    assert (page.locator(".piece").all_inner_texts(), placed(page)) == standing


def test_one_night_is_retried_for_free_and_its_link_opens_ready_to_play(new_page):
    page = new_page(permissions=CLIPBOARD)
    visit(page, "/")
    press(page, "One night")
    levels = page.locator(".dawn-levels button")
    expect(levels).to_have_count(4)
    levels.nth(1).click()
    expect(button(page, "Hold the night")).to_be_visible()
    puzzle = table(page)["view"]["puzzle"]
    expect(page.locator(".trail")).to_have_count(0)

    press(page, "Hold the night")
    expect(page.locator(".verdict h3")).to_have_text("Not this time")
    expect(page.locator(".idea")).to_have_count(0)
    press(page, "Try again")
    expect(page.locator(".progress")).to_have_text("Try 2")
    for piece in call(page, "POST", "/api/dawn/solve", {"puzzle": puzzle})["plan"]:
        page.get_by_role("radio", name=piece["kind"]).click()
        pick(page, piece["at"])
    press(page, "Hold the night")
    press(page, "Finish")
    press(page, "Copy result")
    _, result, link = copied(page).splitlines()
    assert result == "Held on try 2, no hints"

    friend = new_page()
    friend.goto(link, wait_until="commit")
    expect(tile(friend, "e5")).to_be_visible()
    assert table(friend)["view"]["puzzle"] == puzzle
    press(friend, "Hold the night")
    press(friend, "Show the answer")
    press(friend, "Give up")
    expect(friend.locator(".verdict")).to_contain_text("This would have held")
    expect(friend.locator(".progress")).to_be_empty()
    answer = table(friend)["view"]["answer"]
    expect(friend.locator(".idea")).to_have_text(answer["idea"])
    friend.get_by_role("slider").fill("0")
    assert placed(friend) == {piece["at"]: piece["kind"] for piece in answer["plan"]}

    visit(page, "/record")
    expect(page.get_by_role("row").nth(2).get_by_role("cell")).to_have_text(["1", "1", "0"])


def test_the_record_keeps_editions_apart_and_counts_nights_before_the_first_hint(page):
    for edition in (1, 2):
        table_id = start(page, {"game": "dawn", "mode": "endless", "edition": edition})
        if edition == 2:
            puzzle = table(page)["view"]["puzzle"]
            for piece in call(page, "POST", "/api/dawn/solve", {"puzzle": puzzle})["plan"]:
                act(page, {"type": "place", **piece})
            act(page, {"type": "hold"})
        hold_by_hints(page)
        call(page, "POST", f"/api/tables/{table_id}/resign", {})
    visit(page, "/record")
    for edition, best, unaided in [(1, "1", "0"), (2, "2", "1")]:
        part = page.locator(".dawn-part", has_text=f"Runs of edition {edition}")
        expect(figure(part, "Best score")).to_have_text(best)
        expect(figure(part, "Nights before the first hint")).to_have_text(unaided)
