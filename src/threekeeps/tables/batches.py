"""Cutting work on many games into batches, each short enough that other people get their turn."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

MOVES_IN_A_BATCH = 4000


def batches(games: Iterable[T], moves: Callable[[T], int], overhead: int = 50) -> Iterator[list[T]]:
    """``overhead`` is what a game costs besides its moves, counted in moves."""
    batch: list[T] = []
    total = 0
    for game in games:
        batch.append(game)
        total += moves(game) + overhead
        if total >= MOVES_IN_A_BATCH:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
