"""How long Till Dawn's searches take up to night 30, in CPU time, and how often par is proved.

python -m benchmarks.dawn_speed [--runs 8] [--early-runs 40]

The player drops up to three pieces at random, then holds each night by hints alone.
"""

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import median, quantiles

from benchmarks.dawn_players import new_run

NIGHTS = 30
LATE = 21


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1000


def timed_run(seed, nights):
    """A finished run, and for each kind of search the night and the time of every one."""
    game, random, times = new_run(seed, max_nights=nights, par=True), Random(seed), defaultdict(list)
    for night in range(1, nights + 1):
        for _ in range(random.randrange(4)):
            game.apply(
                random.choice([action for action in game.legal_actions() if action["type"] == "place"])
            )
        while not game.position.puzzle.is_answered_by({}):
            times["a hint"].append((night, milliseconds(game.apply, {"type": "hint"})))
        times["the dealer alone"].append(
            (night, milliseconds(game.position.edition.dealer.deal, game.position.source, night))
        )
        held = milliseconds(game.apply, {"type": "hold"})
        if night < nights:
            times["holding: par, the deal and its promise"].append((night + 1, held))
    return game, times


def summary(times):
    return f"median {median(times):.1f}, 95th {quantiles(times, n=20)[-1]:.0f}, most {max(times):.0f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=8, help=f"runs of {NIGHTS} nights")
    parser.add_argument("--early-runs", type=int, default=40, help="more runs of 6 nights, for par")
    counts = parser.parse_args()
    runs = [timed_run(f"speed-{run}", NIGHTS) for run in range(counts.runs)]
    print(f"Milliseconds | nights 1–{NIGHTS} | nights {LATE}–{NIGHTS}")
    for name in runs[0][1]:
        times = [timed for _, times in runs for timed in times[name]]
        late = [taken for night, taken in times if night >= LATE]
        print(name, summary([taken for _, taken in times]), summary(late), sep=" | ")

    runs += [timed_run(f"par-{run}", 6) for run in range(counts.early_runs)]
    history = [night for game, _ in runs for night in game.view(0)["history"]]
    for first, last in ((1, 6), (7, 12), (13, NIGHTS)):
        proved = [night["proved"] for night in history if first <= night["night"] <= last]
        print(f"Par proved on nights {first}–{last}: {sum(proved)} of {len(proved)}")


if __name__ == "__main__":
    main()
