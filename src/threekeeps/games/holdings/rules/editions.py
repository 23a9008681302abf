"""The kinds of piece, and all that differs between editions."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from threekeeps.games.holdings.rules.grid import rectangle

BLADE, RAM, CLAIMER = "blade", "ram", "claimer"
RANK = {BLADE: 3, RAM: 2, CLAIMER: 1}

CASTLE, BARRACKS, WORKSHOP, LODGE = "castle", "barracks", "workshop", "lodge"
BUILDABLE = (BARRACKS, WORKSHOP, LODGE)


class BuildingType(NamedTuple):
    musters: str
    every: int
    health: int
    cost: int = 0
    """In saved slots."""


@dataclass(frozen=True)
class Edition:
    number: int
    columns: int
    rows: int
    home_columns: tuple[int, int]
    rounds: int
    queue: int
    """How many coming shapes a player sees."""
    slots: Mapping[int, int]
    """By the size of the tile."""
    buildings: Mapping[str, BuildingType]
    steps: int
    ram_damage: int

    slots_per_building: int = 0
    """A player may build while their buildings, times this, are fewer than their slots. 0 is no limit."""
    savings: tuple[int, int] | None = None
    """The slots that each seat starts with, where buildings are paid for."""
    surcharge: int = 0
    """What a building costs more for each of its kind that its buyer has on the board."""

    spare_shape: str | None = None
    """What a player draws in place of a shape that fits nowhere."""

    lasting_fog: bool = False
    """The fog lifts from one tile at a time, and not from everything when the lands first touch."""
    chosen_muster: bool = False
    """A building keeps one soldier at a time, and its owner chooses when and where it steps out.

    Its count runs only while it keeps none, and drops to 0 when its Claimer severs something.
    """
    move_or_strike: bool = False
    """A strike takes a soldier's whole turn, and not one step."""
    free_claim: bool = False
    """A claim takes no step, and the Claimer may stand on the tile."""

    @cached_property
    def board(self) -> int:
        return rectangle(range(self.columns), self.rows)

    @cached_property
    def homes(self) -> tuple[int, int]:
        """Where each seat may lay its castle tile."""
        west, east = self.home_columns
        eastern = range(max(self.columns - east, 0), self.columns)
        return rectangle(range(west), self.rows) & self.board, rectangle(eastern, self.rows)

    @cached_property
    def strike_steps(self) -> int:
        return self.steps if self.move_or_strike else 1

    def on_board(self, columns: int, rows: int) -> "Edition":
        """The same rules on a board of another size, as lessons use."""
        same = (columns, rows) == (self.columns, self.rows)
        return self if same else replace(self, columns=columns, rows=rows)


FIRST = Edition(
    number=1,
    columns=16,
    rows=10,
    home_columns=(2, 5),
    rounds=20,
    queue=3,
    slots={2: 2, 3: 2, 4: 1},
    buildings={
        CASTLE: BuildingType(BLADE, every=11, health=6),
        BARRACKS: BuildingType(BLADE, every=3, health=2),
        WORKSHOP: BuildingType(RAM, every=3, health=2),
        LODGE: BuildingType(CLAIMER, every=2, health=2),
    },
    steps=2,
    ram_damage=3,
    slots_per_building=4,
)

SECOND = replace(
    FIRST,
    number=2,
    home_columns=(5, 3),
    buildings={
        CASTLE: BuildingType(CLAIMER, every=5, health=6),
        BARRACKS: BuildingType(BLADE, every=3, health=2, cost=2),
        WORKSHOP: BuildingType(RAM, every=3, health=2, cost=6),
        LODGE: BuildingType(CLAIMER, every=3, health=2, cost=3),
    },
    slots_per_building=0,
    savings=(4, 5),
    surcharge=2,
    spare_shape="pair",
    lasting_fog=True,
    chosen_muster=True,
    move_or_strike=True,
    free_claim=True,
)

EDITIONS = {edition.number: edition for edition in (FIRST, SECOND)}
