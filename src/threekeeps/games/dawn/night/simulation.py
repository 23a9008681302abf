"""The night itself. Play, traces, the solver and the dealer all run this one simulation."""

from collections.abc import Sequence
from typing import NamedTuple

from threekeeps.games.dawn.night.creatures import (
    BREAKER,
    CHARGER,
    CHARGING,
    COPYING,
    DUSK,
    FAST,
    FLANKER,
    MIMIC,
    MOTH,
    NORMAL,
    SLOW,
    Course,
    Creature,
    HeartBound,
    heart_bound,
    lantern_bound,
)
from threekeeps.games.dawn.night.yard import DECOY, HEART, LANTERN, NEIGHBOURS, PIT, TILES, WALL, Pieces, Tile

TURNS = 12

# What a creature can meet on a tile, as bits of its cell.
ON_WALL, ON_LANTERN, ON_PIT, ON_DECOY, ON_HEART, ON_LIGHT = (1 << bit for bit in range(6))
_ON_PIECE = {WALL: ON_WALL, LANTERN: ON_LANTERN, PIT: ON_PIT, DECOY: ON_DECOY}
_EVENTFUL = ON_WALL | ON_PIT | ON_DECOY | ON_HEART
_EMPTY_YARD = [ON_HEART if tile == HEART else 0 for tile in TILES]

_STEPS_IN_EVEN_AND_ODD_TURNS = {NORMAL: (1, 1), SLOW: (1, 0), FAST: (2, 2)}


class Breach(NamedTuple):
    """A creature, by its place in letter order, reaches the Heart."""

    turn: int
    who: int


Step = tuple[int, int, Tile, Course, int | None, Tile, int]
"""Turn, creature, its tile and its course; then the direction it took, the tile there and that tile's cell.

A creature that stayed took no direction. One that met a wall smashed it, and did not move.
"""


class Horde:
    """A night's creatures, made ready to play that night against any number of yards."""

    __slots__ = ("_all_none", "_breakers", "_starts", "_turn_orders", "creatures")

    def __init__(self, creatures: Sequence[Creature]) -> None:
        self.creatures = tuple(creatures)
        self._starts: list[Tile | None] = [creature.at for creature in creatures]
        self._all_none: list[int | None] = [None] * len(creatures)
        self._breakers = [creature.quirk == BREAKER for creature in creatures]
        even: list[tuple[int, int, bool, bool]] = []
        odd: list[tuple[int, int, bool, bool]] = []
        for who, (kind, _, pace, quirk, _) in enumerate(creatures):
            shuns = ON_WALL | ON_LANTERN | (ON_LIGHT if quirk == DUSK else 0)
            step = [(who, shuns, kind == MIMIC and who > 0, kind == CHARGER)]
            in_even, in_odd = _STEPS_IN_EVEN_AND_ODD_TURNS[pace]
            even += step * in_even
            odd += step * in_odd
        self._turn_orders = (even, odd)

    def is_held_by(self, pieces: Pieces) -> bool:
        return not self.play(pieces)

    def play(self, pieces: Pieces, patience: int = 0, log: list[Step] | None = None) -> list[Breach]:
        """Play the night, and return who reached the Heart.

        By the rules the first of them ends it. A search wants to know who else would, so ``patience``
        says how many may arrive, and vanish, while the night goes on.
        """
        # One long function on purpose: a call for each step would cost more than the step.
        cells, lanterns, decoys = _lay_out(pieces)
        courses = self._courses(lanterns, decoys)
        where, may_smash = self._starts.copy(), self._breakers.copy()
        # A creature that is stuck stays stuck until a wall or decoy goes, so it sits out till then.
        stuck: dict[int, Tile] = {}
        breaches: list[Breach] = []
        for turn in range(1, TURNS + 1):
            if where == self._all_none:
                break
            moves = self._all_none.copy()
            for who, shuns, mimics, charges in self._turn_orders[turn & 1]:
                at = where[who]
                if at is None:
                    continue
                course = COPYING[lead] if mimics and (lead := moves[who - 1]) is not None else courses[who]
                for way, to in course[at]:  # noqa: B007
                    cell = cells[to]
                    if not cell & shuns or (cell & ON_WALL and may_smash[who]):
                        break
                else:
                    if log is not None:
                        log.append((turn, who, at, course, None, at, 0))
                    if not mimics:
                        stuck[who], where[who] = at, None
                    continue

                if log is not None:
                    log.append((turn, who, at, course, way, to, cell))
                if charges:
                    courses[who] = CHARGING[way]
                if not cell & _EVENTFUL:
                    where[who], moves[who] = to, way
                    continue

                if cell & ON_WALL:
                    may_smash[who] = False
                else:
                    where[who], moves[who] = None, way
                if cell & ON_HEART:
                    breaches.append(Breach(turn, who))
                    if len(breaches) > patience:
                        return breaches
                    continue
                cells[to] = cell & ON_LIGHT
                if cell & ON_DECOY:
                    decoys = tuple(decoy for decoy in decoys if decoy != to)
                    courses = _redrawn(courses, decoys)
                while stuck and not cell & ON_PIT:
                    freed, where_it_stood = stuck.popitem()
                    where[freed] = where_it_stood
        return breaches

    def _courses(self, lanterns: tuple[Tile, ...], decoys: tuple[Tile, ...]) -> list[Course]:
        seeking = heart_bound(decoys, False)
        by_kind: dict[str, Course] = {FLANKER: heart_bound(decoys, True)}
        if lanterns:
            by_kind[MOTH] = lantern_bound(lanterns)
        return [
            by_kind.get(kind, seeking) if heading is None else CHARGING[heading]
            for kind, _, _, _, heading in self.creatures
        ]


def _lay_out(pieces: Pieces) -> tuple[list[int], tuple[Tile, ...], tuple[Tile, ...]]:
    """Each tile's cell, then where the lanterns and the decoys are."""
    cells = _EMPTY_YARD.copy()
    lanterns: tuple[Tile, ...] = ()
    decoys: tuple[Tile, ...] = ()
    for tile, kind in pieces.items():
        cells[tile] |= _ON_PIECE[kind]
        if kind == LANTERN:
            lanterns += (tile,)
            for neighbour in NEIGHBOURS[tile]:
                cells[neighbour] |= ON_LIGHT
        elif kind == DECOY:
            decoys += (tile,)
    return cells, lanterns, decoys


def _redrawn(courses: list[Course], decoys: tuple[Tile, ...]) -> list[Course]:
    seeking = (heart_bound(decoys, False), heart_bound(decoys, True))
    return [seeking[course.flanks] if type(course) is HeartBound else course for course in courses]
