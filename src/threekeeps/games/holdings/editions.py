"""The kinds of piece and their figures. What may be tuned belongs to an edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from threekeeps.core.position import Json
from threekeeps.games.holdings.grid import rectangle
from threekeeps.games.holdings.shapes import OFFSETS

ROUNDS = 20
STEPS = 2
QUEUE = 3

BLADE, RAM, CLAIMER = "blade", "ram", "claimer"
RANK = {BLADE: 3, RAM: 2, CLAIMER: 1}

CASTLE, BARRACKS, WORKSHOP, LODGE = "castle", "barracks", "workshop", "lodge"
BUILDABLE = (BARRACKS, WORKSHOP, LODGE)
MUSTERS = {CASTLE: BLADE, BARRACKS: BLADE, WORKSHOP: RAM, LODGE: CLAIMER}
CASTLE_HEALTH = 6


class Figures(NamedTuple):
    """Of one kind of building."""

    every: int
    health: int


@dataclass(frozen=True)
class Edition:
    number: int
    columns: int
    rows: int
    home_columns: tuple[int, int]
    slots: Mapping[int, int]
    """By the size of the tile."""
    slots_per_building: int
    buildings: Mapping[str, Figures]
    ram_damage: int

    @cached_property
    def board(self) -> int:
        return rectangle(range(self.columns), self.rows)

    @cached_property
    def homes(self) -> tuple[int, int]:
        """Where each seat may lay its castle tile."""
        west, east = self.home_columns
        eastern = range(max(self.columns - east, 0), self.columns)
        return rectangle(range(west), self.rows) & self.board, rectangle(eastern, self.rows)


EDITIONS = {
    1: Edition(
        number=1,
        columns=16,
        rows=10,
        home_columns=(2, 5),
        slots={2: 2, 3: 2, 4: 1},
        slots_per_building=4,
        buildings={
            CASTLE: Figures(every=11, health=CASTLE_HEALTH),
            BARRACKS: Figures(every=3, health=2),
            WORKSHOP: Figures(every=3, health=2),
            LODGE: Figures(every=2, health=2),
        },
        ram_damage=3,
    )
}


def catalogue(edition: int) -> Json:
    """What a screen needs to know that never changes in a game."""
    figures = EDITIONS[edition]
    return {
        "shapes": {
            shape: [[list(offset) for offset in offsets] for offsets in turns]
            for shape, turns in OFFSETS.items()
        },
        "buildings": {
            kind: {"musters": MUSTERS[kind], "every": every, "health": health}
            for kind, (every, health) in figures.buildings.items()
        },
        "soldiers": {
            kind: {"rank": rank, "steps": STEPS, "damage": figures.ram_damage if kind == RAM else 0}
            for kind, rank in RANK.items()
        },
        "slots": {str(size): count for size, count in figures.slots.items()},
        "slots_per_building": figures.slots_per_building,
        "home_columns": list(figures.home_columns),
    }
