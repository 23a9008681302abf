import pytest

from tests.games.kingskeep.support import (
    CARDS,
    CHEST,
    SINGLE,
    at_the_throne,
    do,
    events,
    last,
    legal,
    player,
    refused,
    seen,
    table,
)
from threekeeps import Result

WALK_IN = "attack", "enter o3", "move m3", "move i3"
HOST = ["giant"] * 5
KINGS = ["osric", "edmund", "godric", "leofric"]


def crowned(**given):
    return at_the_throne(99, seniors=["i10", "i11"], apprentices=["o10", "m12"], kings=KINGS[:3], **given)


def challenge(hand=(SINGLE,), **given):
    """Seat 2 rules an empty board, and seat 0 is the first challenger."""
    usual = {"ruler": 2, "seniors": [], "apprentices": [], "rolls": [3] * 5, "kings": KINGS[:3]}
    return table(hand, **usual | given)


def test_a_new_ruler_moves_up_to_three_guards_of_either_colour_anywhere():
    game = do(crowned(), "lift i10", "place o0", "lift o10", "place i0", "lift o0", "place m5")
    assert (seen(game)["seniors"], seen(game)["apprentices"]) == (["m5", "i11"], ["m12", "i0"])
    assert (game.to_act, seen(game)["phase"]) == (1, "challenge")


@pytest.mark.parametrize("moves", [(), ("lift i10", "place o0")])
def test_a_new_ruler_may_move_fewer(moves):
    assert do(crowned(), *moves, "done").to_act == 1


def test_guards_are_moved_one_at_a_time_to_an_empty_space():
    game = crowned()
    refused(game, "lift o1", "No guard stands there")
    refused(game, "place o1", "Choose a guard")
    do(game, "lift i10")
    refused(game, "lift i11", "put down first")
    refused(game, "place i11", "at most one guard")
    assert len(legal(game)) == 56


def test_a_ruler_with_no_guards_has_nothing_to_move():
    assert at_the_throne(99).to_act == 1


def test_the_new_king_is_the_rulers_own_face_down_and_without_weakness():
    game = crowned(weakness=7)
    assert game.view(0)["throne"] == {
        "king": "osric",
        "face_up": False,
        "weakness": 0,
        "ruler": 0,
        "retinue": 0,
        "garrison": 0,
    }
    assert game.view(1)["throne"]["king"] is None


def test_the_new_king_is_turned_when_reached():
    assert do(challenge(), *WALK_IN).view(None)["throne"]["king"] == "godric"


def test_everyone_else_challenges_once_in_seat_order_from_the_ruler():
    game = challenge(players=4, ruler=1, token=0, kings=KINGS)
    do(game, "decline", "decline", "decline")
    assert [event["seat"] for event in events(game, "challenge")] == [2, 3, 0]


def test_a_ruler_who_outlasts_a_round_of_attacks_wins():
    assert do(challenge(), *WALK_IN, "decline").result == Result((2,), "outlasted")


@pytest.mark.parametrize("action", ["bribe 1", "kill 1", "commit spy", "clear_group", "pass"])
def test_ordinary_turns_are_over(action):
    refused(challenge([SINGLE, "spy"]), action, "Ordinary turns are over")


def test_guard_movement_cards_are_over():
    assert not events(do(challenge(token=0), *WALK_IN), "guard_card")


def test_a_challenger_uses_the_hand_they_hold():
    assert last(do(challenge(["knight", "scout"]), "attack"), "attack")["army"] == ["knight", "scout"]


def test_a_challenger_buys_up_to_three_extra_cards_one_at_a_time():
    game = do(challenge(wealth=[21]), "draw_card")
    assert (player(game)["wealth"], player(game)["hand_count"]) == (16, 2)
    refused(do(game, "draw_card", "draw_card"), "draw_card", "at most 3")


def test_each_challenger_has_three_extra_cards_of_their_own():
    game = do(challenge(wealth=[15, 5]), "draw_card", "draw_card", "draw_card", "decline")
    assert "draw_card" in legal(game)


def test_an_extra_card_needs_five_wealth_and_a_card_to_draw():
    refused(challenge(wealth=[4]), "draw_card", "costs 5 wealth")
    refused(challenge(["miner"], wealth=[9], decks=[[]]), "draw_card", "no card left")


def test_miners_yield_first_extra_cards_included():
    game = do(challenge(["miner"], wealth=[5], decks=[["master_miner"]]), "draw_card")
    assert player(game)["wealth"] == CARDS["miner"].yields + CARDS["master_miner"].yields


def test_spies_may_open_chests_first_extra_cards_included():
    game = do(
        challenge(["spy"], wealth=[5], decks=[[CHEST]], treasures=["poison"]), "draw_card", "open_chest"
    )
    assert (seen(game)["throne"]["weakness"], seen(game)["phase"]) == (2, "challenge")


def test_a_challenger_with_no_fighter_declines():
    game = challenge(["spy"])
    assert legal(game) == {"decline"}
    refused(game, "attack", "needs a fighter")


@pytest.mark.parametrize("actions", [("decline",), WALK_IN])
def test_either_way_a_challenger_discards_and_draws_five(actions):
    after = player(do(challenge(["knight", "spy"]), *actions))
    assert (after["discard"], after["hand"]) == (["knight", "spy"], [SINGLE] * 5)


def test_declining_adds_no_weakness():
    assert seen(do(challenge(), "decline"))["throne"]["weakness"] == 0


def test_failing_against_the_king_adds_two_weakness_in_place_of_one():
    assert seen(do(challenge(), *WALK_IN))["throne"]["weakness"] == 2


@pytest.mark.parametrize("fighter", [SINGLE, "surgeon"])
def test_an_attack_that_fails_anywhere_on_the_board_adds_two_weakness(fighter):
    game = do(challenge([fighter], seniors=["o2", "o3", "o4"]), "attack", "enter o3")
    assert events(game, "retreat")
    assert seen(game)["throne"]["weakness"] == 2


def test_ten_weakness_is_still_the_most():
    assert seen(do(challenge(weakness=9), *WALK_IN))["throne"]["weakness"] == 10


def test_an_overthrown_ruler_is_out_and_everyone_left_gets_a_new_attack():
    game = challenge(players=4, ruler=3, kings=KINGS, hands=[[SINGLE], HOST, [SINGLE], [SINGLE]])
    do(game, "decline", *WALK_IN)
    assert player(game, 3)["out"]
    assert game.view(None)["throne"] == {
        "king": None,
        "face_up": False,
        "weakness": 0,
        "ruler": 1,
        "retinue": 0,
        "garrison": 0,
    }
    do(game, "decline", "decline")
    assert [event["seat"] for event in events(game, "challenge")] == [0, 1, 2, 0]
    assert game.result == Result((1,), "outlasted")


def test_the_victor_moves_guards_in_turn():
    game = do(challenge(HOST, seniors=["i10"]), *WALK_IN)
    assert (game.to_act, seen(game)["phase"], seen(game)["moves_left"]) == (0, "lift", 3)


def test_the_last_player_left_wins():
    game = challenge(hands=[HOST, HOST, []])
    assert do(game, *WALK_IN, *WALK_IN).result == Result((1,), "last_standing")


def test_a_throne_taken_in_round_sixty_is_still_challenged():
    game = do(crowned(round=60, token=1), "done", "decline", "decline")
    assert game.result == Result((0,), "outlasted")


def test_the_ending_shows_every_king():
    game = do(challenge(), "decline", "decline")
    assert [each["king"] for each in game.view(None)["players"]] == last(game, "end")["kings"] == KINGS[:3]
