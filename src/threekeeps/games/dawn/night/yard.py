"""The yard: its tiles, the ways between them, and the pieces that stand on them.

A tile is a number from 0 (a1) to 80 (i9), row by row. So sorted tiles run north to south, then west to
east, which is also the order that settles a tie between equally near targets.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

Tile = int

Pieces = Mapping[Tile, str]
"""The kind of piece on each tile that has one."""

Bank = Mapping[str, int]
"""How many pieces there are of each kind."""

SIDE = 9
TILES = range(SIDE * SIDE)
NAMES = tuple(f"{column}{row}" for row in range(1, SIDE + 1) for column in "abcdefghi")
TILE_NAMED = {name: tile for tile, name in enumerate(NAMES)}
HEART = TILE_NAMED["e5"]

# Clockwise, as a charger turns.
DIRECTIONS = ("north", "east", "south", "west")
NORTH, EAST, SOUTH, WEST = range(4)

PIECE_KINDS = WALL, LANTERN, PIT, DECOY = ("wall", "lantern", "pit", "decoy")
BLOCKERS = (WALL, LANTERN)
LIFETIMES = {WALL: 3, LANTERN: 4}
"""Nights that a piece lasts, its first included. Pits and decoys do not age."""


def gaps(start: Tile, end: Tile) -> tuple[int, int]:
    """How far east and how far south ``end`` lies."""
    return end % SIDE - start % SIDE, end // SIDE - start // SIDE


def distance(start: Tile, end: Tile) -> int:
    east, south = gaps(start, end)
    return abs(east) + abs(south)


def _shifted(tile: Tile, east: int, south: int) -> Tile | None:
    column, row = tile % SIDE + east, tile // SIDE + south
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else None


AHEAD = tuple(tuple(_shifted(tile, *way) for way in ((0, -1), (1, 0), (0, 1), (-1, 0))) for tile in TILES)
"""``AHEAD[tile][direction]`` is the next tile that way, or None at the edge."""

_AROUND = tuple((east, south) for south in (-1, 0, 1) for east in (-1, 0, 1) if east or south)
NEIGHBOURS = tuple(
    tuple(other for way in _AROUND if (other := _shifted(tile, *way)) is not None) for tile in TILES
)

COURTYARD = frozenset(tile for tile in TILES if distance(tile, HEART) <= 1)
GROUND = tuple(tile for tile in TILES if tile not in COURTYARD)
"""The tiles that can take a piece."""
EDGE = tuple(tile for tile in TILES if None in AHEAD[tile])
INWARD = {
    tile: way
    for tile in EDGE
    for way, ahead in enumerate(AHEAD[tile])
    if ahead is not None and ahead not in EDGE
}
"""The direction into the yard from each edge tile but the corners."""


def lit_by(lanterns: Iterable[Tile]) -> set[Tile]:
    return {tile for lantern in lanterns for tile in NEIGHBOURS[lantern]}


def tiles_with(kind: str, pieces: Pieces) -> list[Tile]:
    return sorted(tile for tile, found in pieces.items() if found == kind)


def without(pieces: Pieces, tiles: Iterable[Tile]) -> dict[Tile, str]:
    dropped = set(tiles)
    return {tile: kind for tile, kind in pieces.items() if tile not in dropped}


def restocked(bank: Bank, added: Iterable[str] = (), taken: Iterable[str] = ()) -> dict[str, int]:
    """A bank after some pieces came and went. A count below zero means that it could not pay."""
    counts = Counter(bank)
    counts.update(added)
    counts.subtract(taken)
    return {kind: counts[kind] for kind in PIECE_KINDS}
