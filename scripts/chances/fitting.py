"""From games to weights."""

import warnings
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from threekeeps.core.chance import Chance
from threekeeps.core.estimate import Model, Row
from threekeeps.core.rules import Rules

from .recipes import Recipe
from .selfplay import Played

Array = NDArray[Any]

OTHER_STEPS_A_GAME = 10
LEAST_WEIGHT = 0.002


class Example(NamedTuple):
    """Some positions of one game, in order."""

    rows: Array
    """By position, seat and feature."""
    result: Array
    """For each seat: whether it lost, won or drew."""
    slipped: list[bool]
    """For each position: a random action came before the next one."""


def example_of(rules: Rules, played: Played, features: Callable[[Any], Sequence[Row]]) -> Example:
    """Most positions are those that open a turn, as those are what a search compares."""
    chance, rows, steps, turn = Chance(played.seed, "positions"), [], [], None
    for step, game in enumerate(played.steps(rules)):
        turn, before = (game.to_act, rules.progress(game.position)), turn
        # A large table has more turns, and more rows for each.
        share = min(1, 2 / game.players) if turn != before else OTHER_STEPS_A_GAME / len(played.actions)
        if not game.result and (not step or chance.fraction() < share):
            rows.append(features(game.position))
            steps.append(step)
    assert game.result
    winners = game.result.winners
    result = np.eye(3)[[int(seat in winners) if winners else 2 for seat in range(game.players)]]
    spans = pairwise([*steps, len(played.actions)])
    slipped = [any(start <= slip < end for slip in played.slips) for start, end in spans]
    return Example(np.array(rows, np.float32), result, slipped)


def fit(examples: Sequence[Example], recipe: Recipe) -> Model:
    rows = np.concatenate([example.rows.reshape(-1, example.rows.shape[-1]) for example in examples])
    targets = np.concatenate([np.tile(example.result, (len(example.rows), 1)) for example in examples])
    scaler = StandardScaler().fit(rows)
    classifier = _classifier(recipe, len(rows))
    scaled = scaler.transform(rows)
    _fit_to_chances(classifier, scaled, targets)
    ends = np.cumsum([example.rows.shape[0] * example.rows.shape[1] for example in examples])
    for _ in range(recipe.refits):
        opinions = np.split(make_pipeline(scaler, classifier).predict_proba(rows), ends[:-1])
        targets = np.concatenate([_targets(*it, recipe.carry) for it in zip(examples, opinions, strict=True)])
        _fit_to_chances(classifier, scaled, targets)
    return _exported(scaler, classifier)


def _classifier(recipe: Recipe, rows: int) -> Any:
    if not recipe.hidden:
        return LogisticRegression(C=1 / (recipe.penalty * rows), max_iter=200, warm_start=True)
    batch = min(512, rows)
    return MLPClassifier(
        recipe.hidden,
        alpha=recipe.penalty * batch / 2,
        batch_size=batch,
        learning_rate_init=0.002,
        max_iter=recipe.epochs,
        n_iter_no_change=1000,
        warm_start=True,
        random_state=0,
    )


def _fit_to_chances(classifier: Any, rows: Array, targets: Array) -> None:
    """A classifier takes one label a row, so a row is given once for each label, weighted by its chance."""
    wanted = targets > LEAST_WEIGHT
    wanted[0] = True  # So that it knows of draws, even if no game was drawn.
    which, labels = np.nonzero(wanted)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # The work is bounded on purpose.
        classifier.fit(rows[which], labels, sample_weight=np.maximum(targets[wanted], LEAST_WEIGHT))


def _targets(example: Example, opinions: Array, carry: float) -> Array:
    """TD(λ). One result is a noisy verdict on every position of its game, and later opinions steady it."""
    opinions = opinions.reshape(len(example.rows), -1, 3).astype(float)
    draws, wins = opinions[..., 2].mean(axis=1, keepdims=True), opinions[..., 1]
    wins = wins / wins.sum(axis=1, keepdims=True) * (1 - draws)
    opinions = np.stack([1 - wins - draws, wins, np.broadcast_to(draws, wins.shape)], axis=-1)
    targets, ahead = opinions.copy(), example.result
    for at in reversed(range(len(targets))):
        if not example.slipped[at]:
            targets[at] = ahead
        ahead = carry * targets[at] + (1 - carry) * opinions[at]
    return targets.reshape(-1, 3)


def _exported(scaler: Any, classifier: Any) -> Model:
    """The scaling goes into the first layer, so that the model takes features as they come."""
    linear = isinstance(classifier, LogisticRegression)
    weights = [classifier.coef_] if linear else [matrix.T for matrix in classifier.coefs_]
    biases = [classifier.intercept_] if linear else [*classifier.intercepts_]
    weights[0] = weights[0] / scaler.scale_
    biases[0] = biases[0] - weights[0] @ scaler.mean_
    return Model(
        [
            [(_short(bias), [*map(_short, unit)]) for bias, unit in zip(*layer, strict=True)]
            for layer in zip(biases, weights, strict=True)
        ]
    )


def _short(weight: float) -> float:
    return float(f"{weight:.5g}")
