"""What the second edition of Two Holdings adds to the screen."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.holdings import CAMPAIGN, NECK, cell, control, make, soldiers, start_on, suggest
from tests.browser.support import axe, double_press, keys, my_turn, press, table, tap, visit
from threekeeps.games.holdings.rules.editions import SECOND
from threekeeps.games.holdings.rules.land import Loose

# Our Claimer and Blade stand on their pair at e1 and e2.
CROWDED = """
    Kc  K  A  A  n:C  a  kc  k
    K   K  .  .  n:B  a  k   k
"""


def start_second(page, diagram=CAMPAIGN, **state):
    return start_on(page, diagram, edition=SECOND, **state)


def test_a_new_table_from_the_home_page_is_of_the_second_edition(page):
    visit(page, "/")
    press(page.locator("[data-game=holdings]").get_by_role("button", name=re.compile("bot", re.I)))
    with page.expect_navigation():
        page.locator("dialog .primary").click()
    assert table(page)["edition"] == 2


def test_a_cut_is_forecast_without_what_the_fog_hides_and_its_spoils_are_laid_at_once(new_page):
    page = new_page(reduced_motion="no-preference")
    start_second(page)
    expect(page.locator(".prompt")).to_contain_text("A neck is in reach: 10 cells")
    control(page, "overlay").click()
    expect(page.locator(".necks .badge")).to_have_count(6 + 2)  # Our tiles, and the two of theirs in sight.
    expect(cell(page, "j5")).to_have_accessible_name(re.compile("On it hang 8 cells"))
    control(page, "overlay").click()
    cell(page, "j5").hover()
    expect(page.locator(".tag")).to_have_text("Claim 10 cells: 8 under the fog")
    expect(page.locator(".limb .lost, .land .soldier.ram.seat-1")).to_have_count(0)
    assert page.locator(".land .workshop").count() == 1

    press(cell(page, "j5"))
    page.evaluate("""() => {
      window.seen = new Set();
      const count = (selector) => document.querySelectorAll(selector).length;
      new MutationObserver(() => seen.add(count(".land .tile.seat-1")))
        .observe(document.querySelector(".land"), { childList: true, subtree: true });
    }""")
    press(control(page, "claim"))
    assert page.evaluate("[...seen]")[:3] == [2, 3, 4], "The limb's tiles are uncovered one at a time."
    expect(page.locator(".hand .well")).to_have_count(3)
    press(cell(page, "c6"))
    assert table(page)["view"]["holdings"][0]["land"] == 22 + 2


def test_a_finger_confirms_only_the_step_that_lifts_fog(new_page):
    phone = new_page(SMALL_PHONE, double_presses=True)
    start_second(phone)
    tap(cell(phone, "h6"))
    tap(cell(phone, "g5"))
    assert soldiers(table(phone), 0)["g5"] == "ram"
    tap(cell(phone, "i6"))
    double_press(cell(phone, "j6"))
    expect(cell(phone, "k6")).to_have_accessible_name(re.compile("under the fog"))
    expect(control(phone, "walk")).to_contain_text("Lifts fog")
    tap(control(phone, "walk"))
    expect(cell(phone, "k6")).to_have_accessible_name(re.compile("pair tile"))
    expect(cell(phone, "l6")).to_have_accessible_name(re.compile("under the fog"))


def test_a_muster_takes_one_click_and_leaves_its_soldier_picked(page):
    start_second(page, due={"b4": 0, "e5": 0})
    expect(page.locator(".prompt")).to_contain_text("Muster 2 soldiers")
    expect(control(page, "end")).to_be_disabled()
    axe(page)
    suggest(page, {"type": "muster", "building": "e5", "at": "f6"}, table(page)["version"])
    keys(page, "Enter")
    press(cell(page, "c4"))
    now = soldiers(table(page), 0)
    assert (now["f6"], now["c4"]) == ("claimer", "blade")
    expect(cell(page, "c4")).to_have_attribute("aria-selected", "true")
    expect(cell(page, "b4")).to_have_accessible_name(re.compile("after the one on c4 is gone"))
    expect(control(page, "end")).to_be_enabled()


def test_buildings_show_their_prices_and_savings_keep_without_a_question(page):
    savings = 5
    start_second(page, savings=(savings, 0))
    costs = table(page)["view"]["holdings"][0]["prices"]
    assert min(costs.values()) <= savings < max(costs.values())
    expect(control(page, "build")).to_contain_text(f"{savings} saved")
    press(cell(page, "d5"))
    for kind, cost in costs.items():
        expect(control(page, kind)).to_contain_text(f"{cost} slots")
        expect(control(page, kind)).to_be_enabled(enabled=cost <= savings)
    press(control(page, "end"))
    assert my_turn(page)["view"]["round"] == 11


def test_a_soldier_that_has_moved_is_told_that_it_cannot_strike(page):
    start_second(page, steps={"j8": 1})
    press(cell(page, "j8"))
    expect(page.locator(".marks .target")).to_have_count(0)
    press(cell(page, "k8"))
    expect(page.locator("#toast")).to_contain_text("moved")


def test_the_screen_names_our_own_soldier_in_the_way_of_a_claim_underfoot(page):
    start_second(page, CROWDED)
    press(cell(page, "e1"))
    expect(page.locator(".prompt")).to_contain_text(re.compile("own Blade.* e2"))
    expect(page.locator(".marks .blocked")).to_have_count(1)
    make(page, {"type": "move", "from": "e2", "to": "f2"})
    now = make(page, {"type": "claim", "from": "e1", "to": "e1"})
    assert [tile["shape"] for tile in now["view"]["holdings"][0]["captured"]] == ["pair"]


def test_the_last_turn_warns_of_tiles_in_hand_that_would_fit(page):
    start_second(page, round=SECOND.rounds, captured=([Loose("pair", (0, 1))], ()))
    press(control(page, "end"))
    expect(page.get_by_role("dialog")).to_contain_text("1 captured tile would still fit")
    press(page.get_by_role("button", name="Keep playing"))
    press(cell(page, "c6"))
    control(page, "end").click()
    expect(page.locator("dialog .tally").first).to_contain_text("24 land")


def test_suggest_says_why_and_shows_the_limb_at_stake_until_the_move_is_made(page):
    start_second(page, NECK.replace("c:R", "c").replace("B:c", "B"), built=True, fog=False)
    press(page.get_by_role("button", name="Suggest"))
    expect(page.locator("#toast")).to_contain_text(re.compile(r"ut the neck on [fg]\d, and take \d+ cells"))
    expect(page.locator(".marks .reason .hanging")).to_have_count(1)
    expect(page.locator(".marks .reason .route").first).to_be_attached()
    page.keyboard.press("Enter")
    expect(page.locator(".marks .reason")).to_have_count(0)


def test_the_prompt_says_why_a_pair_came_in_place_of_the_next_shape(page):
    board = ". Kc K k kc \n . K K k k"
    start_second(page, board, queues=(("bar4", "tee", "ell", "zed"), ()))
    press(control(page, "end"))
    expect(page.locator(".prompt")).to_contain_text("No long bar fits, so you have a pair.")
