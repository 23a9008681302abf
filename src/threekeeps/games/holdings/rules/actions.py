"""Every action, made once, with tables to find each by its cells."""

from collections.abc import Mapping
from typing import Any

from threekeeps.core.actions import Action, ActionTable, FieldValue
from threekeeps.games.holdings.rules.editions import BUILDABLE, FIRST, Edition
from threekeeps.games.holdings.rules.grid import CELL, NAME, TOUCHING, cells_within
from threekeeps.games.holdings.rules.shapes import SIZE, TURNS


class HoldingsAction(Action):
    """``at`` is the cell acted on or from, and ``to`` the cell aimed at; each is -1 where there is none."""

    __slots__ = ("at", "to")

    def __init__(self, type: str, at: int = -1, to: int = -1, /, **fields: FieldValue) -> None:
        super().__init__(type, **fields)
        self.at, self.to = at, to


def _on_cell(type: str, at: int, **fields: FieldValue) -> HoldingsAction:
    return HoldingsAction(type, at, at=NAME[at], **fields)


def _order(type: str, at: int, to: int) -> HoldingsAction:
    return HoldingsAction(type, at, to, **{"from": NAME[at], "to": NAME[to]})


def _muster(building: int, to: int) -> HoldingsAction:
    return HoldingsAction("muster", building, to, building=NAME[building], at=NAME[to])


def _all(*groups: Mapping[Any, HoldingsAction]) -> list[HoldingsAction]:
    return [action for group in groups for action in group.values()]


_CELLS = CELL.values()
_TILE_SPAN = max(SIZE.values()) - 1

END = HoldingsAction("end")
# A hand can hold at most every tile that both players draw.
PICK = [HoldingsAction("pick", tile=index) for index in range(2 * FIRST.rounds)]
LAY = [{at: _on_cell("lay", at, turn=turn) for at in _CELLS} for turn in TURNS]
BUILD = {at: {kind: _on_cell("build", at, kind=kind) for kind in BUILDABLE} for at in _CELLS}
MOVE = {at: {to: _order("move", at, to) for to in cells_within(at, 2) if to != at} for at in _CELLS}
STRIKE = {at: {to: _order("strike", at, to) for to in TOUCHING[at]} for at in _CELLS}
CLAIM = {at: {to: _order("claim", at, to) for to in (*TOUCHING[at], at)} for at in _CELLS}
MUSTER = {at: {to: _muster(at, to) for to in cells_within(at, _TILE_SPAN)} for at in _CELLS}

_COMMON = ActionTable(
    [
        END,
        *PICK,
        *_all(*LAY, *BUILD.values(), *MOVE.values(), *STRIKE.values()),
        *(claim for claim in _all(*CLAIM.values()) if claim.at != claim.to),
    ]
)
_WITH_MUSTERS = _COMMON.extended(_all(*CLAIM.values(), *MUSTER.values()))


def actions_of(edition: Edition) -> ActionTable[HoldingsAction]:
    return _WITH_MUSTERS if edition.chosen_muster or edition.free_claim else _COMMON
