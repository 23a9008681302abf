"""The second edition's fog, which lifts from one tile at a time."""

import pytest

import threekeeps
from tests.games.holdings.support import (
    build,
    claim,
    lay,
    move,
    muster,
    pass_turns,
    pick,
    play,
    random_play,
    second_on,
    strike,
)
from threekeeps.games.holdings.rules.fog import sight
from threekeeps.games.holdings.rules.land import Loose

ROAD = """
    Kx K  A:B A  a  a  bl b:c  c  c  k  kc
    K  K  .   .  .  .  .  .    .  .  k  k
"""

LIMB = """
    .  .  .  cw c:r  d    d  .  .
    .  .  .  .  .    .    n  .  .
    Kx K  A  A  B    B:C  n  k  kx
    K  K  .  .  .    .    .  k  k
"""


def seen(game, viewer=0):
    return game.view(viewer)["holdings"][1]


def latest_events(game, viewer):
    return game.tell(game.notes, viewer)


def all_that_reaches(game):
    """Everything that the acting seat is shown, offered or told on asking."""
    position, legal = game.position, game.legal_actions()
    refusals = [position.why_not(action) for action in sorted(set(game.rules.actions) - set(legal), key=id)]
    return game.view(0), legal, game.rules.previews(position), refusals


def test_touching_land_shows_one_tile_and_the_rest_stays_grey():
    shown = seen(second_on(ROAD, savings=(0, 3)))
    assert [tile["cells"] for tile in shown["tiles"]] == [["e1", "f1"]]
    assert shown["outline"] == shown["fog"] == ["g1", "h1", "i1", "j1", "k1", "l1", "k2", "l2"]
    assert (shown["buildings"], shown["soldiers"], shown["savings"]) == ([], [], None)
    assert shown["castle_tile"] == ["k1", "l1", "k2", "l2"]


def test_a_lay_reaches_the_tiles_that_it_touches_and_is_seen_itself():
    game = play(second_on(ROAD, captured=[[Loose("bar3", ())], []], new="bar3"), lay("c2"))
    assert game.position.undoable
    play(game, pick(0), lay("f2"))
    assert not game.position.undoable
    for viewer in (0, 1, None):
        laid, reached = latest_events(game, viewer)
        assert (laid["type"], reached["type"], reached["seat"]) == ("lay", "reach", 0)
        assert [piece["kind"] for piece in reached["buildings"] + reached["soldiers"]] == ["lodge", "claimer"]
    assert seen(game)["outline"][0] == "i1"


def test_a_soldier_reaches_the_tile_ahead_which_stays_shown_and_cannot_be_undone():
    game = play(second_on(ROAD.replace("A:B A", "A A:B")), move("d1", "e1"))
    assert game.position.undoable
    assert not play(game, move("e1", "f1")).position.undoable
    play(pass_turns(game, 2), move("f1", "e1"), move("e1", "d1"))
    assert seen(game)["soldiers"] == [{"kind": "claimer", "at": "h1", "steps": 0}]


def test_a_tile_laid_beside_an_enemy_soldier_is_reached_and_one_laid_out_of_sight_is_not():
    board = ROAD.replace("A:B", "A").replace("c  c  k", "c:B c k")
    assert latest_events(play(second_on(board, to_act=1, new="pair"), lay("i2")), 0)[0]["type"] == "lay"
    [grown] = latest_events(play(second_on(board, to_act=1, new="pair"), lay("g2")), 0)
    assert (grown["type"], grown["cells"]) == ("grow", ["g2", "h2"])


def test_a_captured_tile_must_be_reached_again():
    game = play(second_on(LIMB), claim("f3", "g3"), pick(0), lay("a2"))
    assert {"a2", "b2"} <= set(game.view(1)["holdings"][0]["outline"])


def test_an_enemy_on_your_own_land_is_seen_however_deep():
    game = second_on(ROAD.replace("Kx K ", "Kx:r K "))
    assert [soldier["at"] for soldier in seen(game)["soldiers"]] == ["a1"]


def test_an_enemy_building_shows_its_health_and_count_but_not_its_soldier():
    game = second_on(ROAD, fog=False, homes={"h1": "g1"}, due={"g1": 0})
    assert seen(game)["buildings"][0] == {"kind": "lodge", "at": "g1", "health": 2, "due": 0}
    assert seen(game, 1)["buildings"][0]["soldier"] == "h1"


def test_nothing_done_in_the_grey_changes_what_others_see():
    board = ROAD.replace("c  c  k", "co c k")
    game = second_on(board, to_act=1, due={"g1": 0}, savings=(0, 9), captured=[[], [Loose("pair", ())]])
    before = [(game.view(viewer), game.events(viewer)) for viewer in (0, None)]
    for action in (move("h1", "i1"), muster("g1", "h1"), build("barracks", "i1"), pick(0)):
        play(game, action)
        assert [(game.view(viewer), game.events(viewer)) for viewer in (0, None)] == before


def test_a_soldier_that_crosses_the_edge_of_the_fog_is_told_only_where_it_is_seen():
    game = play(second_on(ROAD.replace("bl b:c", "b:c b"), to_act=1), move("g1", "f1"))
    [event] = latest_events(game, 0)
    assert (event["type"], event["at"], "g1" in repr(event)) == ("emerge", "f1", False)
    [event] = latest_events(play(game, move("f1", "g1")), 0)
    assert (event["type"], event["at"], "g1" in repr(event)) == ("vanish", "f1", False)


def test_a_friend_in_the_fog_is_not_named_as_the_way_through():
    board = """
        Kx K  a  a:b  b:r  b  k  kx
        K  K  c  c    d    .  k  k
        .  A  A  A    d    .  .  .
    """
    game = play(second_on(board, to_act=1), move("d1", "e2"))
    assert (latest_events(game, 1)[0]["through"], latest_events(game, 0)[0]["through"]) == ("e1", None)


def test_a_strike_is_always_in_plain_sight():
    game = play(
        second_on(ROAD.replace("a  a", "a:b a").replace("A:B A", "A A:R"), to_act=1), strike("e1", "d1")
    )
    assert latest_events(game, None) == latest_events(game, 1)


def test_a_forecast_shows_the_grey_cells_that_would_come_away_but_nothing_on_them():
    game = second_on(LIMB)
    [order] = [
        it for it in game.rules.previews(game.position)["orders"]["f3"] if it["outcome"]["type"] == "claim"
    ]
    outcome = order["outcome"]
    assert (order["reveals"], outcome["grey"]) == (True, ["d1", "e1", "f1", "g1"])
    assert (outcome["severed"], outcome["buildings"], outcome["lost"]) == ([], [], [])
    assert seen(game)["necks"] == {"g2": outcome["grey"]}
    [told] = latest_events(play(game, *order["actions"]), 0)
    assert (len(told["severed"]), told["lost"]) == (2, [{"seat": 1, "kind": "ram", "at": "e1"}])
    assert not game.position.undoable


def test_a_claim_that_severs_only_reached_land_can_be_undone():
    assert play(second_on(LIMB, fog=False), claim("f3", "g3")).position.undoable


def test_no_order_walks_into_the_grey():
    game = second_on(ROAD.replace("A:B A  a  a", "A A a:C a").replace("bl b:c", "b b"))
    orders = game.rules.previews(game.position)["orders"]["e1"]
    assert not {"g1", "h1"} & {cell for order in orders for cell in order["cells"]}
    assert [order["reveals"] for order in orders if order["cells"] in (["d1"], ["f1"])] == [True, False]


def test_a_win_is_not_foretold_while_the_castle_tile_is_grey():
    board = "Kx K a:C a kx k \n K K . . k k"
    games = second_on(board), second_on(board, fog=False)
    assert [game.rules.previews(game.position)["can_win"] for game in games] == [False, True]


def test_nothing_that_reaches_the_acting_seat_depends_on_the_grey():
    other = LIMB.replace("cw c:r  d    d", "c c:b co:c cl")
    first, second = (
        second_on(board, new=Loose("tee", (0,)), savings=(4, len(board))) for board in (LIMB, other)
    )
    assert all_that_reaches(first) == all_that_reaches(second)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_land_or_a_soldier_touches_is_seen_and_no_tile_fogs_over(seed):
    shown = [set(), set()]
    for game in random_play(seed, edition=2):
        for seat, (own, foe) in enumerate([game.position.holdings, game.position.holdings[::-1]]):
            assert not own.fog & (sight(foe) | ~own.land.cells)
            assert all(own.fog & tile.mask in (0, tile.mask) for tile in own.land.tiles)
            now = {tile for tile in own.land.tiles if not tile.mask & own.fog}
            assert shown[seat] & set(own.land.tiles) <= now
            shown[seat] = now


@pytest.mark.parametrize("fog", [["a1", "k1", "l1", "k2", "l2"], ["a5", "b5", "k1", "l1", "k2", "l2"]])
def test_grey_land_that_no_holding_could_have_is_refused(fog):
    view = second_on(ROAD).view(0)
    view["holdings"][1]["fog"] = fog
    with pytest.raises(threekeeps.BadInput, match="outline"):
        threekeeps.sample(view, 1)
