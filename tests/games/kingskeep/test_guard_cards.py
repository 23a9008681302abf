import pytest

from tests.games.kingskeep.support import INNER_RING, do, last, legal, refused, seen, table
from threekeeps.games.kingskeep.rules.board import NAMES
from threekeeps.games.kingskeep.rules.state import Stack


def drawn(card, **board):
    return do(table(token=0, guard_cards=[card], **board), "pass")


@pytest.mark.parametrize(
    ("card", "seniors", "apprentices"),
    [
        ("outer_clockwise", {"o1", "m0", "i0"}, {"o0", "m19", "i19"}),
        ("outer_anticlockwise", {"o19", "m0", "i0"}, {"o18", "m19", "i19"}),
        ("middle_clockwise", {"o0", "m1", "i0"}, {"o19", "m0", "i19"}),
        ("middle_anticlockwise", {"o0", "m19", "i0"}, {"o19", "m18", "i19"}),
        ("inner_clockwise", {"o0", "m0", "i1"}, {"o19", "m19", "i0"}),
        ("inner_anticlockwise", {"o0", "m0", "i19"}, {"o19", "m19", "i18"}),
    ],
)
def test_a_ring_marches(card, seniors, apprentices):
    view = seen(drawn(card, seniors=["o0", "m0", "i0"], apprentices=["o19", "m19", "i19"]))
    assert (set(view["seniors"]), set(view["apprentices"])) == (seniors, apprentices)


def test_an_apprentice_returns():
    game = drawn("apprentice_returns", seniors=["m1"], apprentices=["o1"])
    assert legal(game) == {f"place {space}" for space in NAMES[:40]} - {"place o1", "place m1"}
    refused(game, "place i1", "outer or the middle ring")
    assert seen(do(game, "place m7"))["apprentices"] == ["o1", "m7"]
    assert game.to_act == 1


def test_a_senior_returns():
    game = drawn("senior_returns", seniors=INNER_RING[2:])
    assert legal(game) == {"place i0", "place i1"}
    refused(game, "place m1", "inner ring")
    refused(game, "place i2", "at most one guard")
    assert seen(do(game, "place i1"))["seniors"] == INNER_RING[1:]


def test_a_return_to_the_only_empty_space_plays_itself():
    game = drawn("senior_returns", seniors=INNER_RING[1:])
    assert (seen(game)["seniors"], game.to_act) == (INNER_RING, 1)


def test_patrol():
    game = drawn("patrol", seniors=["i1", "i0", "i2"], apprentices=["m1", "m2"])
    refused(game, "lift i1", "no empty joined space")
    do(game, "lift m1")
    assert legal(game) == {"place o1", "place m0"}
    refused(game, "place o2", "joined to its own")
    assert seen(do(game, "place o1"))["apprentices"] == ["o1", "m2"]


def test_a_card_must_be_carried_out_if_it_can_be():
    refused(drawn("patrol"), "done", "must be carried out")
    refused(drawn("senior_returns", seniors=[]), "pass", "must be carried out")


@pytest.mark.parametrize(
    ("card", "board"),
    [
        ("apprentice_returns", {}),
        ("senior_returns", {"seniors": [*INNER_RING[1:], "m1"]}),
        ("senior_returns", {"seniors": INNER_RING[1:], "apprentices": ["i0"]}),
        ("patrol", {"seniors": [], "apprentices": []}),
    ],
)
def test_a_card_that_cannot_be_carried_out_does_nothing(card, board):
    game, before = drawn(card, **board), seen(table(**board))
    assert (last(game, "guard_card")["idle"], game.to_act) == (True, 1)
    assert (seen(game)["seniors"], seen(game)["apprentices"]) == (before["seniors"], before["apprentices"])


def test_the_cards_are_reshuffled_when_they_run_out():
    game = table(token=0)
    game.position.guard_cards = Stack((), ("inner_clockwise",) * 16)
    assert seen(do(game, "pass"))["guard_cards"] == {"count": 15, "used": ["inner_clockwise"]}
