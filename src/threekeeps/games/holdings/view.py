"""What a viewer may know, as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from threekeeps.core.position import Json, Viewer
from threekeeps.core.records import to_json
from threekeeps.games.holdings.editions import QUEUE, ROUNDS
from threekeeps.games.holdings.grid import NAME, names_of
from threekeeps.games.holdings.holding import Building, Holding
from threekeeps.games.holdings.land import Loose, Tile
from threekeeps.games.holdings.shapes import SHAPES

if TYPE_CHECKING:
    from threekeeps.games.holdings.position import Field


def is_owner(viewer: Viewer, seat: int) -> bool:
    """Whether a viewer may know a seat's secrets."""
    return viewer == seat or viewer == "all"


def view(field: Field, viewer: Viewer) -> Json:
    edition, live = field.edition, field.result is None
    return {
        "game": "holdings",
        "edition": edition.number,
        "seat": viewer,
        "to_act": field.to_act,
        "result": None if live else to_json(field.result),
        "columns": edition.columns,
        "rows": edition.rows,
        "round": field.round,
        "rounds": ROUNDS,
        "joined": field.joined,
        "laid": live and field.own.new is None,
        "built": field.built if field.joined or not live or is_owner(viewer, field.seat) else None,
        "picked": field.picked,
        "holdings": [
            _holding_json(field, holding, is_owner(viewer, seat))
            for seat, holding in enumerate(field.holdings)
        ],
    }


def _holding_json(field: Field, holding: Holding, owner: bool) -> Json:
    fogged = not (owner or field.joined)
    return {
        "land": holding.land.size,
        "outline": names_of(holding.land.cells) if fogged else None,
        **({"tiles": [], "buildings": [], "soldiers": []} if fogged else pieces_json(holding, field.steps)),
        "captured": [loose_json(tile) for tile in holding.captured],
        "new": loose_json(holding.new) if owner and holding.new else None,
        "queue": list(holding.coming[:QUEUE]) if owner else None,
        "bag": sorted(holding.coming[QUEUE:], key=SHAPES.index) if owner else None,
    }


def pieces_json(holding: Holding, steps: Mapping[int, int]) -> Json:
    return {
        "tiles": tiles_json(holding.land.tiles),
        "buildings": buildings_json(sorted(holding.buildings.items())),
        "soldiers": [
            {"kind": kind, "at": NAME[cell], "steps": steps.get(cell, 0)}
            for cell, kind in sorted(holding.soldiers.items())
        ],
    }


def tiles_json(tiles: Iterable[Tile]) -> list[Json]:
    return [
        {"shape": shape, "at": names[0], "turn": turn, "cells": [*names], "slots": [*slot_names]}
        for _, shape, turn, _, _, _, _, _, names, slot_names in tiles
    ]


def buildings_json(buildings: Iterable[tuple[int, Building]]) -> list[Json]:
    return [
        {"kind": kind, "at": NAME[cell], "health": health, "due": due}
        for cell, (kind, health, due) in buildings
    ]


def loose_json(tile: Loose) -> Json:
    buildings = [{"kind": kind, "on": on, "health": health} for kind, on, health in tile.buildings]
    return {"shape": tile.shape, "slots": list(tile.slots), "buildings": buildings}
