"""The second edition's bots. Their strength is measured in docs/figures/kingskeep.md."""

from collections import Counter
from functools import partial

import pytest

import threekeeps
from benchmarks.kingskeep_games import table_of, wins
from tests.games.kingskeep import support
from tests.games.kingskeep.support import CHEST, INNER_RING, SINGLE, events, seen
from tests.games.kingskeep.test_bots import THINKING, choice, play_on
from threekeeps.games.kingskeep.bots.second.easy import EasyBot
from threekeeps.games.kingskeep.bots.second.hard import HardBot
from threekeeps.games.kingskeep.bots.second.normal import NormalBot
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.editions import SECOND
from threekeeps.games.kingskeep.rules.routes import routes_by_roll

CARDS = SECOND.cards
table = partial(support.table, edition=SECOND)
attack = partial(support.attack, edition=SECOND)


@pytest.mark.parametrize(("better", "worse"), [(NormalBot, EasyBot), (HardBot, EasyBot)])
def test_a_level_beats_easy(better, worse):
    assert wins(SECOND, [better, worse], 24, "test") > 12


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
    hands = [["giant", "giant", "veteran", SINGLE], ["giant"] * 5]
    game = table(
        players=2, hands=hands, decks=[[SINGLE] * 5, ["giant"] * 3], wealth=[30, 15], old_king="edmund"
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


def test_hard_kills_the_card_that_its_rival_is_saving_for():
    given = {"players": 2, "group": ["champion", "war_band", CHEST], "pile": [], "round": 8}
    hand = ["champion", "veteran", "twin_blades"]
    poor, rich = (
        choice("hard", table(hand, wealth=[0, wealth], **given)) for wealth in (0, CARDS["war_band"].cost)
    )
    assert (dict(poor.fields), dict(rich.fields)) == (
        {"type": "kill", "slot": 0},
        {"type": "kill", "slot": 1},
    )


def test_a_challenger_keeps_the_wealth_that_its_paymasters_need():
    assert choice("normal", table(["paymaster"] * 3, ruler=2, wealth=[15]))["type"] == "attack"
    assert choice("normal", table(["giant"], ruler=2, wealth=[15]))["type"] == "draw_card"
