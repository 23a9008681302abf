from random import Random

import pytest

from tests.games.dawn.reference import play_plainly
from tests.games.dawn.support import CASES, drawn, random_puzzle
from threekeeps.games.dawn.night.puzzle import read_puzzle, write_puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import simulate


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    assert simulate(read_puzzle(case["puzzle"])) == case["expect"]


def test_the_simulation_agrees_with_a_plain_reading_of_the_rules():
    random = Random(1)
    for _ in range(1500):
        puzzle = random_puzzle(random, most_creatures=8, most_pieces=24)
        assert simulate(puzzle) == play_plainly(write_puzzle(puzzle)), write_puzzle(puzzle)


def path(puzzle, who=0):
    return " ".join(turn[who] or "-" for turn in simulate(puzzle)["turns"])


def test_a_stuck_creature_goes_on_once_the_wall_is_smashed():
    yard = """
        . . . . B . . . .
        . . . . A . . . .
        . . . . # . . . .
    """
    assert path(drawn(yard, "seeker", "slow breaker seeker")) == "e2 e2 e2 e2 e3 e4 e5"


def test_a_stuck_creature_goes_on_once_its_decoy_is_torn():
    yard = """
        A # ? . . B . . .
    """
    assert path(drawn(yard, "seeker", "charger west")) == "a1 a1 a1 a2 b2 b3 c3 c4 d4 d5 e5"


def test_a_lit_heart_keeps_a_dusk_creature_out():
    yard = """
        . . . . A . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . * . . . . .
    """
    assert path(drawn(yard, "dusk seeker")) == "e2 e3" + " e4" * 10


def test_a_lit_heart_does_not_dazzle_a_moth_in_time():
    yard = """
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . A
        . . . * . . . . .
    """
    assert simulate(drawn(yard, "moth"))["fall"] == {"turn": 4, "by": "A"}


def test_a_breaker_charger_keeps_facing_the_wall_it_turned_to_and_smashed():
    yard = """
        . . . . A # . . .
    """
    assert path(drawn(yard, "breaker charger north")).startswith("e1 f1 g1")


def test_a_moth_with_a_lantern_is_not_drawn_by_a_decoy():
    yard = """
        . . . ? A . . . *
    """
    assert path(drawn(yard, "moth")) == "f1 g1" + " h1" * 10


def test_patience_lets_the_night_go_on_past_a_fall():
    yard = """
        C . . . A . B . .
    """
    puzzle = drawn(yard, "seeker", "seeker", "seeker")
    horde = Horde(puzzle.creatures)
    assert horde.play({}) == [(4, 0)]
    assert horde.play({}, patience=1) == [(4, 0), (6, 1)]
    assert horde.play({}, patience=26) == [(4, 0), (6, 1), (8, 2)]
