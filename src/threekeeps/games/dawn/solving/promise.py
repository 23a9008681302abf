"""The promise: a dealt night is made holdable from the player's real position before it is shown."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from threekeeps.core.errors import BadInput
from threekeeps.games.dawn.night.creatures import Creature
from threekeeps.games.dawn.night.puzzle import Deal, Puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import Bank, Pieces, Tile, without
from threekeeps.games.dawn.solving.effort import Effort, OutOfWork
from threekeeps.games.dawn.solving.proof import exhaust
from threekeeps.games.dawn.solving.solver import find, improve, trimmed

WORK_TO_KEEP_PIECES = 30_000
WORK_TO_TIDY = 4_000
"""The first plan found is often wasteful, and hints would pass that on to the player."""


class Promise(NamedTuple):
    """A night for one player. ``plan`` holds it once the pieces ``in_the_way`` are back in the bank."""

    creatures: tuple[Creature, ...]
    new_pieces: Bank
    in_the_way: Collection[Tile]
    plan: Pieces


def make_promise(dealt: Deal, standing: Pieces, bank: Bank, adds_first: bool = False) -> Promise:
    """With ``adds_first``, saved pieces are added to a spoilt plan before another plan is sought."""
    puzzle = _arrival(dealt.creatures, dealt.new_pieces, standing, bank)
    plan = still_to_place(puzzle, dealt.plan)
    in_the_way: Collection[Tile] = ()
    if adds_first and not puzzle.is_answered_by(plan):
        plan = {**plan, **_additions(puzzle, plan)}
    if not puzzle.is_answered_by(plan):
        found = find(puzzle, WORK_TO_KEEP_PIECES, start=without(plan, puzzle.pieces))
        if found.status == "solved":
            plan = improve(puzzle, found.plan, WORK_TO_TIDY).plan
        else:
            in_the_way = obstacles(puzzle, dealt.plan, sorted(puzzle.pieces))
            puzzle = puzzle.lifting(in_the_way)
            plan = still_to_place(puzzle, dealt.plan)
    return Promise(dealt.creatures, dealt.new_pieces, in_the_way, trimmed(puzzle, plan))


def _additions(puzzle: Puzzle, plan: Pieces) -> Pieces:
    if not any(map(puzzle.refusal, plan)):
        effort = Effort(Horde(puzzle.creatures), WORK_TO_KEEP_PIECES)
        with suppress(OutOfWork):
            return exhaust(puzzle.placing(plan), 1, effort) or exhaust(puzzle.placing(plan), 2, effort) or {}
    return {}


def keep_promise(promise: Promise, standing: Pieces, bank: Bank) -> Puzzle:
    """The puzzle that the player faces. Raises BadInput if the promise is false, as in a damaged record."""
    puzzle = _arrival(promise.creatures, promise.new_pieces, standing, bank)
    if any(tile not in puzzle.pieces for tile in promise.in_the_way):
        raise BadInput("A piece that is not in the yard cannot go back to the bank.")
    puzzle = puzzle.lifting(promise.in_the_way)
    if not puzzle.is_answered_by(promise.plan):
        raise BadInput("The plan that was dealt with the night does not hold it.")
    return puzzle


def still_to_place(puzzle: Puzzle, plan: Pieces) -> Pieces:
    return {tile: kind for tile, kind in plan.items() if puzzle.pieces.get(tile) != kind}


def obstacles(puzzle: Puzzle, plan: Pieces, movable: list[Tile]) -> Collection[Tile]:
    """Few of the movable pieces to lift so that a plan holds, given that it does with all of them lifted."""

    def clears(tiles: Collection[Tile]) -> bool:
        cleared = puzzle.lifting(tiles)
        return cleared.is_answered_by(still_to_place(cleared, plan))

    for tiles in ([], *([tile] for tile in movable)):
        if clears(tiles):
            return tiles
    # Putting one piece back can make another harmless, so go round until none can be.
    lifted, before = movable, None
    while lifted != before:
        before = lifted
        for tile in before:
            if clears(fewer := [other for other in lifted if other != tile]):
                lifted = fewer
    return lifted


def _arrival(creatures: tuple[Creature, ...], new_pieces: Bank, standing: Pieces, bank: Bank) -> Puzzle:
    """The yard as the creatures find it: any piece where one starts goes back to the bank."""
    puzzle = Puzzle(creatures, standing, {kind: bank[kind] + new_pieces[kind] for kind in bank})
    return puzzle.lifting({creature.at for creature in creatures if creature.at in standing})
