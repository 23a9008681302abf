"""The second edition's bots. Their strength is measured in docs/figures/kingskeep.md."""

from collections import Counter
from functools import partial

import pytest

import threekeeps
from benchmarks.kingskeep_games import table_of, wins
from tests.games.kingskeep import support
from tests.games.kingskeep.support import CHEST, INNER_RING, SINGLE, do, events, seen
from tests.games.kingskeep.test_bots import THINKING, choice, play_on
from threekeeps.games.kingskeep.bots.second.easy import EasyBot
from threekeeps.games.kingskeep.bots.second.hard import HardBot
from threekeeps.games.kingskeep.bots.second.judgement import turns_before_the_next
from threekeeps.games.kingskeep.bots.second.normal import NormalBot
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.editions import SECOND
from threekeeps.games.kingskeep.rules.routes import routes_by_roll

CARDS = SECOND.cards
table = partial(support.table, edition=SECOND)
attack = partial(support.attack, edition=SECOND)


@pytest.mark.parametrize(("better", "worse"), [(NormalBot, EasyBot), (HardBot, EasyBot)])
def test_a_level_beats_easy(better, worse):
    assert wins(SECOND, [better, worse], 16, "test") > 8


@pytest.mark.parametrize("bot", [EasyBot, NormalBot, HardBot])
def test_a_table_of_bots_buys_from_every_family_and_finds_a_winner(bot):
    stories = [story for _, story in table_of(SECOND, [bot] * 6, 3, "test")]
    assert all(story.winner is not None for story in stories)
    decks = [Counter(CARDS[card].family for card in deck) for story in stories for deck in story.gained]
    assert sum(decks, Counter()).keys() >= {"elite", "horde", "siege", "wealth"}
    assert len({deck.most_common(1)[0][0] for deck in decks if deck} - {None}) >= 3


@pytest.mark.parametrize("bot", [EasyBot, NormalBot, HardBot])
def test_a_bot_reads_nothing_hidden_from_a_position(bot):
    """The benchmarks rely on this when they hand a bot the true position."""
    game, step = threekeeps.new("kingskeep", seed=3, players=3, edition=2), 0
    while game.result is None:
        legal, step = game.legal_actions(), step + 1
        action = bot(SECOND, "1").decide(game.position, legal)
        assert (
            bot(SECOND, "1").decide(threekeeps.sample(game.view(game.to_act), step).position, legal) is action
        )
        game.apply(action)


@pytest.mark.parametrize("level", THINKING)
def test_a_bot_takes_a_throne_that_it_can_hold_and_uses_its_engines(level):
    game = table(["giant"] * 3 + ["catapult", "archer"], players=2)
    play_on(level, game, lambda game: seen(game)["throne"]["ruler"] == 0 or game.to_act != 0)
    assert seen(game)["throne"]["ruler"] == 0
    assert {event["target"] for event in events(game, "shoot")} == {"senior", "apprentice"}


def test_a_hopeless_army_loots_and_is_soon_done():
    game = attack(None, [SINGLE] * 3, seniors=None, apprentices=None, wealth=[0])
    play_on("hard", game, lambda game: not seen(game)["attack"])
    assert len(events(game, "move")) <= 4
    assert sum(event["wealth"] for event in events(game, "defeat")) >= 3


def test_hard_leaves_a_throne_that_it_would_surely_lose():
    hands = [["giant", "giant", "veteran", SINGLE], ["veteran"] * 5]
    game = table(
        players=2, hands=hands, decks=[["champion"] * 5, ["veteran"] * 3], wealth=[30, 15], old_king="edmund"
    )
    assert game.rules.previews(game.position)["outlook"]["verdict"] != "lose"
    assert choice("hard", game)["type"] != "attack"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_new_ruler_closes_the_gap_it_came_through(level):
    game = attack(99, seniors=INNER_RING[5:] + INNER_RING[:2])

    def cheapest():
        return min(
            routes_by_roll(game.position.seniors, game.position.apprentices, muster(SECOND, ()), 0)
        ).cost

    assert cheapest() == 0
    play_on(level, game, lambda game: game.to_act != 0)
    assert cheapest() > 4


def kill_by_hard(rivals_wealth, **given):
    usual = {"players": 2, "group": ["champion", "war_band", CHEST], "pile": [], "round": 8}
    game = table(["champion", "veteran", "twin_blades"], wealth=[0, rivals_wealth], **usual | given)
    action = choice("hard", game)
    assert action["type"] == "kill"
    return seen(game)["group"][action["slot"]]


def test_hard_kills_the_card_that_its_rival_is_saving_for():
    assert [kill_by_hard(wealth, token=0) for wealth in (0, CARDS["war_band"].cost)] == [
        "champion",
        "war_band",
    ]


def test_hard_spites_nobody_when_the_next_turn_is_its_own():
    assert kill_by_hard(CARDS["war_band"].cost, token=1) == "champion"


@pytest.mark.parametrize(
    ("players", "token", "seats"),
    [(2, 0, [1, 1]), (2, 1, []), (3, 0, [1, 2, 1, 2]), (3, 1, [2]), (3, 2, [1])],
)
def test_the_seats_that_act_before_our_next_turn(players, token, seats):
    game = table(players=players, token=token)
    assert turns_before_the_next(game.position) == seats
    for seat in [*seats, 0]:
        assert do(game, "pass").to_act == seat


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize("card", [card for card in CARDS.values() if card.copies], ids=lambda card: card.id)
def test_a_bot_has_a_use_for_every_card(level, card):
    """Early in a game it is offered only this card, with a deck that has a place for it."""
    hand, deck = {
        "miner": ([CHEST] if level == "easy" else [SINGLE], [SINGLE] * 8),
        "veteran": ([SINGLE] * 2, [SINGLE] * 5 + ["spy", "miner", "miner"]),
        "spy": (["miner"], [SINGLE] * 5 + [CHEST] * 2),
    }.get(card.id, (["miner"], [SINGLE] * 7 + ["spy", "miner"]))
    game = table(
        hand,
        players=2,
        token=0,
        decks=[deck],
        group=[card.id],
        pile=[],
        wealth=[card.cost + 20 * bool(card.strength)],
    )
    assert choice(level, game)["type"] == "bribe"


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_new_ruler_bars_both_gates_that_the_lookout_named(level):
    game = attack(99, seniors=None, apprentices=None, rolls=[3, 1, 1, 1, 7], enter=None)
    play_on("normal", game, lambda game: seen(game)["phase"] == "lift")

    def toll():
        board = game.position.seniors, game.position.apprentices
        return routes_by_roll(*board, muster(SECOND, ()), 2)[game.position.lookout].cost

    before = toll()
    play_on(level, game, lambda game: game.to_act != 0)
    assert toll() >= before + 2


def test_a_challenger_keeps_the_wealth_that_its_paymasters_need():
    assert choice("normal", table(["paymaster"] * 3, ruler=2, wealth=[15]))["type"] == "attack"
    assert choice("normal", table(["giant"], ruler=2, wealth=[15]))["type"] == "draw_card"
