"""Laying tiles, and the join that lifts the fog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from threekeeps.games.holdings import notes
from threekeeps.games.holdings.actions import LAY, PICK, Deed
from threekeeps.games.holdings.grid import cells_of, spread
from threekeeps.games.holdings.holding import Building
from threekeeps.games.holdings.land import Loose, place
from threekeeps.games.holdings.shapes import TURNS, anchors, fits_somewhere

if TYPE_CHECKING:
    from threekeeps.games.holdings.position import Field


def in_hand(field: Field) -> Loose | None:
    """The tile that a lay would put down."""
    return field.own.new if field.picked is None else field.own.captured[field.picked]


def ground(field: Field) -> tuple[int, int]:
    """The cells that the acting seat's tile may cover, and those of which it must cover at least one."""
    own = field.own.land.cells
    room = field.edition.board & ~(own | field.foe.land.cells)
    if field.round:
        return room, spread(own) & room
    room &= field.edition.homes[field.seat]
    return room, room


def lays(field: Field, shape: str) -> list[Deed]:
    """Every way for the acting seat to lay a tile of this shape."""
    room, contact = ground(field)
    return [LAY[turn][at] for turn in TURNS for at in cells_of(anchors(shape, turn, room, contact))]


def picks(field: Field) -> list[Deed]:
    """The captured tiles that fit somewhere."""
    room, contact = ground(field)
    captured = field.own.captured
    fits = {shape: fits_somewhere(shape, room, contact) for shape in {tile.shape for tile in captured}}
    return [PICK[index] for index, tile in enumerate(captured) if fits[tile.shape]]


def pick(field: Field, action: Deed) -> None:
    field.picked = action.fields["tile"]


def lay(field: Field, action: Deed) -> None:
    own, picked, loose = field.own, field.picked, in_hand(field)
    assert loose
    if picked is None:
        own.new = None
    else:
        own.captured = own.captured[:picked] + own.captured[picked + 1 :]
        field.picked = None
    tile = place(loose.shape, loose.slots, action.at, action.fields["turn"])
    own.land = own.land.plus([tile])
    figures = field.edition.buildings
    buildings = [
        (tile.cells[on], Building(kind, health, figures[kind].every)) for kind, on, health in loose.buildings
    ]
    own.buildings.update(buildings)
    field.notes.append(
        notes.Laid(field.seat, not field.joined, tile, tuple(buildings), picked, own.land.size)
    )
    if not field.joined and spread(tile.mask) & field.foe.land.cells:
        _join(field)
    if not field.round:
        field.pass_turn()


def _join(field: Field) -> None:
    field.joined, field.undoable = True, False
    own, foe = field.own.land.cells, field.foe.land.cells
    seam = spread(own) & foe | spread(foe) & own
    holdings = tuple(holding.copy() for holding in field.holdings)
    field.notes.append(notes.Joined(field.seat, seam, holdings, tuple(field.steps.items())))
