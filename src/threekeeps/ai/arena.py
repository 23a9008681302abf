"""Bots against each other: who sits where in which game, and the processes that play them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import redirect_stdout

from threekeeps.ai.bout import Bout, Outcome, play
from threekeeps.ai.entrants import factory_of
from threekeeps.core.errors import BadInput
from threekeeps.core.rules import Rules, read_seed

_MOST_BATCHES = 5000


def is_solo(rules: Rules) -> bool:
    return rules.players[-1] == 1


def schedule(rules: Rules, bots: Sequence[str], games: int, seed: str) -> list[Bout]:
    """In a match the bots move one seat on with each game. Alone, each plays the same runs.

    Raises BadInput for a bot that cannot be found, or a number of bots that the game does not seat.
    """
    with redirect_stdout(sys.stderr):
        for name in bots:
            factory_of(rules, name)
    count = len(bots)
    if not is_solo(rules):
        try:
            rules.setup(players=count)
        except BadInput as error:
            raise BadInput(f"Name one bot for each seat. {error}") from error

    def seatings(number: int) -> list[tuple[int, ...]]:
        if is_solo(rules):
            return [(entry,) for entry in range(count)]
        return [tuple((seat - number + 1) % count for seat in range(count))]

    names = tuple(bots)
    return [
        Bout(rules, names, number, read_seed(f"{seed}-{number}"), seats)
        for number in range(1, games + 1)
        for seats in seatings(number)
    ]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(bouts: Sequence[Bout], jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes, in the order of the bouts. One job plays in this process, where a debugger works."""
    jobs = min(jobs, len(bouts))
    if jobs == 1:
        yield from map(play, bouts)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker) as pool:
        try:
            # Not pool.map: it cancels what is left, and a pool that then breaks prints a traceback.
            size = 1 + len(bouts) // _MOST_BATCHES
            batches = [pool.submit(_play_each, bouts[at : at + size]) for at in range(0, len(bouts), size)]
            for batch in batches:
                yield from batch.result()
        except BrokenExecutor as error:
            raise BadInput("A process died while a bot was playing. Try --jobs 1 to see why.") from error
        except BaseException:
            # The pool would wait for the games in progress, and a user's bot may never answer.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _play_each(bouts: Sequence[Bout]) -> list[Outcome]:
    return [play(bout) for bout in bouts]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
