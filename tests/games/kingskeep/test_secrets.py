import json

import pytest

import threekeeps
from tests.games.kingskeep.support import CHEST, SINGLE, attack, do, events, legal, seen, table


def outside(game, viewer):
    return json.dumps([game.view(viewer), game.events(viewer)])


@pytest.mark.parametrize("viewer", [1, None])
def test_a_hand_is_hidden_until_it_is_played_or_discarded(viewer):
    one = table(["giant", "spy"], decks=[["knight", *[SINGLE] * 5]])
    other = table(["knight", SINGLE], decks=[["spy", "giant", *[SINGLE] * 4]])
    assert outside(one, viewer) == outside(other, viewer)
    assert one.view(0)["players"][0]["hand"] == ["giant", "spy"]
    assert do(one, "pass").view(viewer)["players"][0]["discard"] == ["giant", "spy"]


def test_the_cards_drawn_are_told_only_to_their_owner():
    game = do(table(decks=[["giant"] * 5]), "pass")
    assert events(game, "draw", 0)[0]["cards"] == ["giant"] * 5
    assert events(game, "draw", 1) == [
        {"type": "draw", "seat": 0, "text": "{0} draws 5 cards.", "count": 5, "cards": None}
    ]


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_the_order_of_every_pile_is_hidden_from_all(viewer):
    cards = ["giant", "spy", "knight"]
    one = table(decks=[cards], pile=cards, treasures=["purse"], guard_cards=["patrol"])
    other = table(decks=[cards[::-1]], pile=cards[::-1], treasures=["horn"], guard_cards=["senior_returns"])
    assert outside(one, viewer) == outside(other, viewer)


def test_a_king_is_known_only_to_his_owner_and_the_old_king_to_nobody():
    one = table(kings=["osric", "fulk", "berin"], old_king="harald")
    other = table(kings=["osric", "edmund", "godric"], old_king="aldous")
    assert outside(one, 0) == outside(other, 0)
    assert [player["king"] for player in one.view(1)["players"]] == [None, "fulk", None]


def test_a_turn_with_one_legal_action_still_waits():
    game = do(table(hands=[[SINGLE], ["spy"], []], ruler=2), "decline")
    assert (game.to_act, legal(game)) == (1, {"decline"})


def test_a_sample_redraws_what_is_hidden_and_keeps_what_is_not():
    game = threekeeps.new("kingskeep", seed=1, players=3)
    samples = [threekeeps.sample(game.view(0), seed) for seed in range(12)]
    assert all(sample.view(0) == game.view(0) for sample in samples)
    truths = [seen(sample) for sample in samples]
    for fact in (
        lambda truth: truth["old_king"],
        lambda truth: truth["players"][1]["king"],
        lambda truth: sorted(truth["players"][1]["hand"]),
        lambda truth: truth["order"]["decks"][0],
        lambda truth: truth["order"]["pile"],
        lambda truth: truth["order"]["treasures"],
        lambda truth: truth["order"]["guard_cards"],
    ):
        assert len({str(fact(truth)) for truth in truths}) > 1


def sampled_hands(game):
    return [seen(threekeeps.sample(game.view(1), seed))["players"][0]["hand"] for seed in range(15)]


def test_a_sample_keeps_the_cards_that_counting_places_in_a_hand():
    game = do(table(decks=[["giant", "knight"]], discards=[[SINGLE] * 6 + ["spy"] * 6]), "pass")
    assert game.view(1)["players"][0]["known"] == ["giant", "knight"]
    assert all(hand[:2] == ["giant", "knight"] for hand in sampled_hands(game))


def test_a_sample_puts_no_miner_in_a_hand_whose_turn_has_begun():
    assert all(hand == [SINGLE] for hand in sampled_hands(table(decks=[["miner"] * 5])))


def test_a_sample_puts_no_fighter_in_a_hand_that_has_attacked():
    game = attack(hand=[SINGLE, "spy"], decks=[["giant"] * 5 + [CHEST]])
    assert {card for hand in sampled_hands(game) for card in hand} == {"spy", CHEST}


def test_a_sample_keeps_a_cleared_group_at_the_foot_of_the_pile():
    game = do(table(["spy"]), "clear_group")
    assert seen(threekeeps.sample(game.view(1), 1))["order"]["pile"][-5:] == seen(game)["order"]["pile"][-5:]


@pytest.mark.parametrize(
    ("game", "action", "undoable"),
    [
        (lambda: table(), "pass", False),
        (lambda: table(), "attack", False),
        (lambda: table(token=0, guard_cards=["patrol"]), "commit single_mercenary", False),
        (lambda: table(token=0, guard_cards=["senior_returns"], seniors=[]), "pass", False),
        (lambda: table(["spy"]), "clear_group", False),
        (lambda: table(["spy", CHEST], treasures=["purse"]), "open_chest", False),
        (lambda: do(table(["spy", CHEST], treasures=["writ"]), "open_chest"), "take 0", False),
        (lambda: do(table(["spy", CHEST], treasures=["writ"]), "open_chest"), "leave", True),
        (lambda: table(ruler=2, wealth=[5]), "draw_card", False),
        (lambda: attack(hand=["scout"], enter=None), "reroll", False),
        (lambda: attack(9, apprentices=["o3"], enter=None), "enter o3", True),
        (lambda: attack(9, seniors=["o3"], enter=None), "enter o3", False),
        (lambda: attack(9, apprentices=["o2", "o4"]), "defeat o2", True),
        (lambda: do(attack(99, seniors=["i9"]), "move m3"), "move i3", False),
        (lambda: do(attack(99, seniors=["i9"]), "move m3", "move i3", "lift i9"), "place o1", True),
        (lambda: do(attack(99, seniors=["i9"]), "move m3", "move i3"), "done", False),
    ],
)
def test_undo_stops_at_anything_revealed_and_at_the_end_of_the_turn(game, action, undoable):
    assert do(game(), action).position.undoable is undoable
