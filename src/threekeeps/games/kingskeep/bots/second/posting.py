"""Where to put guards: likely moves are tried on the board, and judged by the cheapest ways in."""

from math import exp

from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.rules.actions import DONE, KeepAction
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.board import BOARD, DIE_FACES, spaces_in
from threekeeps.games.kingskeep.rules.guards import returning_guard
from threekeeps.games.kingskeep.rules.routes import routes_by_roll
from threekeeps.games.kingskeep.rules.state import State


def post_guard(state: State, legal: Legal, chance: Chance, *, tries: int, hinder: bool) -> KeepAction:
    """The best of so many ``tries``, to ``hinder`` attacks or else to open a way in."""
    army, sign = muster(state.edition, ()), 1 if hinder else -1
    costs = [route.cost for route in routes_by_roll(state.seniors, state.apprentices, army, 0)]

    def badness(senior: bool, *spaces: int) -> float:
        """After a guard has been taken from, or put on, each of the spaces."""
        moved = sum(1 << space for space in spaces)
        board = (
            (state.seniors ^ moved, state.apprentices)
            if senior
            else (state.seniors, state.apprentices ^ moved)
        )
        return sign * sum([exp(-route.cost / 8) for route in routes_by_roll(*board, army, 0)])

    def best_place(senior: bool, source: tuple[int, ...], spaces: list[int]) -> tuple[float, int]:
        spaces = sorted(spaces, key=lambda space: (sign * costs[space % DIE_FACES], -sign * space))
        return min((badness(senior, *source, space), space) for space in spaces[:tries])

    def is_senior(space: int) -> bool:
        return bool(state.seniors >> space & 1)

    by_space = {action.space: action for action in legal if action is not DONE}
    if state.phase == "return":
        return by_space[best_place(returning_guard(state) is state.edition.senior, (), list(by_space))[1]]
    if state.lifted is not None:
        return by_space[best_place(is_senior(state.lifted), (state.lifted,), list(by_space))[1]]
    guards = sorted(chance.shuffled(by_space), key=lambda space: -sign * costs[space % DIE_FACES])
    empty, moves = list(spaces_in(BOARD & ~(state.seniors | state.apprentices))), []
    for senior in (True, False):
        if alike := [space for space in guards if is_senior(space) == senior][:tries]:
            source = min(alike, key=lambda space: badness(senior, space))
            moves.append((best_place(senior, (source,), empty)[0], source))
    result, source = min(moves)
    return DONE if DONE in legal and result >= badness(True) else by_space[source]
