"""The ideas that nights are built from: one or two pieces, and where they can stand to do their job.

A pair's layouts were found by trying every pair of tiles, and keeping those where it stops a crowd
that neither piece stops alone. Each is written once, and stands for all its turns and mirror images.
"""

from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from threekeeps.games.dawn.dealing.dealer import Kit
from threekeeps.games.dawn.night.creatures import BREAKER, DUSK, MOTH, SLOW
from threekeeps.games.dawn.night.yard import DECOY, HEART, LANTERN, PIT, SIDE, TILE_NAMED, WALL, Tile, gaps

Layout = tuple[Tile, ...]
"""A tile for each piece of a kit."""


class Idea(NamedTuple):
    name: str
    """Ideas that feel alike to a player share one."""
    kit: Kit
    layouts: tuple[Layout, ...]
    spends: bool = False
    """Whether its first creature uses up a piece."""
    needs: tuple[str, ...] = ()
    """Its first creature has one of these traits."""

    def is_open_to(self, traits: Collection[object]) -> bool:
        return not self.needs or any(trait in traits for trait in self.needs)


def _layouts(written: str) -> tuple[Layout, ...]:
    named = ([TILE_NAMED[name] for name in layout.split("-")] for layout in written.split())
    return tuple(dict.fromkeys(image for tiles in named for image in _images(tiles)))


def _images(tiles: list[Tile]) -> Iterator[Layout]:
    offsets = [gaps(HEART, tile) for tile in tiles]
    for (first, second), east, south in product(((1, SIDE), (SIDE, 1)), (1, -1), (1, -1)):
        yield tuple(HEART + east * first * across + south * second * down for across, down in offsets)


_INSIDE = _layouts("b2 c2 d2 e2 c3 d3 e3 d4")
_CORNERS = _layouts("d3-c4 e3-d4 d4-e3 d2-c3 c3-d2")
DOUBLED_WALLS = _layouts("e3-e2")
"""One behind the other: the stock answer to a breaker."""

# One piece stops several creatures.
LANE = Idea("lane", (WALL,), _layouts("e1 e2 e3"))
"""In line with the Heart, a creature has one useful direction."""
BEACON = Idea("beacon", (LANTERN,), _INSIDE, needs=(MOTH, DUSK))
"""A lantern dazzles moths and fences out dusk creatures."""
LURE = Idea("lure", (DECOY,), _INSIDE + _layouts("b1 c1 d1"), spends=True)
"""Before it is torn, a decoy pulls others off their line: towards another piece, or until they are late."""
DETOUR = LURE._replace(needs=(SLOW,))

# Two pieces stop creatures that neither stops alone.
CORNER = Idea("corner", (WALL, WALL), _CORNERS)
"""Two walls close both of a creature's useful directions."""
LIT_CORNER = Idea("corner", (LANTERN, WALL), _CORNERS)
HERD = Idea(
    "herd",
    (WALL, DECOY),
    _layouts("e3-d3 e3-d2 e3-c2 e3-c1 e3-d1 e3-e2 e2-d3 e2-d2 e2-d1 e2-c1 d2-d3 b2-c2"),
    spends=True,
)
"""By the time the decoy is torn, it has pulled the others into a closed lane."""
POCKET = Idea(
    "pocket",
    (WALL, DECOY),
    _layouts("e3-d3 e2-d2 e2-c2 d2-c2 d2-e2 b2-c2 d3-f3 e1-d1 e1-c1 e1-b1 d1-f1 d1-e1 d1-c1 d1-b1 c1-b1"),
)
"""A decoy behind a wall is never reached, so it draws creatures all night."""
GLARE = Idea(
    "glare",
    (LANTERN, DECOY),
    _layouts("c2-c3 d3-d4 c3-d3 d2-d3 e3-d3 e2-d2 e1-c1 d1-f1"),
    needs=(DUSK,),
)
"""A decoy draws dusk creatures up against the light."""
GUARD = Idea(
    "breaker",
    (WALL, PIT),
    _layouts("e3-c2 e3-d2 e3-b2 e3-d1 e3-e2 e2-d1 e2-b2 e2-c2 e2-d2"),
    spends=True,
    needs=(BREAKER,),
)
"""A pit takes the breaker that would let the others through."""
SACRIFICE = Idea(
    "breaker", (WALL, WALL), _layouts("e3-d2 e3-c2 e3-b2 e3-e2 e3-e1 e2-d1"), spends=True, needs=(BREAKER,)
)
"""A breaker spends its one blow on a wall that is there to be lost."""

PAIRS = (CORNER, LIT_CORNER, HERD, POCKET, GLARE, GUARD, SACRIFICE)
