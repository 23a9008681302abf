"""Building, and the muster."""

from dataclasses import replace

import pytest

from tests.games.holdings.support import (
    END,
    build,
    buildings,
    game_on,
    holding,
    legal,
    move,
    pass_turns,
    play,
    refused,
    soldiers,
    strike,
)
from threekeeps.games.holdings.rules.editions import FIRST

EDITION = FIRST
ONE_IN_FOUR = replace(EDITION, slots_per_building=4)


def test_building_is_free_once_a_turn_on_an_empty_slot_of_own_land():
    game = game_on("""
        Kc K  Ao Ao Co Co ao k  kc
        K  K  Bo Bo Do Do ao k  k
    """)
    refused(game, build("lodge", "b1"), "on a slot of your own land")
    refused(game, build("lodge", "g1"), "on a slot of your own land")
    assert {action["kind"] for action in legal(game, "build")} == {"barracks", "workshop", "lodge"}
    play(game, build("workshop", "c1"))
    refused(game, build("lodge", "d1"), "only once a turn")
    pass_turns(game, 2)
    refused(game, build("lodge", "c1"), "already has a building")
    play(game, build("lodge", "d1"))


def test_a_building_may_go_up_under_a_friend_but_not_under_an_enemy():
    game = game_on("""
        Kc K  Ao:B Ao:c k  kc
        K  K  .    .    k  k
    """)
    refused(game, build("lodge", "d1"), "where an enemy stands")
    assert "c1" in buildings(play(game, build("lodge", "c1")), 0)


def test_buildings_times_four_must_be_fewer_than_slots_and_the_castle_counts_as_neither():
    board = """
        Kc K  Al Ao {} k  kc
        K  K  Bo Bo C  k  k
    """
    refused(game_on(board.format("C"), edition=ONE_IN_FOUR), build("lodge", "d1"), "needs 5 slots .* have 4")
    play(game_on(board.format("Co"), edition=ONE_IN_FOUR), build("lodge", "d1"))
    refused(
        game_on(board.format("C").replace("Kc", "Kx"), edition=ONE_IN_FOUR), build("lodge", "d1"), "needs 5"
    )


def test_buildings_beyond_the_limit_stay_and_muster():
    game = game_on("Kc K Al Aw k kc \n K K . . k k", due={"c1": 1, "d1": 1})
    assert soldiers(pass_turns(game, 2), 0) == {"c1": "claimer", "d1": "ram"}


@pytest.mark.parametrize(
    ("kind", "soldier"), [("barracks", "blade"), ("workshop", "ram"), ("lodge", "claimer")]
)
def test_a_building_musters_on_its_own_cell_every_few_of_its_owners_turns(kind, soldier):
    _, every, health, _ = EDITION.buildings[kind]
    game = play(game_on("Kx K Ao A . k kc \n K K . . . k k", round=1), build(kind, "c1"))
    for mustered in range(2):
        for due in range(every, 0, -1):
            assert (buildings(game, 0)["c1"], len(soldiers(game, 0))) == ((kind, health, due), mustered)
            pass_turns(game, 2)
    assert soldiers(game, 0) == {"c1": soldier, "d1": soldier}


def test_the_castle_musters_a_blade_which_may_act_at_once():
    game = game_on("Kc K . k kc \n K K . k k", to_act=1, due={"a1": 1})
    assert soldiers(play(game, END, move("a1", "b1"), move("b1", "b2")), 0) == {"b2": "blade"}


@pytest.mark.parametrize(
    ("tile", "spot"),
    [
        (". Ao . / A Al:B A / . . .", "d1"),
        (". Ao:B . / A Al:B A / . . .", "c2"),
        (". . . / A:r Al:B A / . Ao .", "e2"),
        (". . . / Al:B A:B A / . . A", "e2"),
        (". . A / A:b Al:B A:B / . . .", "e1"),
    ],
    ids=["north first", "then west", "an enemy fills a cell", "soldiers do not lengthen the way", "two away"],
)
def test_with_its_cell_taken_a_building_musters_on_the_nearest_free_cell_of_its_tile(tile, spot):
    top, middle, bottom = tile.split("/")
    board = f"Kx K {top} . k kc \n K K {middle} . k k \n . . {bottom} . . ."
    game = game_on(board, to_act=1, due={"c2": 1, "d2": 1}, joined=True)
    assert [event["at"] for event in play(game, END).events(0) if event["type"] == "muster"] == [spot]


def test_with_no_room_on_its_tile_a_building_waits_ready():
    game = game_on("Kx K Al:B A:B . k kc \n K K . . . k k", due={"c1": 1})
    assert buildings(pass_turns(game, 4), 0)["c1"][2] == 0
    play(game, move("c1", "b1"))
    assert len(soldiers(game, 0)) == 2
    assert soldiers(pass_turns(game, 2), 0)["c1"] == "claimer"
    assert buildings(game, 0)["c1"][2] == EDITION.buildings["lodge"].every


@pytest.mark.parametrize(
    "board",
    ["Kx K A Aw:B . k kc \n K K Al:B . . k k", "Kx K Aw:B Al:B . k kc \n K K . A . k k"],
    ids=["north to south", "west to east"],
)
def test_buildings_muster_in_order_so_the_first_takes_the_last_free_cell(board):
    game = game_on(board, to_act=1, due={"c1": 1, "d1": 1, "c2": 1})
    assert sorted(soldiers(play(game, END), 0).values()) == ["blade", "blade", "ram"]


def test_damage_is_never_repaired():
    game = game_on("Kc K:R kc k \n K K k k", health={"c1": 6}, edition=replace(EDITION, ram_damage=3))
    assert buildings(pass_turns(play(game, strike("b1", "c1")), 6), 1)["c1"][1] == 3


def test_a_broken_building_leaves_an_empty_slot():
    game = game_on("Kc K:R al ao k kc \n K K . . k k", health={"c1": 1})
    play(game, strike("b1", "c1"), END, build("barracks", "c1"))
    assert buildings(game, 1)["c1"][0] == "barracks"


def test_a_broken_castle_leaves_bare_ground_that_cannot_be_built_on_and_still_anchors_the_holding():
    game = game_on("Kc K:R kc k ao a \n K K k k . .", health={"c1": 1})
    play(game, strike("b1", "c1"), move("b1", "c1"), END)
    assert (game.result, holding(game, 1)["land"], buildings(game, 1)) == (None, 6, {})
    assert {action["at"] for action in legal(game, "build")} == {"e1"}
