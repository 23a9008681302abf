"""Dividing an outline into tiles that could have made it."""

from collections.abc import Iterator

from threekeeps.core.chance import Chance
from threekeeps.core.errors import BadInput
from threekeeps.games.holdings.rules.grid import BIT, STRIDE, cells_of, first_cell, flood
from threekeeps.games.holdings.rules.land import Tile, place
from threekeeps.games.holdings.rules.shapes import SHAPES, TURNS, anchors

_IMPOSSIBLE = "That view's outline cannot be made of tiles."


def divide(outline: int, chance: Chance) -> list[Tile]:
    """Tiles without slots that cover an outline."""
    if (tiles := _cover(outline, tuple(chance.shuffled(SHAPES)), set(), chance)) is None:
        raise BadInput(_IMPOSSIBLE)
    return tiles


def divide_with_castle(outline: int, home: int, chance: Chance) -> list[Tile]:
    """Tiles without slots that cover an outline, the castle's first, and in ``home`` if it can be."""
    squares = list(_placings("square", outline, outline))
    chance.shuffle(squares)
    # A prepared position may have its castle anywhere.
    squares.sort(key=lambda square: bool(square.mask & ~home))
    bag, dead_ends = tuple(chance.shuffled(SHAPES)), set[int]()
    for castle in squares:
        if (tiles := _cover(outline & ~castle.mask, bag, dead_ends, chance)) is not None:
            return [castle, *tiles]
    raise BadInput(_IMPOSSIBLE)


def _cover(cells: int, bag: tuple[str, ...], dead_ends: set[int], chance: Chance) -> list[Tile] | None:
    """Tiles that cover ``cells`` exactly. A shape once used goes to the back of the bag."""
    if not cells:
        return []
    neighbours = (cells << 1, cells >> 1, cells << STRIDE, cells >> STRIDE)
    some = several = 0
    for side in neighbours:
        some, several = some | side, several | some & side
    if cells in dead_ends or cells & ~some:
        return None
    # Tips have the fewest ways to be covered, and islands stand or fall alone: both keep the search short.
    start = BIT[first_cell(cells & ~several or cells)]
    island = flood(start, cells)
    if island != cells:
        here = _cover(island, bag, dead_ends, chance)
        beyond = here and _cover(cells & ~island, _after(bag, here), dead_ends, chance)
        return [*here, *beyond] if here and beyond else None
    for shape in bag:
        tiles = list(_placings(shape, cells, start))
        chance.shuffle(tiles)
        for tile in tiles:
            if (rest := _cover(cells & ~tile.mask, _after(bag, [tile]), dead_ends, chance)) is not None:
                return [tile, *rest]
    dead_ends.add(cells)
    return None


def _after(bag: tuple[str, ...], tiles: list[Tile]) -> tuple[str, ...]:
    used = {tile.shape for tile in tiles}
    return tuple(sorted(bag, key=used.__contains__))


def _placings(shape: str, room: int, contact: int) -> Iterator[Tile]:
    for turn in TURNS:
        for at in cells_of(anchors(shape, turn, room, contact)):
            yield place(shape, (), at, turn)
