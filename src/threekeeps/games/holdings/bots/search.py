"""``hard``: tries many whole turns, and keeps the one that holds up best against the replies."""

from dataclasses import replace
from functools import partial
from typing import Any

from threekeeps.core.chance import Chance
from threekeeps.core.halving import best_of
from threekeeps.core.position import Json
from threekeeps.games.holdings.bots.planner import Plan, Planner
from threekeeps.games.holdings.bots.style import BaseStyle
from threekeeps.games.holdings.bots.tactics import Tactics
from threekeeps.games.holdings.rules.conquest import winning_line
from threekeeps.games.holdings.rules.editions import BUILDABLE, Edition
from threekeeps.games.holdings.rules.state import State

WIN_SEARCH = 100
"""The positions spent on finding a conquest in each turn that is only imagined."""


def play_turn(tactics: Tactics[Any], style: BaseStyle, state: State, luck: Chance) -> Plan:
    """Finish the acting seat's turn by rules of thumb, and say how."""
    if not (line := winning_line(state, WIN_SEARCH)):
        return tactics.turn(state, style, luck).play()
    for action in line:
        state.play(action)
    return line


def varied(tactics: Tactics[Any], style: BaseStyle, chance: Chance) -> BaseStyle:
    swings = {name: getattr(style, name) * 3 ** (2 * chance.fraction() - 1) for name in tactics.swings}
    return replace(style, **swings, whim=chance.choice((0, 0.5, 2)))


def play_varied_turn(tactics: Tactics[Any], state: State, luck: Chance) -> Plan:
    """By ``expert``'s rules of thumb, or half of the time in a style drawn by chance from them."""
    style = varied(tactics, tactics.expert, luck) if luck.below(2) else tactics.expert
    return play_turn(tactics, style, state, luck)


class Searcher(Planner):
    openings = 1
    """How many kinds of first building, drawn by chance, it chooses from. Given all, it would never vary."""

    def __init__(self, edition: Edition, tactics: Tactics[Any], seed: str) -> None:
        super().__init__(edition, tactics, tactics.hard, seed)
        self.judge = tactics.judge

    def plan(self, state: State, view: Json) -> Plan:
        released = self.tactics.released
        if not state.round:
            return super().plan(state, view)
        style = self.style if released else self.opening(state)
        count = self.tactics.candidates if released else self.budget(self.tactics.candidates)
        plans = self.candidates(state, style, count)
        effort = 1 if released else self.effort
        return best_of(plans, self.tactics.heats, partial(self.imagine, view), self.outlook, effort)

    def opening(self, state: State) -> BaseStyle:
        """Its style, but in round 1 bound to some kinds of building."""
        if state.round > 1:
            return self.style
        kinds = [kind for kind in BUILDABLE if getattr(self.style, kind)]
        for _ in range(self.openings):
            kinds.remove(self.chance.choice(kinds))
        others: dict[str, Any] = dict.fromkeys(kinds, 0)
        return replace(self.style, **others)

    def candidates(self, state: State, style: BaseStyle, count: int) -> list[tuple[Plan, float]]:
        """Turns in a style, and then with its values varied, each with a first opinion of it."""
        plans: dict[object, tuple[Plan, float]] = {}
        for number in range(count):
            after = state.copy()
            chosen = varied(self.tactics, style, self.chance) if number else style
            plan = self.tactics.turn(after, chosen, self.chance).play()
            if frozenset(plan) not in plans:
                plans[frozenset(plan)] = plan, self.judge(after, state.seat)
        return list(plans.values())

    def outlook(self, plan: Plan, world: State, depth: int) -> float:
        """The acting seat's chances after a plan and ``depth`` more turns, counted once for each.

        The luck is ``world``'s.
        """
        state, luck = world.copy(), world.chance.copy()
        for action in plan:
            state.play(action)
            if state.foe.fog != world.foe.fog and state.to_act == world.seat:
                # The rest of the plan was made for another guess at what the fog hid.
                play_turn(self.tactics, self.style, state, luck)
                break
        for _ in range(depth):
            if state.result is None:
                play_turn(self.tactics, self.style, state, luck)
        return depth * self.judge(state, world.seat)
