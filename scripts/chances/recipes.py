"""How a game says what its models are trained on, calibrated on and measured on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from threekeeps.core.bots import Bot
from threekeeps.core.rules import Rules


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


class HeldOut(NamedTuple):
    """Games that the fit never sees. The first few calibrate the model, and only the rest measure it."""

    bot: str | Callable[[Rules, str], Bot[Any]]
    calibrating: int
    measuring: int
    players: tuple[int, ...] = (2,)


@dataclass(frozen=True)
class Recipe:
    generations: tuple[tuple[Batch | WholeGames, ...], ...]
    """After each, the model is fitted to all games so far, and later bots use it. The first must not."""
    held_out: tuple[HeldOut, ...]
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
    views: int = 16
    """How many are taken from each held-out game."""
