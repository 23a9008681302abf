"""A beginner's plan: look once at who gets through, and drop a piece in front of each."""

from collections.abc import Iterator

from threekeeps.games.dawn.night.creatures import BREAKER, CHARGER, LETTERS, Creature
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import ON_WALL, Horde, Step
from threekeeps.games.dawn.night.yard import DECOY, HEART, LANTERN, PIT, WALL, Pieces, Tile, gaps


def paths_in(puzzle: Puzzle) -> list[tuple[Creature, list[Tile]]]:
    """Each creature that gets through, in order of arrival, and the tiles that it enters."""
    log: list[Step] = []
    breaches = Horde(puzzle.creatures).play(puzzle.pieces, len(LETTERS), log)
    moves = [(who, to) for _, who, _, _, way, to, cell in log if way is not None and not cell & ON_WALL]
    return [(puzzle.creatures[who], [to for mover, to in moves if mover == who]) for _, who in breaches]


def drop_in_front(puzzle: Puzzle) -> Pieces:
    """The night is never played again to see what the dropped pieces do."""
    plan: dict[Tile, str] = {}
    for creature, path in paths_in(puzzle):
        now = puzzle.placing(plan)
        if any(plan.get(tile) == kind for tile, kind in _dead_ends(creature, path)):
            continue
        traps = [(tile, kind) for kind in (PIT, DECOY) for tile in path]
        hurdles = [(tile, kind) for kind in (WALL, LANTERN) for tile in reversed(path)]
        for tile, kind in (*_dead_ends(creature, path), *traps, *hurdles):
            if now.bank[kind] and not now.refusal(tile):
                plan[tile] = kind
                break
    return plan


def _dead_ends(creature: Creature, path: list[Tile]) -> Iterator[tuple[Tile, str]]:
    """Blockers that leave a creature no other way: those it meets when already in line with the Heart."""
    if creature.kind != CHARGER:
        for kind in (LANTERN,) if creature.quirk == BREAKER else (WALL, LANTERN):
            for before, tile in reversed(list(zip([creature.at, *path], path, strict=False))):
                if 0 in gaps(before, HEART):
                    yield tile, kind
