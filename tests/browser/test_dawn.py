"""A run of Till Dawn, played as a person would play it."""

import re

from playwright.sync_api import expect

from tests.browser.dawn import (
    ENDLESS,
    TWO_SEEKERS,
    act,
    bank_count,
    button,
    centre,
    fall,
    hint_until_it_holds,
    pick,
    placed,
    practise,
    press,
    tile,
)
from tests.browser.support import axe, call, settled, start, stop_the_clock, table, visit


def test_several_nights_a_reload_a_fall_and_the_score(page):
    start(page, ENDLESS)
    expect(page.get_by_role("button", name="Seed lantern")).to_be_visible()
    for night in (1, 2, 3):
        expect(page.get_by_role("heading", name=f"Night {night}")).to_be_visible()
        hint_until_it_holds(page)
        if night == 2:
            before = placed(page)
            page.reload()
            settled(page)
            assert placed(page) == before != {}
        expect(page.locator(".trail")).to_have_count(0)
        press(page, "Hold the night")
        if button(page, "Hold anyway").is_visible():
            press(page, "Hold anyway")
        press(page, f"On to night {night + 1}")

    view = fall(page)["view"]
    assert view["score"] >= 3
    expect(page.locator(".verdict")).to_contain_text(f"{view['fall']['by']}, the ")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "What holds").click()
    expect(page.locator(".verdict")).to_contain_text("This would have held")
    assert {piece["at"]: piece["kind"] for piece in view["fall"]["plan"]}.items() <= placed(page).items()

    button(page, "See the score").click()
    ending = page.get_by_role("dialog", name=f"{view['score']} nights held")
    expect(ending).to_contain_text(f"{view['hints']} hints taken")
    expect(ending.get_by_role("definition").first).to_have_text(str(view["score"]))
    expect(ending.get_by_role("link", name="lantern")).to_have_attribute(
        "href", re.compile(r"/\?seed=lantern$")
    )
    axe(page)
    button(page, "Study the fall").click()
    button(page, "See the score").click()
    button(page, "Retry night 1:").click()
    expect(page.get_by_role("heading", name="Practice", exact=True)).to_be_visible()
    expect(page.locator(".trail")).to_have_count(2)


def test_the_watch_has_no_paths_and_its_result_gives_no_night_away(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    start(page, {"game": "dawn", "mode": "daily"})
    expect(page.get_by_role("option")).to_have_count(2)
    expect(page.locator(".trail")).to_have_count(0)
    fall(page)
    button(page, "See the score").click()
    button(page, "Copy result").click()
    expect(page.locator("#toast")).to_have_text("Result copied.")
    title, *rest = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert re.fullmatch(r"Till Dawn · Watch of \d+ \w+ \d{4}", title)
    assert rest == ["0 nights held, no hints", "×", f"{page.context.origin}/"]


def test_pieces_are_placed_moved_and_taken_back_by_mouse(page):
    practise(page, TWO_SEEKERS)
    pick(page, "e3")
    assert (placed(page), bank_count(page, "Wall")) == ({"e3": "wall"}, 1)
    expect(tile(page, "e3")).to_have_accessible_name("e3: wall, 3 nights left, placed tonight")
    expect(page.locator(".forecast")).to_have_text("As it stands, B gets through.")

    tile(page, "e3").drag_to(tile(page, "e2"))
    expect(tile(page, "e2")).to_have_accessible_name(re.compile("wall"))
    settled(page)
    page.get_by_role("radio", name="Pit").drag_to(tile(page, "c5"))
    expect(page.locator(".forecast")).to_have_text("As it stands, the yard holds.")
    assert placed(page) == {"e2": "wall", "c5": "pit"}

    settled(page)
    tile(page, "c5").drag_to(tile(page, "d5"))
    expect(page.locator("#toast")).to_contain_text("courtyard")
    expect(tile(page, "c5")).to_have_accessible_name(re.compile("pit"))
    pick(page, "e2")
    assert (placed(page), bank_count(page, "Wall")) == ({"c5": "pit"}, 2)


def test_a_refused_tile_says_why_and_an_empty_hold_asks_first(page):
    practise(page, TWO_SEEKERS)
    for at in ("e4", "e1"):
        pick(page, at)
        action = {"type": "place", "kind": "wall", "at": at}
        reason = call(page, "POST", f"/api/tables/{table(page)['id']}/why", {"action": action})["reason"]
        expect(page.locator("#toast")).to_have_text(reason)
    press(page, "Hold the night")
    press(page, "Keep planning")
    assert table(page)["version"] == 0


def test_chalk_counts_steps_and_outlasts_a_reload(page):
    practise(page, TWO_SEEKERS)
    tile(page, "h8").click(button="right")
    page.get_by_role("radio", name="Chalk").click()
    page.mouse.move(*centre(page, "a2"))
    page.mouse.down()
    page.mouse.move(*centre(page, "d2"))
    page.mouse.up()
    page.reload()
    expect(tile(page, "h8")).to_have_accessible_name("h8: empty, chalk cross")
    expect(tile(page, "d2")).to_have_accessible_name("d2: empty, chalk step 3")
    press(page, "Wipe chalk")
    expect(tile(page, "d2")).to_have_accessible_name("d2: empty")
    assert table(page)["version"] == 0


def test_a_night_can_be_stepped_with_motion_off_and_each_step_says_why(page):
    practise(page, TWO_SEEKERS)
    pick(page, "e3")
    press(page, "Hold the night")
    caption, seeker = page.locator(".lines p").first, page.locator(".actor[data-letter=A]")
    expect(caption).to_contain_text("reached the Heart")
    expect(tile(page, "e5")).to_have_accessible_name("e5: the Heart, B slow seeker got in")

    page.get_by_role("slider").fill("0")
    expect(seeker).to_have_attribute("data-at", "e1")
    button(page, "Step forward").click()
    button(page, "Step forward").click()
    expect(seeker).to_have_attribute("data-at", "e2")
    expect(caption).to_contain_text("south was blocked by a wall, so it stayed")
    expect(page.locator("#announcer p").last).to_contain_text("south was blocked by a wall")
    axe(page)
    button(page, "Step back").click()
    expect(caption).to_contain_text("it went south")

    button(page, "Try again").click()
    expect(button(page, "Hold the night")).to_be_visible()
    assert (placed(page), bank_count(page, "Wall")) == ({}, 2)


def test_with_motion_on_a_night_plays_pauses_and_keeps_its_end_a_secret(new_page):
    page = new_page(reduced_motion="no-preference")
    stop_the_clock(page)
    practise(page, TWO_SEEKERS)
    pick(page, "e3")
    pick(page, "c5")
    button(page, "Hold the night").click()
    expect(page.locator(".caption h3")).to_have_text("Dusk")
    page.clock.run_for(300)
    button(page, "Pause").click()
    page.clock.run_for(10_000)
    expect(page.locator(".caption h3")).to_have_text("Turn 1 of 12")
    expect(page.locator(".bar .latest")).to_be_hidden()
    button(page, "Speed: 1×").click()
    expect(button(page, "Speed: 2×")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(1_000)
    expect(page.locator(".verdict")).to_contain_text("2 pieces placed, the fewest possible.")


def test_par_shows_the_smaller_plan_and_says_fewest_only_if_proved(page):
    practise(page, TWO_SEEKERS)
    for at in ("e3", "c5", "h8"):
        pick(page, at)
    press(page, "Hold the night")
    expect(page.locator(".verdict")).to_contain_text("3 pieces placed; the fewest possible is 2.")
    button(page, "Fewest").click()
    expect(page.locator(".verdict")).to_contain_text("This would have held")
    assert len(placed(page)) == 2
    unproved = (
        "import('/static/games/dawn/words.js').then(w => w.describePar({used: 5, par: 4, proved: false}))"
    )
    assert page.evaluate(unproved) == "5 pieces placed; the best known is 4."


def test_a_spectator_follows_the_night_and_a_replay_shows_it_again(page, new_page):
    table_id = practise(page, TWO_SEEKERS)
    watcher = new_page()
    visit(watcher, f"/t/{table_id}")
    expect(button(watcher, "Hold the night")).to_be_hidden()
    act(page, {"type": "place", "kind": "wall", "at": "e3"})
    expect(tile(watcher, "e3")).to_have_accessible_name(re.compile("wall"))
    act(page, {"type": "hold"})
    expect(watcher.locator(".verdict")).to_contain_text("B, the slow seeker from a5, got through on turn 8.")

    visit(watcher, f"/replay/{table_id}")
    assert placed(watcher) == {}
    press(watcher, "Forward one move")
    assert placed(watcher) == {"e3": "wall"}
    press(watcher, "Forward one move")
    expect(watcher.locator(".verdict")).to_contain_text("The Heart has fallen")
    press(watcher, "Back one move")
    expect(tile(watcher, "e5")).to_have_accessible_name("e5: the Heart")
