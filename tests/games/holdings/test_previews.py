import json

import pytest

import threekeeps
from threekeeps.games.holdings.rules.actions import PICK
from threekeeps.games.holdings.rules.land import Loose
from threekeeps.games.holdings.view import diagram
from threekeeps.games.holdings.view.previews import previews

NECK = """
    .   .  .    c:R  c:b  c  .   .
    .   .  .    .    .    n  .   .
    Kc  K  A:C  A    A    n  kc  k
    K   K  .    .    .    .  k   k
"""


def orders_at(state, soldier, cell):
    return {
        order["outcome"]["type"]: order
        for order in previews(state)["orders"][soldier]
        if cell in order["cells"]
    }


def moments(seed):
    """Every seventh position of a game between bots."""
    game = threekeeps.new("holdings", seed=seed)
    bot = threekeeps.bot("holdings", "easy", seed=seed)
    count = 0
    while game.result is None:
        if count % 7 == 0:
            yield game
        count += 1
        game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))


def test_a_two_step_walk_is_one_order():
    order = orders_at(diagram.read(NECK), "c3", "e3")["move"]
    assert [(action["from"], action["to"]) for action in order["actions"]] == [("c3", "d3"), ("d3", "e3")]


def test_a_soldier_is_not_offered_a_walk_back_to_its_own_cell():
    assert orders_at(diagram.read(NECK), "c3", "c3") == {}


def test_a_claim_shows_the_limb_and_the_losses_on_both_sides_from_any_cell_of_the_tile():
    state = diagram.read(NECK.replace("A:C  A ", "A    A:C"))
    claim = orders_at(state, "d3", "f2")["claim"]
    assert [action["type"] for action in claim["actions"]] == ["move", "claim"]
    assert sorted(claim["cells"]) == ["f2", "f3"]
    assert [sorted(tile["cells"]) for tile in claim["outcome"]["severed"]] == [["d1", "e1", "f1"]]
    assert [(lost["seat"], lost["kind"]) for lost in claim["outcome"]["lost"]] == [(0, "ram"), (1, "blade")]


def test_a_cell_that_can_be_claimed_can_still_be_walked_on():
    state = diagram.read(NECK.replace("A:C  A    A ", "A    A    A:C"))
    assert orders_at(state, "e3", "f3").keys() == {"claim", "move"}


def test_a_picked_tile_leaves_nothing_to_do_but_lay_it():
    state = diagram.read(NECK, new="square", captured=([Loose("pair", (0, 1))], []))
    assert previews(state)["fits"].keys() == {"square", "pair"}
    state.play(PICK[0])
    shown = previews(state)
    assert (list(shown["fits"]), shown["orders"], shown["sites"]) == (["pair"], {}, [])


def test_a_win_within_the_turn_is_noticed():
    siege = threekeeps.new("holdings", lesson="castle").position
    assert previews(siege)["can_win"]
    assert not previews(diagram.read(NECK))["can_win"]


@pytest.mark.parametrize("seed", range(2))
def test_previews_tell_the_truth_and_leave_the_game_alone(seed):
    checked = 0
    for game in moments(seed):
        before = game.view(game.to_act)
        shown = json.loads(json.dumps(previews(game.position)))
        assert game.view(game.to_act) == before
        legal = [dict(action.fields) for action in game.legal_actions()]
        assert set(shown["sites"]) == {action["at"] for action in legal if action["type"] == "build"}
        for action in legal:
            if "from" in action:
                assert action["type"] in orders_at(game.position, action["from"], action["to"])
            elif action["type"] == "lay":
                own = before["holdings"][game.to_act]
                tile = own["new"] if before["picked"] is None else own["captured"][before["picked"]]
                assert action["at"] in shown["fits"][tile["shape"]][action["turn"]]
        for order in (order for orders in shown["orders"].values() for order in orders):
            twin = game.copy()
            for action in order["actions"]:
                twin.apply(action)
            assert twin.tell(twin.notes, game.to_act) == [order["outcome"]]
            checked += 1
    assert checked > 100


def test_previews_hold_nothing_that_the_seat_cannot_see():
    fogged = 0
    for game in moments("secrets"):
        view = game.view(game.to_act)
        fogged += not view["joined"]
        assert previews(threekeeps.sample(view, "other").position) == previews(game.position)
    assert fogged > 1
