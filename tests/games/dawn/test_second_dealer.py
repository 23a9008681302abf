import json
import pickle
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from benchmarks.dawn_players import at_par, new_run, place
from tests.games.dawn.support import hold_by_plan, piece, random_puzzle, written
from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.dealing.ideas import search
from threekeeps.games.dawn.dealing.ideas.aims import aim_on
from threekeeps.games.dawn.dealing.ideas.cast import cast_on
from threekeeps.games.dawn.dealing.ideas.draft import BLANK, Draft, Drafter
from threekeeps.games.dawn.dealing.ideas.forecast import variants
from threekeeps.games.dawn.dealing.ideas.latecomers import with_troublemaker
from threekeeps.games.dawn.dealing.ideas.repertoire import GLARE, HERD, PAIRS, POCKET
from threekeeps.games.dawn.dealing.ideas.rote import rote_plan
from threekeeps.games.dawn.night.creatures import Creature
from threekeeps.games.dawn.night.puzzle import NO_FORECAST, Deal, Forecast, Puzzle, read_pieces, read_puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.standing import Standing
from threekeeps.games.dawn.night.yard import EDGE, GROUND, HEART, TILE_NAMED, distance, restocked, without
from threekeeps.games.dawn.rules.editions import SECOND
from threekeeps.games.dawn.solving.greedy import greedy_plan, pair_plan
from threekeeps.games.dawn.solving.promise import make_promise

PINNED = Path(__file__).with_name("pinned-2.json")
RUNS = {"first": 11, "second": 7, "third": 7}
SIZES = [(3, 4)] * 2 + [(4, 6)] * 2 + [(6, 8)] * 3 + [(6, 10)] * 4


@cache
def run(seed):
    game = new_run(seed, edition=2, max_nights=RUNS[seed])
    while not game.result:
        hold_by_plan(game)
    return game


def nights(first, last):
    return [night for seed in RUNS for night in run(seed).position.nights[first - 1 : last]]


def greedy_holds(puzzle):
    return puzzle.is_answered_by(greedy_plan(puzzle))


def dealt():
    levels = [new_run("pinned", edition=2, level=level).record() for level in (1, 2, 3, 4)]
    return [
        [", ".join(found["creatures"]), found["new_pieces"]]
        for record in (run("first").record(), *levels)
        for found in record["searches"].values()
    ]


def test_the_nights_never_change():
    assert dealt() == json.loads(PINNED.read_text())


def test_a_night_has_few_creatures_and_one_mimic_at_most():
    for night in nights(1, 11):
        creatures, (fewest, most) = night.faced.creatures, SIZES[night.number - 1]
        starts, kinds = [creature.at for creature in creatures], [creature.kind for creature in creatures]
        assert fewest <= len(creatures) <= most
        assert starts == sorted(set(starts) & set(EDGE))
        assert kinds.count("mimic") <= 1 and kinds[0] != "mimic"


def test_the_new_pieces_alone_hold_an_empty_yard():
    forecast = NO_FORECAST
    for number in range(1, 6):
        deal = SECOND.dealer.deal(Source("first"), number, forecast)
        assert Puzzle(deal.creatures, {}, deal.new_pieces).is_answered_by(deal.plan)
        assert sum(deal.new_pieces.values()) - len(deal.plan) == (number == 1)
        forecast = deal.forecast


def test_greedy_holds_the_first_nights_and_few_of_the_last():
    assert all(greedy_holds(night.faced) for night in nights(1, 2))
    assert 2 <= sum(greedy_holds(night.faced) for night in nights(3, 4)) <= 4
    assert sum(greedy_holds(night.faced) for night in nights(5, 7)) <= 2


def test_a_night_is_the_same_whatever_the_player_did_before():
    thrifty, wasteful = (new_run("first", edition=2) for _ in range(2))
    wasteful.apply({"type": "place", "kind": "pit", "at": "b8"})
    for _ in range(4):
        hold_by_plan(thrifty)
        while not wasteful.position.puzzle.is_answered_by({}):
            wasteful.apply({"type": "hint"})
        wasteful.apply({"type": "hold"})
        mine, theirs = thrifty.position.tonight, wasteful.position.tonight
        assert (mine.faced.creatures, mine.new_pieces) == (theirs.faced.creatures, theirs.new_pieces)
        assert mine.faced != theirs.faced or mine.number > 2


def test_the_search_that_is_run_ahead_is_the_one_that_holding_needs():
    game = new_run("first", edition=2)
    (ahead,) = game.position.likely_searches()
    while not game.position.puzzle.is_answered_by({}):
        game.apply({"type": "hint"})
    (night,) = game.position.search_for(game.check({"type": "hold"})).parts
    assert pickle.dumps(night.parts[0]) == pickle.dumps(ahead)
    assert not new_run("first", edition=2, max_nights=1).position.likely_searches()


def drafter_for(night, *yards):
    return Drafter(aim_on(night, Chance(1)), cast_on(12, Chance(1)), yards, Chance(1))


def test_a_troublemaker_is_let_in_only_by_an_old_piece_and_costs_a_saved_one():
    old, plan = {TILE_NAMED["f3"]: "wall"}, {TILE_NAMED["e7"]: "wall"}
    draft = Draft(Horde([Creature("seeker", TILE_NAMED["e9"])]), plan)
    troubled = with_troublemaker(draft, drafter_for(12, old)).horde
    assert troubled.is_held_by(plan) and not troubled.is_held_by(old | plan)
    assert with_troublemaker(draft, drafter_for(12, {})) is None

    deal = Deal(troubled.creatures, restocked({"wall": 1}), plan)
    promise = make_promise(deal, old, restocked({"pit": 1}), adds_first=True)
    assert not promise.in_the_way
    assert plan.items() < promise.plan.items() and len(promise.plan) == 2


@pytest.mark.parametrize("idea", PAIRS, ids=lambda idea: "-".join((idea.name, *idea.kit)))
def test_each_pair_stops_creatures_that_neither_piece_stops_alone(idea):
    drafter = drafter_for(12, {})
    horde, plan = next(filter(None, (drafter.with_idea(BLANK, idea, 4, 5) for _ in range(200))))
    assert sorted(plan.values()) == sorted(idea.kit) and horde.is_held_by(plan)
    assert all(len(horde.play(without(plan, [tile]), 9)) >= 3 for tile in plan)


def test_a_week_has_many_ideas_and_the_pair_search_holds_it():
    for seed in RUNS:
        assert len(set(run(seed).position.nights[6].forecast.ideas)) >= 5
    assert sum(night.faced.is_answered_by(pair_plan(night.faced)) for night in nights(5, 7)) >= 8


@pytest.mark.parametrize(
    ("creatures", "bank", "plan"),
    [
        ("seeker a6,seeker a8,seeker b9,seeker i1", {"wall": 2, "pit": 1}, "wall c5,wall d6,pit i2"),
        ("flanker a1,flanker f1 breaker,seeker a9", {"wall": 2, "pit": 1}, "wall e2,wall e3,pit a8"),
        ("seeker a6,seeker b9,seeker i4,seeker h1", {"wall": 4}, "wall c5,wall d6,wall f4,wall g5"),
        ("seeker a6,seeker a8,seeker b9", {"wall": 1, "lantern": 1}, None),
        # The pit must wait until the mimic has followed its leader into the corner.
        ("seeker b1 breaker,mimic f1,seeker i2,seeker i3", {"wall": 2, "pit": 1}, None),
    ],
)
def test_rote_knows_stock_pairs_of_walls_and_pits_in_front_of_the_rest(creatures, bank, plan):
    puzzle = read_puzzle(written(*creatures.split(","), **bank))
    expected = plan and read_pieces(list(map(piece, plan.split(","))))
    assert rote_plan(puzzle, sum(bank.values())) == expected


def test_rote_does_not_hold_the_end_of_the_week():
    assert not any(rote_plan(night.faced, len(night.plan)) for night in nights(5, 7))


def test_no_idea_leaves_a_second_decoy_standing():
    cast, ideas = cast_on(12, Chance(1)), (POCKET, GLARE, HERD)
    assert [idea for idea in ideas if cast.allows(idea, {TILE_NAMED["b1"]: "decoy"})] == [HERD]
    assert all(cast.allows(idea, {TILE_NAMED["b1"]: "wall"}) for idea in ideas)


def test_the_forecast_follows_a_player_who_finds_plans_of_its_own():
    game, foreseen = new_run("second", edition=2, max_nights=7), 0
    for _ in range(6):
        night = game.position.tonight
        place(game, at_par(night))
        game.apply({"type": "hold"})
        foreseen += game.position.tonight.faced.pieces in [yard.pieces for yard in night.forecast.yards]
    faced = game.position.tonight.faced
    assert foreseen >= 5
    assert sum(faced.bank.values()) - sum(game.position.tonight.new_pieces.values()) <= 2


def test_the_variants_of_a_plan_include_one_that_spends_the_spare_pit():
    e2, e3 = TILE_NAMED["e2"], TILE_NAMED["e3"]
    draft = Draft(Horde([Creature("seeker", TILE_NAMED["e1"])]), {e3: "wall"})
    assert [plan for _, plan in variants(draft, [{}], ("pit",))] == [{e3: "wall"}, {e2: "wall"}, {e2: "pit"}]


def test_casts_differ_from_run_to_run_and_grow_a_trait_at_a_time():
    casts = [[set(cast_on(night, Chance(seed)).weights) for night in range(1, 13)] for seed in range(12)]
    assert len({frozenset(cast[6]) for cast in casts}) >= 8
    for cast in casts:
        assert all(before <= after and len(after - before) <= 1 for before, after in pairwise(cast))
        assert len(cast[-1]) == 5 + 3 + 3


@pytest.mark.parametrize(("night", "thickness"), [(5, 2), (1000, 2), (2, 8)])
def test_a_night_is_dealt_even_if_the_work_runs_out_in_a_walled_in_yard(night, thickness, monkeypatch):
    monkeypatch.setattr(search, "MOST_ROUNDS", 2)
    sealed = {tile: "lantern" for tile in GROUND if distance(tile, HEART) <= thickness}
    deal = SECOND.dealer.deal(Source("sealed"), night, Forecast((Standing(sealed, {}),)))
    assert Puzzle(deal.creatures, {}, deal.new_pieces).is_answered_by(deal.plan)
    assert not Horde(deal.creatures).is_held_by({})


def greedy_by_the_book(puzzle):
    horde, plan = Horde(puzzle.creatures), {}

    def danger(piece):
        breaches = horde.play({**puzzle.pieces, **plan, **piece}, 26)
        return len(breaches), -breaches[0].turn if breaches else 0

    while danger({})[0] and any((now := puzzle.placing(plan)).bank.values()):
        kinds = [kind for kind in ("wall", "lantern", "decoy", "pit") if now.bank[kind]]
        plan |= min(({tile: kind} for kind in kinds for tile in now.free_tiles()), key=danger)
    return plan


def test_greedy_skips_only_pieces_that_it_would_not_have_chosen():
    random = Random(1)
    for puzzle in [
        *(random_puzzle(random, 6, 3) for _ in range(30)),
        *(night.faced for night in nights(5, 6)),
    ]:
        assert greedy_plan(puzzle) == greedy_by_the_book(puzzle)


def test_the_pair_search_finds_what_greedy_misses():
    puzzle = new_run(1, edition=2).rules.lesson("thrift").start().puzzle
    plan = pair_plan(puzzle)
    assert puzzle.is_answered_by(plan) and not greedy_holds(puzzle)
    assert not any(puzzle.is_answered_by(without(plan, [tile])) for tile in plan)


if __name__ == "__main__":
    PINNED.write_text("[" + ",\n ".join(map(json.dumps, dealt())) + "]\n")
