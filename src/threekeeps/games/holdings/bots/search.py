"""``hard``: tries many whole turns, and keeps the one that holds up best against the replies."""

from dataclasses import dataclass, replace
from typing import Any

from threekeeps.core.chance import Chance
from threekeeps.core.position import Json
from threekeeps.games.holdings.bots.planner import Planner
from threekeeps.games.holdings.bots.style import BaseStyle
from threekeeps.games.holdings.bots.tactics import Tactics
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.conquest import winning_line
from threekeeps.games.holdings.rules.editions import Edition
from threekeeps.games.holdings.rules.state import State

WIN_SEARCH = 100
"""The positions spent on finding a conquest in each turn that is only imagined."""


@dataclass
class _Plan:
    actions: list[HoldingsAction]
    total: float
    weight: float

    @property
    def mean(self) -> float:
        return self.total / self.weight


class Searcher(Planner):
    def __init__(self, edition: Edition, tactics: Tactics[Any], seed: str) -> None:
        super().__init__(edition, tactics, tactics.normal, seed)

    def plan(self, state: State, view: Json) -> list[HoldingsAction]:
        if state.round <= self.tactics.unsearched_rounds:
            return super().plan(state, view)
        plans = self._candidates(state)
        for survivors, samples, depth in self.tactics.heats:
            plans = sorted(plans, key=lambda plan: -plan.mean)[:survivors]
            if len(plans) == 1:
                break
            for _ in range(samples):
                world = self.imagine(view)
                for plan in plans:
                    plan.total += depth * self._outlook(world, plan.actions, depth)
                    plan.weight += depth
        return max(plans, key=lambda plan: plan.mean).actions

    def _candidates(self, state: State) -> list[_Plan]:
        """Turns that ``normal`` would play with its values varied, each with a first opinion of it."""
        plans: dict[frozenset[HoldingsAction], _Plan] = {}
        for number in range(self.tactics.candidates):
            after = state.copy()
            actions = self.tactics.turn(after, self._varied() if number else self.style, self.chance).play()
            if frozenset(actions) not in plans:
                plans[frozenset(actions)] = _Plan(actions, self.tactics.judge(after, state.seat), 1)
        return list(plans.values())

    def _varied(self) -> BaseStyle:
        style, chance = self.style, self.chance
        swings = {
            name: getattr(style, name) * 3 ** (2 * chance.fraction() - 1) for name in self.tactics.swings
        }
        return replace(style, **swings, whim=chance.choice((0, 0.5, 2)))

    def _outlook(self, world: State, actions: list[HoldingsAction], depth: int) -> float:
        """The acting seat's chances after a plan and some turns of ``normal``. The luck is ``world``'s."""
        state, luck = world.copy(), world.chance.copy()
        for action in actions:
            state.play(action)
            if state.foe.fog != world.foe.fog and state.to_act == world.seat:
                # The rest of the plan was made for another guess at what the fog hid.
                self._reply(state, luck)
                break
        for _ in range(depth):
            if state.result is None:
                self._reply(state, luck)
        return self.tactics.judge(state, world.seat)

    def _reply(self, state: State, luck: Chance) -> None:
        if winning_line(state, WIN_SEARCH):
            state.finish(state.seat, "castle")
        else:
            self.tactics.turn(state, self.style, luck).play()
