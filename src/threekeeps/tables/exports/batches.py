"""Cutting a file's games into jobs, each short enough that other people's jobs get their turn."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

MOVES_IN_A_JOB = 4000
_MOVES_FOR_A_SET_UP = 50


def batches(games: Iterable[T], moves: Callable[[T], int]) -> Iterator[list[T]]:
    batch: list[T] = []
    total = 0
    for game in games:
        batch.append(game)
        total += moves(game) + _MOVES_FOR_A_SET_UP
        if total >= MOVES_IN_A_JOB:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
