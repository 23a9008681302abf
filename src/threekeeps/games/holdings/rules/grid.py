"""Cells as numbers, and sets of cells as bit masks. Rising numbers run west to east, then north to south."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeVar

T = TypeVar("T")

MAX_COLUMNS = 16
MAX_ROWS = 10
FAR = 99

# One spare bit ends each row, so that a mask shifted sideways does not wrap into the next.
STRIDE = MAX_COLUMNS + 1

BIT = tuple(1 << cell for cell in range(STRIDE * MAX_ROWS))
NAME = tuple(f"{ascii_lowercase[cell % STRIDE]}{cell // STRIDE + 1}" for cell in range(len(BIT)))


def rectangle(columns: range, rows: int) -> int:
    row = (1 << columns.stop) - (1 << columns.start)
    return sum(row << STRIDE * number for number in range(rows))


def cells_of(mask: int) -> list[int]:
    """The cells of a mask, north to south, then west to east."""
    cells = []
    while mask:
        cell = mask.bit_length() - 1
        cells.append(cell)
        mask ^= BIT[cell]
    cells.reverse()
    return cells


def first_cell(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def mask_of(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= BIT[cell]
    return mask


def names_of(mask: int) -> list[str]:
    return [NAME[cell] for cell in cells_of(mask)]


def on(pieces: Mapping[int, T], mask: int) -> tuple[tuple[int, T], ...]:
    """Those of some pieces, keyed by cell, that stand on a mask, in the order of their cells."""
    return tuple([(cell, pieces[cell]) for cell in sorted(pieces) if BIT[cell] & mask])


def spread(mask: int) -> int:
    """A mask and all that touches it. The result may run off the board."""
    return mask | mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE


def widen(start: int, steps: int, within: int) -> int:
    """``start``, and all that is at most so many steps from it, walking ``within``."""
    for _ in range(steps):
        start |= (start << 1 | start >> 1 | start << STRIDE | start >> STRIDE) & within
    return start


def flood(start: int, within: int) -> int:
    """``start``, and all of ``within`` that is linked to it."""
    within |= start
    while (grown := spread(start) & within) != start:
        start = grown
    return start


@lru_cache(maxsize=512)  # A search asks for the same ones again and again.
def ripples(start: int, within: int) -> Sequence[int]:
    """Entry n holds every cell that is at most n steps from ``start``, walking ``within``."""
    within |= start
    rings = [start]
    while (grown := spread(start) & within) != start:
        rings.append(start := grown)
    return tuple(rings)


def distance(rings: Sequence[int], cells: int) -> int:
    """The steps from the start of some ripples to the nearest of ``cells``, or ``FAR`` if there is no way."""
    return bisect(rings, 0, key=cells.__and__) if cells & rings[-1] else FAR


GRID = rectangle(range(MAX_COLUMNS), MAX_ROWS)
CELL = {NAME[cell]: cell for cell in cells_of(GRID)}
AROUND = tuple(spread(bit) & GRID & ~bit for bit in BIT)
TOUCHING = tuple(tuple(cells_of(around)) for around in AROUND)


def cells_within(cell: int, steps: int) -> list[int]:
    """The cells that are at most so many steps from one, itself included."""
    return cells_of(widen(BIT[cell], steps, GRID))
