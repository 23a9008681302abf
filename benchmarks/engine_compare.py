"""The engines' CPU time for the same first-edition games, beside another version's.

    python -m benchmarks.engine_compare OTHER_CHECKOUT/src

The versions take turns, each in a process of its own. Each run has new seeds, so that no cache flatters it.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import threekeeps

# A game, its players, its options, who plays, and how many games.
LOADS = {
    "King's Keep, random play": ("kingskeep", 2, {}, None, 30),
    "King's Keep, 4 normal bots": ("kingskeep", 4, {}, "normal", 2),
    "Two Holdings, random play": ("holdings", 2, {}, None, 10),
    "Two Holdings, normal bots": ("holdings", 2, {}, "normal", 1),
    "Till Dawn, dealt and solved": ("dawn", 1, {"max_nights": 8}, "hard", 1),
}


def seconds_for(run, name, players, options, level, games):
    choose = random.Random(0).choice
    began = time.process_time()
    for seed in range(run * games, (run + 1) * games):
        game = threekeeps.new(name, seed, players, **options)
        bot = level and threekeeps.bot(name, level, seed)
        while game.result is None:
            legal = game.legal_actions()
            game.apply(bot.choose(game.view(game.to_act), legal) if bot else choose(legal))
    return time.process_time() - began


def serve():
    for line in sys.stdin:
        run, load = line.strip().split(" ", 1)
        print(seconds_for(int(run), *LOADS[load]), flush=True)


def start(source):
    return subprocess.Popen(
        [sys.executable, __file__, "--serve", source],
        env={**os.environ, "PYTHONPATH": source},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(process, run, load):
    print(run, load, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def compare(other, runs):
    with start(str(Path(__file__).parents[1] / "src")) as ours, start(other) as theirs:
        print("| Load | This version | The other | Ratio |\n|---|---|---|---|")
        for load in LOADS:
            timings = [(ask(ours, run, load), ask(theirs, run, load)) for run in range(runs)]
            now, then = map(median, zip(*timings, strict=True))
            ratio = median(first / second for first, second in timings)
            print(f"| {load} | {now * 1000:.0f} ms | {then * 1000:.0f} ms | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Engine speed beside another version's.")
    parser.add_argument("source", help="the other version's src folder")
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if not Path(arguments.source, "threekeeps").is_dir():
        parser.error(f"{arguments.source} has no threekeeps package.")
    serve() if arguments.serve else compare(arguments.source, arguments.runs)
