"""Improving a planned turn one choice at a time: its last lay, its building, then each soldier's orders."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from threekeeps.games.holdings.bots.planner import Plan
from threekeeps.games.holdings.rules import laying, muster, soldiers
from threekeeps.games.holdings.rules.actions import END, HoldingsAction
from threekeeps.games.holdings.rules.land import place
from threekeeps.games.holdings.rules.state import State

MARGIN = 0.06
"""In log-odds. A smaller gain is likelier to be the judge's error than a better move."""


class Polisher:
    """``judge`` scores a position for the seat that acts in ``start``, at most ``work`` times in all."""

    def __init__(self, start: State, judge: Callable[[State], float], work: int) -> None:
        self.start, self.judge, self.work = start, judge, work

    def polished(self, plan: Plan, value: float) -> Iterator[tuple[Plan, float]]:
        """Ever better plans, each with its value."""
        for change in (self._relay, self._rebuild):
            if (found := change(plan)) and _beats(found[1], value):
                plan, value = found
                yield found
        if plan[-1] is not END:
            return
        for at in sorted(self._replay(plan)[0].own.soldiers):
            if (found := self._remarch(plan, at)) and _beats(found[1], value):
                plan, value = found
                yield found

    def _relay(self, plan: Plan) -> tuple[Plan, float] | None:
        """The last tile goes elsewhere. A building that stood on it is then placed afresh."""
        lays = [number for number, action in enumerate(plan) if action.type == "lay"]
        if not lays:
            return None
        last = lays[-1]
        pick = [plan[last - 1]] if last and plan[last - 1].type == "pick" else []
        if not pick and not last and self.start.picked is not None:
            return None
        state, kept = self._replay([*plan[: last - len(pick)], *plan[last + 1 :]])
        for action in pick:
            if action not in laying.picks(state):
                return None
            state.play(action)
        if not (tile := laying.in_hand(state)):
            return None
        spots = {place(tile.shape, (), it.at, it["turn"]).mask: it for it in laying.lays(state, tile.shape)}
        # Half of the work is kept for the building and the soldiers.
        step = 1 + 2 * len(spots) // max(self.work, 1)
        found = self._best(state, [*kept, *pick], ([lay] for lay in islice(spots.values(), 0, None, step)))
        lost_building = any(it.type == "build" for it in plan) and not state.built
        return self._rebuild(found[0]) if found and lost_building else found

    def _rebuild(self, plan: Plan) -> tuple[Plan, float] | None:
        state, kept = self._replay(action for action in plan if action.type != "build")
        builds = [[action] for action in state.legal_actions() if action.type == "build"]
        step = 1 + 2 * len(builds) // max(self.work, 1)
        # Builds come three to a slot, and a step of three would try only one kind.
        return self._best(state, kept, [[], *builds[:: step + (step % 3 == 0)]]) if builds else None

    def _remarch(self, plan: Plan, end: int) -> tuple[Plan, float] | None:
        """Other orders for the soldier that ends the turn on a cell, if it only walks there."""
        rest, at = list(plan), end
        for number in reversed(range(len(plan))):
            action = plan[number]
            if action.type in ("move", "muster") and action.to == at:
                del rest[number]
                at = action.at
                if action.type == "muster":
                    state, kept = self._replay(rest)
                    musters = [[it] for it in muster.musters(state) if it.at == at]
                    return self._best(state, kept, _walks(state, [(it, it[0].to) for it in musters]))
            elif action.type == "strike" and action.at == at:
                break
        state, kept = self._replay(rest)
        return self._best(state, kept, _walks(state, [([], at)])) if at in state.steps else None

    def _replay(self, actions: Iterable[HoldingsAction]) -> tuple[State, Plan]:
        """Those of some actions that are still legal, short of ending the turn, and where they lead."""
        state, kept = self.start.copy(), []
        for action in actions:
            if action is not END and not state.result and action in state.legal_actions():
                state.play(action)
                kept.append(action)
        return state, kept

    def _best(self, state: State, kept: Plan, endings: Iterable[Plan]) -> tuple[Plan, float] | None:
        best = None
        for ending in endings:
            if self.work <= 0 or state.result:
                break
            after = state.copy()
            for action in ending:
                after.play(action)
            if _may_end(after):
                self.work -= 1
                after.play(END)
                value = self.judge(after)
                if not best or value > best[1]:
                    best = [*kept, *ending, END], value
        return best


def _may_end(state: State) -> bool:
    tile = state.own.new
    return (
        state.picked is None and not muster.musters(state) and not (tile and laying.lays(state, tile.shape))
    )


def _beats(new: float, old: float) -> bool:
    return new - old > MARGIN * old * (1 - old)


def _walks(state: State, starts: list[tuple[Plan, int]]) -> Iterator[Plan]:
    """The shortest way for one soldier to each cell that it can reach, given each way for it to start."""
    seen = {at for _, at in starts}
    for walk, at in starts:  # The list grows as it is read.
        yield walk
        after = state.copy()
        for action in walk:
            after.play(action)
        for order in soldiers.orders(after, at) if at in after.steps else ():
            if order.type == "move" and order.to not in seen:
                seen.add(order.to)
                starts.append(([*walk, order], order.to))
