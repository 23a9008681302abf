"""The plans that a regular player tries before thinking: walls in stock pairs, and pits for the rest."""

from itertools import chain, combinations

from threekeeps.games.dawn.dealing.ideas.repertoire import CORNER, DOUBLED_WALLS
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import Horde, Step
from threekeeps.games.dawn.night.yard import PIT, WALL, Pieces, Tile

_SHAPES = tuple(dict.fromkeys(tuple(sorted(tiles)) for tiles in (*CORNER.layouts, *DOUBLED_WALLS)))


def rote_plan(puzzle: Puzzle, most: int) -> Pieces | None:
    """Such a plan of at most ``most`` pieces, if one holds. Each pit goes straight in front of a creature."""
    horde, free = Horde(puzzle.creatures), set(puzzle.free_tiles())
    shapes, pairs = list(filter(free.issuperset, _SHAPES)), min(most, puzzle.bank[WALL]) // 2
    for chosen in chain.from_iterable(combinations(shapes, count) for count in range(1, pairs + 1)):
        plan = dict.fromkeys(chain(*chosen), WALL)
        for _ in range(min(most - len(plan), puzzle.bank[PIT])):
            path = _path_to_the_heart(horde, {**puzzle.pieces, **plan})
            plan |= dict.fromkeys([tile for tile in path if tile in free and tile not in plan][:1], PIT)
        if horde.is_held_by({**puzzle.pieces, **plan}):
            return plan
    return None


def _path_to_the_heart(horde: Horde, pieces: Pieces) -> list[Tile]:
    """That of the first creature to get through, if any does."""
    log: list[Step] = []
    breaches = horde.play(pieces, log=log)
    return [to for _, who, *_, to, _ in log if breaches and who == breaches[0].who]
