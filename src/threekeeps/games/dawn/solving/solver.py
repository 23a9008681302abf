"""The solver: a local search to find a plan, and an exhaustive one to prove what it can."""

from contextlib import suppress
from typing import Literal, NamedTuple

from threekeeps.core.position import Json
from threekeeps.games.dawn.night.puzzle import Puzzle, read_puzzle, write_pieces, write_puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import simulate, trace
from threekeeps.games.dawn.night.yard import BLOCKERS, Pieces, without
from threekeeps.games.dawn.solving.effort import Effort, OutOfWork
from threekeeps.games.dawn.solving.local_search import find_plan
from threekeeps.games.dawn.solving.proof import exhaust
from threekeeps.games.dawn.solving.remedies import affordable

WORK_TO_FIND = 1_000_000
WORK_TO_IMPROVE = 300_000


class Solution(NamedTuple):
    """``unsolvable`` and ``minimal`` are said only when proved. ``unknown`` means that the work ran out."""

    status: Literal["solved", "unsolvable", "unknown"]
    plan: Pieces
    minimal: bool = False


def solve(puzzle: Puzzle, to_find: int = WORK_TO_FIND, to_improve: int = WORK_TO_IMPROVE) -> Solution:
    """The smallest plan that can be found with this much work."""
    found = find(puzzle, to_find // 2)
    if found.status == "unknown":
        found = _by_exhaustion(puzzle, to_find // 2)
    return improve(puzzle, found.plan, to_improve) if found.status == "solved" else found


def find(puzzle: Puzzle, work: int, start: Pieces | None = None) -> Solution:
    """Any plan that holds, with no needless piece. ``start`` is a near miss to begin from."""
    if Horde(puzzle.creatures).is_held_by(puzzle.pieces):
        return Solution("solved", {}, minimal=True)
    if not affordable(puzzle):
        return Solution("unsolvable", {})
    # Two short tries come first, so that neither an easy puzzle nor a plainly hopeless one takes long.
    found = _by_search(puzzle, work * 3 // 16, start or {})
    if found.status == "unknown":
        found = _by_exhaustion(puzzle, work // 16)
    return _by_search(puzzle, work * 3 // 4, {}) if found.status == "unknown" else found


def _by_search(puzzle: Puzzle, work: int, start: Pieces) -> Solution:
    try:
        plan = find_plan(puzzle, sum(puzzle.bank.values()), Effort(Horde(puzzle.creatures), work), start)
    except OutOfWork:
        return Solution("unknown", {})
    return Solution("solved", trimmed(puzzle, plan))


def _by_exhaustion(puzzle: Puzzle, work: int) -> Solution:
    try:
        plan = exhaust(puzzle, sum(puzzle.bank.values()), Effort(Horde(puzzle.creatures), work))
    except OutOfWork:
        return Solution("unknown", {})
    return Solution("unsolvable", {}) if plan is None else Solution("solved", trimmed(puzzle, plan))


def improve(puzzle: Puzzle, plan: Pieces, work: int) -> Solution:
    """A plan no larger than one that holds, and whether it is proved that none is smaller."""
    horde = Horde(puzzle.creatures)
    plan = trimmed(puzzle, plan)
    proving, searching = Effort(horde, work * 2 // 3), Effort(horde, work // 3)
    at_least = 1 if plan else 0
    with suppress(OutOfWork):
        while at_least < len(plan):
            if (smaller := exhaust(puzzle, at_least, proving)) is not None:
                return Solution("solved", smaller, minimal=True)
            at_least += 1
    with suppress(OutOfWork):
        while at_least < len(plan):
            plan = trimmed(puzzle, find_plan(puzzle, len(plan) - 1, searching, without(plan, [min(plan)])))
    return Solution("solved", plan, minimal=len(plan) == at_least)


def trimmed(puzzle: Puzzle, plan: Pieces) -> Pieces:
    """A plan that holds, less the pieces that it can do without. Walls and lanterns are spared first."""
    horde = Horde(puzzle.creatures)
    if horde.is_held_by(puzzle.pieces):
        return {}
    for tile in sorted(plan, key=lambda tile: (plan[tile] not in BLOCKERS, tile)):
        fewer = without(plan, [tile])
        if horde.is_held_by({**puzzle.pieces, **fewer}):
            return trimmed(puzzle, fewer)
    return plan


def write_solution(solution: Solution) -> Json:
    return {"status": solution.status, "plan": write_pieces(solution.plan), "minimal": solution.minimal}


def examine(given: object) -> Json:
    """Read a puzzle's JSON, solve it, and play its night as it stands. Raises BadInput."""
    puzzle = read_puzzle(given)
    night = {**simulate(puzzle), **trace(puzzle)}
    return {**write_solution(solve(puzzle)), "puzzle": write_puzzle(puzzle), "night": night}
