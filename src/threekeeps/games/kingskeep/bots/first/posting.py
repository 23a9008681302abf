"""Where to put guards: a shortlist by the traffic that a space sees, then each one tried on the board."""

from collections.abc import Callable, Sequence
from math import exp

from threekeeps.games.kingskeep.bots.first.routes import routes_for
from threekeeps.games.kingskeep.rules.actions import DONE, KeepAction
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.board import INNER, JOINED, NEAR, spaces_in
from threekeeps.games.kingskeep.rules.guards import returning_guard
from threekeeps.games.kingskeep.rules.state import State

Danger = Callable[[State], float]
"""How much the board, as it stands, helps the attacks that we fear. Lower is better."""


def openness(state: State) -> float:
    return sum(exp(-loss / 8) for loss in routes_for(state, muster(state.edition, ())).by_roll)


def post_guard(
    state: State, legal: Sequence[KeepAction], danger: Danger, tries: int, *, hinder: bool = True
) -> KeepAction:
    """The best of ``tries`` likely choices. Unless it is to ``hinder``, a guard goes out of the way."""
    traffic = routes_for(state, muster(state.edition, ())).traffic()
    if not hinder:
        traffic = [-seen for seen in traffic]
    guards = state.seniors | state.apprentices

    def moved(source: int | None, target: int | None) -> float:
        guard = returning_guard(state) if source is None else state.guard_at(source)
        trial = state.copy()
        for space in (source, target):
            if space is not None:
                trial.toggle_guard(guard, space)
        return danger(trial)

    if state.phase != "lift":
        busiest = sorted(legal, key=lambda action: -traffic[action.space])
        if tries == 1:
            return busiest[0]
        return min(busiest[:tries], key=lambda action: moved(state.lifted, action.space))
    lifts = [action for action in legal if action is not DONE]
    if state.ruler is None:
        return max(
            lifts,
            key=lambda action: (
                max(traffic[space] for space in spaces_in(JOINED[action.space] & ~guards))
                - traffic[action.space]
            ),
        )

    def usefulness(action: KeepAction) -> float:
        # A Senior does more in its new place than an Apprentice would, but must not widen a hole in the wall.
        holes = (NEAR[action.space] & INNER & ~guards).bit_count() if INNER >> action.space & 1 else 0
        return traffic[action.space] - 0.3 * (state.seniors >> action.space & 1) + 0.5 * holes

    lifts.sort(key=usefulness)
    return min(lifts[:tries], key=lambda action: moved(action.space, None))
