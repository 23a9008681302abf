"""What the Two Holdings screen shows before a click, and what it keeps back."""

import re

from playwright.sync_api import expect

from tests.browser.holdings import MATCH, NECK, cell, control, focused_cell, make, soldiers, start_on, steer
from tests.browser.support import axe, my_turn, settled, start, table, visit
from threekeeps.games.holdings.diagram import read
from threekeeps.games.holdings.editions import EDITIONS
from threekeeps.games.holdings.grid import NAME
from threekeeps.games.holdings.land import Loose

OPEN_FIELD = """
    .  .   .  .  .  .  .  .   .
    .  .   .  .  .  .  .  .   .
    .  Kc  K  .  .  .  .  kc  k
    .  K   K  .  .  .  .  k   k
    .  .   .  .  .  .  .  .   .
"""


def covered(page):
    """The cells whose middles are under the ghost."""
    return set(
        page.evaluate("""() => {
          const face = document.querySelector(".ghost .face");
          const toDrawing = face.getScreenCTM().inverse();
          return [...document.querySelectorAll("[data-cell]")].filter((cell) => {
            const { x, y, width, height } = cell.getBoundingClientRect();
            return face.isPointInFill(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toDrawing));
          }).map((cell) => cell.dataset.cell);
        }""")
    )


def test_the_ghost_turns_four_ways_and_says_why_it_does_not_fit_without_asking_the_server(page):
    start_on(page, OPEN_FIELD, new="bar3")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    cell(page, "e3").hover()
    for cells, verdict in [
        ({"e3", "f3", "g3"}, "Must touch your land"),
        ({"e3", "e4", "e5"}, "Must touch your land"),
        ({"e3", "d3", "c3"}, "Covers laid land"),
        ({"e3", "e2", "e1"}, "Must touch your land"),
    ]:
        assert (covered(page), page.locator(".tag").inner_text()) == (cells, verdict)
        page.keyboard.press("r")
    for name, verdict in [("i1", "Runs off the map"), ("d3", "Fits")]:
        cell(page, name).hover()
        assert page.locator(".tag").inner_text() == verdict
    assert [url for url in asked if "/api/" in url] == []

    cell(page, "e1").click()
    expect(page.locator("#toast")).to_contain_text("must touch your own land")
    control(page, "end").click(force=True)
    expect(page.locator("#toast")).to_contain_text("must lay it before the turn ends")
    assert table(page)["version"] == 0


def test_a_finger_can_lay_in_every_corner_and_only_by_confirming(phone):
    columns, rows = EDITIONS[1].columns, EDITIONS[1].rows
    east = chr(ord("a") + columns - 1)
    start(phone, {**MATCH, "seats": ["me", "me"]})
    for name, corners in [
        ("Ada", [("a1", 0), (f"a{rows}", 3)]),
        ("Ada 2", [(f"{east}1", 1), (f"{east}{rows}", 1)]),
    ]:
        phone.get_by_role("button", name=f"I am {name}").tap()
        before = table(phone)["version"]
        for corner, turns in corners:
            cell(phone, corner).tap()
            for _ in range(turns):
                control(phone, "rotate").tap()
            expect(phone.locator(".tag")).to_have_text("Fits")
            assert corner in covered(phone)
            assert min(cell(phone, corner).bounding_box()[side] for side in ("width", "height")) >= 32
        assert table(phone)["version"] == before
        cell(phone, corner).tap()
        expect(phone.get_by_role("dialog")).to_contain_text("Pass the screen")
        expect(phone.locator(".map")).to_be_hidden()
    phone.get_by_role("button", name="I am Ada").tap()
    expect(cell(phone, f"a{rows}")).to_have_accessible_name(re.compile("Your castle"))
    phone.reload()
    phone.get_by_role("button", name="I am Ada").tap()
    expect(cell(phone, f"a{rows}")).to_be_in_viewport(ratio=1)
    expect(cell(phone, f"{east}{rows}")).to_have_accessible_name(re.compile("under the fog"))
    assert phone.evaluate("document.querySelector('.map').scrollWidth") <= 360
    expect(control(phone, "end")).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Show the whole map").tap()
    expect(phone.locator(".paper")).to_be_in_viewport(ratio=1)
    axe(phone)


def test_a_claim_shows_its_whole_price_and_fills_the_tray(page):
    start_on(page, NECK, built=True)
    cell(page, "d3").click()
    cell(page, "f2").hover()
    expect(page.locator(".tag")).to_have_text("Claim 2 tiles, 5 cells: they lose 1 Blade; you lose 1 Ram")
    expect(page.locator(".limb .severed")).to_have_count(1)
    expect(page.locator(".limb .lost")).to_have_count(2)
    cell(page, "f2").click()
    axe(page)
    assert table(page)["version"] == 0
    control(page, "claim").click()
    assert soldiers(my_turn(page), 0) == {"d4": "blade"}
    expect(page.locator(".side .count")).to_have_text(["10 land", "6 land"])
    expect(page.locator(".tray .well .workshop")).to_have_count(1)

    control(page, "tile-1").click()
    cell(page, "f1").click()
    expect(page.locator("#toast")).to_have_text("The tile must touch your land.")
    assert table(page)["view"]["picked"] is None
    cell(page, "a2").click()
    my_turn(page)
    expect(cell(page, "b2")).to_have_accessible_name(re.compile("Your workshop, health"))

    page.keyboard.press("u")  # This takes back the lay but not the pick, so the tile is in hand again.
    expect(control(page, "tile-1")).to_have_attribute("aria-pressed", "true")
    settled(page)
    cell(page, "a5").click()
    assert my_turn(page)["view"]["holdings"][0]["land"] == 13


def test_a_soldier_shows_its_outcomes_and_takes_two_steps_in_one_click(page):
    start_on(page, NECK)
    cell(page, "d3").click()
    cell(page, "e4").hover()
    expect(page.locator(".tag")).to_have_text("Trade: both Claimers fall")
    cell(page, "d1").click()
    cell(page, "e1").click()
    expect(page.locator("#toast")).to_contain_text("A Ram cannot strike a Blade")
    cell(page, "d4").click()
    expect(cell(page, "e4")).to_have_accessible_name(re.compile("Kill the Claimer"))
    cell(page, "b4").click()
    assert soldiers(my_turn(page), 0)["b4"] == "blade"
    expect(cell(page, "b4")).to_have_accessible_name(re.compile("Your Blade, 0 steps left"))


def test_a_double_click_makes_one_move(page):
    start_on(page, NECK)
    cell(page, "d4").click()
    cell(page, "e4").click()
    my_turn(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert soldiers(my_turn(page), 0)["d4"] == "blade"
    cell(page, "e4").click()
    assert soldiers(my_turn(page), 0)["e4"] == "blade"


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
    page.keyboard.press("Enter")
    my_turn(page)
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
    control(page, "overlay").click()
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
    page.get_by_role("button", name="I am Ada").press("Enter")
    expect(cell(page, "b3")).to_have_accessible_name(re.compile("Your castle"))
    page.keyboard.press("ArrowRight")
    steer(page, "c4")
    page.keyboard.press("e")
    page.get_by_role("button", name="I am Ada 2").press("Enter")
    expect(cell(page, "h3")).to_have_accessible_name(re.compile("Your castle"))
    expect(page.locator(".ghost")).to_have_count(0)
    page.keyboard.press("ArrowRight")
    assert focused_cell(page) == "h3"


SUGGESTIONS = [
    ({"type": "move", "from": "d3", "to": "e3"}, "walk the Claimer on d3 to e3", ['[data-cell="e3"]']),
    ({"type": "strike", "from": "d4", "to": "e4"}, "strike e4 with the Blade", ['[data-cell="e4"]']),
    ({"type": "claim", "from": "e3", "to": "f3"}, "claim the tile on f3", ['[data-cell="f3"]', ".advised"]),
    ({"type": "build", "kind": "lodge", "at": "c4"}, "build a lodge on c4", ['[data-cell="c4"]', ".advised"]),
    ({"type": "pick", "tile": 1}, "take up the captured short bar", [".advised"]),
    ({"type": "lay", "at": "c2", "turn": 2}, "lay the tile on c2", ['[data-cell="c2"]']),
    ({"type": "lay", "at": "d5", "turn": 2}, "lay the tile on d5", ['[data-cell="d5"]']),
    ({"type": "end"}, "end the turn", [".advised"]),
]


def test_a_suggestion_of_each_type_is_marked_and_made_by_following_it(page):
    start_on(page, NECK, new=Loose("pair", (0, 1)))
    for action, words, clicks in SUGGESTIONS:
        version = table(page)["version"]
        answer = {"action": action, "version": version}
        page.route("**/suggest", lambda route, _, answer=answer: route.fulfill(json=answer), times=1)
        page.get_by_role("button", name="Suggest").click()
        expect(page.locator(".prompt")).to_contain_text(f"Suggested: {words}")
        expect(page.locator(".suggestion .advice, .advised").first).to_be_visible()
        with page.expect_request("**/actions?*") as sent:
            for selector in clicks:
                page.locator(selector).click()
        assert sent.value.post_data_json["action"] == action
        my_turn(page)
