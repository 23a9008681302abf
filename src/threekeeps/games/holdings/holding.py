"""All that one player has."""

from dataclasses import dataclass, field
from typing import NamedTuple

from threekeeps.games.holdings.land import Cargo, Land, Loose, Tile


class Building(NamedTuple):
    kind: str
    health: int
    due: int
    """Its owner's turns until it musters: the muster count, run backwards. At 0 it is waiting for room."""


@dataclass(slots=True)
class Holding:
    """Buildings and soldiers are keyed by their cell."""

    land: Land = field(default_factory=Land)
    buildings: dict[int, Building] = field(default_factory=dict)
    soldiers: dict[int, str] = field(default_factory=dict)
    captured: tuple[Loose, ...] = ()
    new: Loose | None = None
    coming: tuple[str, ...] = ()
    """The queue, then the rest of the bag that its last tile came from."""

    def copy(self) -> "Holding":
        buildings, soldiers = self.buildings.copy(), self.soldiers.copy()
        return Holding(self.land, buildings, soldiers, self.captured, self.new, self.coming)

    def lifted(self, tile: Tile) -> Loose:
        """One of its tiles as it would lie in the enemy's hand."""
        standing = [(on, self.buildings.get(tile.cells[on])) for on in tile.slots]
        cargo = tuple(Cargo(building.kind, on, building.health) for on, building in standing if building)
        return Loose(tile.shape, tile.slots, cargo)
