"""Par: the fewest pieces that would have held a night."""

from typing import NamedTuple

from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.yard import Pieces
from threekeeps.games.dawn.solving.solver import improve, trimmed

# Par can be proved for a night of few creatures, so such a night is given more work.
SMALL_NIGHT = 6
WORK_ON_A_SMALL_NIGHT = 90_000
WORK_ON_A_LARGE_NIGHT = 12_000


class Par(NamedTuple):
    """The smallest plan known, and whether it is proved that none is smaller."""

    plan: Pieces
    proved: bool


def find_par(faced: Puzzle, plans: list[Pieces]) -> Par:
    """Par for a night as it was faced, given some plans that hold it."""
    work = WORK_ON_A_SMALL_NIGHT if len(faced.creatures) <= SMALL_NIGHT else WORK_ON_A_LARGE_NIGHT
    best = improve(faced, min((trimmed(faced, plan) for plan in plans), key=len), work)
    return Par(best.plan, best.minimal)
