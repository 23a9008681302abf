"""Train the models behind ``threekeeps.chances``, measure them on held-out games, and plot the result."""

import argparse
import json
import tempfile
import time
from pathlib import Path

from threadpoolctl import threadpool_limits

from threekeeps.core.chances import analysis_of
from threekeeps.core.rules import Rules
from threekeeps.games import rules_of

from .fitting import Example, example_of, fit
from .measuring import brier_of, measure, worst_miss
from .recipes import RECIPES, Recipe
from .selfplay import Played, games_of

PLOT = Path(__file__).parents[2] / "docs/figures/chances.png"


def generation(rules: Rules, recipe: Recipe, number: int, seed: str, cache: Path) -> list[Played]:
    batches, label = recipe.generations[number], f"{seed}-train{number}"
    return [game for batch in batches for game in games_of(rules, batch, label, cache, slips=True)]


def train(rules: Rules, recipe: Recipe, seed: str, cache: Path) -> None:
    """A tenth of the games is kept back, to tune by. The held-out games are left for ``measure``."""
    estimate = analysis_of(rules).estimate
    examples: list[Example] = []
    for number in range(len(recipe.generations)):
        games = generation(rules, recipe, number, seed, cache)
        examples += [example_of(rules, game, estimate.features) for game in games]
        kept_back = [it for at, it in enumerate(examples) if at // 8 % 10 == 9]
        estimate.model = fit([it for at, it in enumerate(examples) if at // 8 % 10 != 9], recipe)
        score = f", Brier {brier_of(estimate.model, kept_back):.4f} on those kept back" if kept_back else ""
        print(f"{len(examples)} games{score}, at {time.process_time():.0f} CPU s", flush=True)
    estimate.weights.write_text(json.dumps({"seed": seed, "layers": estimate.model.layers}) + "\n")


def measure_held_out(rules: Rules, recipe: Recipe, seed: str, cache: Path) -> None:
    """The figures are kept beside the weights, and training again drops them."""
    label, file = f"{seed}-held-out", analysis_of(rules).estimate.weights
    games = [game for batch in recipe.held_out for game in games_of(rules, batch, label, cache, slips=False)]
    measured = measure(rules, recipe, generation(rules, recipe, 0, seed, cache), games)
    file.write_text(json.dumps(json.loads(file.read_text()) | {"measured": measured}) + "\n")
    print(f"{len(games)} held-out games. Brier scores: {measured['brier']}")
    for count, said, happened in measured["tenths"]:
        print(f"{count:6} forecasts said {said:6.1%}, and {happened:6.1%} won")
    print(f"The worst tenth misses by {worst_miss(measured):.1%}, at {time.process_time():.0f} CPU s")


def draw_plot() -> None:
    from .plot import plot

    measured = {}
    for rules in (rules_of(*model) for model in RECIPES):
        stored = json.loads(analysis_of(rules).estimate.weights.read_text())
        if "measured" in stored:
            measured[f"{rules.title}, edition {rules.edition}"] = stored["measured"]
    plot(measured, PLOT)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.chances", description=__doc__)
    parser.add_argument("task", choices=["train", "measure", "plot", "all"])
    parser.add_argument("--game", choices=sorted({game for game, _ in RECIPES}))
    parser.add_argument("--edition", type=int, choices=sorted({edition for _, edition in RECIPES}))
    parser.add_argument("--seed", default="1")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path(tempfile.gettempdir()) / "threekeeps-selfplay",
        help="where games are kept; delete it when rules or bots change (default: %(default)s)",
    )
    given = parser.parse_args()
    threadpool_limits(1)  # Sums then come in one order, so that a seed gives the same weights again.
    for (game, edition), recipe in RECIPES.items():
        if given.task != "plot" and given.game in (None, game) and given.edition in (None, edition):
            print(f"{game}, edition {edition}")
            if given.task != "measure":
                train(rules_of(game, edition), recipe, given.seed, given.cache)
            if given.task != "train":
                measure_held_out(rules_of(game, edition), recipe, given.seed, given.cache)
    if given.task == "plot" or (given.task == "all" and not given.game and not given.edition):
        draw_plot()


if __name__ == "__main__":
    main()
