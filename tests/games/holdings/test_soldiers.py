"""Moving, striking, claiming, severing and winning."""

import pytest

from tests.games.holdings.support import (
    END,
    build,
    buildings,
    cells,
    claim,
    game_on,
    holding,
    lay,
    legal,
    move,
    pass_turns,
    pick,
    play,
    refused,
    soldiers,
    strike,
)
from threekeeps import Result
from threekeeps.games.holdings.rules.editions import FIRST
from threekeeps.games.holdings.rules.land import Loose

ROAD = """
    Kc K:B Ao A  ao a  k  kc
    K  K   .  .  .  .  k  k
"""


def test_a_soldier_has_two_steps_a_turn_and_saves_none():
    game = pass_turns(game_on(ROAD), 2)
    play(game, move("b1", "c1"), move("c1", "d1"))
    refused(game, move("d1", "e1"), "That Blade has spent its 2 steps")


def test_soldiers_walk_on_either_players_tiles_and_nowhere_else():
    game = play(game_on(ROAD), move("b1", "c1"))
    refused(game, move("c1", "c2"), "laid tiles only")
    play(pass_turns(game, 2), move("c1", "d1"), move("d1", "e1"))
    assert soldiers(game, 0) == {"e1": "blade"}


def test_a_move_is_to_a_touching_cell():
    game = game_on(ROAD)
    assert {action["to"] for action in legal(game, "move")} == {"a1", "c1", "b2"}
    refused(game, move("b1", "a2"), "to a touching cell")
    refused(game, move("b1", "d1"), "to a touching cell")


def test_only_own_soldiers_take_orders():
    refused(game_on(ROAD, to_act=1), move("b1", "c1"), "You have no soldier on b1")


def test_steps_may_be_mixed_and_spent_between_other_actions():
    game = game_on("Kc K:B Ao A:c k kc \n K K . . k k", new="pair")
    play(game, move("b1", "c1"), lay("c2"), build("lodge", "c1"), strike("c1", "d1"))
    assert (soldiers(game, 0), soldiers(game, 1), legal(game, "move")) == ({"c1": "blade"}, {}, [])


def test_a_cell_holds_one_soldier_and_passing_through_a_friend_takes_both_steps():
    board = "Kc K:B A:R A B B . k kc \n K K . . . . . k k"
    game = game_on(board)
    refused(game, move("b1", "c1"), "only one soldier")
    play(game, move("b1", "d1"))
    assert game.events(0)[-1]["through"] == "c1"
    refused(game, move("d1", "e1"), "spent its 2 steps")
    refused(game_on(board, steps={"b1": 1}), move("b1", "d1"), "through a friend takes 2 steps")


def test_a_soldier_may_turn_a_corner_through_a_friend():
    game = game_on("Kc:B K:R . k kc \n K:C K . k k")
    assert legal(game, "move").count(move("a1", "b2")) == 1


def test_a_soldier_may_stand_on_its_own_buildings_but_enemy_soldiers_and_buildings_block_it():
    game = game_on("""
        .  .  a:c a  .  .
        A  Al A:B bl k  kc
        Kc K  .   b  k  k
        K  K  .   .  .  .
    """)
    refused(game, move("c2", "c1"), "enemy soldier blocks")
    refused(game, move("c2", "d2"), "enemy building blocks")
    refused(game, move("c2", "d1"), "through a friend")
    assert soldiers(play(game, move("c2", "b2")), 0) == {"b2": "blade"}


def duel(striker, target):
    return game_on(f"Kc K:{striker} k:{target} kc \n K K k k")


@pytest.mark.parametrize("kind", "BRC")
def test_soldiers_of_the_same_type_both_fall(kind):
    game = play(duel(kind, kind.lower()), strike("b1", "c1"))
    assert (soldiers(game, 0), soldiers(game, 1), legal(game, "move")) == ({}, {}, [])


@pytest.mark.parametrize(("striker", "target"), ["Br", "Bc", "Rc"])
def test_striking_a_lower_rank_kills_it_and_costs_one_step(striker, target):
    game = play(duel(striker, target), strike("b1", "c1"))
    assert soldiers(game, 1) == {}
    assert [(it["at"], it["steps"]) for it in holding(game, 0)["soldiers"]] == [("b1", 1)]


@pytest.mark.parametrize(("striker", "target"), ["Rb", "Cb", "Cr"])
def test_a_higher_rank_cannot_be_struck(striker, target):
    refused(duel(striker, target), strike("b1", "c1"), "which outranks it")


def test_only_an_enemy_can_be_struck():
    game = game_on("Kc:R K:R k kc \n K:C K k k")
    for action in [strike("a1", "a2"), strike("b1", "a1"), strike("b1", "c1")]:
        refused(game, action, "no enemy on")


def test_only_a_ram_damages_buildings():
    for other in "BC":
        refused(game_on(f"Kc K:{other} kc k \n K K k k"), strike("b1", "c1"), "Only a Ram damages")
    game = play(game_on("Kc K:R kc k \n K K k k"), strike("b1", "c1"))
    assert buildings(game, 1)["c1"][1] == 6 - FIRST.ram_damage


def test_a_soldier_standing_on_a_building_must_be_cleared_first():
    refused(game_on("Kc K:R kc:b k \n K K k k"), strike("b1", "c1"), "outranks")
    game = play(game_on("Kc K:R kc:c k \n K K k k"), strike("b1", "c1"))
    assert (soldiers(game, 1), buildings(game, 1)["c1"][1]) == ({}, 6)
    assert buildings(play(game, strike("b1", "c1")), 1)["c1"][1] < 6


def test_a_claim_takes_the_whole_tile_into_the_hand_and_spends_the_claimer():
    game = game_on("""
        Kc K:C a  ao k  kc
        K  K   .  a  k  k
    """)
    play(game, claim("b1", "c1"))
    assert (soldiers(game, 0), holding(game, 0)["land"], holding(game, 1)["land"]) == ({}, 4, 4)
    assert holding(game, 0)["captured"] == [{"shape": "corner", "slots": [1], "buildings": []}]
    assert holding(play(game, pick(0), lay("c1")), 0)["land"] == 7


def test_a_claim_costs_one_step():
    board = "Kc:C K a a k kc \n K K . . k k"
    play(game_on(board), move("a1", "b1"), claim("b1", "c1"))
    refused(play(game_on(board, steps={"a1": 1}), move("a1", "b1")), claim("b1", "c1"), "spent its 2 steps")


@pytest.mark.parametrize(
    ("row", "action", "rule"),
    [
        ("K:R a a", claim("b1", "c1"), "Only a Claimer"),
        ("K:C A A", claim("b1", "c1"), "no enemy tile on c1"),
        ("K:C a al", claim("b1", "c1"), "a Ram must break the building first"),
        ("K:C a a:c", claim("b1", "c1"), "while any soldier stands on it"),
        ("K:C a a:B", claim("b1", "c1"), "even your own Blade on d1"),
        ("K a:C a", claim("c1", "d1"), "must stand outside"),
    ],
)
def test_a_claim_needs_a_claimer_outside_an_enemy_tile_with_no_building_and_nobody_on_it(row, action, rule):
    refused(game_on(f"Kc {row} k kc \n K K . . k k"), action, rule)


def test_a_claim_that_makes_room_for_the_new_tile_obliges_its_lay():
    game = game_on("Kc K:C a k kc \n K K a k k", new="pair")
    assert legal(game, "end")
    refused(play(game, claim("b1", "c1")), END, "must lay it")


def test_a_cut_neck_severs_the_limb_with_its_buildings_and_kills_every_soldier_on_it_of_either_side():
    game = game_on(
        """
        .  .  c:R c:b bl  b    .  .
        Kc K  A   .   .   a    k  kc
        K  K  A   B   B:C a    k  k:r
        """,
        health={"e1": 1},
    )
    play(game, claim("e3", "f3"))
    assert cells(game, 1) == {"g2", "h2", "g3", "h3"}
    assert (soldiers(game, 0), soldiers(game, 1), set(buildings(game, 1))) == ({}, {"h3": "ram"}, {"h2"})
    assert [tile["buildings"] for tile in holding(game, 0)["captured"]] == [
        [],
        [],
        [{"kind": "lodge", "on": 0, "health": 1}],
    ]
    assert legal(game, "move") == []
    assert game.events(1)[-1]["text"] == (
        "{0} claims the pair on f3 and severs 2 more tiles: 6 cells and 1 building in all. "
        "{0} loses 1 soldier. {1} loses 1 soldier."
    )


def test_a_claimer_may_cut_the_limb_that_it_stands_on():
    game = play(game_on("Kc K b b:C a a k kc \n K K . . . . k k"), claim("d1", "e1"))
    assert (len(holding(game, 0)["captured"]), game.events(0)[-1]["lost"]) == (2, [])


def test_one_cut_does_not_sever_a_limb_with_two_necks_but_the_second_does():
    game = game_on("""
        Kc K  c:C a  a  k  kc
        K  K  c   .  .  k  k
        .  .  c:C b  b  b  .
    """)
    play(game, claim("c1", "d1"))
    assert (holding(game, 1)["land"], len(holding(game, 0)["captured"])) == (10, 1)
    play(game, claim("c3", "d3"))
    assert (holding(game, 1)["land"], len(holding(game, 0)["captured"])) == (4, 3)


def test_neither_a_corner_nor_the_other_players_land_is_a_link():
    game = game_on("""
        Kc K  b  b:C a  a  .
        K  K  b  b   A  k  kc
        .  B  B  B   A  k  k
    """)
    assert holding(play(game, claim("d1", "e1")), 1)["land"] == 4
    game = game_on("""
        Kc K  b:C a  a  .
        K  K  b   .  a  .
        .  .  .   k  k  .
        .  .  .   k  kc .
    """)
    assert holding(play(game, claim("c1", "d1")), 1)["land"] == 4


def test_a_ram_a_blade_and_a_claimer_take_the_castle_and_win_at_once():
    game = game_on("""
        Kc K  A:R kc  k
        K  K  A:B k:b k
        .  B  B   B   B:C
    """)
    refused(game, claim("e3", "e2"), "a Ram must break")
    while "d1" in buildings(game, 1):
        play(game, strike("c1", "d1"))
    refused(game, claim("e3", "e2"), "while any soldier stands on it")
    play(game, strike("c2", "d2"))
    assert game.result is None
    play(game, claim("e3", "e2"))
    assert (game.result, game.to_act, game.legal_actions()) == (Result((0,), "castle"), None, ())


def test_a_broken_castle_has_not_lost_and_may_still_win_on_land():
    game = game_on("Kc K:R kc k a \n K K k k a", round=20, health={"c1": 1})
    play(game, strike("b1", "c1"), END)
    assert game.result is None
    assert play(game, END).result == Result((1,), "land")


@pytest.mark.parametrize(("middle", "winners"), [("A", (0,)), ("a", (1,)), (".", ())])
def test_when_round_20_ends_more_land_on_the_board_wins_and_equal_land_is_a_draw(middle, winners):
    hands = [[Loose("bar4", (0,))], []]
    game = game_on(f"Kc K {middle} k kc \n K K {middle} k k", round=19, to_act=1, captured=hands)
    assert pass_turns(game, 2).result is None
    assert pass_turns(game, 1).result == Result(winners, "land")
