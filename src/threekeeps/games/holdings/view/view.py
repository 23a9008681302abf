"""What a viewer may know, as JSON."""

from collections.abc import Iterable, Mapping

from threekeeps.core.position import Viewer
from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules.buildings import price
from threekeeps.games.holdings.rules.editions import BUILDABLE
from threekeeps.games.holdings.rules.grid import NAME, names_of, on
from threekeeps.games.holdings.rules.holding import Building, Holding
from threekeeps.games.holdings.rules.land import Loose, Tile
from threekeeps.games.holdings.rules.shapes import SHAPES
from threekeeps.games.holdings.rules.state import State


def is_owner(viewer: Viewer, seat: int) -> bool:
    """Whether a viewer may know a seat's secrets."""
    return viewer == seat or viewer == "all"


def view(state: State, viewer: Viewer) -> wire.View:
    edition, result = state.edition, state.result
    all_seen = state.joined and not edition.lasting_fog
    acting = is_owner(viewer, state.seat)
    return {
        "game": "holdings",
        "edition": edition.number,
        "seat": viewer,
        "to_act": state.to_act,
        "result": {"winners": list(result.winners), "reason": result.reason} if result else None,
        "columns": edition.columns,
        "rows": edition.rows,
        "round": state.round,
        "rounds": edition.rounds,
        "joined": state.joined,
        "laid": not result and state.own.new is None,
        "built": state.built if all_seen or result or acting else None,
        "picked": state.picked if acting or not edition.lasting_fog else None,
        "holdings": [
            _holding_json(state, holding, is_owner(viewer, seat), all_seen)
            for seat, holding in enumerate(state.holdings)
        ],
    }


def _holding_json(state: State, holding: Holding, owner: bool, all_seen: bool) -> wire.Holding:
    edition, land = state.edition, holding.land
    hidden = 0 if owner else holding.fog
    pieces = pieces_json(holding, state.steps, hidden)
    necks = land.necks if hidden != land.cells else ()
    shown: wire.Holding = {
        "land": land.size,
        "outline": None if owner or all_seen else names_of(hidden),
        "tiles": pieces["tiles"],
        "buildings": pieces["buildings"],
        "soldiers": pieces["soldiers"],
        "necks": {tile.names[0]: [*cells] for tile, cells in necks if not tile.mask & hidden},
        "captured": [loose_json(tile) for tile in holding.captured],
        "new": loose_json(holding.new) if owner and holding.new else None,
        "queue": list(holding.coming[: edition.queue]) if owner else None,
        "bag": sorted(holding.coming[edition.queue :], key=SHAPES.index) if owner else None,
    }
    if edition.lasting_fog:
        shown["fog"] = names_of(holding.fog)
        shown["castle_tile"] = names_of(land.castle.mask) if land.tiles else []
    if edition.savings:
        shown["savings"] = holding.savings if owner else None
        shown["prices"] = {kind: price(holding, kind, edition) for kind in BUILDABLE} if owner else None
    if edition.chosen_muster and owner:
        kept = {NAME[home]: NAME[soldier] for soldier, home in holding.homes.items()}
        for building in shown["buildings"]:
            building["ready"] = not building["due"] and building["at"] not in kept
            building["soldier"] = kept.get(building["at"])
    return shown


def castle_cells(shown: wire.Holding) -> list[str]:
    """Those of a holding's castle tile, if the view tells them."""
    return shown.get("castle_tile") or [cell for tile in shown["tiles"][:1] for cell in tile["cells"]]


def pieces_json(holding: Holding, steps: Mapping[int, int], hidden: int = 0) -> wire.Pieces:
    tiles: Iterable[Tile] = holding.land.tiles
    buildings, soldiers = sorted(holding.buildings.items()), sorted(holding.soldiers.items())
    if hidden:
        tiles = [tile for tile in tiles if not tile.mask & hidden]
        buildings, soldiers = [*on(holding.buildings, ~hidden)], [*on(holding.soldiers, ~hidden)]
    return {
        "tiles": tiles_json(tiles),
        "buildings": buildings_json(buildings),
        "soldiers": soldiers_json(soldiers, steps),
    }


def tiles_json(tiles: Iterable[Tile]) -> list[wire.Tile]:
    return [
        {"shape": shape, "at": names[0], "turn": turn, "cells": [*names], "slots": [*slot_names]}
        for _, shape, turn, _, _, _, _, _, names, slot_names in tiles
    ]


def buildings_json(buildings: Iterable[tuple[int, Building]]) -> list[wire.Building]:
    return [
        {"kind": kind, "at": NAME[cell], "health": health, "due": due}
        for cell, (kind, health, due) in buildings
    ]


def soldiers_json(soldiers: Iterable[tuple[int, str]], steps: Mapping[int, int]) -> list[wire.Soldier]:
    return [{"kind": kind, "at": NAME[cell], "steps": steps.get(cell, 0)} for cell, kind in soldiers]


def loose_json(tile: Loose) -> wire.Loose:
    return {
        "shape": tile.shape,
        "slots": list(tile.slots),
        "buildings": [{"kind": kind, "on": on, "health": health} for kind, on, health in tile.buildings],
    }
