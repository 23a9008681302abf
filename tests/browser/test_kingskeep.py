"""King's Keep in a browser: whole games by mouse and by keyboard, an attack by touch, and the odd corners."""

import json
from functools import partial
from importlib import import_module

import pytest
from playwright.sync_api import expect

import threekeeps
from tests.browser.support import SEEDS, axe, call, my_turn, settled, start, table, visit
from threekeeps.games.kingskeep.editions import FIRST

SET_UP = import_module("threekeeps.games.kingskeep.prepare")
TUTORIAL = {"game": "kingskeep", "mode": "tutorial", "lesson": "siege"}
BIG_ARMY = ["giant", "giant", "war_band", "war_band", "war_band"]


@pytest.fixture
def sit(monkeypatch):
    """Opens a table whose first position is a prepared one."""
    prepare = SET_UP.prepare

    def sit(page, seats=("me", "bot:normal"), **facts):
        monkeypatch.setattr(SET_UP, "prepare", partial(prepare, **facts))
        return start(page, {"game": "kingskeep", "seats": list(seats)})

    return sit


def key_of(action):
    return f"{action['type']} {action.get('slot', action.get('at', action.get('card', '')))}".strip()


def control(page, key):
    return page.locator(f'[data-action="{key}"]').last


def space(page, name):
    return page.locator(f'[data-space="{name}"]')


def choose(page, *keys, how="click"):
    for key in keys:
        getattr(control(page, key), how)()
        now = my_turn(page)
    return now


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


def fits(page, *, scrolls_down=False):
    script = "s => [s.scrollWidth - s.clientWidth, s.scrollHeight - s.clientHeight]"
    sideways, down = page.locator(".stage").evaluate(script)
    return sideways == 0 and (scrolls_down or down == 0)


def test_a_game_against_two_bots_by_mouse_from_set_up_to_the_last_challenge(page):
    call(page, "POST", "/api/players", {"name": "Ada"})
    SEEDS.next = "mouse"
    visit(page, "/")
    page.locator(".game-card", has_text="King's Keep").get_by_role("button", name="Play a bot").click()
    while page.get_by_role("combobox").count() < 3:
        page.get_by_role("button", name="Add a seat").click()
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/t/*")

    def click(action, now):
        page.locator(f'[data-action="{key_of(action)}"]').first.click()
        if is_hopeless(action, now):
            page.get_by_role("button", name="Attack anyway").click()

    last, made = play_out(page, click)
    assert [seat["kind"] for seat in last["seats"]] == ["person", "bot", "bot"]
    assert last["result"]["reason"] in ("outlasted", "last_standing")
    assert {"bribe", "attack", "enter"} <= {action["type"] for action in made}
    kings = [*(player["king"] for player in last["view"]["players"]), last["view"]["old_king"]]
    for king in kings:
        expect(page.get_by_role("dialog").get_by_role("img", name=FIRST.kings[king].name)).to_be_visible()
    axe(page)

    visit(page, f"/replay/{last['id']}")
    page.get_by_role("combobox").select_option("all")
    settled(page)
    page.locator('[data-key="seat 1"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("Deck, top card first")
    expect(page.get_by_role("dialog")).to_contain_text(FIRST.kings[kings[1]].name)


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


def test_a_whole_game_by_keyboard_alone_never_loses_the_focus(page):
    start(page, {"game": "kingskeep", "seats": ["me", "bot:easy"]}, seed="keyboard")
    while not page.evaluate("document.activeElement.matches('.stage button')"):
        page.keyboard.press("Tab")

    def press(action, now):
        assert page.evaluate("document.activeElement.matches('.tabletop :focus-visible')")
        for key in keys_to(page, action):
            page.keyboard.press(key)
        assert page.locator(":focus").get_attribute("data-action") == key_of(action)
        page.keyboard.press("Enter")
        if is_hopeless(action, now):
            expect(page.get_by_role("button", name="Attack anyway")).to_be_focused()
            page.keyboard.press("Enter")

    last, made = play_out(page, press)
    assert last["result"]["reason"] in ("outlasted", "last_standing")
    assert {"bribe", "attack", "enter", "place"} <= {action["type"] for action in made}


def test_an_attack_by_touch_shows_each_price_before_it_is_paid(phone, sit):
    sit(
        phone,
        ["me", *["bot:easy"] * 5],
        hands=[BIG_ARMY],
        rolls=[7, 3, 3],
        seniors=["i6", "i8"],
        old_king="harald",
    )
    strength = sum(FIRST.cards[card].strength for card in BIG_ARMY)
    assert fits(phone, scrolls_down=True)
    axe(phone)
    now = choose(phone, "attack", how="tap")
    expect(control(phone, "enter o7")).to_contain_text(f"Sum 2{strength - 2} left")
    expect(control(phone, "enter o7")).to_be_in_viewport(ratio=1)

    # On the board a finger first picks, even if it misses a little, and only then commits.
    gate = space(phone, "o7").bounding_box()
    phone.touchscreen.tap(gate["x"] - 8, gate["y"] - 8)
    expect(phone.locator(".watching")).to_have_attribute("data-space", "o7")
    assert table(phone)["version"] == now["version"]
    space(phone, "o7").tap()
    assert my_turn(phone)["view"]["attack"]["at"] == "o7"

    choose(phone, "move m7", "defeat m6", how="tap")
    expect(control(phone, "move i7")).to_contain_text(
        f"Odd: sum 8{strength - 14} leftEven: sum 10{strength - 16} left"
    )
    assert control(phone, "move i7").bounding_box()["height"] >= 44
    assert fits(phone, scrolls_down=True)
    axe(phone)
    assert choose(phone, "move i7", "defeat i8", "fight", how="tap")["view"]["throne"]["ruler"] == 0

    space(phone, "m2").tap()
    choose(phone, "lift m2", how="tap")
    space(phone, "i6").tap()
    phone.get_by_role("button", name="Next space").tap()
    phone.get_by_role("button", name="Place on inner 7").tap()
    assert "i7" in my_turn(phone)["view"]["apprentices"]


def test_the_tutorial_is_followed_by_pressing_what_is_marked(new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script("const wait = setTimeout; window.setTimeout = (then, ms) => wait(then, ms / 20)")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 20})
    start(page, TUTORIAL)
    while not (now := my_turn(page))["lesson"]["done"]:
        expect(page.locator(".coach")).to_contain_text(now["lesson"]["say"])
        assert fits(page)
        marked = page.locator(".suggested").first
        expect(marked).to_have_attribute("data-action", key_of(now["lesson"]["action"]))
        marked.click()
    assert now["result"]["winners"] == [0]
    expect(page.locator(".flights > *, .showcase > *")).to_have_count(0)


def test_what_cannot_be_done_says_why_and_a_hopeless_attack_asks_first(page, sit):
    sit(page, ["me", *["bot:easy"] * 5], hands=[["single_mercenary", "spy"]], group=["giant", "spy"])
    assert fits(page)
    axe(page)
    control(page, "bribe 0").click(force=True)
    expect(page.locator(".toast")).to_contain_text(f"The Giant costs {FIRST.cards['giant'].cost}")
    control(page, "attack").click()
    expect(page.get_by_role("dialog")).to_contain_text("cannot win a single battle")
    page.get_by_role("button", name="Cancel").click()
    assert table(page)["version"] == 0
    control(page, "attack").click()
    page.get_by_role("button", name="Attack anyway").click()
    expect(page.locator(".step").first).to_contain_text("Retreat")


def test_treasures_scouts_archers_retreats_and_patrols_can_all_be_chosen(page, sit):
    hand = ["spy", "treasure_chest", "archer", "scout"]
    wall = {"seniors": ["o5", "o7", "m6"], "apprentices": ["o6"]}
    sit(page, hands=[hand], treasures=["writ"], group=["miner"], rolls=[1, 6], guard_cards=["patrol"], **wall)
    choose(page, "open_chest", "take 0", "attack", "reroll", "enter o6")
    expect(space(page, "o6")).to_have_accessible_name(
        "outer 6, gate 6: Apprentice. The army is here. Shoot outer 6, +1 wealth: 3 Seniors. "
        "Odd: sum 12, you retreat. Even: sum 15, you retreat."
    )
    axe(page)
    now = choose(page, "shoot o6", "sacrifice scout", "lift m6")
    assert now["view"]["death"] == {"scout": 1, "treasure_chest": 1}
    page.keyboard.press("u")
    expect(page.locator(".prompt")).to_contain_text("Choose a guard")
    assert "i6" in choose(page, "lift m6", "place i6")["view"]["seniors"]


def test_the_piles_can_be_looked_through(page, sit):
    sit(
        page,
        hands=[["knight", "giant"]],
        decks=[["giant", "spy", "spy"]],
        seniors=["i0"],
        guard_cards=["outer_clockwise"],
    )
    dialog = page.get_by_role("dialog")

    def look(key):
        page.keyboard.press("Escape")
        page.locator(f'[data-key="{key}"]').click()
        return dialog

    expect(look("own deck").locator("section").first).to_contain_text("Deck, in no order: 3 cards")
    expect(dialog.get_by_role("listitem").filter(has_text="Spy")).to_contain_text("2")
    axe(page)
    expect(look("bank")).to_contain_text("19 Seniors")
    expect(look("throne").get_by_role("listitem")).to_have_count(len(FIRST.kings) - 1)
    expect(look("orders").get_by_role("listitem")).to_have_count(len(FIRST.guard_cards))
    page.keyboard.press("Escape")
    choose(page, "commit knight")
    expect(look("death").get_by_role("img", name="Knight")).to_be_visible()


def test_a_suggested_move_is_marked(page, sit):
    sit(page, hands=[BIG_ARMY])
    with page.expect_response("**/suggest") as answer:
        page.get_by_role("button", name="Suggest").click()
    expect(page.locator(".suggested").first).to_have_attribute(
        "data-action", key_of(answer.value.json()["action"])
    )


def test_a_spectator_and_a_shared_screen_show_no_one_elses_hand(page, new_page, sit):
    table_id = sit(
        page, ["me", "me"], hands=[["giant"], ["assassin"]], group=["spy"], guard_cards=["outer_clockwise"]
    )
    page.get_by_role("button", name="I am").click()
    expect(page.locator('[data-card="giant"]')).to_be_visible()
    onlooker = new_page()
    visit(onlooker, f"/t/{table_id}")
    expect(onlooker.get_by_role("img", name="A hidden card")).to_have_count(1)
    expect(onlooker.locator(".lower [data-card], [data-action]:not(.space)")).to_have_count(0)
    control(page, "pass").click()
    expect(page.get_by_role("dialog")).to_contain_text("Pass the screen")
    expect(page.locator('[data-card="assassin"]')).to_have_count(0)
    page.get_by_role("button", name="I am").click()
    expect(page.locator('[data-card="assassin"]')).to_be_visible()
    expect(page.locator('[data-card="giant"]')).to_have_count(0)


def test_a_king_left_open_on_a_shared_screen_is_put_away_before_the_next_player_looks(page, sit):
    sit(page, ["me", "me"], guard_cards=["outer_clockwise"])
    page.get_by_role("button", name="I am").click()
    # Both presses come in one task, so the King is looked at while the turn is still ending.
    king = page.locator('[data-key="own king"]').element_handle()
    control(page, "pass").evaluate("(pass, king) => { pass.click(); king.click(); }", king)
    expect(page.get_by_role("dialog").last).to_contain_text("Pass the screen")
    expect(page.locator("dialog", has_text="Your King")).to_have_count(0)


def test_animations_leave_the_table_where_the_server_has_it(page):
    """Otherwise something would jump when the true view is drawn."""
    moves = []
    for level in ("normal", "random"):
        game, bot = threekeeps.new("kingskeep", 3, players=4), threekeeps.bot("kingskeep", level, 3)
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
        v.throne, v.players.map((p) => [p.wealth, p.out, p.hand_count, p.deck_count, p.discard.length]),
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
