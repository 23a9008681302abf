"""Set-up, shapes, the bag, and laying."""

import pytest

import threekeeps
from tests.games.holdings.support import (
    END,
    build,
    buildings,
    cells,
    game_on,
    holding,
    lay,
    legal,
    move,
    pass_turns,
    pick,
    play,
    refused,
)
from threekeeps.games.holdings.rules.editions import FIRST
from threekeeps.games.holdings.rules.grid import NAME
from threekeeps.games.holdings.rules.land import Cargo, Loose
from threekeeps.games.holdings.rules.shapes import SHAPES, SIZE
from threekeeps.games.holdings.view.catalogue import catalogue

EDITION = FIRST

OPEN_FIELD = """
    .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .
    Kc K  .  .  .  .  .  k  kc
    K  K  .  .  .  .  .  k  k
    .  .  .  .  .  .  .  .  .
"""


def castles_laid(seed=1):
    return play(threekeeps.new("holdings", seed), lay("a1"), lay(NAME[EDITION.columns - 1], 1))


def test_the_board_starts_empty_and_the_first_seat_holds_its_castle_tile():
    game = threekeeps.new("holdings", 1)
    assert (game.to_act, game.view(0)["round"], cells(game, 0), cells(game, 1)) == (0, 0, set(), set())
    castle = {"kind": "castle", "on": 0, "health": 6}
    assert holding(game, 0)["new"] == {"shape": "square", "slots": [], "buildings": [castle]}
    refused(game, END, "Lay your castle tile first")


def test_the_castle_stands_on_the_hanging_cell_and_its_tile_has_no_slot():
    game = play(threekeeps.new("holdings", 1), lay("b3", 2))
    assert cells(game, 0) == {"a2", "b2", "a3", "b3"}
    assert buildings(game, 0) == {"b3": ("castle", 6, EDITION.buildings["castle"].every)}
    assert holding(game, 0)["tiles"][0]["slots"] == []


def test_the_castle_tile_does_not_come_from_the_bag():
    game = threekeeps.new("holdings", 1)
    play(game, lay("a1"))
    assert sorted(holding(game, 0)["queue"] + holding(game, 0)["bag"]) == sorted(SHAPES)


def test_each_castle_tile_goes_within_its_own_columns_and_then_the_first_seat_opens_round_1():
    game = threekeeps.new("holdings", 1)
    west, east = EDITION.home_columns
    for seat, columns in enumerate([range(west), range(EDITION.columns - east, EDITION.columns)]):
        assert game.to_act == seat
        covered = set()
        for action in game.legal_actions():
            covered |= cells(play(game.copy(), action), seat)
        assert covered == {f"{NAME[x][0]}{y + 1}" for x in columns for y in range(EDITION.rows)}
        refused(game, lay("g4"), f"within the {len(columns)} {('western', 'eastern')[seat]} columns")
        game.apply(game.legal_actions()[0])
    assert (game.to_act, game.view(0)["round"]) == (0, 1)


def test_the_first_seat_opens_every_round():
    game = pass_turns(castles_laid(), 5)
    turns = [(event["round"], event["seat"]) for event in game.events(None) if event["type"] == "turn"]
    assert turns == [(number, seat) for number in range(4) for seat in range(2)]


@pytest.mark.parametrize(
    ("shape", "covered"),
    [
        ("pair", "c3 d3"),
        ("corner", "c3 d3 d4"),
        ("bar3", "c3 d3 e3"),
        ("bar4", "c3 d3 e3 f3"),
        ("square", "c3 d3 c4 d4"),
        ("tee", "c3 d3 e3 d4"),
        ("ell", "c3 d3 e3 c4"),
        ("jay", "c3 d3 e3 e4"),
        ("ess", "c3 d3 d2 e2"),
        ("zed", "c3 d3 d4 e4"),
    ],
)
def test_each_of_the_ten_shapes_hangs_by_its_marked_cell(shape, covered):
    game = play(game_on(OPEN_FIELD, new=shape), lay("c3"))
    assert set(holding(game, 0)["tiles"][1]["cells"]) == set(covered.split())


def test_a_tile_turns_clockwise_about_its_hanging_cell_and_is_never_flipped():
    assert catalogue(FIRST)["shapes"]["jay"] == [
        [[0, 0], [1, 0], [2, 0], [2, 1]],
        [[0, 0], [0, 1], [0, 2], [-1, 2]],
        [[0, 0], [-1, 0], [-2, 0], [-2, -1]],
        [[0, 0], [0, -1], [0, -2], [1, -2]],
    ]


def test_slots_turn_with_the_tile_so_all_four_turns_of_a_square_are_offered():
    game = game_on(OPEN_FIELD, new=Loose("square", (1,)))
    ways = [lay("c3", 0), lay("d3", 1), lay("d4", 2), lay("c4", 3)]
    laid = [holding(play(game.copy(), way), 0)["tiles"][1] for way in ways]
    assert all(set(tile["cells"]) == {"c3", "d3", "c4", "d4"} for tile in laid)
    assert [tile["slots"] for tile in laid] == [["d3"], ["d4"], ["c4"], ["c3"]]


def drawn(seed, seat):
    game = pass_turns(castles_laid(seed), 39)
    return [event["tile"] for event in game.events(seat) if event["type"] == "draw"][1:]


def test_each_player_draws_from_their_own_shuffled_bag_of_ten_with_a_new_bag_behind_it():
    bags = [
        tuple(tile["shape"] for tile in drawn(4, seat)[start : start + 10])
        for seat in (0, 1)
        for start in (0, 10)
    ]
    assert all(sorted(bag) == sorted(SHAPES) for bag in bags)
    assert len(set(bags)) == 4


def test_the_queue_shows_the_next_three_shapes():
    game, shapes = castles_laid(4), [tile["shape"] for tile in drawn(4, 0)]
    for number in range(1, 18):
        assert game.view(0)["holdings"][0]["queue"] == shapes[number : number + 3]
        pass_turns(game, 2)


def test_small_tiles_have_more_slots_and_any_cell_may_be_one():
    tiles = [tile for seed in range(20) for tile in drawn(seed, 0)]
    assert all(len(set(tile["slots"])) == EDITION.slots[SIZE[tile["shape"]]] for tile in tiles)
    assert {slot for tile in tiles if tile["shape"] == "tee" for slot in tile["slots"]} == {0, 1, 2, 3}
    assert 2 == EDITION.slots[2] >= EDITION.slots[3] >= EDITION.slots[4] == 1


def test_a_tile_goes_on_empty_cells_of_the_board_touching_own_land_along_an_edge():
    game = game_on(OPEN_FIELD, new="pair")
    refused(game, lay("b3"), "empty cells only")
    refused(game, lay("g3"), "empty cells only")
    refused(game, lay("c2"), "touch your own land along an edge")
    refused(game, lay("f3"), "touch your own land along an edge")
    for off_the_board in [lay("a2", 2), lay("a5", 1), lay("a1", 3), lay("i2", 0), lay("j2", 0)]:
        refused(game, off_the_board, "wholly on the board")
    play(game, lay("c3"))
    refused(game, lay("c4"), "You have laid this turn's new tile")


def test_a_turn_cannot_end_while_the_new_tile_fits():
    game = game_on(OPEN_FIELD, new="pair")
    refused(game, END, "must lay it before the turn ends")
    assert play(game, lay("c3"), END).to_act == 1


def test_a_new_tile_that_fits_nowhere_is_discarded():
    game = game_on("Kc K . k kc \n K K . k k", new="bar3")
    assert legal(game, "lay") == []
    play(game, END)
    assert (holding(game, 0)["new"], holding(game, 0)["captured"], holding(game, 0)["land"]) == (None, [], 4)
    assert game.events(0)[0]["text"] == "{0} discards a short bar that fits nowhere."


def test_whether_the_new_tile_fits_is_judged_as_the_turn_ends():
    game = game_on("Kc K . k kc \n K K . k k", new="pair", captured=[[Loose("pair", (0, 1))], []])
    assert play(game, pick(0), lay("c1", 1), END).to_act == 1


def test_a_tile_can_be_walked_and_built_on_as_soon_as_it_is_laid():
    game = game_on("Kc K:B . . . k kc \n K K . . . k k", new=Loose("pair", (0, 1)))
    play(game, lay("c1"), move("b1", "c1"), build("lodge", "d1"))
    assert buildings(game, 0)["d1"][0] == "lodge"


def test_captured_tiles_are_laid_in_any_number_besides_the_new_one_anywhere_that_touches_own_land():
    game = game_on(OPEN_FIELD, new="pair", captured=[[Loose("bar3", (0, 1)), Loose("pair", (0, 1))], []])
    play(game, pick(1))
    refused(game, lay("e1"), "touch your own land")
    refused(game, END, "Lay the captured tile that you picked up")
    play(game, lay("a2"), lay("a5"), pick(0), lay("a1"))
    assert (holding(game, 0)["land"], holding(game, 0)["captured"]) == (11, [])
    refused(game, pick(0), "no such captured tile")


def test_a_captured_tile_may_wait_for_a_later_turn_and_counts_for_nothing_in_hand():
    lodge = Loose("pair", (0, 1), (Cargo("lodge", 0, 2),))
    game = pass_turns(play(game_on(OPEN_FIELD, round=1, captured=[[lodge], []]), END), 9)
    assert (holding(game, 0)["land"], set(buildings(game, 0)), legal(game, "build")) == (4, {"a3"}, [])
    assert "claimer" not in str(holding(game, 0)["soldiers"])
    assert holding(play(game, pick(0), lay("c3")), 0)["land"] == 6


def test_a_captured_tile_turns_with_its_buildings_which_keep_their_damage_and_start_their_count_afresh():
    tile = Loose("corner", (1, 2), (Cargo("lodge", 2, 1),))
    game = play(game_on(OPEN_FIELD, captured=[[tile], []]), pick(0), lay("d3", 1))
    assert holding(game, 0)["tiles"][1]["slots"] == ["d4", "c4"]
    assert buildings(game, 0)["c4"] == ("lodge", 1, EDITION.buildings["lodge"].every)


def test_a_captured_tile_that_fits_nowhere_cannot_be_picked_up():
    game = game_on("Kc K . k kc \n K K . k k", captured=[[Loose("tee", (0,))], []])
    refused(game, pick(0), "That tee fits nowhere")
