"""Tiles, in hand and on the board, and the land that they make. None of it changes, so copies share it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from threekeeps.games.holdings.rules.grid import GRID, NAME, mask_of, names_of, spread
from threekeeps.games.holdings.rules.shapes import SHIFTS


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
    halo: int
    """Its cells and all that touch them."""
    slot_mask: int
    names: tuple[str, ...]
    slot_names: tuple[str, ...]


@lru_cache(maxsize=4096)
def place(shape: str, slots: tuple[int, ...], at: int, turn: int) -> Tile:
    cells = tuple([at + shift for shift in SHIFTS[shape][turn]])
    names = tuple([NAME[cell] for cell in cells])
    slot_mask = mask_of([cells[slot] for slot in slots])
    slot_names = tuple([names[slot] for slot in slots])
    mask = mask_of(cells)
    return Tile(at, shape, turn, slots, cells, mask, spread(mask) & GRID, slot_mask, names, slot_names)


class Land:
    """One player's tiles. The castle tile is first; the order of the rest tells nothing of their history."""

    __slots__ = ("_limbs", "_necks", "cells", "slots", "tile_at", "tiles")

    def __init__(self) -> None:
        self.tiles: tuple[Tile, ...] = ()
        self.tile_at: dict[int, Tile] = {}
        self.cells = self.slots = 0
        self._limbs: dict[int, int] = {}
        self._necks: list[tuple[Tile, tuple[str, ...]]] | None = None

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
        if not self._limbs:
            self._walk(self.castle, 0)
        return self._limbs[tile.at]

    def new_limbs(self, gone: int, tiles: list[Tile]) -> list[tuple[Tile, int]]:
        """For each of some tiles, how many more cells would hang on it once the cells ``gone`` were lost."""
        rest = self.minus(gone) if tiles else self
        return [(tile, (rest.limb(tile) & ~self.limb(tile)).bit_count()) for tile in tiles]

    @property
    def necks(self) -> list[tuple[Tile, tuple[str, ...]]]:
        """Each tile that others hang on, the castle's apart, with the names of the cells that hang."""
        if self._necks is None:
            hanging = [(tile, self.limb(tile) ^ tile.mask) for tile in self.tiles[1:]]
            self._necks = [(tile, tuple(names_of(cells))) for tile, cells in hanging if cells]
        return self._necks

    def _walk(self, tile: Tile, behind: int) -> tuple[int, int]:
        """Find limbs by depth-first search, as for the cut vertices of a graph.

        ``behind`` is all that was visited before ``tile``. A branch that starts at ``tile`` and touches none
        of that hangs on it. Returns the cells visited from here, and their halo.
        """
        branch = limb = tile.mask
        halo = tile.halo
        while onward := tile.halo & self.cells & ~(behind | branch):
            twig, twig_halo = self._walk(self.tile_at[onward.bit_length() - 1], behind | branch)
            if not twig_halo & behind:
                limb |= twig
            branch |= twig
            halo |= twig_halo
        self._limbs[tile.at] = limb
        return branch, halo
