"""The local search: it shifts pieces about until the night holds. It proves nothing."""

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.yard import PIECE_KINDS, Pieces, Tile, without
from threekeeps.games.dawn.solving.effort import Effort
from threekeeps.games.dawn.solving.remedies import ANYWHERE, Remedies, affordable, each_remedy

_ODDS_AGAINST_A_STEP_BACK = 10
_ODDS_AGAINST_A_WILD_TRY = 12
_TRIES_BEFORE_RESTART = 600


def find_plan(puzzle: Puzzle, most: int, effort: Effort, start: Pieces) -> Pieces:
    """A plan of at most ``most`` pieces, beginning from ``start``. Raises OutOfWork if none turns up.

    Each try places a remedy for one creature that gets through, lifting another piece if it must. It is kept
    if no more creatures get through than before, and now and then even if more do, to leave a dead end.
    """
    # A second search, with other work to spend, must not retrace the first.
    chance = Chance("search", effort.left)
    allowed = affordable(puzzle)
    plan = start
    while True:
        needs = effort.remedies({**puzzle.pieces, **plan})
        fewest, fruitless = len(needs), 0
        while needs and fruitless < _TRIES_BEFORE_RESTART:
            remedies = chance.choice(needs) & allowed if chance.below(_ODDS_AGAINST_A_WILD_TRY) else 0
            tried = _with_room_for(*_any_of(remedies or allowed, chance), plan, puzzle, most, chance)
            bearable = len(needs)
            while not chance.below(_ODDS_AGAINST_A_STEP_BACK):
                bearable += 1
            pieces = {**puzzle.pieces, **tried}
            if effort.breaches(pieces, bearable) <= bearable:
                plan, needs = tried, effort.remedies(pieces)
            fewest, fruitless = (len(needs), 0) if len(needs) < fewest else (fewest, fruitless + 1)
        if not needs:
            return plan
        plan = {}


def _any_of(remedies: Remedies, chance: Chance) -> tuple[Tile, str]:
    # The kind comes first, or decoys and lanterns, which act from afar, would crowd out walls and pits.
    of_one_kind = chance.choice([some for kind in PIECE_KINDS if (some := remedies & ANYWHERE[kind])])
    for _ in range(chance.below(of_one_kind.bit_count())):
        of_one_kind &= of_one_kind - 1
    _, tile, kind = next(each_remedy(of_one_kind))
    return tile, kind


def _with_room_for(tile: Tile, kind: str, plan: Pieces, puzzle: Puzzle, most: int, chance: Chance) -> Pieces:
    changed = without(plan, [tile])
    alike = [other for other in changed if changed[other] == kind]
    if len(alike) == puzzle.bank[kind]:
        del changed[chance.choice(alike)]
    elif len(changed) == most:
        del changed[chance.choice(list(changed))]
    changed[tile] = kind
    return changed
