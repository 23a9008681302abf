import pytest

from tests.games.kingskeep.support import (
    CARDS,
    CHEST,
    INNER_RING,
    PLAIN_KING,
    SINGLE,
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
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.board import mask_named, names_in
from threekeeps.games.kingskeep.rules.editions import FIRST
from threekeeps.games.kingskeep.view.previews import has_a_chance


def in_the_inner_ring(seniors, strength=30, **given):
    return do(attack(strength, seniors=seniors, rolls=[3, 1, 1, 1], **given), "move m3", "move i3")


def test_the_army_is_every_fighter_in_hand():
    game = attack(hand=["giant", "spy", SINGLE, CHEST])
    assert seen(game)["attack"]["army"] == ["giant", SINGLE]
    assert seen(game)["attack"]["strength"] == CARDS["giant"].strength + CARDS[SINGLE].strength
    assert player(game)["hand"] == ["spy", CHEST]


def test_the_army_enters_at_either_space_that_shows_the_roll():
    game = attack(rolls=[7], enter=None)
    assert legal(game) == {"enter o7", "enter o17"}
    refused(game, "enter o6", "shows 7, so the army enters at outer 7 or outer 17")


def test_the_army_shares_its_entry_with_a_guard():
    assert last(attack(9, apprentices=["o3"]), "battle")["guards"] == ["o3"]


def test_all_the_guards_that_see_the_army_fight_as_one():
    battle = last(attack(9, apprentices=["o2", "o4", "m3", "m4", "o5"]), "battle")
    assert (battle["guards"], battle["total"], battle["roll"]) == (["o2", "o4", "m3"], 6, None)


@pytest.mark.parametrize(("roll", "each"), [(1, 4), (9, 4), (2, 5), (0, 5)])
def test_seniors_have_four_on_an_odd_roll_and_five_on_an_even_one_roll_for_all(roll, each):
    battle = last(attack(20, seniors=["o2", "o4"], rolls=[3, roll, roll + 1]), "battle")
    assert (battle["roll"], battle["total"]) == (roll, 2 * each)


def test_each_battle_with_seniors_has_a_fresh_roll():
    game = do(attack(20, seniors=["o3", "i3"], rolls=[3, 1, 2]), "move m3")
    assert [battle["total"] for battle in events(game, "battle")] == [4, 5]


@pytest.mark.parametrize(("guard", "wealth"), [("o2", 2), ("o4", 1)])
def test_a_win_sends_a_chosen_guard_to_the_bank_for_its_wealth(guard, wealth):
    game = attack(20, seniors=["o2"], apprentices=["o4", "o9"])
    assert legal(game) == {"defeat o2", "defeat o4"}
    refused(game, "defeat o9", "guards who fought")
    refused(game, "move m3", "first send one")
    view = seen(do(game, f"defeat {guard}"))
    assert guard not in view["seniors"] + view["apprentices"]
    assert (player(game)["wealth"], sum(view["bank"].values())) == (1 + wealth, 38)


def test_a_win_costs_the_army_the_whole_sum():
    assert seen(attack(9, apprentices=["o2", "o4"]))["attack"]["strength"] == 5


def test_an_army_that_only_equals_the_sum_retreats():
    game = attack(4, apprentices=["o2", "o4"])
    assert not last(game, "battle")["won"]
    assert (seen(game)["attack"], seen(game)["apprentices"], game.to_act) == (None, ["o2", "o4"], 1)


def test_a_retreat_costs_five_wealth_or_a_fighter_of_choice():
    game = attack(1, [SINGLE, "knight", "spy"], apprentices=["o3"], wealth=[5])
    assert legal(game) == {"pay", "sacrifice knight", "sacrifice single_mercenary"}
    refused(game, "sacrifice spy", "one of the army's fighters")
    paid, bled = do(game.copy(), "pay"), do(game, "sacrifice knight")
    assert (player(paid)["wealth"], seen(paid)["death"]) == (0, {})
    assert (seen(bled)["death"], player(bled)["discard"]) == ({"knight": 1}, [SINGLE, "spy"])


def test_with_less_than_five_wealth_a_retreat_costs_a_fighter_who_pays_nothing():
    game = attack(1, [SINGLE, "knight"], apprentices=["o3"], wealth=[4])
    refused(game, "pay", "less than 5 wealth")
    assert player(do(game, "sacrifice knight"))["wealth"] == 4


def test_a_retreat_before_the_end_game_adds_no_weakness():
    assert seen(attack(1, apprentices=["o3"]))["throne"]["weakness"] == 0


def test_where_no_guard_sees_the_army_it_moves_on_without_a_battle():
    game = attack(apprentices=["o5", "m4"])
    assert not events(game, "battle")
    assert legal(game) == {"move o2", "move o4", "move m3"}
    refused(game, "move m2", "joined to its own")


def test_the_army_moves_only_to_an_empty_space():
    game = do(attack(9, apprentices=["o2", "m3"]), "defeat o2")
    refused(game, "move m3", "empty space")


def test_the_army_never_moves_outward():
    refused(do(attack(), "move m3", "move m4"), "move o4", "never outward")


def test_no_space_is_entered_twice():
    refused(do(attack(), "move o4"), "move o3", "entered twice")


def test_sideways_steps_have_no_other_limit():
    game = do(attack(), *(f"move o{number % 20}" for number in range(4, 23)))
    assert seen(game)["attack"]["path"] == [*(f"o{number % 20}" for number in range(3, 23)), "m2"]


def test_in_the_outer_rings_the_army_must_move_if_it_can():
    game = do(attack(20, apprentices=["o2", "o4"]), "defeat o2")
    refused(game, "fight", "must move if it can")


def test_an_army_that_cannot_move_battles_again_where_it_stands():
    game = do(attack(20, apprentices=["o2", "o3", "o4", "m3"]), "defeat o3")
    assert [(battle["at"], battle["total"]) for battle in events(game, "battle")] == [("o3", 8), ("o3", 6)]


def test_there_is_no_free_withdrawal():
    refused(attack(), "pass", "no free withdrawal")


def test_the_throne_opens_only_when_no_guard_sees_the_army():
    game = do(in_the_inner_ring(["i2", "i4"]), "defeat i4")
    assert not events(game, "reveal")
    assert events(do(game, "fight"), "reveal")


def test_after_a_win_in_the_inner_ring_the_army_fights_again_or_steps_sideways():
    game = do(in_the_inner_ring(["i2", "i4"]), "defeat i4")
    assert legal(game) == {"fight", "move i4"}
    assert last(do(game, "move i4"), "king_fight")["strength"] == 30 - 8


def test_an_open_throne_must_be_faced_at_once():
    game = in_the_inner_ring(["i2"])
    assert [event["type"] for event in game.tell(game.notes, None)][:5] == [
        "move",
        "battle",
        "defeat",
        "reveal",
        "king_fight",
    ]


def test_the_first_army_to_reach_the_king_turns_him_face_up():
    game = at_the_throne(1, rolls=[3, 3])
    assert game.view(None)["throne"]["king"] == "harald"
    do(game, "attack", "enter o3", "move m3", "move i3")
    assert (len(events(game, "reveal")), len(events(game, "king_fight"))) == (1, 2)


@pytest.mark.parametrize(("short", "ruler"), [(3, None), (2, 0)])
def test_the_throne_is_won_by_beating_the_king_less_his_weakness(short, ruler):
    assert seen(at_the_throne(PLAIN_KING - short, weakness=3))["throne"]["ruler"] == ruler


def test_the_king_is_fought_with_the_strength_that_is_left():
    fight = last(in_the_inner_ring(["i2"], PLAIN_KING + 4), "king_fight")
    assert (fight["strength"], fight["won"]) == (PLAIN_KING, False)


def test_failing_against_the_king_adds_a_weakness_and_costs_no_retreat():
    game = at_the_throne(1, wealth=[9])
    assert (seen(game)["throne"]["weakness"], player(game)["wealth"], seen(game)["death"]) == (1, 9, {})
    assert game.to_act == 1


def test_the_king_has_at_most_ten_weakness():
    assert seen(at_the_throne(1, weakness=10))["throne"]["weakness"] == 10


def test_the_turn_that_wins_the_throne_skips_steps_four_and_five():
    game = at_the_throne(99, [SINGLE, "spy"], token=0)
    assert not events(game, "guard_card")
    assert (player(game)["hand"], player(game)["deck_count"]) == (["spy"], 5)


def test_a_failed_attack_is_followed_by_steps_four_and_five():
    game = at_the_throne(1, token=0, guard_cards=["outer_clockwise"])
    assert events(game, "guard_card")
    assert player(game)["hand_count"] == 5


def test_only_a_step_with_one_outcome_plays_itself():
    game = attack(20, apprentices=["o3"], seniors=INNER_RING)
    assert [event["type"] for event in game.tell(game.notes, None)] == ["enter", "battle", "defeat"]
    assert len(legal(game)) == 3


@pytest.mark.parametrize(
    ("strength", "shots", "apprentices", "hope"),
    [
        (2, 0, FIRST.apprentice.posts, False),
        (3, 0, FIRST.apprentice.posts, True),
        (1, 1, FIRST.apprentice.posts, False),
        (4, 0, 0, False),
        (5, 0, 0, True),
        (2, 0, mask_named(["o1"]), False),
    ],
)
def test_an_army_has_a_chance_if_luck_could_win_it_one_battle(strength, shots, apprentices, hope):
    army = muster(FIRST, [SINGLE])._replace(strength=strength, shots=shots)
    assert has_a_chance(table(apprentices=names_in(apprentices)).position, army) is hope


def test_an_army_has_a_chance_if_it_can_walk_to_the_king():
    assert has_a_chance(table(seniors=INNER_RING[3:], apprentices=[]).position, muster(FIRST, [SINGLE]))
