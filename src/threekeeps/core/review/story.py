"""A finished game, cut into the decisions that its players made."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from threekeeps.core.actions import Action
from threekeeps.core.game import Game
from threekeeps.core.position import Position
from threekeeps.core.rules import Rules, Setup
from threekeeps.core.turns import turn_of


class Decision(NamedTuple):
    """The actions from ``step`` up to ``end``. One view led to all, as only the last revealed more."""

    step: int
    end: int
    seat: int
    turn: int
    """The step at which its turn began."""
    forced: bool


@dataclass(frozen=True)
class Story:
    """Small, so that it travels cheaply to a worker."""

    rules: Rules
    setup: Setup
    actions: tuple[Action, ...]

    def position_at(self, step: int) -> Position[Any]:
        position = self.rules.first_position(self.setup, None)
        for action in self.actions[:step]:
            position.play(action)
        return position.copy()

    def game_at(self, step: int) -> Game:
        return Game(self.rules, None, self.position_at(step))

    def decisions(self) -> list[Decision]:
        rules, position = self.rules, self.position_at(0)
        decisions: list[Decision] = []
        start, began, forced = 0, 0, True
        for end, action in enumerate(self.actions, 1):
            seat, turn = position.to_act, turn_of(rules, position)
            assert seat is not None
            forced = forced and len(position.legal_actions()) == 1
            position.play(action)
            passed = turn_of(rules, position) != turn
            if passed or not position.undoable or end == len(self.actions):
                decisions.append(Decision(start, end, seat, began, forced))
                start, began, forced = end, end if passed else began, True
        return decisions
