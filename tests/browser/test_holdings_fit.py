"""Two Holdings on the screens that people have, set up as they have set them."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SIZES
from tests.browser.holdings import CAMPAIGN, NECK, cell, control, hidden, start_on
from tests.browser.support import axe, press, settled, tap
from threekeeps.games.holdings.rules.editions import SECOND
from threekeeps.games.holdings.rules.land import Loose
from threekeeps.games.holdings.rules.shapes import SHAPES

SPOILS = [Loose(shape, (1,)) for shape in SHAPES]


@pytest.mark.parametrize("size", SIZES)
def test_the_map_the_hand_and_every_choice_are_in_sight_together(new_page, size):
    page = new_page(SIZES[size])
    push = press if size == "desktop" else tap
    start_on(
        page, CAMPAIGN, edition=SECOND, new="tee", savings=(9, 9), captured=(SPOILS, SPOILS[:3]), round=20
    )
    assert min(cell(page, "a1").bounding_box()[side] for side in ("width", "height")) >= 24
    assert hidden(page) == []
    for name in ("f7", "d5", "k8", "i6") if size != "desktop" else ("d5", "i6"):
        push(cell(page, name))
        assert hidden(page) == []
        page.keyboard.press("Escape")
    push(cell(page, "j5"))
    axe(page)
    push(control(page, "claim"))
    expect(page.locator(".well")).to_have_count(len(SPOILS) + 4)
    assert hidden(page) == []


@pytest.mark.parametrize("size", ["phone", "sideways"])
def test_a_long_forecast_and_the_ending_fit_a_phone(new_page, size):
    page = new_page(SIZES[size])
    start_on(page, NECK, edition=SECOND, fog=False)
    tap(cell(page, "d3"))
    tap(cell(page, "f3"))
    expect(page.locator(".choice")).to_contain_text(["They lose 1 Blade; you lose 1 Ram", "Walk here"])
    assert hidden(page) == []

    start_on(page, CAMPAIGN, seats=("bot:random", "me"), to_act=1, round=20, built=True)
    tap(control(page, "end"))
    expect(page.get_by_role("dialog")).to_contain_text("You can still command")
    tap(page.locator("dialog .primary"))
    expect(page.locator("dialog .tally")).to_have_count(2)
    for part in page.locator("dialog :is(.tally, button)").all():
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("size", "font"), [("phone", 20), ("desktop", 22)])
def test_text_follows_the_browsers_font_size(new_page, size, font):
    page = new_page(SIZES[size])
    start_on(page, CAMPAIGN, new="tee")
    # Found and measured in one go, as the first frame draws the dock again.
    sizes = """[...document.querySelectorAll(".prompt, .side .name, .round, .caption, .dock .button")]
        .map((each) => parseFloat(getComputedStyle(each).fontSize))"""
    before = page.evaluate(sizes)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    page.reload()
    settled(page)
    assert before and page.evaluate(sizes) == pytest.approx([each * font / 16 for each in before])
    assert hidden(page) == []


def test_marks_survive_forced_colours(new_page):
    usual, forced = new_page(), new_page(forced_colors="active")
    paint = "(paper) => getComputedStyle(paper).background"
    for page in (usual, forced):
        start_on(page, NECK, new="pair", captured=(SPOILS[:1], ()))
    assert usual.locator(".paper").evaluate(paint) == forced.locator(".paper").evaluate(paint)
    border = "(well) => getComputedStyle(well).borderColor"
    assert control(forced, "tile-new").evaluate(border) != control(forced, "tile-0").evaluate(border)
