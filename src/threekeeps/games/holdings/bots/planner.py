"""Bots that plan a turn on a sample of their view, and then play it out."""

from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Any, cast

from threekeeps.core.bots import Bot
from threekeeps.core.position import Json
from threekeeps.games.holdings import wire
from threekeeps.games.holdings.bots.style import BaseStyle
from threekeeps.games.holdings.bots.tactics import Tactics
from threekeeps.games.holdings.rules.actions import HoldingsAction, actions_of
from threekeeps.games.holdings.rules.conquest import winning_line
from threekeeps.games.holdings.rules.editions import Edition
from threekeeps.games.holdings.rules.state import State
from threekeeps.games.holdings.view.sample import sample

Plan = list[HoldingsAction]
"""The rest of a turn."""


class Planner(Bot[HoldingsAction]):
    """Plays each turn by the rules of thumb of one style."""

    def __init__(self, edition: Edition, tactics: Tactics[Any], style: BaseStyle, seed: str) -> None:
        super().__init__(actions_of(edition), seed)
        self.edition, self.tactics, self.style = edition, tactics, style
        self._plan: Plan = []
        self._expected: State | None = None

    def pick(self, view: Json, legal: Sequence[HoldingsAction]) -> HoldingsAction:
        if len(legal) == 1:
            return legal[0]
        state = self._expected
        if not self._plan or not state or state.view(view["seat"]) != view:
            state = self._expected = self.imagine(view)
            self._plan = (
                winning_line(state, self.tactics.win_search)
                or self._last_stand(state)
                or self.plan(state, view)
            )
        action = self._plan.pop(0)
        state.play(action)
        return action

    def imagine(self, view: Json) -> State:
        return sample(self.edition, cast(wire.View, view), str(self.chance.below(1 << 60)))

    def plan(self, state: State, view: Json) -> Plan:
        return self.tactics.turn(state.copy(), self.style, self.chance).play()

    def _last_stand(self, state: State) -> Plan | None:
        """In the game's last turn only the count of land matters: try ever wilder ways to win it."""
        if state.turns_left or not state.seat:
            return None
        tries: list[tuple[int, Plan]] = []
        while len(tries) < self.tactics.last_tries and (not tries or tries[-1][0] <= 0):
            after = state.copy()
            turn = self.tactics.turn(
                after, replace(self.tactics.normal, whim=len(tries) % 20 / 3), self.chance
            )
            if len(tries) % 2 and after.picked is None:
                turn.scatter()
            plan = turn.play()
            tries.append((after.own.land.size - after.foe.land.size, plan))
        return max(tries, key=itemgetter(0))[1]
