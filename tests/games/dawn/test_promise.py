"""Every night shown can be held from the player's real position, however oddly they have played."""

from random import Random

import pytest

import threekeeps
from tests.games.dawn.support import HINT, HOLD, hint_until_it_holds, latest, take_back
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.creatures import Creature
from threekeeps.games.dawn.night.puzzle import Deal, Puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import NAMES, PIECE_KINDS, TILE_NAMED, distance, restocked
from threekeeps.games.dawn.rules.editions import FIRST
from threekeeps.games.dawn.solving.promise import keep_promise, make_promise


def place_at_random(game, random):
    if places := [action for action in game.legal_actions() if action["type"] == "place"]:
        game.apply(random.choice(places))


def waste_the_bank(game, random, tomorrow):
    """Leave every spare piece where it will do the most harm tomorrow, so long as tonight still holds."""
    run = game.position
    targets = [*tomorrow.plan, *tomorrow.plan, *(creature.at for creature in tomorrow.creatures)]
    for kind in [kind for kind, count in run.puzzle.bank.items() for _ in range(count)]:
        target = random.choice(targets)
        for tile in sorted(run.puzzle.free_tiles(), key=lambda tile: distance(tile, target)):
            if Horde(run.puzzle.creatures).is_held_by({**run.puzzle.pieces, tile: kind}):
                game.apply({"type": "place", "kind": kind, "at": NAMES[tile]})
                break


@pytest.fixture
def no_other_plan_is_found(monkeypatch):
    """The searches give up at once, which leaves only what the promise falls back on."""
    monkeypatch.setattr("threekeeps.games.dawn.solving.promise.WORK_TO_KEEP_PIECES", 0)
    monkeypatch.setattr("threekeeps.games.dawn.solving.hints.WORK_TO_BUILD_ON", 0)


@pytest.mark.parametrize(("seed", "nights"), [*((seed, 7) for seed in range(8)), (8, 14), (9, 26)])
def test_hints_alone_hold_every_night_of_a_spiteful_run(seed, nights):
    assert spiteful_run(seed, nights).result.score == nights


def test_hints_alone_hold_a_spiteful_week_of_the_second_edition():
    assert spiteful_run("first", 7, edition=2).result.score == 7


@pytest.mark.usefixtures("no_other_plan_is_found")
@pytest.mark.parametrize("seed", range(10, 14))
def test_hints_hold_every_night_even_if_no_search_succeeds(seed):
    game = spiteful_run(seed, 10)
    assert game.result.score == 10
    assert any("stood in the way of holding tonight" in event["text"] for event in game.events(0))


def spiteful_run(seed, nights, edition=1):
    random = Random(seed)
    game = threekeeps.new("dawn", seed, edition=edition, max_nights=nights, par=False)
    for night in range(1, nights + 1):
        for _ in range(random.choice([0, 0, 1, 5])):
            place_at_random(game, random)
        if random.random() < 0.3:
            game.apply(HINT)
            if hinted := latest(game)["hint"]["placed"]:
                game.apply(take_back(hinted["at"]))
        hint_until_it_holds(game)
        run = game.position
        waste_the_bank(game, random, run.edition.dealer.deal(run.source, night + 1, run.tonight.forecast))
        game.apply(HOLD)
    return game


@pytest.mark.usefixtures("no_other_plan_is_found")
def test_any_clutter_is_cleared_until_the_night_can_be_held():
    random, cleared = Random(4), 0
    for night in (3, 7, 11, 20):
        dealt = FIRST.dealer.deal(Source("clutter"), night)
        for count in (2, 5, 12, 30, 76):
            tiles = random.sample(Puzzle(()).free_tiles(), count)
            standing = {tile: random.choice(PIECE_KINDS) for tile in tiles}
            promise = make_promise(dealt, standing, restocked({}))
            faced = keep_promise(promise, standing, restocked({}))
            assert faced.creatures == dealt.creatures
            assert faced.is_answered_by(promise.plan)
            assert len(faced.pieces) + sum(faced.bank.values()) == count + sum(dealt.new_pieces.values())
            cleared += bool(promise.in_the_way)
    assert cleared


def promised(standing):
    """A night of two seekers from e1, for one wall at e2."""
    dealt = Deal(
        (Creature("seeker", TILE_NAMED["e1"]),) * 2, restocked({"wall": 1}), {TILE_NAMED["e2"]: "wall"}
    )
    promise = make_promise(dealt, {TILE_NAMED[at]: kind for at, kind in standing.items()}, restocked({}))
    return [NAMES[tile] for tile in promise.in_the_way], [NAMES[tile] for tile in promise.plan]


def test_a_standing_piece_stays_if_another_plan_is_found():
    assert promised({"e2": "pit"}) == ([], ["e3"])


def test_only_the_pieces_in_the_way_go_back():
    dealt = Deal(
        (Creature("moth", TILE_NAMED["e4"]),), restocked({"lantern": 1}), {TILE_NAMED["e3"]: "lantern"}
    )
    standing = {TILE_NAMED[at]: "wall" for at in ("a1", "e3", "i9")}
    standing |= dict.fromkeys(Puzzle(dealt.creatures, standing).free_tiles(), "pit")
    promise = make_promise(dealt, standing, restocked({}))
    assert [NAMES[tile] for tile in promise.in_the_way] == ["e3"]


def test_two_players_of_one_watch_meet_the_same_nights():
    games = [threekeeps.new("dawn", seed, date="2026-03-01", par=False) for seed in ("one", "other")]
    for _ in range(5):
        place_at_random(games[0], Random(0))
        views = [game.view(0) for game in games]
        assert views[0]["puzzle"]["creatures"] == views[1]["puzzle"]["creatures"]
        assert views[0]["new_pieces"] == views[1]["new_pieces"]
        for game in games:
            hint_until_it_holds(game)
            game.apply(HOLD)
