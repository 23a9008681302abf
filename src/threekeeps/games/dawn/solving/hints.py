"""Hints: each places one more piece of a plan that holds."""

from collections.abc import Collection
from typing import NamedTuple

from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.yard import PIECE_KINDS, Pieces, Tile
from threekeeps.games.dawn.solving.promise import WORK_TO_TIDY, obstacles, still_to_place
from threekeeps.games.dawn.solving.solver import find, improve, trimmed

WORK_TO_BUILD_ON = 50_000
WORK_TO_ANSWER = 250_000


class Hint(NamedTuple):
    """``plan`` holds the night once tonight's pieces on the ``returned`` tiles are back in the bank."""

    returned: Collection[Tile]
    plan: Pieces

    def next_piece(self) -> Pieces:
        """The piece to place, or none if returning those in the way is enough."""
        # Walls and lanterns come first: they shape the paths, and so make sense of the traps.
        return dict(sorted(self.plan.items(), key=lambda piece: (PIECE_KINDS.index(piece[1]), piece[0]))[:1])


def find_hint(faced: Puzzle, placed: Pieces, known: Pieces | None) -> Hint | None:
    """A way on from tonight's placements, which do not hold yet.

    ``known`` holds the night as it was ``faced``. Only without one can there be no hint.
    """
    puzzle = faced.placing(placed)
    if known is not None and puzzle.is_answered_by(rest := still_to_place(puzzle, known)):
        return Hint((), trimmed(puzzle, rest))
    if placed and (found := find(puzzle, WORK_TO_BUILD_ON)).status == "solved":
        return Hint((), improve(puzzle, found.plan, WORK_TO_TIDY).plan)
    if known is None and (known := find_answer(faced)) is None:
        return None
    returned = obstacles(puzzle, known, sorted(placed))
    puzzle = puzzle.lifting(returned)
    return Hint(returned, trimmed(puzzle, still_to_place(puzzle, known)))


def find_answer(faced: Puzzle) -> Pieces | None:
    """A plan for a night that came without one."""
    found = find(faced, WORK_TO_ANSWER)
    return improve(faced, found.plan, WORK_TO_TIDY).plan if found.status == "solved" else None
