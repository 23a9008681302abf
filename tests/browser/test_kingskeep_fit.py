"""King's Keep on real screens: all that a choice needs is in sight at once, at each size."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SIZES, SMALL_PHONE
from tests.browser.kingskeep import (
    ALWAYS,
    GIANTS,
    SINGLE,
    catalogue,
    choose_by_touch,
    confirm,
    control,
    fits_everywhere,
    key_of,
    misfits,
    sit,
)
from tests.browser.support import axe, keys, my_turn, start, table, tap
from threekeeps.games import rules_of

SIX = ["me", *["bot:easy"] * 5]


@pytest.fixture
def page(new_page):
    return new_page(SMALL_PHONE)


def wordiest(edition):
    cards = catalogue(edition)["cards"]
    return sorted(cards, key=lambda card: -len(cards[card]["name"] + cards[card]["text"]))


@pytest.mark.parametrize(("edition", "seats"), [(1, SIX[:2]), (2, SIX)])
def test_a_turn_shows_the_fortress_the_abilities_the_prices_and_the_king(page, edition, seats):
    hand = ["spy", "treasure_chest", "assassin", "shield_bearer", SINGLE]
    king = {"old_king": "osric", "face_up": True, "weakness": 2}
    sit(page, seats, edition, hands=[hand], group=wordiest(edition)[:5], wealth=[128], **king)
    fits_everywhere(page, *ALWAYS, ".upper .text", ".upper .deed", ".lower .face", ".choice")
    axe(page)
    tap(page.locator('.lower [data-card="shield_bearer"]'))
    expect(page.locator(".prompt")).to_contain_text(catalogue(edition)["cards"]["shield_bearer"]["text"])
    fits_everywhere(page, *ALWAYS, ".upper .text", ".prompt .sure")


def test_every_card_can_be_read_in_a_hand(page):
    cards = [card for card, printed in catalogue()["cards"].items() if "miner" not in card]
    for first in range(0, len(cards), 10):
        sit(page, hands=[cards[first : first + 5]], group=cards[first + 5 : first + 10] or ["miner"])
        fits_everywhere(page, *ALWAYS, ".lower .face")


def test_a_challenge_a_march_the_throne_and_the_ending_fit_with_six_players(page):
    hand = ["giant", "giant", "giant", "drummer", "scout"]
    facts = {"hands": [hand, *[[]] * 5], "decks": [GIANTS], "discards": [[SINGLE] * 3], "wealth": [20]}
    sit(page, SIX, ruler=5, rolls=[2] * 9, **facts)
    choose_by_touch(page, "draw_card")
    fits_everywhere(page, *ALWAYS, ".lower .text", ".choice")
    choose_by_touch(page, "attack")
    fits_everywhere(page, *ALWAYS, ".step", ".choice")
    tap(control(page, "march"))
    fits_everywhere(page, *ALWAYS, ".step", ".prompt .sure")
    axe(page)
    tap(confirm(page))
    assert my_turn(page)["view"]["throne"]["ruler"] == 0
    fits_everywhere(page, *ALWAYS, ".choice")
    assert choose_by_touch(page, "done")["result"]
    expect(page.locator(".court li")).to_have_count(7)
    fits_everywhere(page, ".court li")


def test_the_most_choices_that_a_battle_can_have_fit_and_so_does_a_retreat(page):
    wall = {"seniors": ["o5", "o7"], "apprentices": ["o6", "m6"]}
    hand = ["archer", "catapult", SINGLE]
    sit(page, hands=[hand], wealth=[9], rolls=[6, 2, 2], **wall)
    choose_by_touch(page, "attack", "enter o6")
    expect(page.locator('.step:not([data-action="march"])')).to_have_count(5)
    fits_everywhere(page, *ALWAYS, ".step")
    sit(
        page,
        hands=[["archer", "spy"]],
        wealth=[9],
        rolls=[6, 2, 2],
        seniors=["o6", "o7", "m6"],
        apprentices=[],
    )
    assert choose_by_touch(page, "attack", "enter o6")["view"]["phase"] == "retreat"
    fits_everywhere(page, *ALWAYS, ".lower .text", '[data-action="pay"]', ".lower .deed")


@pytest.mark.parametrize("edition", [1, 2])
def test_every_step_of_the_tutorial_fits_and_is_played_by_tapping_what_is_marked(page, edition):
    for lesson in rules_of("kingskeep", edition).lessons:
        start(page, {"game": "kingskeep", "edition": edition, "mode": "tutorial", "lesson": lesson.name})
        while not (now := my_turn(page))["lesson"]["done"]:
            expect(page.locator(".coach")).to_contain_text(now["lesson"]["say"])
            fits_everywhere(page, *ALWAYS, ".prompt")
            marked = page.locator(".suggested:visible").last
            expect(marked).to_have_attribute("data-action", key_of(now["lesson"]["action"]))
            tap(marked)
            if table(page)["version"] == now["version"]:
                tap(confirm(page))
        fits_everywhere(page, *ALWAYS)
    page.set_viewport_size(SIZES["phone"]["viewport"])
    tap(page.get_by_role("link", name="Ready to play"))
    expect(page.locator("[data-game=kingskeep]").get_by_role("button", name="Play a bot")).to_be_in_viewport()


def test_text_follows_the_browsers_font_size(page):
    sit(page, group=wordiest(2)[:5])
    parts = page.locator(".upper .title, .ledger .term, .hint, .choice")
    script = "parts => parts.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    for device in SIZES.values():
        page.set_viewport_size(device["viewport"])
        sizes = []
        for standard in (16, 24):
            page.context.new_cdp_session(page).send(
                "Page.setFontSizes", {"fontSizes": {"standard": standard}}
            )
            sizes.append(parts.evaluate_all(script))
        assert all(large >= 1.15 * usual for usual, large in zip(*sizes, strict=True))
        assert [fault for fault in misfits(page) if fault != "it scrolls"] == []


def test_marks_survive_forced_colours(new_page):
    page = new_page(forced_colors="active")
    sit(page, hands=[GIANTS], group=["giant"], wealth=[0])
    page.route("**/suggest", lambda route: route.fulfill(json={"action": {"type": "pass"}, "version": 0}))
    keys(page, "h")
    page.locator(".choice.suggested").blur()

    def edge(selector):
        script = "each => ['borderTopStyle', 'outlineStyle'].map((name) => getComputedStyle(each)[name])"
        return page.locator(selector).first.evaluate(script)

    assert edge(".choice.suggested") != edge(".choice:not(.suggested)")
    assert edge('.plaque[aria-current="true"]') != edge('.plaque[aria-current="false"]')
    assert edge('.deed[aria-disabled="true"]') != edge('.deed[aria-disabled="false"]')
    expect(page.locator(".space").first).to_have_css("forced-color-adjust", "none")
