"""Calibrating the chances of views, and measuring how well they foretell games that neither step has seen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from threekeeps.core.chance import Chance
from threekeeps.core.chances import chances_of, uncalibrated_chances
from threekeeps.core.estimate import Calibration, Model, final_chances
from threekeeps.core.game import Game
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules

from .fitting import Array, Example, example_of, fit
from .recipes import Recipe
from .selfplay import Played

POWERS = [tenths / 10 for tenths in range(5, 31)]


def calibrate(rules: Rules, recipe: Recipe, games: Sequence[Played]) -> Calibration:
    said: list[list[float]] = []
    won: list[list[float]] = []
    for played in games:
        said += [uncalibrated_chances(rules, view) for _, view in _views(rules, played, recipe.views)]
        won += [_won(rules, played)] * (len(said) - len(won))
    return best_calibration(said, won)


def best_calibration(said: Sequence[Sequence[float]], won: Sequence[Sequence[float]]) -> Calibration:
    """The one with the least Brier score. Each forecast and each result has a figure for every seat."""
    chances, results = np.concatenate(said), np.concatenate(won)
    forecast = np.repeat(np.arange(len(said)), [len(it) for it in said])
    sums = np.bincount(forecast, chances)

    def brier(powers: tuple[float, float]) -> float:
        low, high = powers
        odds = chances**low * np.exp((high - low) * chances)
        return float(np.mean((odds * (sums / np.bincount(forecast, odds))[forecast] - results) ** 2))

    return Calibration(*min(product(POWERS, POWERS), key=brier))


def measure(rules: Rules, recipe: Recipe, calibrating: Sequence[Played], measuring: Sequence[Played]) -> Json:
    """The baseline is fitted to the calibrating games, which are of the same kind as those that measure."""
    features = partial(_baseline_features, recipe)
    examples = [example_of(rules, played, features) for played in calibrating]
    baseline = fit(examples, replace(recipe, hidden=(), refits=0))
    rows: list[tuple[float, ...]] = []
    for number, played in enumerate(measuring):
        won = _won(rules, played)
        for game, view in _views(rules, played, recipe.views):
            seats = zip(won, chances_of(rules, view), baseline.chances(features(game.position)), strict=True)
            rows += [(number, *seat, 1 / played.players) for seat in seats]
    games, happened, *forecasts = np.array(rows).T
    scores = [round(float(np.mean((it - happened) ** 2)), 4) for it in forecasts]
    return {
        "games": len(measuring),
        "brier": dict(zip(["model", "baseline", "even"], scores, strict=True)),
        "tenths": tenths_of(games.astype(int), forecasts[0], happened),
    }


def tenths_of(games: Array, said: Array, happened: Array) -> list[list[float]]:
    """For each tenth: its forecasts, their mean, the share that won, and the standard error of the gap.

    Forecasts of one game share its result, so the error is worked out from whole games.
    """
    tenth, tenths = np.minimum(said * 10, 9).astype(int), []
    for within in (tenth == number for number in np.unique(tenth)):
        gaps = happened[within] - said[within]
        error = np.linalg.norm(np.bincount(games[within], gaps - gaps.mean())) / len(gaps)
        figures = said[within].mean(), happened[within].mean(), error
        tenths.append([len(gaps), *(round(float(it), 3) for it in figures)])
    return tenths


def _views(rules: Rules, played: Played, count: int) -> Iterator[tuple[Game, Json]]:
    """Each is of a random step, as a random seat or a spectator saw it."""
    chance = Chance(played.seed, "views")
    steps = chance.shuffled(range(len(played.actions)))[:count]
    for step, game in zip(range(max(steps) + 1), played.steps(rules), strict=False):
        if step in steps:
            yield game, game.view(chance.choice([None, *range(game.players)]))


def _won(rules: Rules, played: Played) -> list[float]:
    *_, game = played.steps(rules)
    assert game.result
    return final_chances(game.result.winners, game.players)


def brier_of(model: Model, examples: Sequence[Example]) -> float:
    """On whole positions, which is quick enough to compare features by."""
    errors = [
        np.array(model.chances(rows)) - example.result[:, 1]
        for example in examples
        for rows in example.rows[::3].tolist()
    ]
    return float(np.mean(np.concatenate(errors) ** 2))


def worst_miss(measured: Json) -> float:
    return float(max(abs(said - happened) for _, said, happened, *_ in measured["tenths"]))


def _baseline_features(recipe: Recipe, position: Any) -> list[list[float]]:
    figures = recipe.baseline(position)
    rows = []
    for seat, own in enumerate(figures):
        rivals = figures[:seat] + figures[seat + 1 :]
        lead = own - sum(rivals) / len(rivals)
        rows.append([lead, lead / max(sum(figures), 1), own - max(rivals), float(np.log(len(rivals)))])
    return rows
