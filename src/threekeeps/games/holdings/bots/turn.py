"""One whole turn by rules of thumb: the part that is the same in every edition."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.bots.laying import castle_lay
from threekeeps.games.holdings.bots.style import BaseStyle
from threekeeps.games.holdings.rules.actions import END, PICK, HoldingsAction
from threekeeps.games.holdings.rules.land import Loose
from threekeeps.games.holdings.rules.laying import in_hand
from threekeeps.games.holdings.rules.shapes import SIZE
from threekeeps.games.holdings.rules.soldiers import orders
from threekeeps.games.holdings.rules.state import State

S = TypeVar("S", bound=BaseStyle)


class BaseTurn(ABC, Generic[S]):
    """Plays the rest of the acting seat's turn on ``state``, and keeps the actions."""

    def __init__(self, state: State, style: S, chance: Chance) -> None:
        self.state, self.style, self.chance = state, style, chance
        self.actions: list[HoldingsAction] = []

    @abstractmethod
    def attack(self) -> bool:
        """Make every attack that gains something. Returns whether there was one."""

    @abstractmethod
    def build_and_march(self) -> None:
        """Do all else that must or should be done before the turn ends."""

    @abstractmethod
    def best_lay(self, tile: Loose) -> HoldingsAction | None: ...

    def play(self) -> list[HoldingsAction]:
        state = self.state
        if not state.round:
            self.do(castle_lay(state, self.style, self.chance))
            return self.actions
        if state.picked is not None and (tile := in_hand(state)) and (lay := self.best_lay(tile)):
            self.do(lay)
        self.attack()
        self.lay_all()
        if self.attack():  # New land may have opened a way.
            self.lay_all()
        self.build_and_march()
        self.do(END)
        return self.actions

    def do(self, *actions: HoldingsAction) -> None:
        for action in actions:
            self.state.play(action)
        self.actions += actions

    def whim(self) -> float:
        return self.style.whim and self.style.whim * (self.chance.below(2001) - 1000) / 1000

    def scatter(self) -> None:
        """Move some of the soldiers that stand on enemy tiles, in case they are in a claim's way."""
        state = self.state
        for _ in range(state.edition.steps):
            for at in sorted(state.steps):
                moves = [order for order in orders(state, at) if order.type == "move"]
                if moves and at in state.foe.land.tile_at and self.chance.below(2):
                    self.do(self.chance.choice(moves))

    def lay_all(self) -> None:
        """The biggest tiles go first, while there is room, and those with buildings before any."""
        own = self.state.own
        hand = [*([own.new] if own.new else []), *own.captured]
        for tile in sorted(hand, key=lambda tile: (not tile.buildings, -SIZE[tile.shape])):
            if lay := self.best_lay(tile):
                self.do(*([] if tile is own.new else [PICK[own.captured.index(tile)]]), lay)
        if 0 < len(own.captured) + bool(own.new) < len(hand):
            self.lay_all()  # New land may have reached room for what did not fit.
