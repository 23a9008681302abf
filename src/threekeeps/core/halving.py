"""The search that bots share: candidates are tried in the same imagined worlds, and the worst drop out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

C = TypeVar("C")
W = TypeVar("W")


class Heat(NamedTuple):
    """The best ``runners`` so far are each tried in ``worlds`` more worlds, ``depth`` turns ahead."""

    runners: int
    worlds: int
    depth: int


def best_of(
    candidates: Sequence[tuple[C, float]],
    heats: Sequence[Heat],
    imagine: Callable[[], W],
    outlook: Callable[[C, W, int], float],
    effort: float = 1.0,
    trust: float = 1.0,
) -> C:
    """The best of some candidates, each given with a first opinion of it that counts as ``trust`` worlds.

    ``imagine`` draws the hidden facts and the luck to come. ``outlook(candidate, world, depth)`` scores a
    candidate there, and must leave the world as it was: all meet the same luck, so luck cancels out.
    ``effort`` scales the number of outlooks. With next to none, the first opinions decide.
    """
    totals = {number: trust * opinion for number, (_, opinion) in enumerate(candidates)}
    allowance = 0.0
    for runners, worlds, depth in heats:
        running = sorted(totals, key=lambda number: -totals[number])[:runners]
        totals = {number: totals[number] for number in running}
        # What is too little for one more world is carried over to the next heat, which has fewer runners.
        allowance += effort * worlds * len(running)
        while 1 < len(running) <= allowance:
            allowance -= len(running)
            world = imagine()
            for number in running:
                totals[number] += outlook(candidates[number][0], world, depth)
    return candidates[max(totals, key=totals.__getitem__)][0]
