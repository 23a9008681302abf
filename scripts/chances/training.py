"""The stages that make one model. Each writes its result into the model's file, and says what it cost."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from threekeeps.core.chances import analysis_of
from threekeeps.core.estimate import Estimate
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules

from .fitting import Example, example_of, fit
from .measuring import brier_of, calibrate, measure, worst_miss
from .recipes import Batch, Recipe, WholeGames
from .selfplay import Played, batch_name, games_of


@dataclass
class Training:
    rules: Rules
    recipe: Recipe
    given_seed: str | None
    cache: Path
    seconds: float = 0
    """The CPU time so far, as it would have been with an empty cache."""

    @property
    def estimate(self) -> Estimate:
        return analysis_of(self.rules).estimate

    @property
    def seed(self) -> str:
        return self.given_seed or str(self.stored().get("seed", 1))

    def train(self) -> None:
        """A tenth of the games is left out of the fit, to compare features and recipes by."""
        estimate = self.estimate
        examples: list[Example] = []
        for number, batches in enumerate(self.recipe.generations):
            games = [game for it in batches for game in self._played(it, f"train{number}", slips=True)]
            with self._timed(f"Features of {len(games)} games"):
                examples += [example_of(self.rules, game, estimate.features) for game in games]
            with self._timed("Fitting"):
                estimate.model = fit([it for at, it in enumerate(examples) if at // 8 % 10 != 9], self.recipe)
            if left_out := [it for at, it in enumerate(examples) if at // 8 % 10 == 9]:
                print(
                    f"Brier score on {len(left_out)} games left out: {brier_of(estimate.model, left_out):.4f}"
                )
        self._store({"seed": self.seed, "layers": estimate.model.layers})

    def calibrate(self) -> None:
        games = []
        for bot, calibrating, _, players in self.recipe.held_out:
            games += self._played(Batch(bot, calibrating, players), "held-out", slips=False)
        with self._timed(f"Calibrating on {len(games)} games"):
            self.estimate.calibration = calibrate(self.rules, self.recipe, games)
        print(self.estimate.calibration)
        stored = self.stored()
        stored.pop("measured", None)
        self._store(stored | {"calibration": self.estimate.calibration})

    def measure(self) -> None:
        calibrating, measuring = [], []
        for bot, first, rest, players in self.recipe.held_out:
            games = self._played(Batch(bot, first + rest, players), "held-out", slips=False, counted=first)
            calibrating += games[:first]
            measuring += games[first:]
        with self._timed(f"Measuring on {len(measuring)} games"):
            measured = measure(self.rules, self.recipe, calibrating, measuring)
        self._store(self.stored() | {"measured": measured})
        print(f"Brier scores: {measured['brier']}")
        for count, said, happened, error in measured["tenths"]:
            print(
                f"{count:6} forecasts said {said:6.1%}, and {happened:6.1%} won (standard error {error:.1%})"
            )
        print(f"The worst tenth misses by {worst_miss(measured):.1%}")

    def stored(self) -> Json:
        file = self.estimate.weights
        return dict(json.loads(file.read_text())) if file.exists() else {}

    def _store(self, contents: Json) -> None:
        self.estimate.weights.write_text(json.dumps(contents) + "\n")

    def _played(self, batch: Batch | WholeGames, use: str, *, slips: bool, counted: int = 0) -> list[Played]:
        """The time of the first ``counted`` games belongs to an earlier stage."""
        games = games_of(self.rules, batch, f"{self.seed}-{use}", self.cache, slips=slips)
        self._spent(
            f"Playing {batch.games - counted} games of {batch_name(batch)}", sum(games.seconds[counted:])
        )
        return games.played

    @contextmanager
    def _timed(self, stage: str) -> Iterator[None]:
        start = time.process_time()
        yield
        self._spent(stage, time.process_time() - start)

    def _spent(self, stage: str, seconds: float) -> None:
        self.seconds += seconds
        print(f"{stage}: {seconds:.0f} CPU s", flush=True)
