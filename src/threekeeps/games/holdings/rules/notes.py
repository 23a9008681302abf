"""What ``play`` writes in ``notes``. A note with ``fogged`` set happened where only its seat could see."""

from typing import Literal, NamedTuple

from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.land import Loose, Tile


class Opened(NamedTuple):
    seat: int
    round: int
    rounds: int


class Mustered(NamedTuple):
    seat: int
    fogged: bool
    kind: str
    at: int
    building: int


class Drew(NamedTuple):
    seat: int
    tile: Loose
    instead_of: str | None = None
    """The shape that came up, if it fitted nowhere and was swapped."""


class Discarded(NamedTuple):
    seat: int
    tile: Loose


class Laid(NamedTuple):
    seat: int
    fogged: bool
    tile: Tile
    buildings: tuple[tuple[int, Building], ...]
    captured: int | None
    land: int


class Joined(NamedTuple):
    seat: int
    cells: int
    holdings: tuple[Holding, ...]
    """Copies, which nothing changes."""
    steps: tuple[tuple[int, int], ...]


class Reached(NamedTuple):
    """``seat`` is shown these pieces of the other seat's."""

    seat: int
    tiles: tuple[Tile, ...]
    buildings: tuple[tuple[int, Building], ...]
    soldiers: tuple[tuple[int, str], ...]


class Built(NamedTuple):
    seat: int
    fogged: bool
    at: int
    building: Building


class Moved(NamedTuple):
    seat: int
    fog: int
    """The cells on which only its seat could see the soldier."""
    kind: str
    at: int
    to: int
    through: int | None
    steps: int


class Blow(NamedTuple):
    """What a strike does. ``health`` is what a building has left."""

    outcome: Literal["kill", "trade", "damage", "break"]
    target: str
    health: int | None = None


class Struck(NamedTuple):
    seat: int
    kind: str
    at: int
    to: int
    blow: Blow
    steps: int


class Cut(NamedTuple):
    """What a claim takes."""

    cells: int
    grey: int
    """Those of the cells that the claimer had not reached."""
    tiles: tuple[Tile, ...]
    """The claimed tile, then those severed."""
    captured: tuple[Loose, ...]
    buildings: tuple[tuple[int, Building], ...]
    lost: tuple[tuple[int, int, str], ...]
    """The seat, cell and kind of each soldier that goes down with them, the spent Claimer apart."""


class Claimed(NamedTuple):
    seat: int
    at: int
    to: int
    cut: Cut


class Conquered(NamedTuple):
    seat: int
    at: int
    to: int
    tile: Tile


class Tallied(NamedTuple):
    seat: int | None
    round: int
    land: tuple[int, int]
