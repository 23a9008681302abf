"""Whole games of King's Keep in a browser, by mouse and by keyboard, and its animations."""

import json

import pytest
from playwright.sync_api import expect

import threekeeps
from tests.browser.kingskeep import (
    ALWAYS,
    SINGLE,
    catalogue,
    choose,
    fits_everywhere,
    hurry,
    key_of,
    misfits,
    sit,
)
from tests.browser.support import SEEDS, axe, call, my_turn, settled, start, visit

UNDER_A_SIDEWAYS_REVIEW = 226  # The stage's height, in pixels.


def drawn_guards(page):
    script = "guards => guards.map(g => [g.closest('.space').dataset.space, g.dataset.guard])"
    return dict(page.locator("[data-guard]").evaluate_all(script))


def guards_of(view):
    return dict.fromkeys(view["seniors"], "senior") | dict.fromkeys(view["apprentices"], "apprentice")


def play_out(page, make):
    """Make the normal bot's choices through the screen. Returns the last table and the actions made."""
    adviser, made = threekeeps.bot("kingskeep", "normal", seed=1), []
    while not (now := my_turn(page))["result"]:
        assert drawn_guards(page) == guards_of(now["view"])
        made.append(adviser.choose(now["view"], now["legal_actions"]))
        make(made[-1], now)
        page.wait_for_selector(f"body:not([data-version='{now['version']}'])", state="attached")
    return now, made


def is_hopeless(action, now):
    return action["type"] == "attack" and not now["previews"]["army"]["has_a_chance"]


def test_a_game_against_two_bots_by_mouse_from_set_up_to_the_last_challenge(page):
    call(page, "POST", "/api/players", {"name": "Ada"})
    SEEDS.next = "mouse"
    visit(page, "/")
    page.locator(".game-card", has_text="King's Keep").get_by_role("button", name="Play a bot").click()
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/t/*")

    def click(action, now):
        page.locator(f'[data-action="{key_of(action)}"]').first.click()
        if is_hopeless(action, now):
            page.get_by_role("button", name="Attack anyway").click()

    last, made = play_out(page, click)
    assert last["edition"] == 2
    assert [seat["kind"] for seat in last["seats"]] == ["person", "bot", "bot"]
    assert last["result"]["reason"] in ("outlasted", "last_standing")
    assert {"bribe", "attack", "enter"} <= {action["type"] for action in made}
    kings = [*(player["king"] for player in last["view"]["players"]), last["view"]["old_king"]]
    for king in kings:
        expect(
            page.get_by_role("dialog").get_by_role("img", name=catalogue()["kings"][king]["name"])
        ).to_be_visible()
    axe(page)

    visit(page, f"/replay/{last['id']}")
    page.get_by_role("combobox").select_option("all")
    settled(page)
    fits_everywhere(page, *ALWAYS, ".upper .face", ".lower .face")
    bars = page.evaluate("innerHeight - document.querySelector('.stage').clientHeight")
    page.set_viewport_size({"width": 667, "height": bars + UNDER_A_SIDEWAYS_REVIEW})
    assert misfits(page, *ALWAYS, ".lower .face") == []
    page.locator('[data-key="seat 1"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("Deck, top card first")
    expect(page.get_by_role("dialog")).to_contain_text(catalogue()["kings"][kings[1]]["name"])


def keys_to(page, action):
    """The keys that take the focus to an action: Tab or Shift+Tab, then arrows if it is on the board."""
    key = key_of(action)
    on_board = action["type"] in ("lift", "place")
    target = '.space[tabindex="0"]' if on_board else f'[data-action="{key}"]:not(.space)'
    tabs = page.evaluate(
        """target => {
          const stops = [...document.querySelectorAll('.stage button, .prompt')]
            .filter(e => e === document.activeElement || (e.tabIndex === 0 && e.checkVisibility()));
          return stops.findIndex(e => e.matches(target)) - stops.indexOf(document.activeElement);
        }""",
        target,
    )
    yield from ["Tab" if tabs > 0 else "Shift+Tab"] * abs(tabs)
    if on_board:
        here, there = page.locator(":focus").get_attribute("data-space"), action["at"]
        inward = "omi".index(there[0]) - "omi".index(here[0])
        clockwise = (int(there[1:]) - int(here[1:]) + 10) % 20 - 10
        yield from ["ArrowDown" if inward > 0 else "ArrowUp"] * abs(inward)
        yield from ["ArrowRight" if clockwise > 0 else "ArrowLeft"] * abs(clockwise)


def test_a_whole_first_edition_game_by_keyboard_alone_never_loses_the_focus(page):
    start(page, {"game": "kingskeep", "seats": ["me", "bot:easy"]}, seed="keyboard")
    while not page.evaluate("document.activeElement.matches('.stage button')"):
        page.keyboard.press("Tab")

    def type_in(action, now):
        assert page.evaluate("document.activeElement.matches('.tabletop :focus-visible')")
        for key in keys_to(page, action):
            page.keyboard.press(key)
        assert page.locator(":focus").get_attribute("data-action") == key_of(action)
        page.keyboard.press("Enter")
        if is_hopeless(action, now):
            expect(page.get_by_role("button", name="Attack anyway")).to_be_focused()
            page.keyboard.press("Enter")

    last, made = play_out(page, type_in)
    assert last["result"]["reason"] in ("outlasted", "last_standing")
    assert {"bribe", "attack", "enter", "place"} <= {action["type"] for action in made}


def test_the_second_editions_events_are_animated_and_leave_nothing_behind(new_page):
    page = new_page(reduced_motion="no-preference")
    hurry(page)
    cards = {
        "hands": [[SINGLE] * 2],
        "decks": [["drummer", "catapult", *["giant"] * 3]],
        "discards": [[SINGLE]],
    }
    board = {"seniors": ["o3"], "apprentices": [], "guard_cards": ["general_muster"], "rolls": [3]}
    page.add_init_script("""{
      window.moved = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        moved.add(this.querySelector(".title")?.textContent ?? this.className);
        return animate.apply(this, how);
      };
    }""")
    sit(page, group=["veteran"], wealth=[50], token=1, to_act=0, **cards, **board)

    def moved_by(*keys):
        page.evaluate("moved.clear()")
        choose(page, *keys)
        return page.evaluate("[...moved]")

    assert "Single Mercenary" in moved_by("bribe 0")
    assert "Single Mercenary" in moved_by("attack")
    moved_by("enter o3")
    assert {"sign", "army", "clash", "proclamation"} <= set(moved_by("shoot o3"))
    expect(page.locator(".flights > *, .showcase > *")).to_have_count(0)
    sit(page, **board)
    assert {"General Muster", "sign guard"} <= set(moved_by("pass"))


def test_every_card_of_every_edition_has_a_picture_of_its_own(page):
    piles = ("cards", "kings", "treasures", "guard_cards")
    names = sorted({name for edition in (1, 2) for pile in piles for name in catalogue(edition)[pile]})
    page.goto("/healthz")
    script = """async (names) => {
      const { figure } = await import("/static/games/kingskeep/pictures.js");
      const pictures = names.map(figure);
      await Promise.all(pictures.map((picture) => picture.decode()));
      return new Set(pictures.map((picture) => picture.src)).size;
    }"""
    assert page.evaluate(script, names) == len(names)


@pytest.mark.parametrize("edition", [1, 2])
def test_animations_leave_the_table_where_the_server_has_it(page, edition):
    """Otherwise something would jump when the true view is drawn."""
    moves = []
    for level in ("normal", "random"):
        game, bot = (
            threekeeps.new("kingskeep", 3, players=4, edition=edition),
            threekeeps.bot("kingskeep", level, 3),
        )
        while not game.result and game.position.round < 25:
            before = game.view(0)
            game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
            if not game.result:
                moves.append([before, game.tell(game.notes, 0), game.view(0)])
    page.goto("/healthz")
    script = """async (moves) => {
      const { advance } = await import("/static/games/kingskeep/advance.js");
      const drawn = (v) => JSON.stringify([
        v.to_act, v.round, v.token, v.lifted, v.seniors.toSorted(), v.apprentices.toSorted(), v.bank,
        v.pile.count, v.group.filter(Boolean), Object.entries(v.death).sort(), v.treasures, v.guard_cards,
        v.throne, v.lookout,
        v.players.map((p) => [p.wealth, p.out, p.hand_count, p.deck_count, p.discard.length]),
        v.played.toSorted(), v.attack && [v.attack.at, v.attack.path, v.attack.strength, v.attack.roll],
        v.players[0].hand.toSorted(),
      ]);
      return JSON.parse(moves).flatMap(([view, events, after]) => {
        for (const event of events) advance(view, event);
        return drawn(view) === drawn(after) ? [] : [[events, drawn(view), drawn(after)]];
      });
    }"""
    assert len(moves) > 100
    assert page.evaluate(script, json.dumps(moves))[:1] == []
