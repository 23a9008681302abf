"""What the Two Holdings screen shows before a click, and what it keeps back."""

import re

from playwright.sync_api import expect

from tests.browser.holdings import (
    MATCH,
    NECK,
    OPEN_FIELD,
    cell,
    control,
    covered,
    focused_cell,
    make,
    soldiers,
    start_on,
    steer,
)
from tests.browser.support import axe, keys, my_turn, press, start, table, visit
from threekeeps.games.holdings.rules.grid import NAME
from threekeeps.games.holdings.view.diagram import read


def test_the_ghost_turns_four_ways_and_says_why_it_does_not_fit_without_asking_the_server(page):
    start_on(page, OPEN_FIELD, new="bar3")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    cell(page, "d3").hover()
    for cells, verdict in [
        ({"d3", "e3", "f3"}, "Fits"),
        ({"d3", "d4", "d5"}, "Fits"),
        ({"d3", "c3", "b3"}, "Covers laid land"),
        ({"d3", "d2", "d1"}, "Fits"),
    ]:
        assert (covered(page), page.locator(".tag").inner_text()) == (cells, verdict)
        page.keyboard.press("r")
    for name, verdict in [("i1", "Runs off the map"), ("f1", "Must touch your land")]:
        cell(page, name).hover()
        assert page.locator(".tag").inner_text() == verdict
    assert [url for url in asked if "/api/" in url] == []

    press(cell(page, "f1"))
    expect(page.locator("#toast")).to_contain_text("must touch your own land")
    control(page, "end").click(force=True)
    expect(page.locator("#toast")).to_contain_text("must lay it before the turn ends")
    assert table(page)["version"] == 0


def test_the_tile_swings_to_fit_and_is_laid_as_shown(page):
    start_on(page, OPEN_FIELD, new="bar3")
    cell(page, "f4").hover()
    assert covered(page) == {"f4", "e4", "d4"}
    cell(page, "d3").hover()
    assert covered(page) == {"d3", "e3", "f3"}
    press(cell(page, "f4"))
    assert table(page)["view"]["holdings"][0]["tiles"][1]["cells"] == ["f4", "e4", "d4"]


def test_a_claim_shows_its_whole_price_and_fills_the_hand(page):
    start_on(page, NECK, built=True)
    press(cell(page, "d3"))
    cell(page, "f2").hover()
    expect(page.locator(".tag")).to_have_text("Claim 2 tiles, 5 cells: they lose 1 Blade; you lose 1 Ram")
    expect(page.locator(".limb .severed")).to_have_count(1)
    expect(page.locator(".limb .lost")).to_have_count(2)
    press(cell(page, "f2"))
    axe(page)
    assert table(page)["version"] == 0
    press(control(page, "claim"))
    assert soldiers(my_turn(page), 0) == {"d4": "blade"}
    expect(page.locator(".side .count")).to_have_text(["10 land", "6 land"])
    expect(page.locator(".hand .well .workshop")).to_have_count(1)

    press(control(page, "tile-1"))
    press(cell(page, "g1"))
    expect(page.locator("#toast")).to_have_text("The tile must touch your land.")
    assert table(page)["view"]["picked"] is None
    press(cell(page, "a2"))
    my_turn(page)
    expect(cell(page, "b2")).to_have_accessible_name(re.compile("Your workshop, health"))

    keys(page, "u")  # One click picked the tile and laid it, so one Undo takes back both.
    view = table(page)["view"]
    assert (view["picked"], len(view["holdings"][0]["captured"])) == (None, 2)


def test_a_soldier_shows_its_outcomes_and_takes_two_steps_in_one_click(page):
    start_on(page, NECK)
    press(cell(page, "d3"))
    cell(page, "e4").hover()
    expect(page.locator(".tag")).to_have_text("Trade: both Claimers fall")
    press(cell(page, "d1"))
    press(cell(page, "e1"))
    expect(page.locator("#toast")).to_contain_text("A Ram cannot strike a Blade")
    press(cell(page, "d4"))
    expect(cell(page, "e4")).to_have_accessible_name(re.compile("Kill the Claimer"))
    press(cell(page, "b4"))
    assert soldiers(my_turn(page), 0)["b4"] == "blade"
    expect(cell(page, "b4")).to_have_accessible_name(re.compile("Your Blade, 0 steps left"))
    keys(page, "u")
    assert table(page)["view"]["holdings"][0]["soldiers"][-1] == {"kind": "blade", "at": "d4", "steps": 2}


def test_a_strike_is_offered_on_its_target_and_a_kill_before_a_trade(page):
    start_on(page, NECK)
    cell(page, "e4").hover()
    expect(page.locator(".tag")).to_have_text("Kill the Claimer")
    press(cell(page, "e4"))
    now = table(page)
    assert ("e4" in soldiers(now, 1), len(soldiers(now, 0))) == (False, 3)


def test_ending_with_a_free_building_asks_first_and_the_focus_survives(page):
    start_on(page, NECK)
    page.keyboard.press("ArrowRight")
    steer(page, "c3")
    page.keyboard.press("e")
    expect(page.get_by_role("dialog")).to_contain_text("without building?")
    page.keyboard.press("Escape")
    expect(cell(page, "c3")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    keys(page, "Enter")
    assert focused_cell(page) == "c3"
    expect(cell(page, "c3")).to_have_accessible_name(
        re.compile(r"Your workshop, health \d, musters a Ram in \d")
    )
    page.keyboard.press("e")
    assert my_turn(page)["view"]["round"] == 11


def test_the_overlay_agrees_with_the_rules_on_every_tile(page):
    loops = """
        .   .  D  D  E  E  .  f  f  g  g   .
        .   .  C  .  .  .  .  e  .  .  h   h
        Kc  K  C  F  F  .  d  e  c  c  kc  k
        K   K  A  A  B  B  d  b  b  a  k   k
        .   .  .  .  .  .  .  .  .  a  .   .
    """
    start_on(page, loops)
    press(control(page, "overlay"))
    necks = 0
    for holding in read(loops).holdings:
        for tile in holding.land.tiles[1:]:
            hanging = (holding.land.limb(tile) & ~tile.mask).bit_count()
            necks += hanging > 0
            words = f"A neck.* {hanging} cells" if hanging else "Nothing hangs on it"
            assert re.search(words, cell(page, NAME[tile.at]).get_attribute("aria-label"))
    assert necks >= 2
    expect(page.locator(".necks .neck")).to_have_count(necks)
    cell(page, "c2").hover()
    expect(page.locator(".limb .severed")).to_have_count(2)
    axe(page)


def test_the_fog_hides_everything_from_a_player_and_a_spectator_even_in_motion(new_page):
    page, spectator = (new_page(reduced_motion="no-preference") for _ in range(2))
    visit(spectator, f"/t/{start(page, MATCH)}")
    watch = """(hidden) => {
      window.leaks = [];
      new MutationObserver(() => leaks.push(...document.querySelectorAll(hidden)))
        .observe(document.querySelector(".map"), { childList: true, subtree: true });
    }"""
    page.evaluate(watch, ".map .seat-1")
    spectator.evaluate(watch, ".map :is(.tile, .building, .soldier, .gauges)")
    now = make(page, {"type": "lay", "at": "a1", "turn": 0})
    make(page, next(action for action in now["legal_actions"] if action["type"] == "lay"))
    now = make(page, {"type": "end"})
    spectator.wait_for_selector(f"body[data-version='{now['version']}']")

    outline = now["view"]["holdings"][1]["outline"]
    assert len(outline) > 4
    for viewer, blocks in ((page, 1), (spectator, 2)):
        assert viewer.evaluate("leaks.length") == 0
        expect(viewer.locator(".land .fog")).to_have_count(blocks)
        labels = {cell(viewer, name).get_attribute("aria-label").split(": ")[1] for name in outline}
        assert len(labels) == 1
    expect(page.locator(".queue .tile")).to_have_count(3)
    expect(page.locator(".queue .slot")).to_have_count(0)
    assert page.evaluate(
        "[...document.querySelectorAll('.holdings, .map')].every(it => it.scrollHeight <= it.clientHeight)"
    )
    axe(spectator)


def test_a_shared_screen_forgets_where_the_last_player_pointed(page):
    start_on(page, OPEN_FIELD, seats=("me", "me"))
    press(page.get_by_role("button", name="I am Ada"))
    expect(cell(page, "b3")).to_have_accessible_name(re.compile("Your castle"))
    page.keyboard.press("ArrowRight")
    steer(page, "c4")
    page.keyboard.press("e")
    expect(page.get_by_role("button", name="I am Ada 2")).to_be_enabled()
    page.get_by_role("button", name="I am Ada 2").press("Enter")
    expect(cell(page, "h3")).to_have_accessible_name(re.compile("Your castle"))
    expect(page.locator(".ghost")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    assert focused_cell(page) == "h3"
