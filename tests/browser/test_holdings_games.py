"""Whole games of Two Holdings, and its tutorial."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SIZES
from tests.browser.holdings import MATCH, cell, control, focused_cell, hidden, make, start_on, steer
from tests.browser.support import axe, my_turn, press, settled, start, visit
from threekeeps.games import rules_of


def play_turn_by_keys(page, now):
    """Build if possible, lay every tile in hand, now and then walk a soldier, and end the turn."""
    keys, turn = page.keyboard, now["view"]["round"]
    while now["result"] is None and now["view"]["round"] == turn:
        previews = now["previews"]
        own = now["view"]["holdings"][0]
        held = next(
            (
                tile
                for tile in [own["new"], *own["captured"]]
                if tile and any(previews["fits"][tile["shape"]])
            ),
            None,
        )
        if previews["sites"]:
            keys.press("b")
            keys.press(str(turn % 3 + 1))
        elif held:
            quarter, cells = next(it for it in enumerate(previews["fits"][held["shape"]]) if it[1])
            for _ in range(quarter):
                keys.press("r")
            steer(page, max(cells))
            keys.press("Enter")
        else:
            command_by_keys(page, now)
            keys.press("e")
        before, now = now["version"], my_turn(page)
        assert now["version"] > before
        assert now["result"] or focused_cell(page), "The focus has left the map."
    return now


def command_by_keys(page, now):
    if now["view"]["round"] % 4 == 0 and now["previews"]["orders"]:
        orders = next(iter(now["previews"]["orders"].values()))
        walks = [order for order in orders if order["outcome"]["type"] == "move"]
        plain = [order for order in walks if sum(order["cells"][0] in it["cells"] for it in orders) == 1]
        page.keyboard.press("s")
        steer(page, plain[-1]["cells"][0])
        page.keyboard.press("Enter")
        assert my_turn(page)["version"] > now["version"]


def test_a_whole_game_against_a_bot_by_keyboard_alone_and_its_replay(page):
    table_id = start(page, {**MATCH, "seats": ["me", "bot:random"]})
    while not focused_cell(page):
        page.keyboard.press("Tab")
    now = my_turn(page)
    while now["result"] is None:
        now = play_turn_by_keys(page, now)
    assert now["view"]["round"] == now["view"]["rounds"]
    lands = [f"{holding['land']} land" for holding in now["view"]["holdings"]]
    expect(page.locator("dialog .tally b")).to_have_text(lands)
    axe(page)

    visit(page, f"/replay/{table_id}")
    page.get_by_role("slider").fill("8")
    expect(page.locator(".land .building.castle")).to_have_count(2)
    expect(page.locator(".land .fog")).to_have_count(0)
    page.get_by_label("Whose view").select_option("1")
    expect(page.locator(".land .fog")).to_have_count(1)


def test_a_prepared_position_is_won_by_breaking_and_claiming_the_castle(new_page):
    page = new_page(reduced_motion="no-preference")
    siege = """
        Kc  K  A  A  A:R  kc  k
        K   K  B  B  B:B  k:r k
        .   .  .  C  C:C  C   .
    """
    start_on(page, siege, built=True, health={"f1": 1})
    control(page, "end").click()
    expect(page.get_by_role("dialog")).to_contain_text("without winning?")
    press(page.get_by_role("button", name="Keep playing"))

    make(page, {"type": "strike", "from": "e2", "to": "f2"})
    broken = make(page, {"type": "strike", "from": "e1", "to": "f1"})
    assert broken["result"] is None
    expect(cell(page, "f1")).to_have_accessible_name(re.compile("Broken castle"))

    press(cell(page, "e3"))
    press(cell(page, "g1"))  # Any cell of the tile will do, and the step up to it comes with the claim.
    page.get_by_role("button", name="Claim the castle tile and win").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ada claimed the castle tile")
    assert my_turn(page)["result"]["winners"] == [0]


@pytest.mark.parametrize(("edition", "size"), [(1, "phone"), (2, "desktop"), (2, "sideways")])
def test_the_tutorial_leads_from_the_first_tile_to_a_taken_castle(new_page, edition, size):
    touch = size != "desktop"
    page = new_page(SIZES[size], reduced_motion="reduce" if touch else "no-preference")
    lessons = rules_of("holdings", edition).lessons
    start(page, {"game": "holdings", "edition": edition, "mode": "tutorial", "lesson": lessons[0].name})
    for lesson in lessons:
        for step in (step for step in lesson.steps if step.say):
            expect(page.locator(".coach")).to_contain_text(step.say)
            expect(page.locator(".limb, .advice, .advised").filter(visible=True).first).to_be_visible()
            assert hidden(page) == []
            now = make(page, step.action, touch)
        expect(page.locator(".coach")).to_contain_text(lesson.farewell)
        if lesson is not lessons[-1]:
            with page.expect_navigation():
                page.get_by_role("button", name="Next lesson").click()
            settled(page)
    assert now["result"]["reason"] == "castle"
