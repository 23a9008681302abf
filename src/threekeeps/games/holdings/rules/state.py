"""The data of a position, which the other rules read and change. ``position`` puts them together."""

from collections.abc import Sequence
from typing import Self

from threekeeps.core.chance import Chance
from threekeeps.core.position import Position, Result
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.editions import Edition
from threekeeps.games.holdings.rules.grid import spread
from threekeeps.games.holdings.rules.holding import Holding


class State(Position[HoldingsAction]):
    """Both holdings on the board. ``own`` is that of ``seat``, whose turn it is or last was."""

    __slots__ = ("built", "chance", "edition", "foe", "joined", "own", "picked", "round", "seat", "steps")

    def __init__(self, edition: Edition, holdings: Sequence[Holding], chance: Chance, seat: int = 0) -> None:
        self.players, self.to_act, self.result = 2, seat, None
        self.notes, self.undoable = [], False
        self.edition, self.chance = edition, chance
        self.seat, self.own, self.foe = seat, holdings[seat], holdings[1 - seat]
        self.round = 0
        self.built = False
        self.joined = False
        """The lands have touched, now or earlier."""
        self.picked: int | None = None
        self.steps: dict[int, int] = {}
        """By cell, for those of the acting seat's soldiers that have any left."""

    @property
    def holdings(self) -> tuple[Holding, Holding]:
        """By seat."""
        return (self.foe, self.own) if self.seat else (self.own, self.foe)

    @property
    def turns_left(self) -> int:
        """The acting seat's, after this one."""
        return self.edition.rounds - self.round

    def ground(self) -> tuple[int, int]:
        """The cells that the acting seat's tile may cover, and those of which it must cover at least one."""
        own = self.own.land.cells
        room = self.edition.board & ~(own | self.foe.land.cells)
        if self.round:
            return room, spread(own) & room
        room &= self.edition.homes[self.seat]
        return room, room

    def finish(self, winner: int | None, reason: str) -> None:
        self.result = Result(() if winner is None else (winner,), reason)
        self.to_act = self.picked = self.own.new = None
        self.built = self.undoable = False
        self.steps = {}

    def resign(self, seat: int) -> None:
        self.finish(1 - seat, "resigned")

    def copy(self) -> Self:
        twin = self.__class__.__new__(self.__class__)
        twin.players, twin.to_act, twin.result = 2, self.to_act, self.result
        twin.notes, twin.undoable = [], self.undoable
        twin.edition, twin.chance = self.edition, self.chance.copy()
        twin.seat, twin.own, twin.foe = self.seat, self.own.copy(), self.foe.copy()
        twin.round, twin.joined, twin.built = self.round, self.joined, self.built
        twin.picked, twin.steps = self.picked, self.steps.copy()
        return twin
