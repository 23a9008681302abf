"""The ten shapes, their four turns, and where they fit."""

from threekeeps.games.holdings.rules.grid import STRIDE

Offsets = tuple[tuple[int, int], ...]

_DRAWINGS = {
    "pair": ["@#"],
    "corner": ["@#", ".#"],
    "bar3": ["@##"],
    "bar4": ["@###"],
    "square": ["@#", "##"],
    "tee": ["@##", ".#."],
    "ell": ["@##", "#.."],
    "jay": ["@##", "..#"],
    "ess": [".##", "@#."],
    "zed": ["@#.", ".##"],
}


def _turns(drawing: list[str]) -> tuple[Offsets, ...]:
    marks = [(mark, x, y) for y, row in enumerate(drawing) for x, mark in enumerate(row)]
    [(west, north)] = [(x, y) for mark, x, y in marks if mark == "@"]
    turns = [((0, 0), *((x - west, y - north) for mark, x, y in marks if mark == "#"))]
    for _ in range(3):
        turns.append(tuple((-south, east) for east, south in turns[-1]))
    return tuple(turns)


OFFSETS = {shape: _turns(drawing) for shape, drawing in _DRAWINGS.items()}
"""For each shape and turn, its cells as (east, south) from ``@``. A cell keeps its index in every turn."""

SHAPES = tuple(OFFSETS)
SIZE = {shape: len(turns[0]) for shape, turns in OFFSETS.items()}
TURNS = range(4)
WORD = {shape: shape for shape in SHAPES} | {"bar3": "short bar", "bar4": "long bar"}
"""What players call each shape."""

SHIFTS = {
    shape: tuple(tuple(east + south * STRIDE for east, south in offsets) for offsets in turns)
    for shape, turns in OFFSETS.items()
}
"""The same offsets, as differences of cell numbers."""


def anchors(shape: str, turn: int, room: int, contact: int) -> int:
    """Where ``@`` can go so that the tile lies wholly in ``room``, with at least one cell in ``contact``."""
    inside, touching = room, 0
    for shift in SHIFTS[shape][turn]:
        if shift < 0:
            inside &= room << -shift
            touching |= contact << -shift
        else:
            inside &= room >> shift
            touching |= contact >> shift
    return inside & touching


def fits_somewhere(shape: str, room: int, contact: int) -> bool:
    return any(anchors(shape, turn, room, contact) for turn in TURNS)
