"""All that one player has."""

from dataclasses import dataclass, field
from typing import NamedTuple

from threekeeps.games.holdings.rules.land import Cargo, Land, Loose, Tile


class Building(NamedTuple):
    kind: str
    health: int
    due: int
    """Its owner's turns until it can muster. It waits at 0."""


@dataclass(slots=True)
class Holding:
    """Buildings and soldiers are keyed by their cell."""

    land: Land = field(default_factory=Land)
    buildings: dict[int, Building] = field(default_factory=dict)
    soldiers: dict[int, str] = field(default_factory=dict)
    homes: dict[int, int] = field(default_factory=dict)
    """For each soldier that a building keeps, that building's cell."""
    fog: int = 0
    """The cells of its land that are hidden from everyone else."""
    savings: int = 0
    captured: tuple[Loose, ...] = ()
    new: Loose | None = None
    coming: tuple[str, ...] = ()
    """The queue, then the rest of the bag that its last tile came from."""

    def copy(self) -> "Holding":
        return Holding(
            self.land,
            self.buildings.copy(),
            self.soldiers.copy(),
            self.homes.copy(),
            self.fog,
            self.savings,
            self.captured,
            self.new,
            self.coming,
        )

    def lifted(self, tile: Tile) -> Loose:
        """One of its tiles as it would lie in the enemy's hand."""
        standing = [(on, self.buildings.get(tile.cells[on])) for on in tile.slots]
        cargo = tuple(Cargo(building.kind, on, building.health) for on, building in standing if building)
        return Loose(tile.shape, tile.slots, cargo)

    def lose_soldier(self, cell: int) -> None:
        del self.soldiers[cell]
        self.homes.pop(cell, None)

    def lose_building(self, cell: int) -> None:
        """Its soldier lives on, kept by none."""
        del self.buildings[cell]
        self.homes = {soldier: home for soldier, home in self.homes.items() if home != cell}
