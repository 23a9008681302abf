"""The yards that players are likely to be left with, which the next night is dealt against."""

from collections.abc import Sequence
from itertools import combinations, permutations

from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.standing import Standing, aged
from threekeeps.games.dawn.night.trace import survivors
from threekeeps.games.dawn.night.yard import BLOCKERS, GROUND, HEART, Pieces, distance, without

_RING = [tile for tile in GROUND if distance(tile, HEART) == 2]


def forecast_after(before: Sequence[Standing], horde: Horde, plan: Pieces) -> tuple[Standing, ...]:
    """The yard of a player who follows the plans, and of one who builds as near the Heart as will hold."""
    follower, hugger = before
    starts = [creature.at for creature in horde.creatures]
    yards = []
    for standing, placed in ((follower, plan), (hugger, _nearest_the_heart(follower.pieces, horde, plan))):
        left = survivors(horde, {**without(standing.pieces, starts), **placed})
        yards.append(aged(left, {tile: n for tile, n in standing.nights_left.items() if tile not in placed}))
    return tuple(yards)


def _nearest_the_heart(standing: Pieces, horde: Horde, plan: Pieces) -> Pieces:
    """The plan with its blockers moved, two at a time or one, to the tiles round the courtyard."""
    for count in (2, 1):
        outer = [tile for tile, kind in plan.items() if kind in BLOCKERS and tile not in _RING]
        for moved in combinations(outer, count):
            free = [tile for tile in _RING if tile not in plan and tile not in standing]
            for tiles in permutations(free, count):
                nearer = without(plan, moved) | {
                    new: plan[old] for old, new in zip(moved, tiles, strict=True)
                }
                if horde.is_held_by({**standing, **nearer}):
                    return _nearest_the_heart(standing, horde, nearer)
    return plan
