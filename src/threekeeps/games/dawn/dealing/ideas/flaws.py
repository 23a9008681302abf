"""The slow checks of a draft: whether the greedy player, or a smaller plan, holds it."""

from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum

from threekeeps.games.dawn.dealing.ideas.aims import Aim
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import PIECE_KINDS, Pieces, restocked
from threekeeps.games.dawn.solving.effort import Effort, OutOfWork
from threekeeps.games.dawn.solving.greedy import greedy_plan
from threekeeps.games.dawn.solving.proof import exhaust

_WORK_FOR_A_SHORTCUT = 20_000


class Flaw(IntEnum):
    """How a draft falls short of its aim, the mildest first."""

    NONE = 0
    EASY_WITH_ANOTHER_SPARE = 1
    EASY_IN_ANOTHER_YARD = 2
    WRONG_FOR_GREEDY = 3
    FEWER_PIECES_HOLD = 4
    UNTESTED = 5
    TOO_FEW_CREATURES = 6


def find_flaw(
    aim: Aim, horde: Horde, plan: Pieces, standing: Pieces, others: Sequence[Pieces]
) -> tuple[Flaw, Pieces | None]:
    """The first flaw found and, if the night is too easy, the yard that shows it."""

    def puzzle(yard: Pieces, spares: Sequence[str]) -> Puzzle:
        return Puzzle(horde.creatures, yard, restocked({}, [*plan.values(), *spares]))

    def greedy_hold(yard: Pieces, spares: Sequence[str]) -> Pieces | None:
        built = {**yard, **greedy_plan(puzzle(yard, spares))}
        return built if horde.is_held_by(built) else None

    def shortcut(yard: Pieces) -> Pieces | None:
        """A hold with fewer pieces than the plan, which would let a thrifty player save one."""
        rich = puzzle(yard, PIECE_KINDS if aim.spares else ())
        with suppress(OutOfWork):
            smaller = exhaust(rich, len(plan) - 1, Effort(horde, _WORK_FOR_A_SHORTCUT))
            return None if smaller is None else {**yard, **smaller}
        return None

    greedy = greedy_hold(standing, aim.spares[:1])
    if aim.beats_greedy and greedy:
        is_short = len(greedy) - len(standing) < len(plan)
        return Flaw.FEWER_PIECES_HOLD if is_short else Flaw.WRONG_FOR_GREEDY, greedy
    if held := shortcut(standing):
        return Flaw.FEWER_PIECES_HOLD, held
    if not aim.beats_greedy and not greedy:
        return Flaw.WRONG_FOR_GREEDY, None
    for other in others:
        if held := (aim.beats_greedy and greedy_hold(other, aim.spares[:1])) or shortcut(other):
            return Flaw.EASY_IN_ANOTHER_YARD, held
    for spare in aim.spares[1:]:
        if held := greedy_hold(standing, [spare]):
            return Flaw.EASY_WITH_ANOTHER_SPARE, held
    return Flaw.NONE, None
