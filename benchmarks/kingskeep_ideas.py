"""Measure first-edition King's Keep bots with one idea each. In all else they play as ``normal`` does.

python -m benchmarks.kingskeep_ideas cards|ideas [--games N]
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import count

from benchmarks.kingskeep_games import heading, play, row, run, share
from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.first.normal import NormalBot
from threekeeps.games.kingskeep.rules.actions import ATTACK, KeepAction
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY, Card
from threekeeps.games.kingskeep.rules.editions import FIRST
from threekeeps.games.kingskeep.view.position import KeepPosition

Idea = Callable[[KeepPosition, Legal], Legal]
"""The actions that the idea allows on this turn. If there are none, all are allowed."""


class OneIdeaBot(NormalBot):
    def __init__(self, idea: Idea, seed: int | str) -> None:
        super().__init__(FIRST, str(seed))
        self.idea = idea

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        allowed = self.idea(state, legal)
        return allowed[0] if len(allowed) == 1 else super().take_turn(state, allowed or legal)


def aimed_at(kind: str, wanted: Callable[[Card], object]) -> Idea:
    def idea(state: KeepPosition, legal: Legal) -> Legal:
        cards = state.edition.cards
        return [
            each for each in legal if each.type == kind and wanted(cards[each.card or state.group[each.slot]])
        ]

    return idea


def never(idea: Idea) -> Idea:
    return lambda state, legal: [each for each in legal if each not in idea(state, legal)]


def attack(state: KeepPosition, legal: Legal) -> Legal:
    return [each for each in legal if each is ATTACK]


IDEAS: dict[str, Idea] = {
    "All Miners: buys every Miner it can": aimed_at("bribe", lambda card: card.yields),
    "Rush: attacks the kingdom on every turn": attack,
    "Horde: buys a fighter whenever it can": aimed_at("bribe", lambda card: card.strength),
    "Champions: buys no fighter under 10 strength": never(
        aimed_at("bribe", lambda card: 0 < card.strength < 10)
    ),
    "Treasure hunt: buys every Chest and Spy": aimed_at("bribe", lambda card: card.id in (CHEST, SPY)),
    "Purge: commits every Single Mercenary first": aimed_at(
        "commit", lambda card: card.id == SINGLE_MERCENARY
    ),
    "Spoiler: kills every great fighter it can": aimed_at("kill", lambda card: card.strength >= 10),
    "Ambush: never attacks before the end game": never(attack),
}


class KeenBuyer(NormalBot):
    """Buys one copy of a card at its first chance, whatever else it might do."""

    def __init__(self, card: str, seed: int | str) -> None:
        super().__init__(FIRST, str(seed))
        self.offers = aimed_at("bribe", lambda offered: offered.id == card)
        self.bought = False

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        if not self.bought and (offers := self.offers(state, legal)):
            self.bought = True
            return offers[0]
        return super().take_turn(state, legal)


ONE_IDEA_BOTS = {name: partial(OneIdeaBot, idea) for name, idea in IDEAS.items()}


def against_normal(make: Callable[[str], NormalBot], games: int, seed: str) -> str:
    """A bot's share of two-player games. Those in which a keen buyer never had its chance do not count."""
    wins = played = 0
    for number in count():
        seat, bot = number % 2, make(f"{seed}-{number}")
        bots = [NormalBot(FIRST, f"{seed}-{number}")]
        bots.insert(seat, bot)
        story = play(FIRST, bots, f"{seed}-{number}")
        if not isinstance(bot, KeenBuyer) or bot.bought:
            played += 1
            wins += story.winner == seat
        if played == games:
            break
    return share(wins, games)


def cards(options: argparse.Namespace) -> None:
    heading("Card", "Wins after buying it at the first chance")
    for card in FIRST.cards.values():
        if card.copies:
            row(card.name, against_normal(partial(KeenBuyer, card.id), options.games, options.seed))


def ideas(options: argparse.Namespace) -> None:
    heading("Idea", "Wins against `normal`")
    for name, make in ONE_IDEA_BOTS.items():
        row(name, against_normal(make, options.games, options.seed))


def main() -> None:
    run({"cards": cards, "ideas": ideas}, argparse.ArgumentParser(description=__doc__))


if __name__ == "__main__":
    main()
