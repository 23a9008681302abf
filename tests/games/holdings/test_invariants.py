"""What holds at every step of seeded random play."""

import json
from collections import Counter
from itertools import product

import pytest

import threekeeps
from tests.games.holdings.support import bot_play, random_play
from threekeeps.games.holdings.rules.grid import BIT, flood, mask_of
from threekeeps.games.holdings.rules.laying import in_hand
from threekeeps.games.holdings.rules.refusals import misfit
from threekeeps.games.holdings.view.diagram import read
from threekeeps.games.holdings.view.drawing import draw


def check(state):
    first, second = state.holdings
    land = first.land.cells | second.land.cells
    assert not first.land.cells & second.land.cells
    assert not land & ~state.edition.board
    assert not first.soldiers.keys() & second.soldiers.keys()
    assert state.steps.keys() <= state.own.soldiers.keys()
    for own, foe in [(first, second), (second, first)]:
        if own.land.tiles:
            assert flood(own.land.castle.mask, own.land.cells) == own.land.cells
            assert not mask_of(own.buildings) & ~(own.land.slots | BIT[own.land.castle.at])
        assert sum(len(tile.cells) for tile in own.land.tiles) == own.land.size
        assert not mask_of(own.soldiers) & ~land
        assert not own.soldiers.keys() & foe.buildings.keys()
        assert own.savings >= 0
        assert len(set(own.homes.values())) == len(own.homes)
        for soldier, home in own.homes.items():
            assert own.soldiers[soldier] == state.edition.buildings[own.buildings[home].kind].musters


@pytest.mark.parametrize(("edition", "seed"), [*product([1], range(16)), *product([2], range(12))])
def test_tiles_trace_to_castles_soldiers_stand_alone_on_land_and_the_game_ends_and_reloads(edition, seed):
    told = Counter()
    for game in random_play(seed, edition) if seed % 4 else bot_play(seed, "normal", "easy", edition=edition):
        check(game.position)
        for event in game.tell(game.notes, "all"):
            told["tiles"] += {"draw": 1, "discard": -1}.get(event["type"], 0)
            told["soldiers"] += event["type"] == "muster"
            told["soldiers"] -= {"kill": 1, "trade": 2}.get(event.get("outcome"), 0)
            told["soldiers"] -= (event["type"] in ("claim", "conquest")) + len(event.get("lost", []))
        sides = game.position.holdings
        assert told["soldiers"] == sum(len(side.soldiers) for side in sides)
        tiles = sum(len(side.land.tiles) + len(side.captured) + bool(side.new) for side in sides)
        assert game.result or told["tiles"] == tiles
    assert game.position.round <= 20
    again = threekeeps.load(json.loads(json.dumps(game.record())))
    assert (again.position.view("all"), again.result) == (game.position.view("all"), game.result)


@pytest.mark.parametrize("seed", range(6))
def test_a_limb_is_all_that_the_castle_cannot_reach_without_its_tile(seed):
    necks = 0
    for game in random_play(seed):
        land = game.position.own.land
        for tile in land.tiles[1:] if game.position.own.new else ():
            assert land.limb(tile) == land.cells & ~flood(land.castle.mask, land.cells & ~tile.mask)
            necks += land.limb(tile) != tile.mask
    assert necks


def test_the_legal_lays_are_exactly_those_with_no_reason_against_them():
    holding_a_tile = (game for game in random_play(1) if game.result is None and in_hand(game.position))
    for game, _ in zip(holding_a_tile, range(40), strict=False):
        state = game.position
        lays = [action for action in game.rules.actions if action.type == "lay"]
        fitting = [lay for lay in lays if not misfit(state, in_hand(state).shape, lay.at, lay["turn"])]
        assert fitting == [action for action in game.legal_actions() if action.type == "lay"]


def test_a_drawn_board_reads_back_as_the_same_pieces():
    def pieces(side):
        buildings = {cell: building.kind for cell, building in side.buildings.items()}
        return {(tile.mask, tile.slot_mask) for tile in side.land.tiles}, buildings, side.soldiers

    *_, game = random_play(2)
    rows = draw(game.position.view("all")).splitlines()[2:]
    again = read("\n".join(row.split(maxsplit=1)[1] for row in rows))
    assert list(map(pieces, again.holdings)) == list(map(pieces, game.position.holdings))


@pytest.mark.parametrize(
    ("diagram", "cause"),
    [
        ("Kc K k kc \n K K k", "rectangle"),
        ("Kc K k kc \n K K:X k k", "b2 cannot be 'K:X'"),
        ("Kc K A k kc \n K K . k k", "tile on c1 is none of the ten shapes"),
        ("Kc K . A k kc \n K K . A k k", "every other tile linked"),
        ("Kc K a a \n K K a a", "Seat 1 needs a castle tile"),
    ],
)
def test_a_bad_diagram_is_refused_with_the_cause(diagram, cause):
    with pytest.raises(threekeeps.BadInput, match=cause):
        read(diagram)
