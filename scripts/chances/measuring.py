"""How well the chances of a view foretell games that the model has not seen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from threekeeps.core.chance import Chance
from threekeeps.core.chances import chances_of
from threekeeps.core.estimate import Model, final_chances
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules

from .fitting import Example, example_of, fit
from .recipes import Recipe
from .selfplay import Played

VIEWS_A_GAME = 8
BASELINE_GAMES = 600


def measure(rules: Rules, recipe: Recipe, training: Sequence[Played], held_out: Sequence[Played]) -> Json:
    """Each view is of a random step, as a random seat or a spectator saw it."""
    features = partial(_baseline_features, recipe)
    some = training[:: max(1, len(training) // BASELINE_GAMES)]
    baseline = fit([example_of(rules, it, features) for it in some], replace(recipe, hidden=(), refits=0))
    rows: list[tuple[float, ...]] = []
    for played in held_out:
        chance, forecasts = Chance(played.seed, "views"), []
        steps = chance.shuffled(range(len(played.actions)))[:VIEWS_A_GAME]
        for step, game in enumerate(played.steps(rules)):
            if step in steps:
                view = game.view(chance.choice([None, *range(game.players)]))
                forecasts.append((chances_of(rules, view), baseline.chances(features(game.position))))
        assert game.result
        won, even = final_chances(game.result.winners, game.players), [1 / game.players] * game.players
        rows += [row for pair in forecasts for row in zip(won, *pair, even, strict=True)]
    happened, *others = np.array(rows).T
    model, by_baseline, by_lot = (round(float(np.mean((it - happened) ** 2)), 4) for it in others)
    tenth = np.minimum(others[0] * 10, 9).astype(int)
    tenths = [
        [int(it.sum()), round(float(others[0][it].mean()), 3), round(float(happened[it].mean()), 3)]
        for number in range(10)
        if (it := tenth == number).any()
    ]
    brier = {"model": model, "baseline": by_baseline, "even": by_lot}
    return {"games": len(held_out), "brier": brier, "tenths": tenths}


def brier_of(model: Model, examples: Sequence[Example]) -> float:
    """On whole positions, which is quick enough to compare features by."""
    errors = [
        np.array(model.chances(rows)) - example.result[:, 1]
        for example in examples
        for rows in example.rows[::3].tolist()
    ]
    return float(np.mean(np.concatenate(errors) ** 2))


def worst_miss(measured: Json) -> float:
    return float(max(abs(said - happened) for _, said, happened in measured["tenths"]))


def _baseline_features(recipe: Recipe, position: Any) -> list[list[float]]:
    figures = recipe.baseline(position)
    rows = []
    for seat, own in enumerate(figures):
        rivals = figures[:seat] + figures[seat + 1 :]
        lead = own - sum(rivals) / len(rivals)
        rows.append([lead, lead / max(sum(figures), 1), own - max(rivals), float(np.log(len(rivals)))])
    return rows
