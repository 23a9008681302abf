"""Train the models behind ``threekeeps.chances``, calibrate them, measure them, and plot the result."""

import argparse
import tempfile
from pathlib import Path

from threadpoolctl import threadpool_limits

from threekeeps.games import rules_of

from . import holdings, kingskeep
from .training import Training

PLOT = Path(__file__).parents[2] / "docs/figures/chances.png"
RECIPES = {
    (game, edition): recipe
    for game, recipes in {"kingskeep": kingskeep.RECIPES, "holdings": holdings.RECIPES}.items()
    for edition, recipe in recipes.items()
}
STAGES = {"train": Training.train, "calibrate": Training.calibrate, "measure": Training.measure}


def draw_plot(models: list[Training]) -> None:
    from .plot import plot

    stored = {f"{it.rules.title}, edition {it.rules.edition}": it.stored() for it in models}
    if missing := [title for title, it in stored.items() if "measured" not in it]:
        raise SystemExit(f"Measure these first: {'; '.join(missing)}.")
    plot({title: it["measured"] for title, it in stored.items()}, PLOT)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.chances", description=__doc__)
    parser.add_argument("tasks", nargs="+", choices=[*STAGES, "plot", "all"])
    parser.add_argument("--game", choices=sorted({game for game, _ in RECIPES}))
    parser.add_argument("--edition", type=int, choices=sorted({edition for _, edition in RECIPES}))
    parser.add_argument("--seed", help="default: the one that each model was last trained from")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path(tempfile.gettempdir()) / "threekeeps-selfplay",
        help="where games are kept; delete it when rules or bots change (default: %(default)s)",
    )
    given = parser.parse_args()
    threadpool_limits(1)  # Sums then come in one order, so that a seed gives the same weights again.
    models = [Training(rules_of(*model), it, given.seed, given.cache) for model, it in RECIPES.items()]
    chosen = [
        it for it in models if given.game in (None, it.rules.id) and given.edition in (None, it.rules.edition)
    ]
    if stages := [stage for name, stage in STAGES.items() if {name, "all"} & {*given.tasks}]:
        for model in chosen:
            print(f"{model.rules.title}, edition {model.rules.edition}")
            for stage in stages:
                stage(model)
        print(f"In all, with the time that cached games took: {sum(it.seconds for it in chosen):.0f} CPU s")
    if "plot" in given.tasks or ("all" in given.tasks and chosen == models):
        draw_plot(models)


if __name__ == "__main__":
    main()
