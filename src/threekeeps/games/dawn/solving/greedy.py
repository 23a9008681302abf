"""Two short-sighted ways to plan, by which a night's difficulty is judged."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from threekeeps.games.dawn.night.creatures import LETTERS
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import TURNS, Horde, Step
from threekeeps.games.dawn.night.yard import DECOY, LANTERN, PIT, WALL, Pieces, Tile
from threekeeps.games.dawn.solving.remedies import REMEDY, find_remedies

_KINDS_IN_TIE_ORDER = (WALL, LANTERN, DECOY, PIT)

Danger = tuple[int, int]
"""How many creatures get through, and how many turns are left when the first does. Less is better."""

_SAFE = (0, 0)
_WORST = (len(LETTERS) + 1, 0)


def greedy_plan(puzzle: Puzzle) -> Pieces:
    """Add, again and again, the one piece that lets fewest through, until none does or the bank is empty.

    Ties go to the latest first breach, then to wall, lantern, decoy and pit, then to reading order.
    """
    horde = Horde(puzzle.creatures)
    plan: dict[Tile, str] = {}
    danger = _danger(horde, puzzle.pieces)
    while danger != _SAFE:
        now = puzzle.placing(plan)
        choices = _choices(now, now.free_tiles())
        # Only a remedy can lessen the danger, so the other pieces are tried only if no remedy does.
        remedies = reduce(or_, find_remedies(horde, now.pieces))
        likely = [{tile: kind} for tile, kind in choices if remedies & REMEDY[kind][tile]]
        every = ({tile: kind} for tile, kind in choices)
        found = _best(horde, now.pieces, likely, danger) or _best(horde, now.pieces, every, _WORST)
        if not found:
            break
        danger, piece = found
        plan |= piece
    return plan


def pair_plan(puzzle: Puzzle) -> Pieces:
    """As ``greedy_plan``, but two pieces at a time, each on a creature's path as it then runs."""
    horde = Horde(puzzle.creatures)
    plan: dict[Tile, str] = {}
    danger = _danger(horde, puzzle.pieces)
    while danger != _SAFE:
        now = puzzle.placing(plan)
        found = _best(horde, now.pieces, _singles_then_pairs(horde, now), _WORST)
        if not found:
            break
        danger, pieces = found
        plan |= pieces
    return plan


def walked(horde: Horde, pieces: Pieces) -> set[Tile]:
    """The tiles that any creature steps on, were the night to go on after a breach."""
    log: list[Step] = []
    horde.play(pieces, len(LETTERS), log)
    return {to for *_, to, _ in log}


def _singles_then_pairs(horde: Horde, puzzle: Puzzle) -> Iterator[Pieces]:
    def on_paths(now: Puzzle) -> list[tuple[Tile, str]]:
        return _choices(now, sorted(walked(horde, now.pieces).intersection(now.free_tiles())))

    singles = [{tile: kind} for tile, kind in on_paths(puzzle)]
    yield from singles
    tried = set()
    for first in singles:
        for tile, kind in on_paths(puzzle.placing(first)):
            pair = {**first, tile: kind}
            if (key := frozenset(pair.items())) not in tried:
                tried.add(key)
                yield pair


def _choices(puzzle: Puzzle, tiles: list[Tile]) -> list[tuple[Tile, str]]:
    return [(tile, kind) for kind in _KINDS_IN_TIE_ORDER if puzzle.bank[kind] for tile in tiles]


def _best(
    horde: Horde, pieces: Pieces, additions: Iterable[Pieces], to_beat: Danger
) -> tuple[Danger, Pieces] | None:
    """The first of the additions that leave least danger, if that is less than ``to_beat``."""
    best = None
    for added in additions:
        danger = _danger(horde, {**pieces, **added}, to_beat[0])
        if danger < to_beat:
            to_beat, best = danger, (danger, added)
            if danger == _SAFE:
                break
    return best


def _danger(horde: Horde, pieces: Pieces, patience: int = len(LETTERS)) -> Danger:
    breaches = horde.play(pieces, patience)
    return (len(breaches), TURNS - breaches[0].turn) if breaches else _SAFE
