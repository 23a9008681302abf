"""What the screen shows before a click. Each order is played on a copy, so the rules stay in one place."""

from collections.abc import Iterator

from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules import buildings, laying, muster, notes, soldiers
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.conquest import winning_line
from threekeeps.games.holdings.rules.editions import CLAIMER
from threekeeps.games.holdings.rules.grid import AROUND, BIT, NAME, distance, mask_of, ripples, spread
from threekeeps.games.holdings.rules.refusals import in_the_way
from threekeeps.games.holdings.rules.shapes import TURNS
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view.events import outcome

_WIN_SEARCH = 200
"""Positions. This runs on every move, and a win that it misses only goes without a reminder."""

# Some actions of one soldier, and the states before and after the last of them.
_Way = tuple[list[HoldingsAction], State, State]


def previews(state: State) -> wire.Previews:
    """For the acting seat. docs/games/holdings.md explains each key."""
    free = state.round > 0 and state.picked is None
    hand = (state.own.new, *state.own.captured) if free else (laying.in_hand(state),)
    ways = {at: _ways(state, at) for at in soldiers.ready(state)} if free else {}
    sites = buildings.building_sites(state) if free else []
    return {
        "fits": {tile.shape: _fits(state, tile.shape) for tile in hand if tile},
        "orders": {NAME[at]: _orders(state, each) for at, each in ways.items() if each},
        "blocked": {NAME[at]: found for at, each in ways.items() if (found := _blocked(state, at, each))},
        "musters": _musters(state) if free else {},
        "sites": [NAME[cell] for cell in sites],
        "builds": buildings.affordable(state) if sites else [],
        "unlaid": [pick["tile"] for pick in laying.picks(state)] if free and not state.turns_left else [],
        "can_win": winning_line(state, _WIN_SEARCH) is not None,
    }


def _fits(state: State, shape: str) -> list[list[str]]:
    lays = laying.lays(state, shape)
    return [[lay["at"] for lay in lays if lay["turn"] == turn] for turn in TURNS]


def _musters(state: State) -> dict[str, wire.MusterChoice]:
    choices: dict[str, wire.MusterChoice] = {}
    if musters := muster.musters(state):
        from_foe = ripples(state.foe.land.cells, state.edition.board)
        for action in sorted(musters, key=lambda action: distance(from_foe, BIT[action.to])):
            kind = state.edition.buildings[state.own.buildings[action.at].kind].musters
            choices.setdefault(NAME[action.at], {"kind": kind, "cells": []})["cells"].append(NAME[action.to])
    return choices


def _ways(state: State, start: int) -> list[_Way]:
    """Each walk of one soldier with each action that may end it, shortest first. None enters the fog."""
    ways: list[_Way] = []
    walks: list[tuple[list[HoldingsAction], State, int]] = [([], state, start)]
    for walk, before, at in walks:
        for action in soldiers.orders(before, at) if at in soldiers.ready(before) else ():
            if BIT[action.to] & state.foe.fog or (action.type, action.to) == ("move", start):
                continue
            after = before.copy()
            after.play(action)
            ways.append(([*walk, action], before, after))
            if action.type == "move":
                walks.append(([*walk, action], after, action.to))
    return ways


def _orders(state: State, ways: list[_Way]) -> list[wire.Order]:
    """The shortest way to each thing that a soldier can do."""
    fog = state.foe.fog
    found: dict[tuple[str, int], wire.Order] = {}
    for actions, before, after in ways:
        last, note = actions[-1], after.notes[0]
        tile = state.foe.land.tile_at[last.to] if last.type == "claim" else None
        key = (last.type, tile.at if tile else last.to)
        # A Claimer that stands on a tile has several ways to name it, and its own cell is the plainest.
        if key in found and (last.at != last.to or len(actions) > len(found[key]["actions"])):
            continue
        shown = spread(mask_of(action.to for action in actions if action.type == "move"))
        if tile and isinstance(note, notes.Claimed):
            note = note._replace(cut=soldiers.cut(before, tile, last.at, unknown=fog))
            shown |= note.cut.cells
        found[key] = {
            "actions": [dict(action.fields) for action in actions],
            "cells": [*tile.names] if tile else [NAME[last.to]],
            "outcome": outcome(note),
            "reveals": bool(shown & fog),
        }
    return list(found.values())


def _blocked(state: State, at: int, ways: list[_Way]) -> list[wire.BlockedClaim]:
    if state.own.soldiers[at] != CLAIMER:
        return []
    foe, near = state.foe, AROUND[at] | BIT[at]
    for stand in _stands(ways):
        near |= AROUND[stand]
    friends, guarded = mask_of(state.own.soldiers) ^ BIT[at], mask_of(foe.soldiers) | mask_of(foe.buildings)
    blocked: list[wire.BlockedClaim] = []
    for tile in foe.land.tiles:
        if tile.mask & near and tile.mask & friends and not tile.mask & guarded:
            cells, text = in_the_way(state, at, tile)
            blocked.append({"cells": [*tile.names], "by": [NAME[cell] for cell in cells], "text": text})
    return blocked


def _stands(ways: list[_Way]) -> Iterator[int]:
    """The cells that a soldier can walk to and still act from."""
    for actions, _, after in ways:
        if actions[-1].type == "move" and actions[-1].to in soldiers.ready(after):
            yield actions[-1].to
