"""The solver: a quick search to find a plan, and an exhaustive one to prove what it can."""

from contextlib import suppress
from typing import Literal, NamedTuple

from threekeeps.core.position import Json
from threekeeps.games.dawn.effort import Effort, OutOfWork
from threekeeps.games.dawn.night import Horde
from threekeeps.games.dawn.proof import exhaust
from threekeeps.games.dawn.puzzle import Puzzle, read_puzzle, write_pieces, write_puzzle
from threekeeps.games.dawn.remedies import affordable
from threekeeps.games.dawn.search import find_plan
from threekeeps.games.dawn.trace import simulate, trace
from threekeeps.games.dawn.yard import BLOCKERS, Pieces, without

WORK_TO_FIND = 1_000_000
WORK_TO_IMPROVE = 200_000


class Solution(NamedTuple):
    """``unsolvable`` and ``minimal`` are said only when proved. ``unknown`` means that the work ran out."""

    status: Literal["solved", "unsolvable", "unknown"]
    plan: Pieces
    minimal: bool = False


def solve(puzzle: Puzzle, to_find: int = WORK_TO_FIND, to_improve: int = WORK_TO_IMPROVE) -> Solution:
    """The smallest plan that can be found with this much work."""
    found = find(puzzle, to_find)
    return improve(puzzle, found.plan, to_improve) if found.status == "solved" else found


def find(puzzle: Puzzle, work: int, start: Pieces | None = None) -> Solution:
    """Any plan that holds, with no needless piece. ``start`` is a near miss to begin from."""
    horde = Horde(puzzle.creatures)
    if horde.is_held_by(puzzle.pieces):
        return Solution("solved", {}, minimal=True)
    if not affordable(puzzle):
        return Solution("unsolvable", {})
    most = sum(puzzle.bank.values())
    # A short round first, so that neither an easy puzzle nor a plainly hopeless one takes long.
    for share, first in ((work // 16, start), (work - work // 16, None)):
        with suppress(OutOfWork):
            plan = find_plan(puzzle, most, Effort(horde, share * 7 // 8), first or {})
            return Solution("solved", trimmed(puzzle, plan))
        with suppress(OutOfWork):
            only = exhaust(puzzle, most, Effort(horde, share // 8))
            return Solution("unsolvable", {}) if only is None else Solution("solved", trimmed(puzzle, only))
    return Solution("unknown", {})


def improve(puzzle: Puzzle, plan: Pieces, work: int) -> Solution:
    """A plan no larger than one that holds, and whether it is proved that none is smaller."""
    horde = Horde(puzzle.creatures)
    plan = trimmed(puzzle, plan)
    proving, searching = Effort(horde, work * 3 // 4), Effort(horde, work // 4)
    ruled_out = 0
    with suppress(OutOfWork):
        for ruled_out in range(1, len(plan)):
            if (smaller := exhaust(puzzle, ruled_out, proving)) is not None:
                return Solution("solved", smaller, minimal=True)
        return Solution("solved", plan, minimal=True)
    # The size that the proof did not finish is still open, and so is every larger one.
    with suppress(OutOfWork):
        while len(plan) > ruled_out:
            plan = trimmed(puzzle, find_plan(puzzle, len(plan) - 1, searching, without(plan, [min(plan)])))
    return Solution("solved", plan, minimal=len(plan) == ruled_out)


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
