"""Building, and the muster."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threekeeps.games.holdings import notes
from threekeeps.games.holdings.actions import Deed
from threekeeps.games.holdings.editions import MUSTERS, Edition
from threekeeps.games.holdings.grid import BIT, cells_of, first_cell, mask_of, ripples
from threekeeps.games.holdings.holding import Building, Holding

if TYPE_CHECKING:
    from threekeeps.games.holdings.position import Field


def tally(holding: Holding) -> tuple[int, int]:
    """Its buildings and its slots. The castle counts as neither."""
    land = holding.land
    return len(holding.buildings) - (land.castle.at in holding.buildings), land.slots.bit_count()


def can_afford(holding: Holding, edition: Edition) -> bool:
    buildings, slots = tally(holding)
    return buildings * edition.slots_per_building < slots


def building_sites(field: Field) -> list[int]:
    """The slots on which the acting seat may build now."""
    own, enemies = field.own, field.foe.soldiers
    if field.built or not can_afford(own, field.edition):
        return []
    return [cell for cell in cells_of(own.land.slots) if cell not in own.buildings and cell not in enemies]


def build(field: Field, action: Deed) -> None:
    kind = action.fields["kind"]
    every, health = field.edition.buildings[kind]
    building = field.own.buildings[action.at] = Building(kind, health, every)
    field.built = True
    field.notes.append(notes.Built(field.seat, not field.joined, action.at, building))


def muster(field: Field) -> None:
    own = field.own
    for cell in sorted(own.buildings):
        kind, health, due = own.buildings[cell]
        due = due - 1 if due else 0
        if not due and (spot := muster_spot(own, field.foe, cell)) is not None:
            own.soldiers[spot] = MUSTERS[kind]
            due = field.edition.buildings[kind].every
            field.notes.append(notes.Mustered(field.seat, not field.joined, MUSTERS[kind], spot, cell))
        own.buildings[cell] = Building(kind, health, due)


def muster_spot(own: Holding, foe: Holding, building: int) -> int | None:
    """The cell of a building's tile that is nearest to it and holds no soldier."""
    if building not in own.soldiers:
        return building
    taken = mask_of(own.soldiers) | mask_of(foe.soldiers)
    for ring in ripples(BIT[building], own.land.tile_at[building].mask):
        if ring & ~taken:
            return first_cell(ring & ~taken)
    return None
