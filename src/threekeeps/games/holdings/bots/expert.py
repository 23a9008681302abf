"""``expert``: searches deeper than ``hard``, judges by the chances model, and splits its turn in two.

It settles where the new tile goes before anything that follows. A lay at the front lifts fog, which spoils
the rest of any plan, so a search of whole turns shies away from the front and gets walled in.
"""

from collections import Counter
from functools import partial
from heapq import nlargest
from itertools import cycle, islice
from operator import itemgetter
from typing import Any

from threekeeps.core.chance import Chance
from threekeeps.core.estimate import Estimate
from threekeeps.core.halving import Heat, best_of
from threekeeps.core.position import Json
from threekeeps.games.holdings.bots.planner import Plan
from threekeeps.games.holdings.bots.polish import Polisher
from threekeeps.games.holdings.bots.search import Searcher, play_turn, varied
from threekeeps.games.holdings.bots.tactics import Tactics
from threekeeps.games.holdings.bots.walls import can_be_walled_in
from threekeeps.games.holdings.rules import laying
from threekeeps.games.holdings.rules.editions import Edition
from threekeeps.games.holdings.rules.land import place
from threekeeps.games.holdings.rules.state import State

CANDIDATES = 18
JUDGED_LAYS = 75
POLISH_WORK = 75
"""The positions judged in polishing the best candidate."""
HEATS = (Heat(7, 3, 2), Heat(4, 3, 4), Heat(2, 6, 4))
"""Deep, because the judge alone can hardly tell the best few plans apart, and four more turns can."""
SECOND_THOUGHTS = 0.3
"""The share of its last search's work that it spends when fog lifts and it must plan again."""
DECIDED = 0.03
"""With this little chance for one side, it thinks no more than it would a second time."""


class Expert(Searcher):
    def __init__(self, edition: Edition, tactics: Tactics[Any], estimate: Estimate, seed: str) -> None:
        super().__init__(edition, tactics, seed)
        self.style, self.judge = tactics.expert, estimate.value
        self.openings = self.chance.choice((1, 2))
        self._searches = Counter[tuple[int, int, bool]]()
        """By round, seat and half of the turn."""

    def plan(self, state: State, view: Json) -> Plan:
        """It may stop at the lay of the new tile."""
        if not state.round:
            return super().plan(state, view)
        tile = state.own.new
        lays = laying.lays(state, tile.shape) if tile and state.picked is None else []
        effort = self.effort * self._share(state, bool(lays))
        turns = self.candidates(state, self.opening(state), max(round(CANDIDATES * effort), 1))
        plans = self._lays(state, turns, lays, effort) if lays else self._endings(state, turns, effort)
        return best_of(plans, HEATS, partial(self.imagine, view), self.outlook, effort)

    def _share(self, state: State, first_half: bool) -> float:
        """How much of a full search to do. A crowded board makes each imagined turn dearer."""
        half = state.round, state.seat, first_half
        earlier = self._searches[half]
        self._searches[half] += 1
        decided = not DECIDED < self.judge(state, state.seat) < 1 - DECIDED
        soldiers = len(state.own.soldiers) + len(state.foe.soldiers)
        return SECOND_THOUGHTS ** (earlier + decided) * min(10 / (4 + soldiers), 1)

    def _lays(
        self, state: State, turns: list[tuple[Plan, float]], lays: Plan, effort: float
    ) -> list[tuple[Plan, float]]:
        """Some turns as far as the new tile's lay, and the lays that the judge likes best.

        Those that would let it be walled in are left out, if any lay would not.
        """
        plans = [_until_the_new_tile(plan) for plan, _ in turns]
        assert state.own.new
        spots = {place(state.own.new.shape, (), lay.at, lay["turn"]).mask: lay for lay in lays}
        judged = []
        for lay in self.chance.shuffled([*spots.values()])[: int(JUDGED_LAYS * effort)]:
            after = state.copy()
            after.play(lay)
            judged.append((self.judge(after, state.seat), lay))
        plans += [[lay] for _, lay in nlargest(int(4.5 * effort + 0.7), judged, key=itemgetter(0))]
        plans = [*{frozenset(plan): plan for plan in plans}.values()]
        ways_out = ([lay] for lay in spots.values() if _keeps_a_way_out(state, [lay]))
        plans = [plan for plan in plans if _keeps_a_way_out(state, plan)] or [*islice(ways_out, 4)] or plans
        if len(plans) == 1:
            return [(plans[0], 0)]
        return [(plan, self._opinion(state, plan)[1]) for plan in plans]

    def _endings(
        self, state: State, turns: list[tuple[Plan, float]], effort: float
    ) -> list[tuple[Plan, float]]:
        """Some turns, what is left of the last plan, and the best of these polished."""
        if self._plan:
            turns.append(self._opinion(state, self._plan))
        if state.round > 1:  # Polishing would undo the choice of opening.
            polisher = Polisher(state, lambda it: self.judge(it, state.seat), int(POLISH_WORK * effort))
            turns += [*polisher.polished(*max(turns, key=itemgetter(1)))][-2:]
        return [*{frozenset(plan): (plan, value) for plan, value in turns}.values()]

    def _opinion(self, state: State, plan: Plan) -> tuple[Plan, float]:
        after = state.copy()
        return self._follow(plan, after, state.chance.copy(), doubtful=True), self.judge(after, state.seat)

    def _follow(self, plan: Plan, state: State, luck: Chance, doubtful: bool = False) -> Plan:
        """Play a plan for as long as it is legal, and the rest of the turn by rules of thumb."""
        seat, foe, fog, played = state.seat, state.foe, state.foe.fog, []
        for action in plan:
            if state.result or ((doubtful or foe.fog != fog) and action not in state.legal_actions()):
                break
            state.play(action)
            played.append(action)
        return played + play_turn(self.tactics, self.style, state, luck) if state.to_act == seat else played

    def outlook(self, plan: Plan, world: State, depth: int) -> float:
        """The rival's style differs from world to world, so that no plan wins by one style's habits."""
        state, luck = world.copy(), world.chance.copy()
        rival = luck.choice((self.style, self.tactics.hard))
        reply = varied(self.tactics, rival, luck) if luck.below(2) else rival
        self._follow(plan, state, luck)
        for style in (reply, *islice(cycle((self.style, rival)), depth - 1)):
            if state.result is None:
                play_turn(self.tactics, style, state, luck)
        return depth * self.judge(state, world.seat)


def _keeps_a_way_out(state: State, plan: Plan) -> bool:
    after = state.copy()
    for action in plan:
        after.play(action)
    return not can_be_walled_in(after, state.seat)


def _until_the_new_tile(plan: Plan) -> Plan:
    for number, action in enumerate(plan):
        if action.type == "lay" and (not number or plan[number - 1].type != "pick"):
            return plan[: number + 1]
    return plan
