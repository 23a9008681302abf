"""Each card, King and treasure. The figures themselves are pinned by the rules page."""

from dataclasses import replace

import pytest

import threekeeps
from tests.games.kingskeep.support import (
    CARDS,
    CHEST,
    INNER_RING,
    KINGS,
    SINGLE,
    TREASURES,
    at_the_throne,
    attack,
    do,
    events,
    last,
    legal,
    player,
    refused,
    seen,
    table,
)
from threekeeps import BadInput
from threekeeps.games import rules_of
from threekeeps.games.kingskeep.rules.state import Stack


def strength(game):
    return seen(game)["attack"]["strength"]


def printed(*cards):
    return sum(CARDS[card].strength for card in cards)


def test_there_are_16_cards_8_kings_12_treasures_and_16_guard_movement_cards():
    catalogue = rules_of("kingskeep").catalogue()
    assert (len(catalogue["cards"]), len(catalogue["kings"])) == (16, 8)
    assert [
        sum(each["copies"] for each in catalogue[kind].values()) for kind in ("treasures", "guard_cards")
    ] == [
        12,
        16,
    ]


def test_there_are_too_few_chests_to_lock_the_group():
    assert CARDS[CHEST].copies < 5


def test_a_cards_text_is_made_from_its_figures():
    assert replace(CARDS["assassin"], against_king=9).text == "+9 strength against the King."
    assert replace(KINGS["harald"], weakness_cap=3).text == "At most 3 weakness counts."


def test_an_unknown_edition_has_no_catalogue():
    with pytest.raises(BadInput, match="no edition 99"):
        threekeeps.new("kingskeep", edition=99)


@pytest.mark.parametrize("card", [SINGLE, "twin_blades", "war_band", "giant"])
def test_a_plain_fighter_brings_its_printed_strength(card):
    assert strength(attack(hand=[card, card])) == 2 * printed(card) > 0
    assert CARDS[card].text == ""


@pytest.mark.parametrize("card", ["miner", "master_miner"])
def test_a_miner_yields(card):
    assert last(table([card, card]), "mine")["wealth"] == 2 * CARDS[card].yields > 0


def test_spy():
    assert legal(table(["spy", CHEST])) >= {"open_chest", "clear_group"}


def test_treasure_chest():
    game = do(table(["spy", CHEST], treasures=["purse"]), "open_chest")
    assert last(game, "open_chest")["treasure"] == "purse"
    assert player(do(table([CHEST]), "commit treasure_chest"))["wealth"] == 1 + CARDS[CHEST].wealth


def test_pikeman():
    assert last(attack(hand=["pikeman", "pikeman"], apprentices=["o2", "o3", "o4"]), "battle")["total"] == 3


def test_scout():
    game = do(attack(hand=["scout"], rolls=[3, 8], enter=None), "reroll")
    assert legal(game) == {"enter o8", "enter o18"}
    refused(game, "reroll", "each Scout only once")


def test_two_scouts_roll_twice():
    game = do(attack(hand=["scout", "scout"], rolls=[3, 8, 5], enter=None), "reroll", "reroll")
    assert legal(game) == {"enter o5", "enter o15"}


def test_archer():
    game = attack(20, ["archer"], apprentices=["o2", "o4", "o9", "m2"], seniors=["m3"])
    assert legal(game) == {"fight", "shoot o2", "shoot o4"}
    refused(game, "shoot m3", "cannot shoot a Senior")
    refused(game, "shoot o9", "sees the army")
    do(game, "shoot o2")
    assert (player(game)["wealth"], last(game, "battle")["guards"]) == (2, ["o4", "m3"])
    assert last(do(game, "defeat o4", "move o2"), "battle")["guards"] == ["m2"]


def test_an_archer_may_save_the_shot_for_a_later_battle():
    game = do(attack(20, ["archer"], apprentices=["o3", "m4"]), "fight", "move m3")
    assert legal(game) == {"fight", "shoot m4"}


def test_two_archers_shoot_twice():
    game = do(attack(hand=["archer", "archer"], apprentices=["o2", "o3", "o4"]), "shoot o2", "shoot o4")
    assert last(game, "battle")["guards"] == ["o3"]


def test_an_archer_who_clears_the_last_guard_leaves_no_battle_and_no_win():
    game = do(attack(hand=["archer"], apprentices=["o3"]), "shoot o3")
    assert not events(game, "battle")
    assert (seen(game)["phase"], seen(game)["attack"]["wins"]) == ("march", 0)


def test_an_archer_may_shoot_before_another_battle_in_the_inner_ring():
    game = do(attack(20, ["archer"], apprentices=["i2", "i4"]), "move m3", "move i3", "fight", "defeat i4")
    assert legal(game) == {"move i4", "fight", "shoot i2"}
    assert last(do(game, "shoot i2"), "king_fight")["strength"] == 16


def test_surgeon():
    game = attack(1, ["surgeon"], apprentices=["o3"], wealth=[9])
    assert (game.to_act, player(game)["wealth"], seen(game)["death"]) == (1, 9, {})


def test_captain():
    hand = ["captain", SINGLE, SINGLE]
    assert strength(attack(hand=[*hand, "spy"])) == printed(*hand) + 2 * CARDS["captain"].per_other_fighter


def test_strength_bonuses_add_up():
    hand = ["captain", "captain", SINGLE]
    assert strength(attack(hand=hand)) == printed(*hand) + 4 * CARDS["captain"].per_other_fighter
    fight = last(at_the_throne(10, ["assassin", "assassin"]), "king_fight")
    assert fight["strength"] == 10 + 2 * CARDS["assassin"].against_king


def test_shield_bearer():
    game = attack(20, ["shield_bearer"], apprentices=["o2", "o3", "o4"])
    assert strength(game) == 20 - 6 + CARDS["shield_bearer"].shield


def test_shield_bearers_add_up_to_no_loss_and_no_gain():
    pair = ["shield_bearer"] * 2
    assert strength(attack(20, pair, seniors=["o2", "o4"], rolls=[3, 2])) == 10 + 2 * CARDS[pair[0]].shield
    assert strength(attack(20, pair, apprentices=["o3"])) == 20


def test_a_shield_bearer_does_not_help_to_win():
    assert not last(attack(4, ["shield_bearer"], apprentices=["o2", "o4"]), "battle")["won"]


def test_assassin():
    assert strength(attack(hand=["assassin"])) == printed("assassin")
    fight = last(at_the_throne(hand=["assassin"]), "king_fight")
    assert fight["strength"] == printed("assassin") + CARDS["assassin"].against_king


def test_knight():
    assert last(attack(20, ["knight"], seniors=["o2", "o4"], rolls=[3, 2]), "battle")["total"] == 8


def extra(king, hand=(SINGLE,), **given):
    """How much more than his printed strength a King has."""
    return last(at_the_throne(1, hand, old_king=king, **given), "king_fight")["total"] - KINGS[king].strength


def test_osric_the_defiant():
    assert extra("osric", [SINGLE, "giant", "knight", "spy"]) == 3 * KINGS["osric"].per_fighter > 0


@pytest.mark.parametrize(("seniors", "more"), [(4, 0), (5, 1), (14, 2)])
def test_aldous_the_warden(seniors, more):
    assert extra("aldous", seniors=INNER_RING[6 : 6 + seniors]) == more


@pytest.mark.parametrize(("guards", "rested"), [([], True), (["o3"], True), (["o3", "i3"], False)])
def test_berin_the_rested(guards, rested):
    game = do(attack(9, apprentices=guards, old_king="berin"), "move m3", "move i3")
    assert last(game, "king_fight")["total"] == KINGS["berin"].strength + rested * KINGS["berin"].rested


def test_fulk_the_fickle():
    assert [extra("fulk", rolls=[3, roll]) for roll in (7, 4, 0)] == [0, *[KINGS["fulk"].on_even_roll] * 2]


def test_edmund_the_wary():
    assert last(at_the_throne(9, ["assassin"], old_king="edmund"), "king_fight")["strength"] == 9


def test_godric_the_proud():
    assert extra("godric", [SINGLE, SINGLE, "giant"]) == 2 * KINGS["godric"].per_single > 0


def test_harald_the_hale():
    assert [extra("harald", weakness=weakness) for weakness in (7, 8, 10)] == [-7, -8, -8]


@pytest.mark.parametrize(("strength", "before", "after"), [(1, 5, 3), (1, 1, 0), (99, 5, 5)])
def test_leofric_the_greedy(strength, before, after):
    assert player(at_the_throne(strength, old_king="leofric", wealth=[before]))["wealth"] == after


def opened(treasure, **given):
    return do(table(["spy", CHEST, SINGLE], treasures=[treasure], **given), "open_chest")


@pytest.mark.parametrize("treasure", ["purse", "hoard"])
def test_a_treasure_of_wealth(treasure):
    assert player(opened(treasure))["wealth"] == 1 + TREASURES[treasure].wealth > 1


def test_sealed_writ():
    game = opened("writ", group=["war_band", "knight"], pile=["scout"])
    assert legal(game) == {"take 0", "leave"}
    refused(game, "take 1", "costing up to")
    refused(game, "pass", "resolved at once")
    do(game, "take 0")
    assert (player(game)["discard"], player(game)["wealth"]) == (["war_band"], 1)
    assert seen(game)["group"] == ["scout", "knight"]
    assert "attack" in legal(game)


def test_the_sealed_writ_is_optional():
    game = do(opened("writ"), "leave")
    assert (player(game)["discard"], seen(game)["phase"]) == ([], "turn")


def test_the_sealed_writ_is_lost_if_no_card_is_cheap_enough():
    assert seen(opened("writ", group=["giant"]))["phase"] == "turn"


def test_the_sealed_writ_works_in_the_end_game():
    game = do(opened("writ", ruler=2), "take 0")
    assert (player(game)["discard"], seen(game)["phase"]) == (["twin_blades"], "challenge")


def test_muster_horn():
    assert player(opened("horn"))["hand"] == [SINGLE] * 4


def test_war_banner():
    assert strength(do(opened("banner"), "attack")) == printed(SINGLE) + TREASURES["banner"].strength


def test_the_war_banner_lasts_one_turn():
    assert strength(do(opened("banner"), "pass", "attack")) == 5 * printed(SINGLE)


def test_poisoned_cup():
    assert [seen(opened("poison", weakness=before))["throne"]["weakness"] for before in (0, 9)] == [2, 10]


def test_used_treasures_are_shuffled_when_the_pile_runs_out():
    game = table(["spy", CHEST])
    game.position.treasures = Stack((), ("purse",) * 12)
    assert seen(do(game, "open_chest"))["treasures"] == {"count": 11, "used": ["purse"]}
