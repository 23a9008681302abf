"""Which single pieces could change the fate of a creature that gets through.

A remedy is one kind of piece on one tile, and a set of them is the bits of an int. The sets are complete:
a creature gets through again, step for step, under any added pieces that include none of its remedies.
That is what lets the solver ignore the rest of the yard and still prove things.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from threekeeps.games.dawn.night.creatures import (
    BREAKER,
    DUSK,
    LETTERS,
    MIMIC,
    MOTH,
    Creature,
    HeartBound,
    useful_directions,
)
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import ON_HEART, ON_WALL, Horde, Step
from threekeeps.games.dawn.night.yard import (
    DECOY,
    GROUND,
    HEART,
    LANTERN,
    NEIGHBOURS,
    PIECE_KINDS,
    TILES,
    WALL,
    Pieces,
    Tile,
    distance,
)

Remedies = int


def remedies_of(kind: str, tiles: Iterable[Tile]) -> Remedies:
    first = PIECE_KINDS.index(kind) * len(TILES)
    return sum(1 << (first + tile) for tile in tiles)


def each_remedy(remedies: Remedies) -> Iterator[tuple[Remedies, Tile, str]]:
    while remedies:
        remedy = remedies & -remedies
        kind, tile = divmod(remedy.bit_length() - 1, len(TILES))
        yield remedy, tile, PIECE_KINDS[kind]
        remedies ^= remedy


REMEDY = {kind: tuple(remedies_of(kind, [tile]) for tile in TILES) for kind in PIECE_KINDS}
ANYWHERE = {kind: remedies_of(kind, GROUND) for kind in PIECE_KINDS}
ANYTHING_ON = tuple(sum(remedies_of(kind, [tile]) for kind in PIECE_KINDS) for tile in TILES)
_LIGHT_ON = tuple(remedies_of(LANTERN, NEIGHBOURS[tile]) for tile in TILES)


@cache
def _lures(at: Tile, flanks: bool, went: int | None) -> Remedies:
    """Decoys that could draw a creature on this tile, but for those that would send it the way it went."""
    near = (tile for tile in GROUND if 0 < distance(at, tile) < distance(at, HEART))
    return remedies_of(DECOY, (tile for tile in near if useful_directions(at, tile, flanks)[0] != went))


def find_remedies(horde: Horde, pieces: Pieces) -> list[Remedies]:
    """For each creature that gets through, were the night to go on, the remedies that might stop it."""
    log: list[Step] = []
    horde.play(pieces, len(LETTERS), log)
    creatures = horde.creatures
    decoys = remedies_of(DECOY, (tile for tile, kind in pieces.items() if kind == DECOY))
    own = [ANYWHERE[LANTERN] if creature.kind == MOTH else 0 for creature in creatures]
    # The creatures whose doings each one's path may hang on, as bits.
    swayed_by = [1 << who >> 1 if creature.kind == MIMIC else 0 for who, creature in enumerate(creatures)]
    breakers, everyone = _breakers(creatures), (1 << len(creatures)) - 1
    found = []
    for _, who, at, course, way, _, cell in log:
        remedies, fears_light = own[who], creatures[who].quirk == DUSK
        for direction, tile in course[at]:
            remedies |= ANYTHING_ON[tile] | _LIGHT_ON[tile] if fears_light else ANYTHING_ON[tile]
            if tile in pieces and pieces[tile] != LANTERN:
                swayed_by[who] |= breakers if pieces[tile] == WALL else everyone
            if direction == way:
                break
        if type(course) is HeartBound:
            remedies |= _lures(at, course.flanks, None if cell & ON_WALL else way)
            if decoys and decoys & _lures(at, False, None):
                swayed_by[who] = everyone
        own[who] = remedies
        if cell & ON_HEART:
            found.append(_gathered(who, own, swayed_by))
    return found


def _breakers(creatures: Iterable[Creature]) -> int:
    return sum(1 << who for who, creature in enumerate(creatures) if creature.quirk == BREAKER)


def _gathered(who: int, own: list[Remedies], swayed_by: list[int]) -> Remedies:
    """A creature's own remedies, with those of all who sway it, and of all who sway them."""
    remedies, seen, waiting = 0, 0, 1 << who
    while waiting:
        other = waiting.bit_length() - 1
        seen |= 1 << other
        remedies |= own[other]
        waiting = (waiting | swayed_by[other]) & ~seen
    return remedies


def affordable(puzzle: Puzzle) -> Remedies:
    """Every piece that could be placed next."""
    free = puzzle.free_tiles()
    return sum(remedies_of(kind, free) for kind in PIECE_KINDS if puzzle.bank[kind])
