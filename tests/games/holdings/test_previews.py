import json

import pytest

import threekeeps
from threekeeps.games.holdings.rules.actions import PICK
from threekeeps.games.holdings.rules.editions import FIRST, SECOND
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


def moments(seed, edition=1):
    """Every seventh position of a game between bots."""
    game = threekeeps.new("holdings", seed=seed, edition=edition)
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


@pytest.mark.parametrize("edition", [FIRST, SECOND], ids=lambda edition: edition.number)
def test_a_claim_that_only_a_friend_prevents_says_so(edition):
    board = NECK.replace("A:C  A    A    n ", "A    A    A:C  n ").replace("n  .   .", "n:{} . .")
    [blocked] = previews(diagram.read(board.format("B"), edition=edition))["blocked"]["e3"]
    assert (sorted(blocked["cells"]), blocked["by"]) == (["f2", "f3"], ["f2"])
    assert "your own Blade on f2" in blocked["text"]
    assert previews(diagram.read(board.format("b"), edition=edition))["blocked"] == {}


def test_tiles_in_hand_that_would_fit_are_named_in_the_last_turn_only():
    board, hand = "Kc K . k kc \n K K . k k", [Loose("square", (0,)), Loose("pair", (0, 1))]
    assert [previews(diagram.read(board, round=n, captured=(hand, [])))["unlaid"] for n in (19, 20)] == [
        [],
        [1],
    ]


def test_one_click_walks_a_claimer_both_steps_and_claims():
    order = orders_at(diagram.read(NECK, edition=SECOND), "c3", "f3")["claim"]
    assert [action["type"] for action in order["actions"]] == ["move", "move", "claim"]


def test_a_claimer_claims_the_tile_under_it_by_its_own_cell():
    state = diagram.read(NECK.replace("A:C", "A").replace("A    n", "A    n:C"), edition=SECOND)
    assert orders_at(state, "f3", "f2")["claim"]["actions"] == [{"type": "claim", "from": "f3", "to": "f3"}]


def test_a_muster_offers_the_cell_nearest_the_enemy_first_and_a_build_what_can_be_paid_for():
    state = diagram.read("Kc K Ao A . k kc \n K K:B . . . k k", edition=SECOND, due={"a1": 0}, savings=(2, 0))
    shown = previews(state)
    assert shown["musters"] == {"a1": {"kind": "claimer", "cells": ["b1", "a1", "a2"]}}
    assert (shown["sites"], shown["builds"]) == (["c1"], ["barracks"])


@pytest.mark.parametrize(("edition", "seed"), [(1, 0), (1, 1), (2, 0), (2, 1)])
def test_previews_tell_the_truth_and_leave_the_game_alone(edition, seed):
    checked = 0
    for game in moments(seed, edition):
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
            twin, revealed = game.copy(), False
            for action in order["actions"]:
                twin.apply(action)
                revealed |= twin.position.foe.fog != game.position.foe.fog
            told = twin.tell(twin.notes, game.to_act)[0]
            assert order["reveals"] == revealed
            assert told == order["outcome"] or (revealed and told["limb"] == order["outcome"]["limb"])
            checked += 1
    assert checked > 100


def test_previews_hold_nothing_that_the_seat_cannot_see():
    fogged = 0
    for game in moments("secrets"):
        view = game.view(game.to_act)
        fogged += not view["joined"]
        assert previews(threekeeps.sample(view, "other").position) == previews(game.position)
    assert fogged > 1
