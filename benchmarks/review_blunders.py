"""Plant one blunder in games between ``hard`` bots, and count how often the review names that turn.

A blunder is bad if it costs its player 20 points of their share of wins, in games played to the end.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import threekeeps
from benchmarks.review_planting import BLUNDERS, Planted, planted
from threekeeps.core.review.reviewing import TURNING_POINTS, begin_review

BAD = 0.2


class Trial(NamedTuple):
    cost: float
    place: int | None
    """The blunder's among the turning points, from 0 for the costliest."""
    by_lot: float
    """The chance that three turns drawn at random include it."""
    by_graph: bool
    """Whether it is among the three turns over which the mover's chances fell most."""
    seconds: list[float]
    """The CPU time of the graph, and of each job after it."""


def games_of(name: str, edition: int, seed: str, cache: Path) -> Iterator[Planted]:
    """The kinds of blunder take turns. Games are kept, so delete the cache when rules or bots change."""
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / f"{name}-{edition}-{seed}.jsonl").open("a+", buffering=1) as lines:
        lines.seek(0)
        kept = [json.loads(line) for line in lines]
        for number in count():
            if number == len(kept):
                kinds = BLUNDERS[name]
                kept.append(planted(name, edition, f"{seed}-{number}", kinds[number % len(kinds)]))
                print(json.dumps(kept[-1]), file=lines)
            if kept[number]:
                yield Planted(*kept[number])


def trial(plant: Planted) -> Trial:
    game, times = threekeeps.load(plant.record), [time.process_time()]
    reviewing = begin_review(game)
    times.append(time.process_time())
    while not reviewing.done:
        reviewing = reviewing.advanced()
        times.append(time.process_time())
    review = reviewing.review()
    points = sorted(review["turning_points"], key=lambda point: -point["cost"])
    place = next((at for at, it in enumerate(points) if plant.start <= it["step"] < plant.end), None)
    movers = {it.turn: it.seat for it in reviewing.decisions if not it.forced}
    changes = sorted(
        (after["chances"][seat] - before["chances"][seat], before["step"])
        for before, after in pairwise(review["chances"])
        if (seat := movers.get(before["step"])) is not None
    )
    by_graph = plant.start in [step for _, step in changes[:TURNING_POINTS]]
    seconds = [after - before for before, after in pairwise(times)]
    return Trial(plant.cost, place, min(1, TURNING_POINTS / len(movers)), by_graph, seconds)


def report(title: str, trials: list[Trial]) -> None:
    if not trials:
        return
    wholes, graphs = [sum(it.seconds) for it in trials], [it.seconds[0] for it in trials]
    print(
        f"{title}: named in {sum(it.place is not None for it in trials)} of {len(trials)} games, "
        f"and costliest in {sum(it.place == 0 for it in trials)}. "
        f"The graph's falls name {sum(it.by_graph for it in trials)}, "
        f"and turns drawn by lot {mean(it.by_lot for it in trials):.0%}. "
        f"Median cost {median(it.cost for it in trials) * 100:.0f} points. "
        f"CPU seconds: graph {median(graphs):.2f} (most {max(graphs):.2f}), "
        f"whole review {median(wholes):.1f} (most {max(wholes):.1f}), "
        f"longest job {max(max(it.seconds) for it in trials):.1f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(BLUNDERS), action="append")
    parser.add_argument("--edition", type=int, default=2)
    parser.add_argument("--games", type=int, default=40, help="with a bad blunder, for each game")
    parser.add_argument("--mild", type=int, default=0, help="how many milder blunders to review as well")
    parser.add_argument("--seed", default="planted")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "threekeeps-blunders")
    options = parser.parse_args()
    for name in options.game or BLUNDERS:
        bad, mild = [], []
        for number, plant in enumerate(games_of(name, options.edition, options.seed, options.cache), 1):
            if plant.cost >= BAD or len(mild) < options.mild:
                (bad if plant.cost >= BAD else mild).append(done := trial(plant))
                print(f"{name} {number}: cost {plant.cost:.2f}, place {done.place}", flush=True)
            if len(bad) == options.games:
                break
        report(f"{name}, bad blunders, of {number} planted", bad)
        report(f"{name}, milder ones", mild)


if __name__ == "__main__":
    main()
