"""Choosing where a soldier with nothing to attack goes."""

from threekeeps.games.holdings.bots.first.goals import Goals
from threekeeps.games.holdings.bots.style import Whim
from threekeeps.games.holdings.rules.actions import MOVE, HoldingsAction
from threekeeps.games.holdings.rules.grid import (
    AROUND,
    BIT,
    cells_of,
    distance,
    first_cell,
    mask_of,
    ripples,
    spread,
)


def march(goals: Goals, at: int, whim: Whim) -> list[HoldingsAction]:
    """The moves that take a soldier towards its best goal, keeping out of harm's way."""
    survey, state = goals.survey, goals.survey.state
    kind = state.own.soldiers[at]
    roads, friends = survey.roads & ~survey.blocked, mask_of(state.own.soldiers) ^ BIT[at]
    _, goal = goals.best(at, kind)
    if goal:
        value, decay, rings = goal.value, goal.decay, ripples(goal.cells & roads, roads)
        goal.value /= 2
    else:
        # With no way to the enemy yet, the nearest ground to them is the place to wait.
        value, decay, rings = 1, 0.9, ripples(state.foe.land.cells, state.edition.board)
    beside = AROUND[at] & roads
    reach = (spread(beside) & roads if state.steps[at] == state.edition.steps else beside) & ~friends | BIT[
        at
    ]
    posts = [
        (loss * survey.style.guard, tile.mask)
        for loss, tile in survey.perils
        if tile.mask & reach and not tile.mask & friends
    ]

    def appeal(cell: int) -> float:
        pull = value * decay ** distance(rings, BIT[cell]) - survey.risk(kind, cell) + whim() / 4
        for saved, tile in posts:
            if BIT[cell] & tile:
                pull += saved
        return pull + 0.001 * (cell == at)

    to = max(cells_of(reach), key=appeal)
    if to == at:
        return []
    if BIT[to] & beside or AROUND[to] & beside & friends:
        return [MOVE[at][to]]
    via = first_cell(AROUND[to] & beside)
    return [MOVE[at][via], MOVE[via][to]]
