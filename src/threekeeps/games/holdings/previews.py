"""What the screen shows before a click. Each order is played on a copy, so the rules stay in one place."""

from collections.abc import Iterator

from threekeeps.core.position import Json
from threekeeps.games.holdings import laying, soldiers
from threekeeps.games.holdings.actions import Deed
from threekeeps.games.holdings.buildings import building_sites
from threekeeps.games.holdings.conquest import winning_line
from threekeeps.games.holdings.events import tell
from threekeeps.games.holdings.grid import NAME
from threekeeps.games.holdings.position import Field
from threekeeps.games.holdings.shapes import TURNS

_WIN_SEARCH = 200
"""Positions. This runs on every move, and a win that it misses only goes without a reminder."""


def previews(field: Field) -> Json:
    """For the acting seat:

    - ``fits``: for each shape in hand and each of its turns, the cells on which its ``@`` may go.
    - ``orders``: for each soldier that can act, what one click can have it do. An order has its one or two
      ``actions``, the ``cells`` to click for it, and as its ``outcome`` the event that it would end in.
    - ``sites``: the slots that can be built on.
    - ``can_win``: the enemy castle tile can be taken this turn.
    """
    free = field.round > 0 and field.picked is None
    hand = (field.own.new, *field.own.captured) if free else (laying.in_hand(field),)
    ready = sorted(field.steps) if free else []
    return {
        "fits": {tile.shape: _fits(field, tile.shape) for tile in hand if tile},
        "orders": {NAME[at]: orders for at in ready if (orders := _orders(field, at))},
        "sites": [NAME[cell] for cell in building_sites(field)] if free else [],
        "can_win": winning_line(field, _WIN_SEARCH) is not None,
    }


def _fits(field: Field, shape: str) -> list[list[str]]:
    lays = laying.lays(field, shape)
    return [[lay["at"] for lay in lays if lay["turn"] == turn] for turn in TURNS]


def _orders(field: Field, at: int) -> list[Json]:
    """The shortest way to each thing that a soldier can do."""
    found: dict[tuple[str, ...], Json] = {}
    for actions, after in _ways(field, at):
        outcome = tell(after.notes[0], field.seat)
        assert outcome
        cells = outcome["tile"]["cells"] if actions[-1].type == "claim" else [outcome["to"]]
        order = {"actions": [dict(action.fields) for action in actions], "cells": cells, "outcome": outcome}
        found.setdefault((outcome["type"], *cells), order)
    return list(found.values())


def _ways(field: Field, at: int) -> Iterator[tuple[list[Deed], Field]]:
    """Each single action, and then each step with an action to follow it."""
    firsts = [(action, _after(field, action)) for action in soldiers.orders(field, at)]
    yield from (([first], after) for first, after in firsts)
    for first, after in firsts:
        if first.type == "move" and first.to in after.steps:
            for second in soldiers.orders(after, first.to):
                if (second.type, second.to) != ("move", at):
                    yield [first, second], _after(after, second)


def _after(field: Field, action: Deed) -> Field:
    after = field.copy()
    after.play(action)
    return after
