"""How good a position looks, without playing on. A search needs nothing else of its judge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp
from operator import mul

from threekeeps.games.holdings.rules.state import State

Judge = Callable[[State, int], float]
"""A seat's chance of winning, from 0 to 1, as a turn opens or once the game is over."""


@dataclass(frozen=True)
class LogisticJudge:
    features: Callable[[State], list[float]]
    """From the side of the acting seat."""
    weights: Sequence[float]

    def __call__(self, state: State, seat: int) -> float:
        if state.result:
            winners = state.result.winners
            return float(seat in winners) if winners else 0.5
        odds = sum(map(mul, self.weights, self.features(state)))
        return 1 / (1 + exp(-odds if seat == state.seat else odds))
