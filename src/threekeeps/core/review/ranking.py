"""Which turns cost most, going by the verdicts so far, and where more work could change that."""

from collections.abc import Mapping

from threekeeps.core.review.judging import Verdict
from threekeeps.core.review.story import Decision

SURE = 2
"""A turn's place is settled once its cost is this many standard errors from the dividing line."""


def ranked(verdicts: Mapping[Decision, Verdict]) -> list[Decision]:
    """The worst decision of each turn in which ``expert`` differs, the costliest first.

    A turn's costs are not added up: a threat that two of its decisions both ignore would count twice.
    """
    differing = [decision for decision, verdict in verdicts.items() if verdict.better]
    worst: dict[int, Decision] = {}
    for decision in sorted(differing, key=lambda it: -verdicts[it].firm_cost):
        worst.setdefault(decision.turn, decision)
    return list(worst.values())


def closest_call(verdicts: Mapping[Decision, Verdict], places: int) -> Decision | None:
    """The decision to judge further, unless it is clear which turns take the first ``places``."""
    turns = ranked(verdicts)
    if len(turns) <= places:
        return None
    costs = {it: verdicts[it].firm_cost for it in turns}
    line = (costs[turns[places - 1]] + costs[turns[places]]) / 2
    doubt, closest = max((SURE * verdicts[it].error - abs(costs[it] - line), it) for it in turns)
    return closest if doubt > 0 else None
