"""The rough copy of the game that ``expert`` searches agrees with the rules wherever it is not rough."""

import pytest

from tests.games.kingskeep.support import SINGLE, action, table
from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.bots.second.packing import IS_SINGLE, Packer, order
from threekeeps.games.kingskeep.bots.second.sketch import Sketch
from threekeeps.games.kingskeep.bots.second.tastes import scored_moves
from threekeeps.games.kingskeep.rules.editions import SECOND


def sketch_of(game):
    return Sketch(game.position, Chance(1))


def names(sketch, cards):
    return [sketch.cards[card].id for card in cards]


@pytest.mark.parametrize(
    "hand",
    [
        ["champion", "giant"],
        ["champion", "drummer", "sergeant", "captain"],
        ["war_band", "paymaster", SINGLE, "spy"],
    ],
)
def test_an_army_has_the_strength_that_the_rules_give_it(hand):
    game = table(hand, edition=SECOND, discards=[[SINGLE] * 2], wealth=[13])
    assert sketch_of(game).might == game.position.army_in_hand(0).strength


@pytest.mark.parametrize(
    ("move", "words"),
    [(("bribe", 0), "bribe 0"), (("kill", 1), "kill 1"), (("commit", IS_SINGLE), f"commit {SINGLE}")],
)
@pytest.mark.parametrize("token", [0, 1, 2])
def test_a_turn_off_the_board_ends_as_the_rules_end_it(move, words, token):
    given = {"group": ["veteran", "scout"], "wealth": [9], "guard_cards": ["general_muster"]}
    hands = [[SINGLE] * 4, ["master_miner", "miner", "knight"], ["miner"]]
    game = table(edition=SECOND, hands=hands, token=token, **given)
    sketch, slate = sketch_of(game), game.position.copy()
    sketch.play(move)
    sketch.write_on(slate)
    game.apply(action(words))

    def facts(state):
        piles = [(it.wealth, sorted(it.hand), sorted(it.deck), sorted(it.discard)) for it in state.seats]
        return piles, sorted(state.played), state.seat, state.token, state.round

    assert facts(slate) == facts(game.position)
    assert names(sketch, sketch.group) == game.position.group


def test_a_world_keeps_what_the_seat_knows_and_draws_the_rest_afresh():
    hands, decks = [["giant"], ["knight", "scout"]], [[SINGLE], ["archer", "pikeman"]]
    game = table(edition=SECOND, players=2, hands=hands, decks=decks, kings=["osric"])
    game.position.seats[1].known = ["scout"]
    sketch, chance = sketch_of(game), Chance(2)
    worlds = [sketch.imagined(chance) for _ in range(40)]
    assert {tuple(names(sketch, world.seats[0].hand)) for world in worlds} == {("giant",)}
    assert {tuple(names(sketch, world.seats[1].hand)) for world in worlds} == {
        ("scout", other) for other in ("knight", "archer", "pikeman")
    }
    assert {world.old_king.king.id for world in worlds} == SECOND.kings.keys() - {"osric"}


def test_the_same_luck_keeps_the_order_of_the_cards_that_two_decks_share():
    giant, *deck = Packer(SECOND, Chance(1)).pack(["giant", *[SINGLE] * 6])
    larger = sorted([giant, *reversed(deck)], key=order(123456789))
    assert [card for card in larger if card != giant] == sorted(deck, key=order(123456789)) != deck


def test_a_rich_challenger_is_harder_to_outlast_and_a_late_throne_is_safer():
    def holds(wealth, round):
        hands, decks = [["giant"], ["veteran"] * 5], [[], ["veteran"] * 3]
        game = table(edition=SECOND, players=2, hands=hands, decks=decks, wealth=[0, wealth], round=round)
        return sketch_of(game).holds()

    assert holds(15, 7) < 0.1 < 0.8 < min(holds(0, 8), holds(15, 14))


def test_every_move_is_scored_with_any_wealth():
    game = table(["spy", "brigand", SINGLE], edition=SECOND, wealth=[500])
    kinds = {kind for _, (kind, _) in scored_moves(sketch_of(game))}
    assert kinds == {each.type for each in game.legal_actions()}
