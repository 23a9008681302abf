import json
from datetime import date
from functools import cache
from pathlib import Path

import pytest

import threekeeps
from benchmarks.dawn_variety import is_only_answer
from threekeeps.games.dawn import FIRST_DATE, edition_on
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.puzzle import NO_FORECAST, Puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import EDGE, without
from threekeeps.games.dawn.rules.editions import EDITIONS, FIRST
from threekeeps.games.dawn.rules.searches import deal_search

PINNED = [json.loads(line) for line in Path(__file__).with_name("pinned.jsonl").read_text().splitlines()]
NIGHTS = [*range(1, 13), 18, 24, 30, 37, 500]


@cache
def deals(night):
    return [FIRST.dealer.deal(Source(f"run {run}"), night) for run in range(5 if night <= 12 else 2)]


def traits(creatures):
    return {
        trait for creature in creatures for trait in (creature.kind, creature.pace, creature.quirk) if trait
    }


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: f"{pin['seed']} night {pin['night']}")
def test_a_released_night_never_changes(pin):
    source = Source(pin["seed"], pin["watch"])
    found = deal_search(EDITIONS[pin["edition"] - 1].dealer, source, pin["night"], NO_FORECAST)()
    assert (found["creatures"], found["new_pieces"]) == (pin["creatures"], pin["new_pieces"])


@pytest.mark.parametrize("night", NIGHTS)
def test_a_night_keeps_to_the_rules_of_difficulty(night):
    for creatures, new_pieces, plan, _ in deals(night):
        horde, starts = Horde(creatures), {creature.at for creature in creatures}
        assert len(starts) == len(creatures) == min(26, 2 + (night - 1) * 2 // 3)
        assert starts <= set(EDGE)
        assert not any(creature.kind == "moth" and creature.quirk == "dusk" for creature in creatures)
        assert 3 <= sum(new_pieces.values()) <= 5
        assert new_pieces["wall"] + new_pieces["lantern"] <= 2
        assert sum(new_pieces.values()) - len(plan) == (night <= 3)
        assert Puzzle(creatures, {}, new_pieces).is_answered_by(plan)
        assert not horde.is_held_by({})
        assert not any(horde.is_held_by(without(plan, [tile])) for tile in plan)


def test_traits_arrive_one_at_a_time_and_all_by_night_ten():
    known = {"seeker", "normal"}
    assert all(traits(dealt.creatures) == known for dealt in deals(1))
    for night in range(2, 10):
        new = {frozenset(traits(dealt.creatures) - known) for dealt in deals(night)}
        ((trait,),) = new
        known.add(trait)
    assert len(known) == 5 + 3 + 2


def test_runs_vary():
    for night in NIGHTS[1:]:
        assert len({dealt.creatures for dealt in deals(night)}) == len(deals(night))
    assert len({tuple(dealt.new_pieces.values()) for night in NIGHTS[9:] for dealt in deals(night)}) >= 6


@pytest.mark.parametrize(
    ("kind", "run", "night"), [("wall", 0, 13), ("lantern", 0, 14), ("decoy", 0, 15), ("pit", 1, 18)]
)
def test_each_kind_of_piece_is_sometimes_the_only_answer(kind, run, night):
    assert is_only_answer(kind, FIRST.dealer.deal(Source(f"variety-{run}"), night))


def test_no_seed_deals_a_watch():
    def first_night(seed, **options):
        return threekeeps.new("dawn", seed, **options).view(0)["puzzle"]

    watch = first_night("any", date="2026-01-01")
    assert watch == first_night("other", date="2026-01-01") != first_night("any", date="2026-01-02")
    assert watch not in [first_night(seed) for seed in ("2026-01-01", "watch 2026-01-01")]


def test_every_day_has_an_edition():
    assert date(2026, 1, 1) == FIRST_DATE
    assert [edition_on(day) for day in (date.min, FIRST_DATE, date.max)] == [1, 1, len(EDITIONS)]
