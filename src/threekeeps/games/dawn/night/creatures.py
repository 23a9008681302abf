"""Creatures, and the courses that tell each kind which ways to try."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from threekeeps.games.dawn.night.yard import (
    AHEAD,
    EAST,
    HEART,
    NORTH,
    SOUTH,
    WEST,
    Tile,
    distance,
    gaps,
    lit_by,
)

KINDS = SEEKER, FLANKER, CHARGER, MOTH, MIMIC = ("seeker", "flanker", "charger", "moth", "mimic")
PACES = NORMAL, SLOW, FAST = ("normal", "slow", "fast")
QUIRKS = DUSK, BREAKER = ("dusk", "breaker")
LETTERS = ascii_uppercase


class Creature(NamedTuple):
    """A creature as its night begins. Only a charger has a ``heading``."""

    kind: str
    at: Tile
    pace: str = NORMAL
    quirk: str | None = None
    heading: int | None = None


def traits_of(creatures: Iterable[Creature]) -> list[str]:
    """Their kinds, quirks, and paces other than normal, each once."""
    found = {trait for creature in creatures for trait in (creature.kind, creature.pace, creature.quirk)}
    return [trait for trait in (*KINDS, SLOW, FAST, *QUIRKS) if trait in found]


Ways = tuple[tuple[int, Tile], ...]
"""Directions to try, in order, each with the tile that it leads to."""


class Course(dict[Tile, Ways]):
    """For each tile, the ways that a creature tries from it. A tile is worked out once, on first use."""

    def directions(self, at: Tile) -> Iterable[int]:
        raise NotImplementedError

    def goal(self, at: Tile) -> Tile | None:
        return None

    def __missing__(self, at: Tile) -> Ways:
        # The edge blocks everything, so a way over it need not be tried.
        ways = self[at] = tuple(
            (way, to) for way in self.directions(at) if (to := AHEAD[at][way]) is not None
        )
        return ways


def useful_directions(at: Tile, goal: Tile, flanks: bool) -> list[int]:
    """The one or two directions that shorten the distance to a goal, the preferred one first."""
    east, south = gaps(at, goal)
    across = [EAST if east > 0 else WEST] if east else []
    along = [SOUTH if south > 0 else NORTH] if south else []
    return across + along if flanks or abs(east) > abs(south) else along + across


def _nearest(at: Tile, targets: Iterable[Tile]) -> Tile:
    return min(targets, key=lambda target: distance(at, target))


class HeartBound(Course):
    """Make for the Heart, or for a decoy that is strictly nearer."""

    def __init__(self, decoys: tuple[Tile, ...], flanks: bool) -> None:
        # The first of equals wins, so the Heart comes first and the decoys are sorted.
        self.targets = (HEART, *sorted(decoys))
        self.flanks = flanks

    def goal(self, at: Tile) -> Tile:
        return _nearest(at, self.targets)

    def directions(self, at: Tile) -> Iterable[int]:
        return useful_directions(at, self.goal(at), self.flanks)


class LanternBound(Course):
    """Make for the nearest lantern, and stay, dazzled, on any lit tile."""

    def __init__(self, lanterns: tuple[Tile, ...]) -> None:
        self.lanterns = sorted(lanterns)
        self.lit = lit_by(lanterns)

    def goal(self, at: Tile) -> Tile | None:
        return None if at in self.lit else _nearest(at, self.lanterns)

    def directions(self, at: Tile) -> Iterable[int]:
        goal = self.goal(at)
        return () if goal is None else useful_directions(at, goal, flanks=False)


class Charging(Course):
    """Go straight on, turning clockwise until a way is open."""

    def __init__(self, heading: int) -> None:
        self.heading = heading

    def directions(self, at: Tile) -> Iterable[int]:
        return [(self.heading + turns) % 4 for turns in range(4)]


class Copying(Course):
    """Go the way that the creature one letter before last moved, or nowhere."""

    def __init__(self, direction: int) -> None:
        self.direction = direction

    def directions(self, at: Tile) -> Iterable[int]:
        return (self.direction,)


CHARGING = tuple(Charging(heading) for heading in range(4))
COPYING = tuple(Copying(direction) for direction in range(4))
heart_bound = lru_cache(maxsize=512)(HeartBound)
lantern_bound = lru_cache(maxsize=256)(LanternBound)
