"""Tiles, in hand and on the board, and the land that they make. All of it is immutable, so copies share it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from threekeeps.games.holdings.grid import NAME, flood, mask_of
from threekeeps.games.holdings.shapes import SHIFTS


class Cargo(NamedTuple):
    """A building on a loose tile. ``on`` is an index into the shape's cells."""

    kind: str
    on: int
    health: int


class Loose(NamedTuple):
    """A tile in hand. ``slots`` are indexes into the shape's cells."""

    shape: str
    slots: tuple[int, ...]
    buildings: tuple[Cargo, ...] = ()


class Tile(NamedTuple):
    """A tile on the board. Make one with ``place``."""

    at: int
    shape: str
    turn: int
    slots: tuple[int, ...]
    cells: tuple[int, ...]
    mask: int
    slot_mask: int
    names: tuple[str, ...]
    slot_names: tuple[str, ...]


@lru_cache(maxsize=4096)
def place(shape: str, slots: tuple[int, ...], at: int, turn: int) -> Tile:
    cells = tuple([at + shift for shift in SHIFTS[shape][turn]])
    names = tuple([NAME[cell] for cell in cells])
    slot_mask = mask_of([cells[slot] for slot in slots])
    slot_names = tuple([names[slot] for slot in slots])
    return Tile(at, shape, turn, slots, cells, mask_of(cells), slot_mask, names, slot_names)


class Land:
    """One player's tiles. The castle tile is first; the order of the rest tells nothing of their history."""

    __slots__ = ("_limbs", "cells", "slots", "tile_at", "tiles")

    def __init__(self) -> None:
        self.tiles: tuple[Tile, ...] = ()
        self.tile_at: dict[int, Tile] = {}
        self.cells = self.slots = 0
        self._limbs: dict[int, int] = {}

    @property
    def castle(self) -> Tile:
        return self.tiles[0]

    @property
    def size(self) -> int:
        return self.cells.bit_count()

    def plus(self, added: Iterable[Tile]) -> "Land":
        land = Land()
        land.cells, land.slots, land.tile_at = self.cells, self.slots, self.tile_at.copy()
        tiles = list(self.tiles)
        for tile in added:
            tiles.append(tile)
            land.cells |= tile.mask
            land.slots |= tile.slot_mask
            for cell in tile.cells:
                land.tile_at[cell] = tile
        land.tiles = (*tiles[:1], *sorted(tiles[1:]))
        return land

    def minus(self, cells: int) -> "Land":
        return Land().plus(tile for tile in self.tiles if not tile.mask & cells)

    def limb(self, tile: Tile) -> int:
        """The cells that would come away with a tile: its own, and all whose only link runs through it."""
        limb = self._limbs.get(tile.at)
        if limb is None:
            rest = self.cells & ~tile.mask
            limb = self._limbs[tile.at] = self.cells & ~flood(self.castle.mask & rest, rest)
        return limb
