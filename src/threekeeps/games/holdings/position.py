"""The whole state of a game, and the order of a turn."""

from collections.abc import Callable, Sequence
from typing import Self

from threekeeps.core.chance import Chance
from threekeeps.core.position import Json, Position, Result, Viewer
from threekeeps.core.rules import Setup
from threekeeps.games.holdings import bag, buildings, laying, notes, soldiers
from threekeeps.games.holdings.actions import BUILD, END, Deed
from threekeeps.games.holdings.editions import EDITIONS, ROUNDS, STEPS, Edition
from threekeeps.games.holdings.holding import Holding
from threekeeps.games.holdings.refusals import why_not
from threekeeps.games.holdings.shapes import SHAPES
from threekeeps.games.holdings.view import view


class Field(Position[Deed]):
    """Both holdings on the board. ``own`` is that of ``seat``, whose turn it is or last was."""

    __slots__ = ("built", "chance", "edition", "foe", "joined", "own", "picked", "round", "seat", "steps")

    def __init__(self, edition: Edition, holdings: Sequence[Holding], chance: Chance, seat: int = 0) -> None:
        self.players, self.to_act, self.result = 2, seat, None
        self.notes, self.undoable = [], False
        self.edition, self.chance = edition, chance
        self.seat, self.own, self.foe = seat, holdings[seat], holdings[1 - seat]
        self.round = 0
        self.joined = self.built = False
        self.picked: int | None = None
        self.steps: dict[int, int] = {}
        """By cell, for those of the acting seat's soldiers that have any left."""

    @property
    def holdings(self) -> tuple[Holding, Holding]:
        """By seat."""
        return (self.foe, self.own) if self.seat else (self.own, self.foe)

    def legal_actions(self) -> list[Deed]:
        tile = laying.in_hand(self)
        legal = laying.lays(self, tile.shape) if tile else []
        if self.picked is not None or not self.round:
            return legal
        if not legal:
            legal.append(END)
        if self.own.captured:
            legal += laying.picks(self)
        for cell in buildings.building_sites(self):
            legal += BUILD[cell].values()
        if self.steps:
            legal += soldiers.orders(self, *sorted(self.steps))
        return legal

    def why_not(self, action: Deed) -> str:
        return why_not(self, action)

    def play(self, action: Deed, search_result: Json | None = None) -> None:
        self.undoable = True
        _PLAY[action.type](self, action)

    def pass_turn(self) -> None:
        own = self.own
        if own.new:
            self.notes.append(notes.Discarded(self.seat, own.new))
            own.new = None
        if self.seat and self.round == ROUNDS:
            self._count_land()
            return
        self.round += self.seat
        self.seat = self.to_act = 1 - self.seat
        self.own, self.foe = self.foe, own
        self.built = self.undoable = False
        self.open_turn()

    def open_turn(self) -> None:
        own = self.own
        self.notes.append(notes.Opened(self.seat, self.round))
        buildings.muster(self)
        self.steps = dict.fromkeys(own.soldiers, STEPS)
        own.new = bag.draw(own, self.edition, self.chance) if self.round else bag.CASTLE_TILE
        self.notes.append(notes.Drew(self.seat, own.new))

    def finish(self, winner: int | None, reason: str) -> None:
        self.result = Result(() if winner is None else (winner,), reason)
        self.to_act = self.picked = self.own.new = None
        self.built = self.undoable = False
        self.steps = {}

    def resign(self, seat: int) -> None:
        self.finish(1 - seat, "resigned")

    def _count_land(self) -> None:
        first, second = (holding.land.size for holding in self.holdings)
        winner = None if first == second else int(second > first)
        self.notes.append(notes.Tallied(winner, (first, second)))
        self.finish(winner, "land")

    def view(self, viewer: Viewer) -> Json:
        return view(self, viewer)

    def copy(self) -> Self:
        twin = self.__class__.__new__(self.__class__)
        twin.players, twin.to_act, twin.result = 2, self.to_act, self.result
        twin.notes, twin.undoable = [], self.undoable
        twin.edition, twin.chance = self.edition, self.chance.copy()
        twin.seat, twin.own, twin.foe = self.seat, self.own.copy(), self.foe.copy()
        twin.round, twin.joined, twin.built = self.round, self.joined, self.built
        twin.picked, twin.steps = self.picked, self.steps.copy()
        return twin


_PLAY: dict[str, Callable[[Field, Deed], None]] = {
    "lay": laying.lay,
    "pick": laying.pick,
    "build": buildings.build,
    "move": soldiers.move,
    "strike": soldiers.strike,
    "claim": soldiers.claim,
    "end": lambda field, _: field.pass_turn(),
}


def start(setup: Setup, search_result: Json | None = None) -> Field:
    chance = Chance(setup.seed, "holdings")
    holdings = [Holding(coming=tuple(chance.shuffled(SHAPES))) for _ in range(2)]
    field = Field(EDITIONS[setup.edition], holdings, chance)
    field.open_turn()
    return field


def progress(field: Field) -> str:
    return f"Round {field.round}" if field.round else "Laying castles"
