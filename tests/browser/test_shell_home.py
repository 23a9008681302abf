"""The pages round the games: home, rules, the record, and other devices."""

import json

import pytest
from playwright.sync_api import expect

import threekeeps
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.support import axe, call, make_table, settled, start, table, visit
from threekeeps.games import GAMES

ENDLESS = {"game": "dawn", "mode": "endless"}
BOT_MATCH = {"game": "holdings", "seats": ["me", "bot:easy"]}


def card(page, game):
    return page.locator(f".game-card[data-game={game}]")


def at_a_table(page):
    page.wait_for_url("**/t/*")
    settled(page)
    return table(page)


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_page_is_accessible_and_fits(new_page, device):
    page = new_page(device)
    call(page, "POST", f"/api/tables/{make_table(page, ENDLESS)}/resign")
    make_table(page, BOT_MATCH)
    for path in ["/", "/record", *(f"/rules/{game}" for game in GAMES)]:
        visit(page, path)
        expect(page.locator("main h1")).not_to_contain_text("cannot be opened")
        assert not overflows(page), path
        axe(page)


@pytest.mark.parametrize("body", [None, ENDLESS, BOT_MATCH, {**BOT_MATCH, "game": "kingskeep"}])
def test_a_first_load_is_under_500_kb(page, body):
    start(page, body) if body else visit(page, "/")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 10_000 < sum(sizes) < 500_000


def test_a_newcomer_sets_up_a_match_with_any_mix_of_seats(page):
    visit(page, "/")
    card(page, "kingskeep").get_by_role("button", name="Play a bot").click()
    page.get_by_role("button", name="Add a seat").click()
    page.get_by_label("Seat 2", exact=True).select_option("bot:easy")
    page.get_by_label("Seat 4", exact=True).select_option("bot:random")
    axe(page)
    page.get_by_role("button", name="Start").click()
    seats = at_a_table(page)["seats"]
    assert [seat.get("level") for seat in seats] == [None, "easy", "normal", "random"]
    expect(page.locator("#status")).to_have_text("Your turn")
    expect(page).to_have_title("Your turn · King's Keep · Three Keeps")


def test_the_newest_edition_is_the_usual_one_and_the_first_can_be_chosen(page):
    game = "kingskeep"
    newest = next(each for each in call(page, "GET", "/api/games")["games"] if each["id"] == game)["edition"]
    for chosen, opener in [(None, "Play a bot"), (1, "Play a bot"), (1, "Learn to play")]:
        visit(page, "/")
        card(page, game).get_by_role("button", name=opener).click()
        if chosen:
            page.get_by_role("dialog").get_by_label("Rules").select_option(str(chosen))
        page.get_by_role("dialog").get_by_role("button", name="Start").last.click()
        assert at_a_table(page)["edition"] == (chosen or newest)
    with page.expect_request(f"**/rules?edition={newest}"):
        visit(page, f"/rules/{game}")
    with page.expect_request("**/rules?edition=1"):
        page.get_by_role("combobox", name="Rules").select_option("1")
    expect(page.get_by_role("combobox", name="Rules")).to_have_value("1")


def test_games_in_progress_are_listed_and_can_be_given_up(page):
    match = make_table(page, BOT_MATCH)
    visit(page, "/")
    expect(page).to_have_title("(1) Your turn · Three Keeps")
    expect(page.locator(".table-row")).to_contain_text("Your turn")
    page.get_by_role("button", name="Give up Two Holdings").click()
    page.get_by_role("button", name="Cancel").click()
    assert call(page, "GET", f"/api/tables/{match}")["result"] is None
    page.get_by_role("button", name="Give up Two Holdings").click()
    page.get_by_role("button", name="Resign", exact=True).click()
    expect(page.locator(".in-progress")).to_be_hidden()
    assert call(page, "GET", f"/api/tables/{match}")["result"]["winners"] == [1]


def test_the_watch_is_one_table_a_day(page):
    tables = []
    for _ in range(2):
        visit(page, "/")
        page.get_by_role("button", name="Tonight’s watch").click()
        tables.append(at_a_table(page)["id"])
    assert tables[0] == tables[1]


def test_a_shared_seed_starts_the_same_keep(page):
    visit(page, "/?seed=<b>moat</b>")
    page.get_by_role("button", name="Start").click()
    assert at_a_table(page)["view"]["puzzle"] == threekeeps.new("dawn", seed="<b>moat</b>").view(0)["puzzle"]


def test_a_code_carries_name_and_games_to_another_device_once(new_page):
    first, second, third = new_page(), new_page(PHONE), new_page()
    call(first, "POST", f"/api/tables/{make_table(first, ENDLESS, name='Isolde')}/resign")
    visit(first, "/record")
    first.get_by_role("button", name="Get a code").click()
    code = first.locator("p.code").inner_text()
    for page in (second, third):
        visit(page, "/record")
        page.get_by_role("button", name="Enter a code").click()
        page.get_by_label("Code", exact=True).fill(code)
        page.keyboard.press("Enter")
        if page is second:
            expect(page.locator("main")).to_contain_text("You play as Isolde")
    expect(second.get_by_role("img", name="Nights held in your last 1 run: 0")).to_be_visible()
    expect(third.get_by_role("alert")).to_contain_text("code")
    assert len(third.faults) == 1
    third.faults.clear()


def test_mute_is_remembered(page):
    start(page, BOT_MATCH)
    page.get_by_role("button", name="Mute").click()
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: json.dumps(record)[:-9], "not JSON"),
        (lambda record: json.dumps({**record, "format": 99}), "newer version"),
        (lambda record: json.dumps({**record, "actions": [{"type": "fly"}]}), "action 1"),
    ],
    ids=["cut short", "newer", "unknown action"],
)
def test_a_bad_record_is_refused_with_the_cause(page, tmp_path, damage, cause):
    file = tmp_path / "record.json"
    file.write_text(damage(threekeeps.new("holdings", seed=1).record()))
    visit(page, "/record")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    assert chooser.value.element.evaluate("(input) => input.isConnected"), "Safari needs it on the page"
    chooser.value.set_files(file)
    expect(page.locator("#toast")).to_contain_text(cause)
    page.faults[:] = [fault for fault in page.faults if "422" not in fault]


def test_a_link_to_no_table_says_so(page):
    visit(page, "/t/nothing-here")
    expect(page.locator("main")).to_contain_text("no such table", ignore_case=True)
    page.faults[:] = [fault for fault in page.faults if "404" not in fault]
