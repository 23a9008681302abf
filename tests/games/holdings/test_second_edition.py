"""The rulings in which the second edition differs: savings, the muster, soldiers and claims."""

import pytest

import threekeeps
from tests.games.holdings.support import (
    END,
    build,
    buildings,
    cells,
    claim,
    holding,
    lay,
    legal,
    move,
    muster,
    pass_turns,
    pick,
    play,
    refused,
    second_on,
    soldiers,
    strike,
)
from threekeeps import Result
from threekeeps.games.holdings.rules.editions import BUILDABLE, SECOND
from threekeeps.games.holdings.rules.land import Cargo, Loose

APART = """
    Kx K  Ao Ao .  .  .  k  kx
    K  K  .  .  .  .  .  k  k
"""


def savings(game, seat=0):
    return holding(game, seat)["savings"]


def test_each_castle_goes_within_its_own_columns():
    game = threekeeps.new("holdings", 1, edition=2)
    refused(game, lay("e1"), "5 western columns")
    refused(play(game, lay("c1")), lay("m1"), "3 eastern columns")
    assert play(game, lay("n1")).view(0)["round"] == 1


def test_the_second_player_starts_with_more_savings():
    game = threekeeps.new("holdings", 1, edition=2)
    assert savings(game, 0) == SECOND.savings[0] < savings(game, 1) == SECOND.savings[1]


@pytest.mark.parametrize(("shape", "slots"), [("pair", 2), ("bar3", 2), ("bar4", 1)])
def test_laying_the_new_tile_saves_its_slots(shape, slots):
    assert savings(play(second_on(APART, new=shape, savings=(1, 0)), lay("c2"))) == 1 + slots


def test_a_new_tile_that_fits_nowhere_still_saves_its_slots():
    assert savings(play(second_on("Kx K k kx \n K K k k", new="pair"), END)) == 2


def draws(board, shape, **state):
    """Seat 1's turn, opened with a shape at the head of its queue."""
    return play(second_on(board, queues=((), (shape, "ess", "zed", "tee")), **state), END)


def test_a_shape_that_fits_nowhere_is_swapped_for_a_pair_and_only_its_owner_is_told():
    game = draws("Kx K . k kx \n K K . k k", "bar3")
    assert (holding(game, 1)["new"]["shape"], holding(game, 1)["queue"]) == ("pair", ["ess", "zed", "tee"])
    drawn = game.events(1)[-1]
    assert (drawn["text"], drawn["instead_of"]) == ("{1} draws a pair, as a short bar fits nowhere.", "bar3")
    assert not any("instead_of" in event for event in game.events(0))
    refused(game, END, "must lay it")
    assert savings(play(game, lay("c1", 1)), 1) == 2


def test_a_shape_that_fits_is_kept_and_room_beside_the_enemy_alone_does_not_count():
    assert holding(draws("Kx K . . k kx \n K K . . k k", "square"), 1)["new"]["shape"] == "square"
    assert holding(draws(". . Kx K k kx \n . . K K k k", "square"), 1)["new"]["shape"] == "pair"


def test_a_captured_tile_adds_no_savings_and_its_loser_loses_none():
    game = second_on("Kx K:C ao ao k kx \n K K . . k k", savings=(1, 3))
    play(game, claim("b1", "c1"), pick(0), lay("c2"))
    assert (savings(game, 0), savings(game, 1)) == (1, 3)


@pytest.mark.parametrize("kind", BUILDABLE)
def test_a_building_costs_its_price(kind):
    cost = SECOND.buildings[kind].cost
    refused(second_on(APART, savings=(cost - 1, 0)), build(kind, "c1"), f"costs {cost} .* have {cost - 1}")
    assert savings(play(second_on(APART, savings=(cost + 1, 0)), build(kind, "c1"))) == 1


def test_a_building_costs_more_for_each_of_its_kind_on_the_board_and_only_its_buyer_is_told():
    game = second_on("Kx K Al Ao . k kx \n K K Bl Bo . k k", savings=(6, 0))
    assert game.view(0)["holdings"][0]["prices"] == {"barracks": 2, "workshop": 6, "lodge": 7}
    assert game.view(1)["holdings"][0]["prices"] is None
    refused(game, build("lodge", "d1"), "Another lodge costs 7 .* have 6")


def test_a_broken_building_no_longer_raises_the_price():
    game = second_on("Kx K Al Ao k kx \n K K a:r a k k", to_act=1, savings=(7, 0))
    assert savings(play(game, strike("c2", "c1"), END, build("lodge", "d1"))) == 4


def test_savings_keep_and_every_slot_can_be_built_on_but_only_once_a_turn():
    game = play(second_on(APART, savings=(20, 0)), build("lodge", "c1"))
    refused(game, build("lodge", "d1"), "only once a turn")
    assert set(buildings(play(pass_turns(game, 2), build("lodge", "d1")), 0)) == {"c1", "d1"}


def test_a_building_may_go_up_under_a_friend_but_not_under_an_enemy():
    game = second_on("Kx K Ao:B Ao:c k kx \n K K . . k k", savings=(9, 0))
    refused(game, build("lodge", "d1"), "where an enemy stands")
    assert "c1" in buildings(play(game, build("lodge", "c1")), 0)


@pytest.mark.parametrize(("mark", "soldier"), [("b", "blade"), ("w", "ram"), ("l", "claimer")])
def test_a_building_counts_down_then_musters_anywhere_on_its_tile_and_counts_again(mark, soldier):
    game = second_on(APART.replace("Ao Ao", f"A{mark} A"))
    every = buildings(game, 0)["c1"][2]
    for due in range(every, 0, -1):
        refused(game, muster("c1", "c1"), f"ready in {due} turn")
        pass_turns(game, 2)
    assert (soldiers(game, 0), legal(game, "muster")) == ({}, [muster("c1", "c1"), muster("c1", "d1")])
    refused(game, muster("c1", "b1"), "own tile")
    refused(game, muster("d1", "d1"), "no building on d1")
    play(game, muster("c1", "d1"))
    assert (soldiers(game, 0), buildings(game, 0)["c1"][2]) == ({"d1": soldier}, every)


def test_the_castle_musters_a_claimer_every_few_turns():
    game = pass_turns(second_on(APART.replace("Kx", "Kc")), 2 * SECOND.buildings["castle"].every)
    assert soldiers(play(game, muster("a1", "b2")), 0) == {"b2": "claimer"}


def test_the_count_stays_full_while_the_soldier_lives():
    game = second_on(APART.replace("Ao Ao", "Al A"), due={"c1": 0})
    pass_turns(play(game, muster("c1", "c1"), move("c1", "b1")), 12)
    [lodge] = holding(game, 0)["buildings"]
    assert (lodge["due"], lodge["ready"], lodge["soldier"]) == (SECOND.buildings["lodge"].every, False, "b1")
    refused(game, muster("c1", "c1"), "one soldier at a time, and its Claimer still lives")


def test_a_new_soldier_has_its_whole_turn():
    board = "Kx K Ab A a:r a k kx \n K K . . . . k k"
    assert soldiers(play(second_on(board, due={"c1": 0}), muster("c1", "d1"), strike("d1", "e1")), 1) == {}
    game = play(second_on(board, due={"c1": 0}), muster("c1", "c1"), move("c1", "b1"), move("b1", "a1"))
    assert soldiers(game, 0) == {"a1": "blade"}


def test_a_ready_building_holds_up_the_end_of_the_turn_only_while_it_has_room():
    game = second_on(APART.replace("Ao Ao", "Al:B A:r"), due={"c1": 0})
    refused(game, muster("c1", "d1"), "only one soldier")
    assert legal(game, "end")
    refused(play(game, move("c1", "b1")), END, "lodge on c1 is ready")
    play(game, muster("c1", "c1"), END)


CHAIN = """
    .  .  c   c   .  .  .  .
    Kx K  .   b   b  .  .  .
    K  K  Al  A:C a  a  k  kx
    .  .  .   .   .  .  k  k
"""


def test_a_claimer_that_severs_makes_its_building_ready_at_once_and_the_next_may_claim_too():
    game = play(second_on(CHAIN, homes={"d3": "c3"}), claim("d3", "d2"))
    refused(game, END, "lodge on c3 is ready")
    assert holding(play(game, muster("c3", "d3"), claim("d3", "e3")), 1)["land"] == 4
    assert buildings(game, 0)["c3"][2] == SECOND.buildings["lodge"].every  # That one severed nothing.
    assert not legal(game, "muster")


def test_a_claimer_that_no_building_keeps_makes_none_ready():
    assert not legal(play(second_on(CHAIN), claim("d3", "d2")), "muster")


def test_a_building_whose_soldier_is_killed_counts_down_in_full():
    game = play(second_on("Kx K:B a:r aw k kx \n K K . . k k", homes={"c1": "d1"}), strike("b1", "c1"), END)
    for _ in range(SECOND.buildings["workshop"].every - 1):
        assert not legal(game, "muster")
        pass_turns(game, 2)
    assert len(legal(game, "muster")) == 2


def test_a_soldier_outlives_its_building_and_does_not_hold_up_the_next_one_there():
    game = second_on("Kx K:R aw a:r k kx \n K K . . k k", homes={"d1": "c1"}, savings=(0, 9))
    play(game, strike("b1", "c1"), END, build("workshop", "c1"))
    assert soldiers(game, 1) == {"d1": "ram"}
    assert legal(pass_turns(game, 2 * SECOND.buildings["workshop"].every), "muster") == [muster("c1", "c1")]


def test_a_captured_building_starts_afresh_with_no_soldier_and_can_be_laid_at_once():
    game = second_on(
        """
        .  .    bw b  .    .
        Kx K:C  a  a  .    .
        K  K    .  k  k:r  .
        .  .    .  k  kx   .
        """,
        due={"c1": 0},
        homes={"e3": "c1"},
    )
    play(game, claim("b2", "c2"))
    assert holding(game, 0)["captured"][1]["buildings"] == [{"kind": "workshop", "on": 0, "health": 2}]
    [workshop] = holding(play(game, pick(1), lay("a1")), 0)["buildings"]
    assert (workshop["due"], workshop["soldier"]) == (SECOND.buildings["workshop"].every, None)
    assert soldiers(game, 1) == {"e3": "ram"}


def test_a_captured_building_keeps_its_damage():
    game = second_on(APART, captured=[[Loose("pair", (0, 1), (Cargo("barracks", 0, 1),))], []])
    assert buildings(play(game, pick(0), lay("c2")), 0)["c2"][1] == 1


def test_a_soldier_that_has_moved_cannot_strike():
    game = play(second_on("Kx K:B A A:c k kx \n K K . . k k"), move("b1", "c1"))
    refused(game, strike("c1", "d1"), "moves or strikes")
    assert legal(game, "strike") == []


def test_a_soldier_that_has_struck_can_neither_move_nor_strike_again():
    game = play(second_on("Kx K:R kc k \n K K k k"), strike("b1", "c1"))
    refused(game, strike("b1", "c1"), "either walks or strikes once")
    refused(game, move("b1", "a1"), "either walks or strikes once")


def test_it_takes_two_strikes_to_break_a_castle_and_that_wins_nothing():
    game = play(second_on("Kx K:R kc k \n K K k k"), strike("b1", "c1"))
    assert buildings(game, 1)["c1"][1] == 3
    play(pass_turns(game, 2), strike("b1", "c1"))
    assert (buildings(game, 1), game.result) == ({}, None)


def test_a_soldier_on_a_building_shields_it():
    refused(second_on("Kx K:R kc:b k \n K K k k"), strike("b1", "c1"), "outranks")


@pytest.mark.parametrize("walk", [[], ["c1"], ["b1", "c1"]], ids=len)
def test_a_claim_takes_no_step(walk):
    words = ["Kx", "K", "A", "a", "a", "k", "kx"]
    words[2 - len(walk)] += ":C"
    game = second_on(" ".join(words) + "\n K K A . . k k")
    at = "abc"[2 - len(walk)] + "1"
    for to in walk:
        play(game, move(at, to))
        at = to
    assert "d1" not in cells(play(game, claim("c1", "d1")), 1)
    assert soldiers(game, 0) == {}


@pytest.mark.parametrize("to", ["c1", "d1"])
def test_a_claimer_may_claim_the_tile_that_it_stands_on(to):
    game = play(second_on("Kx K a:C a k kx \n K K . . k k"), claim("c1", to))
    assert (holding(game, 1)["land"], game.events(0)[-1]["lost"]) == (4, [])


def test_a_claimer_walks_in_and_takes_the_bare_castle_tile():
    game = second_on("Kx K:C kx k \n K K k k")
    assert play(game, move("b1", "c1"), move("c1", "d1"), claim("d1", "d1")).result == Result((0,), "castle")


@pytest.mark.parametrize(
    ("other", "rule"),
    [("a:B", "even your own Blade on d1"), ("a:c", "any soldier stands on it"), ("al", "with a building")],
)
def test_anything_else_on_the_tile_prevents_a_claim(other, rule):
    refused(second_on(f"Kx K a:C {other} k kx \n K K . . k k"), claim("c1", "c1"), rule)


def test_only_a_claimer_claims_and_only_enemy_land():
    game = second_on("Kx:C K a:B a k kx \n K K . . k k")
    refused(game, claim("c1", "c1"), "Only a Claimer")
    refused(game, claim("a1", "a1"), "no enemy tile on a1")


def test_the_first_edition_knows_none_of_the_new_actions():
    with pytest.raises(threekeeps.UnreadableAction):
        threekeeps.new("holdings", 1).apply(muster("c1", "c1"))
    first, second = (list(threekeeps.new("holdings", edition=n).rules.actions) for n in (1, 2))
    assert second[: len(first)] == first
