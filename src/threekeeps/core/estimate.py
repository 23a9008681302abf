"""Who is winning: a small model over a game's own features, with weights that ``scripts/chances`` learns."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from threekeeps.core.portable_math import exp, log
from threekeeps.core.position import Position

Row = Sequence[float]

Layer = Sequence[tuple[float, Row]]
"""Each unit's bias and weights."""


@dataclass(frozen=True)
class Model:
    """Rectified linear layers, if any, then three scores: for a loss, a win and a draw."""

    layers: Sequence[Layer]

    def __call__(self, row: Row) -> tuple[float, float]:
        """The chances of a win and of a draw, going by one seat's features."""
        *hidden, last = self.layers
        if len(row) != (trained := len(self.layers[0][0][1])):
            raise ValueError(f"The model was trained on {trained} features, not {len(row)}. Train it again.")
        for layer in hidden:
            row = [max(0.0, bias + fsum(map(mul, weights, row))) for bias, weights in layer]
        loss, win, draw = [bias + fsum(map(mul, weights, row)) for bias, weights in last]
        win, draw = exp(win - loss), exp(draw - loss)
        return win / (1 + win + draw), draw / (1 + win + draw)

    def chances(self, rows: Sequence[Row]) -> list[float]:
        """Each seat's chance of winning, scaled so that with a draw's they come to 1."""
        wins, draws = zip(*map(self, rows), strict=True)
        scale = (1 - fsum(draws) / len(rows)) / fsum(wins)
        return [win * scale for win in wins]


class Calibration(NamedTuple):
    """Makes a model's chances as bold as real games bear out. It keeps their order and their sum.

    ``low`` is the power to which a chance near 0 is raised, and ``high`` that for a chance near 1.
    """

    low: float = 1
    high: float = 1

    def __call__(self, chances: Sequence[float]) -> list[float]:
        low, high = self
        odds = [exp(low * log(chance) + (high - low) * chance) if chance else 0 for chance in chances]
        scale = fsum(chances) / (fsum(odds) or 1)
        return [each * scale for each in odds]


class Estimate:
    def __init__(self, features: Callable[[Any], Sequence[Row]], weights: Path) -> None:
        self.features = features
        """A row for each seat, in seat order, at any moment of an unfinished game.

        A row sets its seat against the rivals, and has one length at every table size. It may read hidden
        facts, and must use only the arithmetic that ``portable_math`` allows.
        """
        self.weights = weights

    @cached_property
    def model(self) -> Model:
        return Model(self._stored()["layers"])

    @cached_property
    def calibration(self) -> Calibration:
        """For the chances that people are shown. Searches do without it."""
        return Calibration(*self._stored().get("calibration", ()))

    def _stored(self) -> Any:
        return json.loads(self.weights.read_text(encoding="utf-8"))

    def chances(self, position: Position[Any]) -> list[float]:
        """Each seat's chance of winning. The rest is a draw."""
        if position.result:
            return final_chances(position.result.winners, position.players)
        return self.model.chances(self.features(position))

    def value(self, position: Position[Any], seat: int) -> float:
        """What a search tries to raise: a seat's chance of winning, with an equal share of a draw."""
        return _with_draws(self.chances(position), seat)

    def calibrated_value(self, position: Position[Any], seat: int) -> float:
        """The same, on the scale that people are shown."""
        return _with_draws(self.calibration(self.chances(position)), seat)


def _with_draws(chances: Sequence[float], seat: int) -> float:
    return chances[seat] + (1 - fsum(chances)) / len(chances)


def final_chances(winners: Sequence[int], players: int) -> list[float]:
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(players)]
