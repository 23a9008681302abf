"""Each card, King and rule that the second edition adds or changes. The rules page pins the figures."""

from functools import partial

import pytest

from tests.games.kingskeep import support
from tests.games.kingskeep.support import (
    CHEST,
    INNER_RING,
    SINGLE,
    do,
    events,
    last,
    legal,
    player,
    refused,
    seen,
)
from threekeeps.games.kingskeep.rules.board import names_in
from threekeeps.games.kingskeep.rules.editions import SECOND

CARDS, KINGS, FIGURES = SECOND.cards, SECOND.kings, SECOND.figures
APPRENTICE_POSTS = names_in(SECOND.apprentice.posts)
table = partial(support.table, edition=SECOND)
attack = partial(support.attack, edition=SECOND)


def printed(*cards):
    return sum(CARDS[card].strength for card in cards)


def bonus(hand, **given):
    """What abilities add to the army of this hand."""
    army = last(do(table(hand, **given), "attack"), "attack")
    return army["strength"] - printed(*army["army"])


def power(king, hand=("giant",), **given):
    """What the King's power adds against an army that loses to him."""
    fight = last(attack(1, hand, old_king=king, **given), "king_fight")
    return fight["total"] - KINGS[king].strength - 3 * FIGURES.per_player


def without(spaces, *gone):
    return [space for space in spaces if space not in gone]


def test_no_card_is_worth_more_dead_than_it_costs_and_every_card_is_stronger_than_a_single():
    for card in CARDS.values():
        assert card.wealth <= card.cost or card.id == SINGLE
        assert not 0 < card.strength < CARDS[SINGLE].strength
    assert max(printed("surgeon"), printed("drummer")) < printed("veteran")
    assert printed("veteran") < printed("knight") < printed("giant")
    assert CARDS[CHEST].copies < FIGURES.group


@pytest.mark.parametrize("card", ["twin_blades", "giant", "veteran", "knight"])
def test_a_plain_fighter_has_its_printed_strength(card):
    assert bonus([card, SINGLE]) == 0


@pytest.mark.parametrize("card", ["veteran", "knight"])
@pytest.mark.parametrize("held", [0, 1, 3])
def test_a_bribed_veteran_or_knight_dismisses_singles_from_the_hand_for_no_wealth(card, held):
    game = table(["spy", *[SINGLE] * held], group=[card], wealth=[CARDS[card].cost])
    leaving = min(held, CARDS[card].dismisses)
    assert game.rules.previews(game.position)["dismissals"] == [leaving]
    do(game, "bribe 0")
    assert (seen(game)["death"].get(SINGLE, 0), player(game)["wealth"]) == (leaving, 0)
    assert len(events(game, "dismiss")) == bool(leaving)


def test_a_veteran_taken_with_a_writ_dismisses_nobody():
    game = do(table(["spy", CHEST, SINGLE], group=["veteran"], treasures=["writ"]), "open_chest", "take 0")
    assert (player(game)["hand"], player(game)["discard"]) == ([SINGLE], ["veteran"])


def test_a_writ_can_take_any_card():
    assert SECOND.treasures["writ"].free_card_up_to >= max(card.cost for card in CARDS.values())


def test_a_champion_is_stronger_without_singles_even_called_ones():
    assert bonus(["champion", "champion"]) == 2 * CARDS["champion"].without_singles
    assert bonus(["champion", SINGLE]) == 0
    assert bonus(["champion", "drummer"], discards=[[SINGLE]]) == 0


@pytest.mark.parametrize(("drummers", "discarded"), [(1, 0), (1, 1), (1, 5), (2, 7)])
def test_drummers_call_singles_from_the_discard_pile(drummers, discarded):
    called = min(discarded, drummers * CARDS["drummer"].calls)
    game = attack(None, ["drummer"] * drummers, discards=[["giant", *[SINGLE] * discarded]], enter=None)
    assert seen(game)["attack"]["army"] == ["drummer"] * drummers + [SINGLE] * called
    assert player(game)["discard"] == ["giant", *[SINGLE] * (discarded - called)]


def test_a_called_single_may_be_left_in_a_retreat():
    game = attack(1, ["drummer"], discards=[[SINGLE] * 2], apprentices=["o3"], wealth=[0])
    do(game, f"sacrifice {SINGLE}")
    assert (seen(game)["death"], sorted(player(game)["discard"])) == ({SINGLE: 1}, ["drummer", SINGLE])


def test_a_kill_counts_no_ability_and_calls_nobody():
    game = table(["drummer", "sergeant"], discards=[[SINGLE] * 3], group=["giant"])
    refused(game, "kill 0", f"printed strength is {printed('drummer', 'sergeant')}")


def test_a_sergeant_and_a_captain_count_those_who_were_called():
    given = {"discards": [[SINGLE] * 2]}
    assert bonus(["sergeant", "drummer", SINGLE], **given) == 3 * CARDS["sergeant"].per_single
    assert bonus(["captain", "drummer", "spy"], **given) == 3 * CARDS["captain"].per_other_fighter


def test_a_war_band_counts_singles_in_hand_deck_and_discards():
    given = {"decks": [[SINGLE] * 2], "discards": [[SINGLE] * 3]}
    assert bonus(["war_band", SINGLE], **given) == 6 * CARDS["war_band"].per_single_owned


def test_a_paymaster_counts_wealth_up_to_his_limit_and_only_as_the_attack_begins():
    card = CARDS["paymaster"]
    assert bonus(["paymaster"], wealth=[3 * card.wealth_per_point - 1]) == 2
    assert bonus(["paymaster"] * 2, wealth=[99]) == 2 * card.most_from_wealth
    game = attack(None, ["paymaster"], wealth=[card.wealth_per_point - 1], apprentices=["o3"])
    assert seen(game)["attack"]["strength"] == card.strength - 2


def test_a_master_miner_draws_a_card_and_a_miner_so_drawn_pays_at_once():
    game = table(["master_miner"], decks=[["master_miner", "miner", "giant"]], wealth=[0])
    assert player(game)["wealth"] == 2 * CARDS["master_miner"].yields + CARDS["miner"].yields
    assert (player(game)["hand"], player(game)["deck_count"]) == ([], 1)


def test_a_master_miner_draws_in_a_challenge_too():
    assert player(table(["master_miner"], decks=[["giant"]], ruler=2))["hand"] == ["giant"]


def test_a_writ_and_a_horn_work_in_a_challenge_and_the_horns_cards_are_not_extra_ones():
    game = table(["spy", CHEST] * 2, decks=[["giant"] * 5], treasures=["writ", "horn"], wealth=[5], ruler=2)
    do(game, "open_chest", "take 0", "open_chest")
    assert (player(game)["hand"], player(game)["discard"]) == (["giant"] * 3, ["twin_blades"])
    assert legal(game) == {"draw_card", "attack", "decline"}


def test_a_drummer_bought_for_a_challenge_calls_singles():
    game = table(["giant"], decks=[["drummer"]], discards=[[SINGLE] * 2], wealth=[5], ruler=2)
    assert last(do(game, "draw_card", "attack"), "attack")["army"] == ["drummer", "giant", SINGLE, SINGLE]


def test_a_brigand_is_paid_more_for_guards_beaten_or_shot():
    game = attack(None, ["brigand", "brigand", "archer"], apprentices=["o2", "o4"], wealth=[0])
    do(game, "shoot o2")
    assert player(game)["wealth"] == 2 * (1 + 2 * CARDS["brigand"].plunder)


def test_a_catapult_shoots_one_senior_and_an_archer_one_apprentice():
    board = {"seniors": ["o2", "o4"], "apprentices": ["o3", "m3"]}
    assert legal(attack(None, ["catapult"], **board)) == {"fight", "shoot o2", "shoot o4"}
    refused(attack(None, ["catapult"], **board), "shoot o3", "Only an Archer")
    refused(attack(None, ["catapult"], **board), "shoot i3", "only a Senior that sees")
    game = do(attack(None, ["catapult", "archer"], wealth=[0], **board), "shoot o2")
    assert (player(game)["wealth"], last(game, "shoot")["target"]) == (2, "senior")
    assert legal(game) == {"fight", "shoot o3", "shoot m3"}
    refused(game, "shoot o4", "only once")


def test_a_ram_counts_guards_beaten_and_shot_but_only_against_the_king():
    hand = ["battering_ram", "archer"]
    game = do(attack(None, hand, apprentices=["o2", "o4"]), "shoot o2", "move m3")
    assert last(game, "battle")["strength"] == printed(*hand)
    gained = 2 * CARDS["battering_ram"].per_guard_felled
    assert last(game, "king_fight")["strength"] == printed(*hand) - 2 + gained


@pytest.mark.parametrize("surgeons", [1, 2])
def test_a_surgeon_heals_half_the_loss_rounded_down_and_a_second_adds_nothing(surgeons):
    game = do(attack(20, ["surgeon"] * surgeons, seniors=["o3"], rolls=[3, 2]), "move m3")
    assert last(game, "king_fight")["strength"] == 20 - 5 + 2


def test_a_surgeon_does_not_save_the_cost_of_a_retreat():
    assert legal(attack(1, ["surgeon"], apprentices=["o3"], wealth=[5])) == {"pay", "sacrifice surgeon"}


def test_the_pikeman_shield_bearer_scout_and_assassin():
    for pikemen in (1, 2):
        assert last(attack(9, ["pikeman"] * pikemen, apprentices=["o2", "o4"]), "battle")["total"] == 2
    game = attack(20, ["shield_bearer"], apprentices=["o2", "o3", "o4"])
    assert last(game, "battle")["left"] == 20 - 6 + CARDS["shield_bearer"].shield
    assert "reroll" in legal(attack(None, ["scout"], enter=None))
    assert last(attack(1, ["assassin"]), "king_fight")["strength"] == 1 + CARDS["assassin"].against_king


def test_osric_counts_fighters():
    assert power("osric", ["giant", SINGLE, "spy"]) == 2 * KINGS["osric"].per_fighter


def test_aldous_counts_seniors():
    assert power("aldous", seniors=INNER_RING[7:]) == 13 // KINGS["aldous"].seniors_per_point


def test_godric_adds_half_of_the_highest_printed_strength():
    assert power("godric", ["sergeant", SINGLE, SINGLE]) == printed("sergeant") // 2


@pytest.mark.parametrize("roll", [0, 7])
def test_fulk_adds_the_die(roll):
    assert power("fulk", rolls=[3, roll]) == roll


def test_harald_is_stronger_against_an_army_without_singles():
    assert (power("harald"), power("harald", ["giant", SINGLE])) == (KINGS["harald"].without_singles, 0)


def test_leofric_is_stronger_against_the_poor_and_counts_the_attacks_loot():
    king = KINGS["leofric"]
    assert (power("leofric", wealth=[king.price - 1]), power("leofric", wealth=[king.price])) == (
        king.greed,
        0,
    )
    game = do(attack(9, old_king="leofric", wealth=[king.price - 1], apprentices=["o3"]), "move m3")
    assert "Power" not in {part["label"] for part in last(game, "king_fight")["parts"]}


@pytest.mark.parametrize(("wins", "rested"), [(2, True), (3, False)])
def test_berin_is_stronger_after_few_battles(wins, rested):
    game = attack(9, old_king="berin", apprentices=["o3"])
    game.position.attack.wins = wins
    total = last(do(game, "move m3"), "king_fight")["total"]
    assert total == KINGS["berin"].strength + 3 * FIGURES.per_player + rested * KINGS["berin"].rested


def test_edmund_denies_assassins_and_rams_but_not_surgeons():
    game = attack(9, ["assassin", "battering_ram", "surgeon"], old_king="edmund", apprentices=["o3"])
    assert last(do(game, "move m3"), "king_fight")["strength"] == 9 - 2 + 1


def test_an_army_that_no_guard_sees_goes_straight_in():
    assert [event["at"] for event in events(attack(1), "move")] == ["m3", "i3"]


def test_an_army_steps_sideways_only_after_a_win_and_only_twice():
    game = attack(50, apprentices=["o3", "o5", "o6", "o7"])
    assert legal(game) == {"move o2", "move o4", "move m3"}
    do(game, "move o4", "move o5")
    assert [event["at"] for event in events(game, "move")] == ["o4", "o5", "m5", "i5"]


def test_with_no_sidestep_left_and_the_way_in_barred_the_army_battles_again():
    game = attack(50, apprentices=["o3", "o5", "o6", "m5"])
    do(game, "move o4", "move o5", "defeat o6")
    assert [event["at"] for event in events(game, "battle")] == ["o3", "o4", "o5", "o5"]


def test_a_third_sidestep_is_refused():
    game = attack(50, ["archer"], apprentices=["i2", "i4"])
    game.position.attack.sidesteps = 0
    refused(do(game, "fight", "defeat i2"), "move i2", "at most 2 sideways steps")


@pytest.mark.parametrize(("players", "rulers"), [(2, 0), (3, 7), (4, 14), (6, 20)])
def test_the_old_kings_retinue_counts_every_player_and_a_rulers_those_beyond_two_up_to_a_limit(
    players, rulers
):
    assert seen(table(players=players))["throne"]["retinue"] == players * FIGURES.per_player
    game = table(players=players, ruler=players - 1)
    assert seen(game)["throne"]["retinue"] == rulers


def test_the_retinue_counts_those_who_have_had_their_challenge_but_not_those_who_are_out():
    game = do(table(players=4, ruler=3, seniors=[], apprentices=[], rolls=[0, 3]), "decline")
    assert seen(game)["throne"]["retinue"] == 2 * FIGURES.per_challenger
    game.position.bonus = 99
    assert seen(do(game, "attack", "enter o3"))["throne"]["retinue"] == FIGURES.per_challenger


@pytest.mark.parametrize(("round", "garrison"), [(1, 0), (7, 0), (8, 5), (13, 30)])
def test_a_rulers_garrison_goes_by_the_round_and_the_old_king_has_none(round, garrison):
    assert seen(table(round=round))["throne"]["garrison"] == 0
    game = attack(99, round=round)
    assert seen(game)["throne"]["garrison"] == last(game, "crown")["garrison"] == garrison


def test_whoever_overthrows_a_ruler_has_the_same_garrison():
    game = attack(90, ruler=2, kings=["osric", "fulk", "edmund"], round=9)
    assert last(game, "king_fight")["total"] == KINGS["edmund"].strength + FIGURES.per_challenger + 10
    assert (seen(game)["throne"]["ruler"], seen(game)["throne"]["garrison"]) == (0, 10)


@pytest.mark.parametrize("ruler", [None, 2])
def test_losing_to_a_king_raises_the_alarm(ruler):
    game = attack(1, ruler=ruler)
    assert (seen(game)["seniors"], seen(game)["apprentices"]) == (INNER_RING, APPRENTICE_POSTS)


def test_neither_a_retreat_nor_a_victory_raises_the_alarm():
    assert not events(attack(1, apprentices=["o3"], wealth=[0]), "reinforce")
    assert not events(attack(99), "reinforce")


def guard_card(card, **board):
    return do(table(token=0, guard_cards=[card], **board), "pass")


@pytest.mark.parametrize(
    ("card", "seniors", "apprentices"),
    [
        ("general_muster", ["i9", "i10"], ["o9", "m10"]),
        ("east_watch", ["i9"], ["o9"]),
        ("west_watch", ["i10"], ["m10"]),
    ],
)
def test_a_muster_or_a_watch_refills_its_posts(card, seniors, apprentices):
    board = {
        "seniors": without(INNER_RING, "i9", "i10"),
        "apprentices": without(APPRENTICE_POSTS, "o9", "m10"),
    }
    event = last(guard_card(card, **board), "reinforce")
    assert (event["seniors"], event["apprentices"]) == (seniors, apprentices)


def test_a_short_bank_fills_the_posts_nearest_the_throne_first_and_skips_those_that_are_held():
    apprentices = [*without(APPRENTICE_POSTS, "o1", "m2", "m4"), "i0", "o0"]
    event = last(guard_card("general_muster", seniors=INNER_RING[1:], apprentices=apprentices), "reinforce")
    assert (event["seniors"], event["apprentices"]) == ([], ["m2"])


def test_a_muster_with_no_empty_post_does_nothing():
    game = guard_card("general_muster")
    assert (last(game, "guard_card")["idle"], game.to_act) == (True, 1)


def test_a_patrol_must_move_any_guard_to_an_empty_post():
    game = guard_card("patrol", apprentices=without(APPRENTICE_POSTS, "o11", "m2"))
    refused(game, "done", "must be carried out")
    assert legal(do(game, "lift i1")) == {"place o11", "place m2"}
    refused(game, "place o12", "empty post")
    assert "o11" in seen(do(game, "place o11"))["seniors"]
    assert game.to_act == 1


def test_a_patrol_asks_nothing_while_the_wall_is_whole():
    game = guard_card("patrol")
    assert (last(game, "guard_card")["idle"], game.to_act) == (True, 1)


def test_the_lookout_rolls_the_first_challengers_entry_before_the_guards_move():
    game = attack(99, apprentices=["o0"], rolls=[3, 6, 2])
    assert (seen(game)["phase"], game.view(None)["lookout"]) == ("lift", 6)
    assert (last(game, "lookout")["challenger"], last(game, "lookout")["spaces"]) == (1, ["o6", "o16"])
    assert legal(do(game, "done", "attack")) == {"enter o6", "enter o16"}
    assert seen(game)["lookout"] is None
    assert seen(do(game, "enter o6", "attack"))["attack"]["roll"] == 2


def test_the_lookouts_roll_lapses_if_the_challenger_declines():
    game = do(attack(99, apprentices=["o0"], rolls=[3, 6, 2]), "done", "decline", "attack")
    assert seen(game)["attack"]["roll"] == 2


def test_a_scout_may_roll_again_after_the_lookout():
    game = do(table(["scout"], ruler=2, rolls=[6, 1]), "attack")
    assert legal(do(game, "reroll")) == {"enter o1", "enter o11"}


def test_a_bribed_spy_dismisses_singles_but_a_spy_who_is_played_does_not():
    game = do(table(["spy", *[SINGLE] * 4], group=["scout"], pile=["spy"], wealth=[9]), "clear_group")
    assert not events(game, "dismiss")
    assert last(do(game, "bribe 0"), "dismiss")["cards"] == [SINGLE] * CARDS["spy"].dismisses


def test_a_bribed_miner_takes_the_place_of_a_single():
    game = do(table([SINGLE] * 2, wealth=[9]), "bribe 1")
    assert last(game, "dismiss")["cards"] == [SINGLE]


@pytest.mark.parametrize("treasure", SECOND.treasures.values(), ids=lambda treasure: treasure.id)
def test_a_treasure_does_what_it_says(treasure):
    game = do(table(["spy", CHEST], treasures=[treasure.id], wealth=[0]), "open_chest")
    view = seen(game)
    got = player(game)["wealth"], player(game)["hand_count"], view["bonus"], view["throne"]["weakness"]
    assert got == (treasure.wealth, treasure.draws, treasure.strength, treasure.weakness)
    assert (view["phase"] == "gift") == bool(treasure.free_card_up_to)
