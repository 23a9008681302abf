from collections import Counter
from random import Random

import pytest

from tests.games.dawn.support import fewest_by_brute_force, random_puzzle, written
from threekeeps.games.dawn import examine
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.puzzle import Puzzle, read_puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import PIECE_KINDS, TILE_NAMED
from threekeeps.games.dawn.rules.editions import FIRST
from threekeeps.games.dawn.solving.remedies import find_remedies, remedies_of
from threekeeps.games.dawn.solving.solver import find, improve, solve, trimmed


def dealt(seed, night):
    creatures, new_pieces, plan, _ = FIRST.dealer.deal(Source(seed), night)
    return Puzzle(creatures, {}, new_pieces), plan


def test_a_creature_still_gets_through_any_pieces_that_are_not_its_remedies():
    random, checked = Random(2), 0
    for _ in range(700):
        puzzle = random_puzzle(random, most_creatures=6, most_pieces=14)
        horde, free = Horde(puzzle.creatures), puzzle.free_tiles()
        breaches = horde.play(puzzle.pieces, patience=26)
        for breach, remedies in zip(breaches, find_remedies(horde, puzzle.pieces), strict=True):
            for count in (3, 8, 20):
                added = {tile: random.choice(PIECE_KINDS) for tile in random.sample(free, count)}
                others = {at: kind for at, kind in added.items() if not remedies & remedies_of(kind, [at])}
                assert breach in horde.play({**puzzle.pieces, **others}, patience=26)
                checked += len(others)
    assert checked > 10_000


def test_proofs_agree_with_brute_force():
    random, seen = Random(3), Counter()
    for _ in range(60):
        puzzle = random_puzzle(random, most_creatures=4, most_pieces=8)
        bank = Counter(random.choices(PIECE_KINDS, k=2))
        puzzle = Puzzle(puzzle.creatures, puzzle.pieces, {kind: bank[kind] for kind in PIECE_KINDS})
        fewest, solution = fewest_by_brute_force(puzzle, 2), solve(puzzle, to_find=60_000)
        seen[fewest] += 1
        if fewest is None:
            assert solution == ("unsolvable", {}, False)
        else:
            assert (solution.status, len(solution.plan), solution.minimal) == ("solved", fewest, True)
            assert puzzle.is_answered_by(solution.plan)
    assert seen.keys() == {0, 1, 2, None}


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_a_proof_that_three_pieces_are_needed_agrees_with_brute_force(seed):
    puzzle, plan = dealt(seed, 5)
    best = improve(puzzle, plan, 100_000)
    assert best.minimal
    assert len(best.plan) == (fewest_by_brute_force(puzzle, 2) or 3)


@pytest.mark.parametrize("night", [12, 24, 40])
def test_crowded_nights_are_solved_from_their_new_pieces_alone(night):
    puzzle, _ = dealt("crowded", night)
    solution = solve(puzzle, to_improve=0)
    assert solution.status == "solved"
    assert puzzle.is_answered_by(solution.plan)


def test_out_of_work_nothing_is_claimed():
    puzzle, plan = dealt("crowded", 24)
    assert solve(puzzle, to_find=200) == ("unknown", {}, False)
    assert improve(puzzle, plan, 50) == ("solved", plan, False)


def test_a_hopeless_night_is_proved_so_however_large_the_bank():
    puzzle = read_puzzle(written("seeker e4", "moth a1", wall=10**6, lantern=10**6, pit=10**6, decoy=10**6))
    assert find(puzzle, 20_000).status == "unsolvable"


def test_a_needless_piece_is_trimmed():
    puzzle = read_puzzle(written("seeker e1", wall=1, pit=1))
    assert trimmed(puzzle, {TILE_NAMED["e2"]: "pit", TILE_NAMED["a1"]: "wall"}) == {TILE_NAMED["e2"]: "pit"}


def test_examine_answers_and_plays_the_night_as_it_stands():
    answer = examine(written("seeker e2", pit=1))
    assert (answer["status"], answer["plan"], answer["minimal"]) == (
        "solved",
        [{"kind": "pit", "at": "e3"}],
        True,
    )
    assert answer["night"]["turns"] == [["e3"], ["e4"], ["e5"]]
    assert [step["did"] for step in answer["night"]["steps"]] == ["move", "move", "reach"]
