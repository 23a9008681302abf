"""The second edition's opponents, and its search for a winning line."""

import pytest

from tests.games.holdings.support import (
    bot_play,
    buildings,
    holding,
    play,
    random_play,
    second_on,
    soldiers,
    take_turn,
)
from threekeeps import Result
from threekeeps.core.chance import Chance
from threekeeps.games.holdings.rules.conquest import winning_line

each_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])

WINS = {
    "a walk of two steps": ("Kx:C K A kx k \n K K A k k", {}),
    "two Rams break the castle": (". . A A:R . \n Kx K A:R kc k \n K K A:C k k", {}),
    "a Blade clears the guard": ("Kx K A:C kx k \n K K A:B k:r k", {}),
    "a friend must step off": ("Kx K A:C kx:R k \n K K A k k", {}),
    "every soldier has yet to muster": (
        "Kx K Aw A kc k \n K K Bl B k k",
        {"due": {"c1": 0, "c2": 0}, "health": {"e1": 3}},
    ),
    "a cut musters the Claimer that takes it": (
        "Kx K Al A A kx k \n K K . . . k k \n . . . . . . a \n c c:C d d b b a",
        {"homes": {"b4": "c1"}, "fog": False},
    ),
    "the new tile is the bridge": ("Kx K:C . kx k \n K K . k k", {"new": "pair", "fog": False}),
}


@each_level
@pytest.mark.parametrize("name", WINS)
def test_no_bot_misses_a_castle_that_can_be_taken(name, level):
    diagram, state = WINS[name]
    assert take_turn(second_on(diagram, **state), level).result == Result((0,), "castle")


def test_the_winning_line_bridges_with_spoils_only_if_they_were_seen():
    board = """
        Kx K Al A . kx k
        K  K .  . . k  k
        .  . .  . . .  a
        .  . .  . . .  a
        .  c c  d:C d b b
        .  e e  . . .  .
    """
    seen = second_on(board, fog=False, homes={"d5": "c1"})
    assert play(seen, *winning_line(seen.position)).result == Result((0,), "castle")
    grey = second_on(board, homes={"d5": "c1"}).position
    grey.foe.fog &= ~grey.foe.land.castle.mask
    assert grey.foe.fog
    assert winning_line(grey) is None


def can_win(state, seen):
    """By trying every order and muster, but no claim of a lesser tile."""
    for action in state.legal_actions():
        if action.to >= 0:
            after = state.copy()
            after.play(action)
            parts = (after.own.soldiers, after.steps, after.foe.soldiers, after.foe.buildings)
            key = str([sorted(part.items()) for part in parts])
            if after.result:
                return True
            if action.type != "claim" and key not in seen:
                seen.add(key)
                if can_win(after, seen):
                    return True
    return False


def test_the_winning_line_agrees_with_brute_force():
    chance, verdicts = Chance(2), []
    for _ in range(60):
        words = [
            "Kx",
            "K",
            "A",
            "A",
            "kc",
            "k",
            "/",
            "K",
            "K",
            "a",
            "a",
            "k",
            "k",
            "/",
            "B",
            "B",
            "B",
            ".",
            "b",
            "b",
        ]
        words[chance.choice([3, 5, 11])] += ":R"
        for soldier in ["C", chance.choice("BRC"), chance.choice("brc")]:
            words[
                chance.choice([n for n, word in enumerate(words) if word in ("A", "B", "a", "b", "k")])
            ] += ":" + soldier
        game = second_on(" ".join(words).replace("/", "\n"), health={"e1": 3}, fog=False)
        line = winning_line(game.position)
        verdicts.append(can_win(game.position, set()))
        assert bool(line) == verdicts[-1], words
        assert not line or play(game, *line).result == Result((0,), "castle")
    assert 5 < sum(verdicts) < 55


NECK = """
    .  .  .  c  c   cl d  d  .  .
    Kx K  A  A  .   b  .  .  .  .
    K  K  B  B  B:C b  a  a  k  kc
    .  .  .  e  e   .  .  f  k  k
    .  .  .  .  e   f  f  f  .  .
"""


@each_level
def test_every_level_cuts_the_neck_and_not_the_leaf(level):
    assert holding(take_turn(second_on(NECK, fog=False), level), 1)["land"] <= 13


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_breaks_the_building_on_a_neck_and_cuts_in_the_same_turn(level):
    board = NECK.replace("B  B  B:C b ", "B  B:C B:R bw")
    assert holding(take_turn(second_on(board, fog=False), level), 1)["land"] <= 13


@each_level
def test_every_level_guards_a_neck_that_a_claimer_is_near(level):
    board = """
        C  C  C  C  D  D  D  .  .
        .  N  .  .  .  .  .  .  .
        .  N  a  a  a:c b b  k  kx
        Kc K:B . .  .  .  .  k  k
        K  K  .  .  .  .  .  .  .
    """
    game = take_turn(second_on(board, fog=False), level)
    orders = game.rules.previews(game.position)["orders"]["e3"]
    assert not any(order["outcome"].get("severed") for order in orders)


@each_level
def test_a_bot_musters_and_builds(level):
    game = second_on("Kc K Ao A . . k kc \n K K . . . . k k", due={"a1": 0}, savings=(9, 0))
    take_turn(game, level)
    assert (len(soldiers(game, 0)), len(buildings(game, 0))) == (1, 2)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_fresh_bot_can_take_over_at_any_step(level):
    for number, game in enumerate(random_play(3, edition=2)):
        if game.result is None and number % 17 == 0:
            assert take_turn(game.copy(), level).to_act != game.to_act


@each_level
def test_a_bot_varies_its_castle_and_its_first_building(level):
    castles, kinds = set(), set()
    for seed in range(10):
        game = next(game for game in bot_play(seed, level, "easy", edition=2) if len(buildings(game, 0)) > 1)
        castles.add(game.position.holdings[0].land.castle.mask)
        kinds |= {kind for kind, _, _ in buildings(game, 0).values()} - {"castle"}
    assert len(castles) > 1
    assert len(kinds) > 1


def test_easy_beats_random():
    for seed in range(3):
        *_, game = bot_play(seed, "random", "easy", edition=2)
        assert game.result.winners == (1,)
