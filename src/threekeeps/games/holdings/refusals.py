"""The rule that forbids an action, in a player's words, and from no more than that player can see."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from threekeeps.core.words import counted
from threekeeps.games.holdings.actions import Deed
from threekeeps.games.holdings.buildings import can_afford, tally
from threekeeps.games.holdings.editions import CLAIMER, STEPS
from threekeeps.games.holdings.grid import BIT, NAME, STRIDE, TOUCHING
from threekeeps.games.holdings.land import place
from threekeeps.games.holdings.laying import ground, in_hand
from threekeeps.games.holdings.shapes import OFFSETS, WORD

if TYPE_CHECKING:
    from threekeeps.games.holdings.position import Field


def why_not(field: Field, action: Deed) -> str:
    if action.type != "lay" and not field.round:
        return "Lay your castle tile first."
    if action.type != "lay" and field.picked is not None:
        return "Lay the captured tile that you picked up first."
    if action.to >= 0:
        if action.at not in field.own.soldiers:
            return f"You have no soldier on {NAME[action.at]}."
        if action.at not in field.steps:
            return f"That {field.own.soldiers[action.at].title()} has spent its {STEPS} steps this turn."
    return _REASONS[action.type](field, action)


def misfit(field: Field, shape: str, at: int, turn: int) -> str | None:
    """Why the acting seat may not lay a tile of this shape there, or None if it fits."""
    edition = field.edition
    row, column = divmod(at, STRIDE)
    for east, south in OFFSETS[shape][turn]:
        if not (0 <= column + east < edition.columns and 0 <= row + south < edition.rows):
            return "A tile must lie wholly on the board."
    cells = place(shape, (), at, turn).mask
    room, contact = ground(field)
    if not field.round and cells & ~room:
        side = ("western", "eastern")[field.seat]
        return f"Your castle tile must lie within the {edition.home_columns[field.seat]} {side} columns."
    if cells & ~room:
        return "A tile goes on empty cells only."
    return None if cells & contact else "A tile must touch your own land along an edge."


def why_no_building(field: Field) -> str | None:
    """Why the acting seat may not build now, whatever the slot. Not for round 0."""
    if field.built:
        return "You may build only once a turn."
    if can_afford(field.own, field.edition):
        return None
    buildings, slots = tally(field.own)
    needed = buildings * field.edition.slots_per_building + 1
    return f"Your next building needs {counted(needed, 'slot')} on your land, and you have {slots}."


def _lay(field: Field, action: Deed) -> str:
    tile = in_hand(field)
    reason = tile and misfit(field, tile.shape, action.at, action["turn"])
    return reason or "You have laid this turn's new tile. To lay a captured tile, pick it up first."


def _pick(field: Field, action: Deed) -> str:
    captured = field.own.captured
    if action["tile"] >= len(captured):
        return "You hold no such captured tile."
    return f"That {WORD[captured[action['tile']].shape]} fits nowhere beside your land."


def _build(field: Field, action: Deed) -> str:
    if not BIT[action.at] & field.own.land.slots:
        return "A building goes on a slot of your own land."
    if action.at in field.own.buildings:
        return "That slot already has a building."
    return why_no_building(field) or "You cannot build where an enemy stands."


def _move(field: Field, action: Deed) -> str:
    own, foe, to = field.own, field.foe, action.to
    if to not in TOUCHING[action.at]:
        if not any(cell in own.soldiers and to in TOUCHING[cell] for cell in TOUCHING[action.at]):
            return "A move is to a touching cell, or through a friend to the cell beyond."
        if field.steps[action.at] < STEPS:
            return f"Passing through a friend takes {STEPS} steps."
    # Under the fog no enemy cell gets this far: it would touch the mover's land.
    if to in own.soldiers:
        return "A cell holds only one soldier."
    if to in foe.soldiers or to in foe.buildings:
        return f"An enemy {'soldier' if to in foe.soldiers else 'building'} blocks the way."
    return "Soldiers walk on laid tiles only."


def _strike(field: Field, action: Deed) -> str:
    enemy = field.foe.soldiers.get(action.to)
    if enemy:
        return (
            f"A {field.own.soldiers[action.at].title()} cannot strike a {enemy.title()}, which outranks it."
        )
    if action.to in field.foe.buildings:
        return "Only a Ram damages buildings."
    return f"There is no enemy on {NAME[action.to]} to strike."


def _claim(field: Field, action: Deed) -> str:
    if field.own.soldiers[action.at] != CLAIMER:
        return "Only a Claimer can claim a tile."
    tile = field.foe.land.tile_at.get(action.to)
    if tile is None:
        return f"There is no enemy tile on {NAME[action.to]} to claim."
    if action.at in tile.cells:
        return "A Claimer must stand outside the tile that it claims."
    if any(cell in field.foe.buildings for cell in tile.cells):
        return "A tile with a building on it cannot be claimed: a Ram must break the building first."
    return "A tile cannot be claimed while any soldier stands on it, even one of your own."


_REASONS: dict[str, Callable[[Field, Deed], str]] = {
    "lay": _lay,
    "pick": _pick,
    "build": _build,
    "move": _move,
    "strike": _strike,
    "claim": _claim,
    "end": lambda field, _: "Your new tile fits somewhere, so you must lay it before the turn ends.",
}
