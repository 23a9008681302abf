"""Random playouts through the public API, beside python-chess's.

    uv run --group benchmarks python benchmarks/engine_speed.py [--seconds 2] [--only kingskeep]

Each figure is the median of five runs, interleaved so that a busy spell slows every engine alike.
Time is the process's CPU time, and includes setting up each game.
"""

import argparse
import platform
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from statistics import median

import chess

import threekeeps
from threekeeps.games.dawn import read_puzzle
from threekeeps.games.dawn.night.simulation import Horde

RUNS = 5
# Random chess would wander on long after a claimable draw, with few pieces and so with cheap moves.
MAX_PLIES = 300


def chess_games():
    choose = random.Random(0).choice
    while True:
        board, moves = chess.Board(), 0
        while moves < MAX_PLIES and (legal := list(board.legal_moves)):
            board.push(choose(legal))
            moves += 1
        yield moves


def playouts(name, players, edition=1):
    choose = random.Random(0).choice
    for seed in count():
        game, actions = threekeeps.new(name, seed, players, edition=edition), 0
        while game.result is None:
            game.apply(choose(game.legal_actions()))
            actions += 1
        yield actions


def held_nights(creatures, runs):
    """Dealt nights of that size, each with the yard that a solver's run held it with."""
    for seed in range(runs):
        game = threekeeps.new("dawn", seed, hints=False, par=False)
        bot = threekeeps.bot("dawn", "hard", seed)
        while not game.result and len((view := game.view(0))["puzzle"]["creatures"]) <= creatures:
            action = bot.choose(view, game.legal_actions())
            game.apply(action)
            if action["type"] == "hold" and not game.result and len(view["puzzle"]["creatures"]) == creatures:
                yield read_puzzle(view["puzzle"])


def solver_nights():
    """The call that the solver makes for each yard it tries. One step plays all the nights."""
    nights = [(Horde(puzzle.creatures), puzzle.pieces) for puzzle in held_nights(creatures=8, runs=12)]
    assert nights
    while True:
        for horde, pieces in nights:
            assert not horde.play(pieces)
        yield len(nights)


@dataclass
class Engine:
    id: str
    title: str
    games: Callable[[], Iterator[int]]
    """Makes an endless iterator that plays one game a step, and gives its count of actions."""
    aim: float | None = None


ENGINES = [
    Engine("chess", f"python-chess {chess.__version__}", chess_games),
    Engine("kingskeep", "King's Keep, 2 players", partial(playouts, "kingskeep", 2), 2),
    Engine("kingskeep", "King's Keep, 4 players", partial(playouts, "kingskeep", 4), 2),
    Engine("kingskeep", "King's Keep, edition 2, 2 players", partial(playouts, "kingskeep", 2, edition=2), 2),
    Engine("kingskeep", "King's Keep, edition 2, 4 players", partial(playouts, "kingskeep", 4, edition=2), 2),
    Engine("holdings", "Two Holdings", partial(playouts, "holdings", 2), 1),
    Engine("holdings", "Two Holdings, edition 2", partial(playouts, "holdings", 2, edition=2), 1),
    Engine("dawn", "Till Dawn's solver: held nights of 8 creatures", solver_nights, 0.5),
]


def measure(games, seconds):
    """Actions a second, and games a second."""
    actions = played = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        actions += next(games)
        played += 1
    return actions / spent, played / spent


def main():
    parser = argparse.ArgumentParser(description="Engine speed beside python-chess.")
    parser.add_argument("--seconds", type=float, default=2, help="for each run of each engine")
    parser.add_argument("--only", choices=["dawn", "kingskeep", "holdings"])
    arguments = parser.parse_args()
    engines = [engine for engine in ENGINES if arguments.only in (None, engine.id) or engine.id == "chess"]
    players = [engine.games() for engine in engines]
    for games in players:
        next(games)  # Imports and tables are made once, and are not timed.
    runs = [[measure(games, arguments.seconds) for games in players] for _ in range(RUNS)]
    speeds = [
        [median(figures) for figures in zip(*timings, strict=True)] for timings in zip(*runs, strict=True)
    ]
    print(f"Python {platform.python_version()}, {platform.machine()}\n")
    print("| Engine | Moves or nights a second | Times python-chess | Aim | Games a second |")
    print("|---|---|---|---|---|")
    for engine, (actions, games) in zip(engines, speeds, strict=True):
        ratio = actions / speeds[0][0]
        whole = "" if engine.id == "dawn" else f"{games:,.0f}"
        print(f"| {engine.title} | {actions:,.0f} | {ratio:.2f} | {engine.aim or ''} | {whole} |")


if __name__ == "__main__":
    main()
