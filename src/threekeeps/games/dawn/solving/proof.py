"""The exhaustive search: it finds a plan of a given size, or proves that there is none."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from operator import and_

from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.yard import Pieces, without
from threekeeps.games.dawn.solving.effort import Effort
from threekeeps.games.dawn.solving.remedies import ANYTHING_ON, ANYWHERE, Remedies, affordable, each_remedy


def exhaust(puzzle: Puzzle, most: int, effort: Effort) -> Pieces | None:
    """A plan of at most ``most`` pieces, or None if none exists. Raises OutOfWork."""
    return next(each_plan(puzzle, most, effort), None)


def each_plan(puzzle: Puzzle, most: int, effort: Effort) -> Iterator[Pieces]:
    """Plans of at most ``most`` pieces: every one that has no needless piece. Raises OutOfWork."""
    bank = Counter(puzzle.bank)

    def extend(pieces: Pieces, allowed: Remedies, room: int) -> Iterator[Pieces]:
        if not room:
            if not effort.breaches(pieces):
                yield pieces
            return
        needs = [remedies & allowed for remedies in effort.remedies(pieces)]
        if not needs:
            yield pieces
            return
        for remedy, tile, kind in _worth_trying(needs, room):
            # Every plan with this piece is tried here, so the branches that follow can do without it.
            allowed ^= remedy
            bank[kind] -= 1
            spent = ANYTHING_ON[tile] if bank[kind] else ANYTHING_ON[tile] | ANYWHERE[kind]
            yield from extend({**pieces, tile: kind}, allowed & ~spent, room - 1)
            bank[kind] += 1

    return (without(held, puzzle.pieces) for held in extend(puzzle.pieces, affordable(puzzle), most))


def _worth_trying(needs: list[Remedies], room: int) -> list[tuple[Remedies, int, str]]:
    """Pieces of which any plan must have one, given that it has a remedy from each of ``needs``."""
    needs = sorted(needs, key=int.bit_count)
    if _separate(needs) > room:
        return []
    if room == 1:
        return list(each_remedy(reduce(and_, needs)))
    return sorted(each_remedy(needs[0]), key=lambda piece: sum(not piece[0] & need for need in needs))


def _separate(needs: list[Remedies]) -> int:
    """A count of needs that share no remedy, and so take a piece each."""
    count, taken = 0, 0
    for need in needs:
        if not need & taken:
            count, taken = count + 1, taken | need
    return count
