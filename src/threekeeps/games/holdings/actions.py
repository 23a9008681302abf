"""Every action, made once, with tables to find each by its cells."""

from collections.abc import Mapping
from typing import Any

from threekeeps.core.actions import Action, ActionTable, FieldValue
from threekeeps.games.holdings.editions import BUILDABLE, ROUNDS
from threekeeps.games.holdings.grid import CELL, NAME, TOUCHING
from threekeeps.games.holdings.shapes import TURNS


class Deed(Action):
    """``at`` is the cell acted on or from, and ``to`` a soldier's aim; both are -1 where there is none."""

    __slots__ = ("at", "to")

    def __init__(self, type: str, at: int = -1, to: int = -1, /, **fields: FieldValue) -> None:
        if to >= 0:
            fields = {"from": NAME[at], "to": NAME[to]}
        elif at >= 0:
            fields = {"at": NAME[at], **fields}
        super().__init__(type, **fields)
        self.at, self.to = at, to


def _within_two(cell: int) -> list[int]:
    return sorted({to for via in TOUCHING[cell] for to in (via, *TOUCHING[via])} - {cell})


_CELLS = CELL.values()

END = Deed("end")
PICK = [Deed("pick", tile=index) for index in range(2 * ROUNDS)]
LAY = [{at: Deed("lay", at, turn=turn) for at in _CELLS} for turn in TURNS]
BUILD = {at: {kind: Deed("build", at, kind=kind) for kind in BUILDABLE} for at in _CELLS}
MOVE = {at: {to: Deed("move", at, to) for to in _within_two(at)} for at in _CELLS}
STRIKE = {at: {to: Deed("strike", at, to) for to in TOUCHING[at]} for at in _CELLS}
CLAIM = {at: {to: Deed("claim", at, to) for to in TOUCHING[at]} for at in _CELLS}

_GROUPS: tuple[Mapping[Any, Deed], ...] = (
    *LAY,
    *BUILD.values(),
    *MOVE.values(),
    *STRIKE.values(),
    *CLAIM.values(),
)
ACTIONS = ActionTable([END, *PICK, *(action for group in _GROUPS for action in group.values())])
