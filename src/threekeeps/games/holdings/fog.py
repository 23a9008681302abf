"""Inventing a holding that could be what an outline hides."""

from collections.abc import Iterator
from itertools import count

from threekeeps.core.chance import Chance
from threekeeps.core.errors import BadInput
from threekeeps.games.holdings.bag import with_slots
from threekeeps.games.holdings.buildings import can_afford
from threekeeps.games.holdings.editions import BUILDABLE, CASTLE, MUSTERS, Edition
from threekeeps.games.holdings.grid import BIT, STRIDE, cells_of, first_cell, flood, mask_of, spread
from threekeeps.games.holdings.holding import Building, Holding
from threekeeps.games.holdings.land import Tile, place
from threekeeps.games.holdings.shapes import SHAPES, TURNS, anchors


def invent(outline: int, seat: int, turns: int, edition: Edition, chance: Chance) -> Holding:
    """A holding with this outline, as if laid outward and built on at every chance for ``turns`` turns."""
    holding = Holding()
    if not outline:
        return holding
    castle, *tiles = _divide(outline, edition.homes[seat], chance)
    holding.land = holding.land.plus([castle])
    _found(holding, castle.at, CASTLE, turns, outline, edition, chance)
    for turn in count(1):
        tile = next((tile for tile in tiles if tile.mask & spread(holding.land.cells)), None)
        if tile is None:
            break
        tiles.remove(tile)
        slots = with_slots(tile.shape, edition, chance).slots
        holding.land = holding.land.plus([place(tile.shape, slots, tile.at, tile.turn)])
        sites = cells_of(holding.land.slots & ~mask_of(holding.buildings))
        if turn <= turns and sites and can_afford(holding, edition):
            kind = chance.choice(BUILDABLE)
            _found(holding, chance.choice(sites), kind, turns - turn, outline, edition, chance)
    if tiles:
        raise BadInput("That view's outline is not one linked holding.")
    return holding


def _found(
    holding: Holding, at: int, kind: str, age: int, land: int, edition: Edition, chance: Chance
) -> None:
    """Add a building of some age, and the soldiers that it would have mustered by now."""
    every, health = edition.buildings[kind]
    holding.buildings[at] = Building(kind, health, every - age % every)
    for _ in range(age // every):
        if free := cells_of(land & ~mask_of(holding.soldiers)):
            holding.soldiers[chance.choice(free)] = MUSTERS[kind]


def _divide(outline: int, home: int, chance: Chance) -> list[Tile]:
    """Tiles without slots that cover an outline, the castle's first."""
    squares = list(_placings("square", outline, outline))
    chance.shuffle(squares)
    # A prepared position may have its castle anywhere.
    squares.sort(key=lambda square: bool(square.mask & ~home))
    bag, dead_ends = tuple(chance.shuffled(SHAPES)), set[int]()
    for castle in squares:
        if (tiles := _cover(outline & ~castle.mask, bag, dead_ends, chance)) is not None:
            return [castle, *tiles]
    raise BadInput("That view's outline cannot be made of tiles.")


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
