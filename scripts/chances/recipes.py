"""What each model is trained on, and measured on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from threekeeps.core.bots import Bot
from threekeeps.core.rules import Rules
from threekeeps.games.holdings.rules.state import State as HoldingsState
from threekeeps.games.kingskeep.rules.state import State as KeepState

from . import holdings


class Batch(NamedTuple):
    """Games in which every seat is played by one kind of bot, so that a lead says nothing about skill."""

    bot: str | Callable[[Rules, str], Bot[Any]]
    """A level, or a function that makes a bot from a seed."""
    games: int
    players: tuple[int, ...] = (2,)
    """The table sizes, taken in turn."""


class WholeGames(NamedTuple):
    """Two-player games that a function plays from a seed. With no views to make, they cost far less."""

    bot: Callable[[Rules, str], list[int]]
    games: int
    players: tuple[int] = (2,)


@dataclass(frozen=True)
class Recipe:
    generations: tuple[tuple[Batch | WholeGames, ...], ...]
    """After each, the model is fitted to all games so far, and later bots use it. The first must not."""
    held_out: tuple[Batch, ...]
    baseline: Callable[[Any], list[float]]
    """The one figure for each seat that the model is compared with."""
    hidden: tuple[int, ...] = ()
    """The sizes of the hidden layers. With none, it is a logistic regression."""
    penalty: float = 1e-4
    """On the squares of the weights, against the mean loss."""
    epochs: int = 6
    """Passes over the positions in each fit of hidden layers."""
    refits: int = 2
    """After a fit to the results, fits to targets that mix the result with the model's later opinions."""
    carry: float = 0.8
    """The λ of TD(λ): how much of a position's target comes from beyond the next position."""


def land(state: HoldingsState) -> list[float]:
    return [holding.land.size for holding in state.holdings]


def deck_strength(state: KeepState) -> list[float]:
    decks = map(state.owned, range(state.players))
    return [sum(state.edition.strengths[card] for card in deck) / max(len(deck), 1) for deck in decks]


TABLES = (2, 3, 2, 4, 2, 5, 2, 6)

RECIPES = {
    ("holdings", 1): Recipe(
        generations=((WholeGames(holdings.sparring, 700), Batch("normal", 120)),),
        held_out=(Batch("normal", 400),),
        baseline=land,
        penalty=3e-4,
    ),
    ("holdings", 2): Recipe(
        generations=((WholeGames(holdings.sparring, 2400),),),
        held_out=(Batch(holdings.normal, 300), Batch(holdings.hard, 120)),
        baseline=land,
        carry=0.7,
    ),
    ("kingskeep", 1): Recipe(
        generations=((Batch("normal", 480, TABLES),),),
        held_out=(Batch("normal", 480, TABLES),),
        baseline=deck_strength,
    ),
    ("kingskeep", 2): Recipe(
        generations=((Batch("hard", 800), Batch("normal", 400, TABLES), Batch("hard", 160, (3, 4, 5, 6))),),
        held_out=(Batch("hard", 320, TABLES), Batch("normal", 400, TABLES)),
        baseline=deck_strength,
        hidden=(12,),
        penalty=3e-4,
        epochs=4,
        refits=3,
        carry=0.7,
    ),
}
