"""What ``play`` writes in ``notes``. A note with ``fogged`` set happened where only its seat could see."""

from typing import NamedTuple

from threekeeps.games.holdings.holding import Building, Holding
from threekeeps.games.holdings.land import Loose, Tile


class Opened(NamedTuple):
    seat: int
    round: int


class Mustered(NamedTuple):
    seat: int
    fogged: bool
    kind: str
    at: int
    building: int


class Drew(NamedTuple):
    seat: int
    tile: Loose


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


class Built(NamedTuple):
    seat: int
    fogged: bool
    at: int
    building: Building


class Moved(NamedTuple):
    seat: int
    fogged: bool
    kind: str
    at: int
    to: int
    through: int | None
    steps: int


class Blow(NamedTuple):
    """What a strike does: ``kill``, ``trade``, ``damage`` or ``break``. ``health`` is a building's."""

    outcome: str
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
    land: tuple[int, int]
