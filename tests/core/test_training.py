"""The trainer in ``scripts/chances``, on games so simple that the true chances are known."""

import numpy as np
import pytest

from scripts.chances.fitting import Example, fit
from scripts.chances.measuring import best_calibration, tenths_of
from scripts.chances.recipes import Batch, Recipe
from scripts.chances.selfplay import games_of
from threekeeps.games import rules_of


def race(random):
    """A lead that wanders for four turns. A large scale and offset show whether scaling is undone."""
    leads = np.cumsum(random.normal(size=5))
    rows = [
        [[100 + 50 * sign * lead / (4 - turn) ** 0.5] for sign in (1, -1)]
        for turn, lead in enumerate(leads[:4])
    ]
    return Example(np.array(rows, np.float32), np.eye(3)[[1, 0] if leads[-1] > 0 else [0, 1]], [False] * 4)


@pytest.mark.parametrize("hidden", [(), (8,)])
def test_the_shipped_form_of_a_fitted_model_gives_the_true_chances(hidden):
    random = np.random.default_rng(1)
    model = fit([race(random) for _ in range(1500)], Recipe((), (), list, hidden=hidden, epochs=12))
    for deviations, truth in (0, 0.5), (0.5, 0.69), (-1, 0.16):
        rows = [[100 + 50 * deviations], [100 - 50 * deviations]]
        assert model.chances(rows) == pytest.approx([truth, 1 - truth], abs=0.04)


def test_a_seed_gives_the_same_games_from_the_cache_or_afresh(tmp_path):
    rules = rules_of("kingskeep", 2)
    games_of(rules, Batch("easy", 1, (2, 3)), "1", tmp_path / "a", slips=True)
    resumed, afresh = (
        games_of(rules, Batch("easy", 2, (2, 3)), "1", tmp_path / it, slips=True).played for it in "ab"
    )
    assert resumed == afresh
    assert [[*game.steps(rules)][-1].players for game in afresh] == [2, 3]


def test_a_cache_of_other_games_is_noticed(tmp_path):
    rules, batch = rules_of("kingskeep", 2), Batch("easy", 1)
    games_of(rules, batch, "1", tmp_path, slips=False)
    (file,) = tmp_path.glob("*/*")
    file.write_text('["1-easy-2-0", 2, [0], [], 0.1]\n')
    with pytest.warns(UserWarning, match="have changed"):
        games_of(rules, batch, "1", tmp_path, slips=False)


@pytest.mark.parametrize("power", [0.6, 1, 1.4])
def test_calibration_undoes_caution_and_boldness(power):
    random = np.random.default_rng(1)
    truths = [random.dirichlet([1] * players) for players in (2, 3, 6) * 30]
    said = [truth**power / sum(truth**power) for truth in truths]
    calibration = best_calibration(said, truths)
    for forecast, truth in zip(said, truths, strict=True):
        assert calibration(forecast.tolist()) == pytest.approx(truth, abs=0.02)


def test_many_forecasts_of_one_game_are_no_surer_than_one():
    for views in 1, 10:
        games = np.repeat(np.arange(100), views)
        assert tenths_of(games, np.full(len(games), 0.55), games % 2) == [[100 * views, 0.55, 0.5, 0.05]]
