"""King's Keep does only what the player saw and meant, and a price covers all that its press does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, SMALL_PHONE
from tests.browser.kingskeep import (
    GIANTS,
    SINGLE,
    catalogue,
    choose,
    choose_by_touch,
    confirm,
    control,
    sit,
    space,
)
from tests.browser.support import axe, call, double_press, keys, my_turn, press, table, table_id, tap, visit

# The last seat of a round takes the token, and so the first turn of the next.
TWO_TURNS_RUNNING = {"token": 1, "to_act": 0}


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tap_only_picks_and_the_button_that_confirms_is_somewhere_else(new_page):
    page = new_page(SMALL_PHONE)
    sit(page, hands=[["giant", "spy", "treasure_chest"]], group=["scout"], wealth=[50], rolls=[3])
    for key in ("bribe 0", "kill 0", "attack", "open_chest", "clear_group", "pass"):
        x, y = centre(control(page, key))
        tap(control(page, key))
        expect(confirm(page)).to_have_attribute("data-action", key)
        assert not page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('.sure')", [x, y])
        tap(page.get_by_role("button", name="Cancel"))
    assert table(page)["version"] == 0

    # On the board a finger picks the nearest choice, however often it taps.
    now = choose_by_touch(page, "attack")
    x, y = centre(space(page, "o3"))
    for _ in range(2):
        page.touchscreen.tap(x - 12, y - 12)
    expect(confirm(page)).to_have_attribute("data-action", "enter o3")
    expect(page.locator(".watching")).to_have_attribute("data-space", "o3")
    assert table(page)["version"] == now["version"]


def test_an_army_that_cannot_reach_the_king_is_told_of_its_retreat_before_it_attacks(new_page):
    page = new_page(SMALL_PHONE)
    sit(page, hands=[[SINGLE] * 3], rolls=[3])
    tap(control(page, "attack"))
    expect(page.locator(".prompt")).to_contain_text(
        "You will retreat, which costs 5 wealth, or else a fighter."
    )
    expect(page.locator(".verdict")).to_have_text("The guards stop you")
    tap(confirm(page))
    assert table(page)["view"]["attack"]
    expect(page.locator(".verdict")).to_have_text("The guards stop you")


@pytest.mark.parametrize("device", ["touch", "mouse", "keys"])
def test_a_double_press_spends_one_turn_of_two_running(new_page, device):
    page = new_page(SMALL_PHONE if device == "touch" else DESKTOP, double_presses=True)
    sit(page, hands=[[SINGLE] * 5], decks=[[SINGLE] * 5], **TWO_TURNS_RUNNING)
    if device == "touch":
        tap(page.locator('[data-key="held 0"]'))
    double_press(control(page, f"commit {SINGLE}"), device)
    now = table(page)
    assert (now["version"], now["to_act"], now["view"]["death"]) == (1, 0, {SINGLE: 1})


def test_a_greyed_bribe_pressed_during_an_animation_is_not_kept_for_the_next_turn(new_page):
    page = new_page(reduced_motion="no-preference")
    sit(page, hands=[[SINGLE]], group=["scout"], wealth=[50], **TWO_TURNS_RUNNING)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    control(page, "pass").click()
    expect(control(page, "bribe 0")).to_have_attribute("aria-disabled", "true")
    page.mouse.click(*centre(control(page, "bribe 0")))
    page.keyboard.press("Escape")
    assert my_turn(page)["version"] == 1
    expect(control(page, "bribe 0")).to_have_attribute("aria-disabled", "false")


def test_a_shared_screen_and_a_spectator_learn_nothing_of_another_hand(page, new_page):
    hands = [["giant"], ["assassin"]]
    table_id = sit(page, ["me", "me"], 1, hands=hands, group=["knight"], guard_cards=["outer_clockwise"])
    press(page.get_by_role("button", name="I am"))
    onlooker = new_page()
    visit(onlooker, f"/t/{table_id}")
    expect(onlooker.get_by_role("img", name="A hidden card")).to_have_count(1)
    expect(onlooker.locator(".lower [data-card], [data-action]:not(.space)")).to_have_count(0)

    # All three presses come in one task, so the last two are made while the turn is still ending.
    asked = []
    page.on("request", lambda request: request.url.endswith("/why") and asked.append(request.url))
    others = [
        control(page, "kill 0").element_handle(),
        page.locator('[data-key="own king"]').element_handle(),
    ]
    control(page, "pass").evaluate("(pass, others) => [pass, ...others].map((each) => each.click())", others)
    expect(page.get_by_role("dialog").last).to_contain_text("Pass the screen")
    expect(page.locator("dialog", has_text="Your King")).to_have_count(0)
    expect(page.locator('[data-card="assassin"], .toast:not(:empty)')).to_have_count(0)
    assert asked == []
    press(page.get_by_role("button", name="I am"))
    expect(page.locator('[data-card="assassin"]')).to_be_visible()
    expect(page.locator('[data-card="giant"]')).to_have_count(0)


def test_what_cannot_be_done_says_why_and_a_hopeless_attack_asks_first(page):
    sit(page, edition=1, hands=[[SINGLE, "spy"]], group=["giant", "spy"], rolls=[3])
    control(page, "bribe 0").click(force=True)
    expect(page.locator(".toast")).to_contain_text(
        f"The Giant costs {catalogue(1)['cards']['giant']['cost']}"
    )
    press(control(page, "attack"))
    expect(page.get_by_role("dialog")).to_contain_text("cannot win a single battle")
    press(page.get_by_role("button", name="Cancel"))
    assert table(page)["version"] == 0
    press(control(page, "attack"))
    press(page.get_by_role("button", name="Attack anyway"))
    expect(page.locator(".step .where b")).to_have_text(["North-east gate", "South-west gate"])
    expect(page.locator(".step .outcome.lose")).to_have_count(2)


def shown_sum(page, side):
    """A sum's total, and what its terms add up to, each as its least and most."""

    def ends(text):
        numbers = [int(number) for number in re.findall(r"\d+", text)]
        return sorted(-n if "−" in text else n for n in (numbers[0], numbers[-1]))

    terms = [ends(text) for text in page.locator(f".ledger .{side} .term > b").all_inner_texts()]
    return ends(page.locator(f".ledger .{side} .total b").inner_text()), [
        sum(end) for end in zip(*terms, strict=True)
    ]


def fight_of(page):
    """The player's own, though the bot may have moved since."""
    events = call(page, "GET", f"/api/tables/{table_id(page)}?since=0")["events"]
    return next(event for event in events if event["type"] == "king_fight" and event["seat"] == 0)


def test_assassins_against_a_face_down_king_are_shown_as_the_fight_will_be(page):
    hand = ["assassin", "assassin", "giant"]
    sit(page, edition=1, hands=[hand], old_king="edmund", seniors=[], apprentices=[], rolls=[0])
    choose(page, "attack", "enter o0", "move m0")
    (king, _), (army, _) = shown_sum(page, "crown"), shown_sum(page, "swords")
    expect(control(page, "move i0")).to_contain_text(f"You {army[0]}–{army[1]} v King {king[0]}–{king[1]}")
    press(control(page, "move i0"))
    fight = fight_of(page)
    assert fight["strength"] == army[0]
    assert king[0] <= fight["total"] <= king[1]


def test_a_step_with_no_guard_in_sight_shows_the_battle_that_it_forces(page):
    sit(
        page,
        hands=[[SINGLE]],
        seniors=["i2", "i3", "i4", "i12", "i14"],
        apprentices=["o0"],
        rolls=[3, 1],
        wealth=[9],
    )
    choose(page, "attack")
    step = control(page, "enter o13")
    expect(step).to_contain_text("outer 13 to inner 13")
    expect(step.locator(".outcome.lose")).to_be_visible()
    assert choose(page, "enter o13")["view"]["phase"] == "retreat"


def test_the_kings_sum_adds_up_and_one_click_marches_to_the_fight_that_it_foretold(page):
    king = {"old_king": "osric", "face_up": True, "weakness": 2}
    sit(page, hands=[[*GIANTS[:4], "assassin"]], rolls=[4, 1, 2, 3, 4, 5, 6], **king)
    (his, his_terms), (ours, our_terms) = shown_sum(page, "crown"), shown_sum(page, "swords")
    assert (his, ours) == (his_terms, our_terms)
    expect(page.locator(".ledger")).to_contain_text("Retinue")
    press(page.locator(".ledger > button"))
    expect(page.get_by_role("dialog")).to_contain_text(catalogue()["kings"]["osric"]["text"])
    axe(page)
    keys(page, "Escape")

    before = choose(page, "attack")
    takings = int(control(page, "march").locator(".takings").inner_text())
    after = choose(page, "march")
    assert after["version"] > before["version"] + 1
    assert after["view"]["throne"]["ruler"] == 0
    assert after["view"]["players"][0]["wealth"] - before["view"]["players"][0]["wealth"] == takings
    fight = fight_of(page)
    assert his == [fight["total"]] * 2
    assert ours[0] <= fight["strength"] <= ours[1]


def test_a_bribe_and_a_lost_battle_name_the_cards_that_they_would_cost(page):
    sit(page, hands=[[SINGLE, "spy"]], group=["veteran", "scout"], wealth=[4], seniors=["o3"], rolls=[3])
    expect(control(page, "bribe 0")).to_have_accessible_name(re.compile("A Single Mercenary goes"))
    expect(control(page, "bribe 0").locator(".amount")).to_have_text("1")
    expect(control(page, "bribe 1").locator(".amount")).to_have_count(0)
    expect(page.locator('.upper [data-card="veteran"] .text')).to_contain_text("When bribed")
    expect(page.locator('.lower [data-card="spy"] .text')).to_have_text(re.compile(r"group\.$"))
    expect(page.locator('.lower [data-card="spy"] .brief')).to_have_text("Opens or clears")
    choose(page, "attack")
    expect(control(page, "enter o3")).to_contain_text("Beaten: lose a card")
    expect(control(page, "enter o3")).to_have_accessible_name(re.compile("leave your Single Mercenary"))


def test_treasures_scouts_shots_retreats_and_patrols_can_all_be_chosen(page):
    hand = ["spy", "treasure_chest", "archer", "scout"]
    wall = {"seniors": ["o5", "o7", "m6"], "apprentices": ["o6"]}
    piles = {"treasures": ["writ"], "group": ["miner"], "guard_cards": ["patrol"]}
    sit(page, edition=1, hands=[hand], rolls=[1, 6], **piles, **wall)
    choose(page, "open_chest", "take 0", "attack", "reroll", "enter o6")
    expect(space(page, "o6")).to_have_accessible_name(
        "outer 6, gate 6: Apprentice. The army is here. Shoot Apprentice, outer 6. "
        "On outer 6, 3 Seniors, 12 or 15 strong: you are beaten. Gains 1 wealth."
    )
    axe(page)
    now = choose(page, "shoot o6", "sacrifice scout", "lift m6")
    assert now["view"]["death"] == {"scout": 1, "treasure_chest": 1}
    keys(page, "u")
    expect(page.locator(".prompt")).to_contain_text("Choose a guard")
    assert "i6" in choose(page, "lift m6", "place i6")["view"]["seniors"]


def test_a_guard_is_moved_by_touch_with_a_nudge(new_page):
    page = new_page(SMALL_PHONE)
    sit(page, guard_cards=["patrol"], seniors=["i0"], apprentices=["m2"])
    choose_by_touch(page, "pass")
    tap(space(page, "m2"))
    tap(confirm(page))
    tap(space(page, "i6"))
    tap(page.get_by_role("button", name="Next space"))
    expect(confirm(page)).to_contain_text("Place on inner 7")
    tap(confirm(page))
    assert "i7" in my_turn(page)["view"]["apprentices"]


@pytest.mark.parametrize("device", [DESKTOP, SMALL_PHONE])
def test_suggest_moves_the_focus_to_a_button_that_makes_the_move(new_page, device):
    page = new_page(device)
    sit(page, hands=[[SINGLE, "giant"]])
    suggestion = {"action": {"type": "commit", "card": SINGLE}, "version": 0}
    page.route("**/suggest", lambda route: route.fulfill(json=suggestion))
    keys(page, "h")
    expect(page.locator(":focus.suggested")).to_have_attribute("data-action", f"commit {SINGLE}")
    keys(page, "Enter")
    assert table(page)["view"]["death"][SINGLE] >= 1


def test_the_lookouts_gates_are_lit_and_a_suggested_march_is_drawn(new_page):
    page = new_page(SMALL_PHONE)
    sit(page, hands=[GIANTS], rolls=[4, 1, 1, 1, 7, 7, 7])
    keys(page, "h")
    expect(page.locator(".marks path.idea")).to_have_count(1)
    expect(page.locator(".marks .falls").first).to_be_visible()
    choose_by_touch(page, "attack")
    expect(page.locator(".marks > *")).to_have_count(0)
    roll = choose_by_touch(page, "march")["view"]["lookout"]
    expect(page.locator(".prompt")).to_contain_text(f"outer {roll} or {roll + 10}")
    expect(page.locator(".gate")).to_have_count(2)


def test_the_piles_can_be_looked_through(page):
    piles = {"decks": [["giant", "spy", "spy"]], "guard_cards": ["outer_clockwise"]}
    sit(page, edition=1, hands=[["knight", "giant"]], seniors=["i0"], **piles)
    dialog = page.get_by_role("dialog")

    def look(key):
        keys(page, "Escape")
        press(page.locator(f'[data-key="{key}"]'))
        return dialog

    expect(look("own deck").locator("section").first).to_contain_text("Deck, in no order: 3 cards")
    expect(dialog.get_by_role("listitem").filter(has_text="Spy")).to_contain_text("2")
    axe(page)
    expect(look("bank")).to_contain_text("19 Seniors")
    expect(look("throne").get_by_role("listitem")).to_have_count(len(catalogue(1)["kings"]) - 1)
    expect(look("orders").get_by_role("listitem")).to_have_count(len(catalogue(1)["guard_cards"]))
    keys(page, "Escape")
    choose(page, "commit knight")
    expect(look("death").get_by_role("img", name="Knight")).to_be_visible()
