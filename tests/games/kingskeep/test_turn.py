import pytest

import threekeeps
from tests.games.kingskeep.support import (
    CARDS,
    CHEST,
    GROUP,
    SINGLE,
    do,
    events,
    last,
    legal,
    player,
    refused,
    seen,
    table,
)

TURNING = ["outer_clockwise", "middle_clockwise", "inner_clockwise"]


def test_miners_in_hand_yield_and_are_discarded():
    game = table(["miner", "master_miner", SINGLE])
    assert player(game)["wealth"] == 1 + CARDS["miner"].yields + CARDS["master_miner"].yields
    assert player(game)["hand"] == [SINGLE]
    assert player(do(game, "pass"))["discard"] == ["miner", "master_miner", SINGLE]


def test_a_spy_opens_a_chest_which_goes_to_the_death_pile():
    game = do(table(["spy", CHEST, SINGLE], treasures=["purse"]), "open_chest")
    assert (seen(game)["death"], seen(game)["treasures"]["used"]) == ({CHEST: 1}, ["purse"])
    assert (game.to_act, seen(game)["phase"], player(game)["hand"]) == (0, "turn", [SINGLE])


def test_a_chest_needs_a_spy_and_a_spy_a_chest():
    refused(table([CHEST]), "open_chest", "both a Spy and a Treasure Chest")
    refused(table(["spy"]), "open_chest", "both a Spy and a Treasure Chest")
    refused(table([CHEST]), "clear_group", "Only a Spy")


def test_each_spy_does_one_thing_and_is_discarded():
    game = do(table(["spy", "spy", CHEST, CHEST], treasures=["purse"]), "clear_group", "open_chest")
    assert not legal(game) & {"open_chest", "clear_group"}
    assert player(do(game, "pass"))["discard"] == ["spy", "spy", CHEST]


def test_a_cleared_group_goes_under_the_draw_pile_in_the_order_shown():
    game = do(table(["spy"], pile=["knight"] * 6), "clear_group")
    assert seen(game)["group"] == ["knight"] * 5
    assert seen(game)["order"]["pile"] == ["knight", *GROUP]


def test_a_cleared_group_comes_back_when_the_pile_is_short():
    game = do(table(["spy"], pile=["knight"]), "clear_group")
    assert seen(game)["group"] == ["knight", *GROUP[:4]]


def test_an_empty_group_cannot_be_cleared():
    refused(table(["spy"], group=[], pile=[]), "clear_group", "group is empty")


def test_a_gap_in_the_group_is_refilled_at_once():
    game = do(table(pile=["knight"]), "kill 1")
    assert seen(game)["group"] == ["twin_blades", "knight", "spy", CHEST, "giant"]


def test_the_group_shrinks_when_the_cards_run_out():
    game = do(table(pile=[]), "kill 1")
    assert seen(game)["group"] == ["twin_blades", "spy", CHEST, "giant"]
    refused(game, "kill 4", "empty")


def test_a_killed_mercenary_goes_to_the_death_pile_for_its_wealth():
    game = do(table(["war_band", "war_band"]), "kill 4")
    assert (seen(game)["death"], player(game)["wealth"]) == ({"giant": 1}, 1 + CARDS["giant"].wealth)
    assert player(game)["discard"] == ["war_band", "war_band"]


def test_to_beat_is_to_have_strictly_more():
    refused(table(["giant"]), "kill 4", "must beat the Giant's")
    assert "kill 4" in legal(table(["giant", SINGLE]))


def test_abilities_are_ignored_against_a_mercenary():
    hand = ["captain", "captain"]
    assert 2 * CARDS["captain"].strength <= CARDS["giant"].strength
    game = table([*hand, "spy", CHEST], treasures=["banner"])
    assert "kill 4" not in legal(do(game, "open_chest"))
    assert "kill 0" in legal(table(["captain", SINGLE], group=["captain"]))


def test_any_strength_kills_a_spy_or_a_miner():
    game = table([SINGLE], group=["spy", "miner", "master_miner"])
    assert legal(game, "kill") == {"kill 0", "kill 1", "kill 2"}
    refused(table(["spy"]), "kill 1", "needs a fighter")


def test_a_chest_cannot_be_attacked():
    refused(table(["giant"]), "kill 3", "Chest cannot be attacked")


def test_a_bribed_card_is_paid_for_and_goes_on_the_discard_pile():
    game = do(table(wealth=[CARDS["giant"].cost]), "bribe 4")
    assert (player(game)["wealth"], player(game)["discard"]) == (0, ["giant", SINGLE])


def test_a_bribe_needs_the_whole_cost():
    refused(table(wealth=[CARDS["giant"].cost - 1]), "bribe 4", f"costs {CARDS['giant'].cost}")


def test_a_committed_card_goes_to_the_death_pile_for_its_wealth():
    game = do(table(["knight", SINGLE]), "commit knight")
    assert (seen(game)["death"], player(game)["wealth"]) == ({"knight": 1}, 1 + CARDS["knight"].wealth)
    assert player(game)["discard"] == [SINGLE]


def test_only_a_card_in_hand_can_be_committed():
    refused(table(["miner", SINGLE]), "commit miner", "hold no Miner")


@pytest.mark.parametrize("action", ["kill 1", "bribe 1", "commit single_mercenary", "pass"])
def test_a_turn_has_one_action_and_it_may_be_none(action):
    assert do(table(), action).to_act == 1


def test_attacking_the_kingdom_needs_a_fighter():
    refused(table(["spy", CHEST]), "attack", "needs a fighter")


def test_a_fighter_is_a_card_with_a_printed_strength():
    assert {card for card in CARDS if "attack" not in legal(table([card]))} == {
        "miner",
        "master_miner",
        "spy",
        CHEST,
    }


def test_the_hand_is_discarded_and_five_are_drawn():
    deck = ["knight", "scout", "archer", "giant", "spy", "captain"]
    after = player(do(table([SINGLE, "spy"], decks=[deck]), "pass"))
    assert (after["hand"], after["discard"], after["deck_count"]) == (deck[:5], [SINGLE, "spy"], 1)


def test_in_step_five_an_empty_deck_is_made_from_the_whole_discard_pile():
    game = do(table(["miner", "spy"], decks=[["knight"]], discards=[["scout", "giant"]]), "pass")
    assert player(game)["hand"][0] == "knight"
    assert sorted(player(game)["hand"]) == ["giant", "knight", "miner", "scout", "spy"]


def test_before_step_five_a_new_deck_leaves_out_the_cards_played_this_turn():
    game = table(["miner", "spy", CHEST], decks=[[]], discards=[["giant"]], treasures=["horn"])
    assert player(do(game, "open_chest"))["hand"] == ["giant"]
    assert seen(game)["played"] == ["miner", "spy"]


def test_with_too_few_cards_a_player_draws_what_there_is():
    assert player(do(table([SINGLE, SINGLE], decks=[[]]), "pass"))["hand"] == [SINGLE, SINGLE]


def test_miners_and_spies_drawn_during_step_two_act():
    game = do(table(["spy", CHEST], decks=[["miner", "spy", SINGLE]], treasures=["horn"]), "open_chest")
    assert player(game)["wealth"] == 1 + CARDS["miner"].yields
    assert "clear_group" in legal(game)


def test_the_token_moves_on_and_its_holder_opens_the_next_round():
    game = table(token=0, guard_cards=TURNING)
    order = ""
    for _ in range(9):
        order += "ABC"[game.to_act]
        do(game, "pass")
    assert order == "ABCBCACAB"
    assert (seen(game)["round"], seen(game)["token"]) == (4, 0)


def test_only_the_token_holder_draws_a_guard_movement_card_after_acting():
    game = do(table(token=0, guard_cards=TURNING), "pass")
    assert [event["type"] for event in game.events(None)][2:6] == ["pass", "guard_card", "rotate", "discard"]
    assert [event["seat"] for event in events(do(game, "pass", "pass", "pass"), "guard_card")] == [0, 1]


def test_the_game_is_drawn_when_round_sixty_ends():
    game = do(table(round=60), "pass")
    assert game.result is None
    assert do(game, "pass").result == threekeeps.Result((), "old_king")
    assert last(game, "end")["seat"] is None
    refused(game, "pass", "game is over")


def test_players_with_no_cards_and_empty_piles_never_freeze_the_game():
    game = table(players=2, hands=[[], []], decks=[[], []], group=[], pile=[], seniors=[], apprentices=[])
    while game.result is None:
        game.apply(game.legal_actions()[-1])
    assert (game.result.reason, seen(game)["round"]) == ("old_king", 60)
