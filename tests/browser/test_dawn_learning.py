"""Till Dawn's lessons, practice page and workshop."""

import json
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.dawn import (
    ENDLESS,
    TWO_SEEKERS,
    button,
    fall,
    pick,
    placed,
    press,
    tile,
)
from tests.browser.support import axe, call, settled, start, table, visit


def set_out(page, name, at):
    page.get_by_role("radio", name=name).check()
    tile(page, at).click()


def open_file(page, path, text):
    path.write_text(text, encoding="utf-8")
    with page.expect_file_chooser() as chooser:
        button(page, "Open").click()
    chooser.value.set_files(path)


def test_a_lesson_is_failed_tried_again_and_passed(page):
    visit(page, "/dawn/practice")
    button(page, "Seeker and wall").click()
    expect(page.locator(".trail.through")).to_have_count(1)
    pick(page, "b2")
    press(page, "Hold the night")
    button(page, "Try again").click()
    expect(button(page, "Hold the night")).to_be_visible()
    pick(page, "e3")
    expect(page.locator(".trail.through")).to_have_count(0)
    press(page, "Hold the night")
    button(page, "Next lesson").click()
    expect(page.get_by_role("heading", name="The pit")).to_be_visible()


def test_the_archive_opens_past_watches_and_keeps_tonight_shut(page):
    today = date.fromisoformat(call(page, "GET", "/api/dawn/watch")["date"])
    visit(page, "/dawn/practice")
    button(page, f"{today.day} {today:%B %Y}").last.click(force=True)
    expect(page.locator("#toast")).to_contain_text("once you have finished it")
    loaded = "all => Promise.all(all.map(image => image.decode().then(() => image.naturalWidth)))"
    assert min(page.locator(".syllabus img").evaluate_all(loaded)) > 0
    axe(page)

    past = today.replace(day=1) - timedelta(days=1)
    button(page, "Month before").click()
    expect(button(page, "Month before")).to_be_focused()
    button(page, f"{past.day} {past:%B %Y}").click()
    expect(page.locator(".trail")).to_have_count(2)
    assert (table(page)["mode"], table(page)["date"]) == ("practice", past.isoformat())


def test_a_night_of_a_finished_run_is_retried_from_the_practice_page(page):
    start(page, ENDLESS)
    faced = fall(page)["view"]["puzzle"]
    visit(page, "/dawn/practice")
    button(page, "Retry").click()
    expect(button(page, "Hold the night")).to_be_visible()
    assert table(page)["view"]["puzzle"] == faced


def test_a_puzzle_is_made_solved_saved_shared_and_played(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    visit(page, "/dawn/workshop")
    set_out(page, "Seeker", "e1")
    page.get_by_label("Quirk").select_option("breaker")
    set_out(page, "Charger", "a5")
    button(page, "Act earlier").click()
    set_out(page, "Wall", "e4")
    expect(page.locator("#toast")).to_contain_text("courtyard")
    set_out(page, "Wall", "h8")
    page.get_by_label("Pits in the bank").fill("0")
    button(page, "Can it be held?").click()
    expect(page.locator(".note")).to_contain_text("It cannot be held")
    page.get_by_label("Pits in the bank").fill("1")
    button(page, "Can it be held?").click()
    expect(page.locator(".note")).to_contain_text("It can be held with 2 pieces (fewest)")
    assert len(placed(page)) == 3
    axe(page)

    made = {
        "creatures": [
            {"kind": "charger", "at": "a5", "pace": "normal", "heading": "east"},
            {"kind": "seeker", "at": "e1", "pace": "normal", "quirk": "breaker"},
        ],
        "pieces": [{"kind": "wall", "at": "h8"}],
        "bank": {"wall": 1, "lantern": 0, "pit": 1, "decoy": 0},
    }
    page.reload()
    with page.expect_download() as saved:
        button(page, "Save").click()
    assert json.loads(saved.value.path().read_text(encoding="utf-8")) == made

    button(page, "Link").click()
    expect(page.locator("#toast")).to_contain_text("copied")
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"), wait_until="commit")
    expect(button(friend, "Hold the night")).to_be_visible()
    assert placed(friend) == {"h8": "wall"}
    assert table(friend)["view"]["puzzle"] == made


def test_a_bad_file_or_link_names_its_fault_and_the_draft_is_kept(page, tmp_path):
    visit(page, "/dawn/workshop")
    set_out(page, "Pit", "b2")
    open_file(page, tmp_path / "cut.json", '{"creatures": [')
    expect(page.locator("#toast")).to_contain_text("cut.json is not JSON")
    open_file(page, tmp_path / "odd.json", '{"creatures": [{"kind": "dragon", "at": "e1"}]}')
    expect(page.locator("#toast")).to_contain_text("dragon")
    assert ["422" in fault for fault in page.faults] == [True]
    page.faults.clear()
    page.goto("/dawn/workshop#eyJjcmVh")
    expect(page.locator("#toast")).to_contain_text("link is damaged")
    settled(page)
    assert placed(page) == {"b2": "pit"}

    open_file(page, tmp_path / "good.json", json.dumps(TWO_SEEKERS))
    press(page, "Replace it")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
    button(page, "Undo").click()
    assert placed(page) == {"b2": "pit"}
