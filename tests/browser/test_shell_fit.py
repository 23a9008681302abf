"""The shell on small screens, and under the settings that people give their browsers."""

from playwright.sync_api import expect

from tests.browser.conftest import SIZES, SMALL_PHONE
from tests.browser.support import call, keys, make_table, newest_table, press, start, visit
from threekeeps.games import GAMES

# What shell/contract.js promises a screen: the stage's height in a game, and in a lesson or a replay.
ROOM = {"desktop": (676, 616), "phone": (560, 470), "sideways": (298, 256)}
BOT_MATCH = {"game": "holdings", "seats": ["me", "bot:easy"]}
TEXT_SIZES = """() => [...document.body.querySelectorAll(":not(.stage *, svg *, svg)")]
    .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.data?.trim()))
    .map((each) => parseFloat(getComputedStyle(each).fontSize))"""
# In one go, since a toast does not stay.
COACH_AND_REFUSAL = """async () => {
    (await import("/static/shell/notices.js")).complain("Not that.");
    const box = (part) => document.querySelector(part).getBoundingClientRect().toJSON();
    return [box(".coach p"), box("#toast")];
}"""

NUMBERS_IN_SIGHT = """() => [...document.querySelectorAll(".stage .name")].flatMap((name) => {
    const range = new Range();
    range.selectNodeContents(name.lastChild);
    const inside = range.getBoundingClientRect().right <= name.getBoundingClientRect().right + 1;
    return (inside && name.textContent.match(/\\d$/)) || [];
})"""


def at_each_size(page):
    for name, device in SIZES.items():
        page.set_viewport_size(device["viewport"])
        yield name


def stage_height(page):
    return page.locator(".stage").bounding_box()["height"]


def all_in_sight(page, selector):
    parts = page.locator(selector).filter(visible=True).all()
    assert parts
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_bar_dialogs_and_replay_fit(page):
    played = start(page, BOT_MATCH)
    for size in at_each_size(page):
        assert stage_height(page) >= ROOM[size][0]
        press(page.get_by_role("button", name="Menu", exact=True))
        all_in_sight(page, ".bar button, #status")
        keys(page, "Escape")
    call(page, "POST", f"/api/tables/{played}/resign")
    page.wait_for_selector(".ending")
    for _ in at_each_size(page):
        all_in_sight(page, "dialog > h2, .dialog-buttons button")
    visit(page, f"/replay/{played}")
    for size in at_each_size(page):
        assert stage_height(page) >= ROOM[size][1]
        all_in_sight(page, ".scrubber > *")
    visit(page, "/")
    press(page.locator("[data-game=kingskeep]").get_by_role("button", name="Play a bot"))
    for _ in range(3):
        press(page.get_by_role("button", name="Add a seat"))
    for _ in at_each_size(page):
        all_in_sight(page, "dialog :is(select, button)")


def test_the_coach_leaves_room_and_no_refusal_covers_it(page):
    for game in GAMES:
        edition = newest_table(game)["edition"]
        listed = call(page, "GET", f"/api/games?edition={edition}")["games"]
        lesson = next(each for each in listed if each["id"] == game)["lessons"][0]["name"]
        start(page, {"game": game, "edition": edition, "mode": "tutorial", "lesson": lesson})
        for size in at_each_size(page):
            coach, refusal = page.evaluate(COACH_AND_REFUSAL)
            assert refusal["height"] and refusal["top"] >= coach["bottom"] > 0
            assert stage_height(page) >= ROOM[size][1], (game, size)


def test_every_column_of_the_rules_is_in_sight_on_a_phone(new_page):
    page = new_page(SMALL_PHONE)
    for game in GAMES:
        for edition in (1, 2):
            visit(page, f"/rules/{game}?edition={edition}")
            edges = page.locator("td").evaluate_all(
                "(all) => all.map((td) => td.getBoundingClientRect().right)"
            )
            assert 0 < max(edges) <= 360, (game, edition)


def test_names_that_are_cut_short_keep_their_numbers(new_page):
    page = new_page(SMALL_PHONE)
    start(page, {"game": "kingskeep", "edition": 2, "seats": ["me", *["bot:normal"] * 5]})
    assert page.evaluate(NUMBERS_IN_SIGHT) == ["2", "3", "4", "5"]


def test_text_follows_the_browsers_font_size(new_page):
    page = new_page(SMALL_PHONE)
    played = make_table(page, BOT_MATCH)
    session = page.context.new_cdp_session(page)
    for path in ["/", "/record", "/rules/holdings", f"/t/{played}"]:
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        visit(page, path)
        usual = page.evaluate(TEXT_SIZES)
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        page.wait_for_function("() => getComputedStyle(document.documentElement).fontSize === '24px'")
        large = page.evaluate(TEXT_SIZES)
        assert usual and all(after >= 1.2 * before for before, after in zip(usual, large, strict=True)), path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


def test_your_turn_stands_out_in_forced_colours_and_the_page_says_that_it_is_dark(new_page):
    page = new_page(forced_colors="active")
    start(page, BOT_MATCH)
    paint = "(each) => getComputedStyle(each).backgroundColor"
    assert page.locator("#status").evaluate(paint) != page.locator("body").evaluate(paint)
    expect(page.locator("meta[name=darkreader-lock]")).to_be_attached()


def test_sound_comes_back_after_an_interruption(page):
    page.add_init_script(
        "AudioContext = class extends AudioContext { constructor() { window.audio = super() } }"
    )
    start(page, BOT_MATCH)
    mute = page.get_by_role("button", name="Mute")
    press(mute)
    press(mute)
    page.evaluate("audio.suspend()")
    press(page.locator(".bar h1"))
    page.wait_for_function("() => audio.state === 'running'")
