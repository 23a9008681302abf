"""``expert``: a wider search than ``hard``'s, judged by the chances model, that also polishes its plans."""

from functools import partial
from operator import itemgetter
from typing import Any

from threekeeps.core.estimate import Estimate
from threekeeps.core.halving import Heat, best_of
from threekeeps.core.position import Json
from threekeeps.games.holdings.bots.planner import Plan
from threekeeps.games.holdings.bots.polish import Polisher
from threekeeps.games.holdings.bots.search import Searcher
from threekeeps.games.holdings.bots.tactics import Tactics
from threekeeps.games.holdings.rules.editions import Edition
from threekeeps.games.holdings.rules.state import State

CANDIDATES = 20
POLISHED = 2
POLISH_WORK = 70
"""The positions judged in polishing each of the best candidates."""
HEATS = (Heat(10, 2, 1), Heat(5, 2, 2), Heat(3, 4, 3))
TRUST = 0.5
"""A polished plan's first opinion is the best of many, so it flatters the plan."""
SECOND_THOUGHTS = 0.3
"""The share of the work that it spends again when a turn has lifted fog."""


class Expert(Searcher):
    def __init__(self, edition: Edition, tactics: Tactics[Any], estimate: Estimate, seed: str) -> None:
        super().__init__(edition, tactics, seed)
        self.style, self.judge = tactics.expert, estimate.value
        self._planned: tuple[int, int] | None = None

    def plan(self, state: State, view: Json) -> Plan:
        if not state.round:
            return super().plan(state, view)
        turn = state.round, state.seat
        effort = self.effort * (SECOND_THOUGHTS if turn == self._planned else 1)
        self._planned = turn
        plans = self.candidates(state, self.opening(state), max(round(CANDIDATES * effort), 1))
        if state.round > 1:  # Polishing would undo the choice of opening.
            for plan, value in sorted(plans, key=itemgetter(1), reverse=True)[:POLISHED]:
                polisher = Polisher(state, lambda it: self.judge(it, state.seat), int(POLISH_WORK * effort))
                plans += [*polisher.polished(plan, value)][-2:]
        distinct = {frozenset(plan): (plan, value) for plan, value in plans}
        return best_of([*distinct.values()], HEATS, partial(self.imagine, view), self.outlook, effort, TRUST)
