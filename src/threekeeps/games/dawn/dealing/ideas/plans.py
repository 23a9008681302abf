"""Proposing a plan: a pair of pieces that stop many creatures between them, and others to go with it."""

from collections.abc import Callable, Sequence
from itertools import islice

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import Kit
from threekeeps.games.dawn.dealing.ideas.aims import Aim
from threekeeps.games.dawn.night.simulation import ON_DECOY, ON_PIT, Horde, Step
from threekeeps.games.dawn.night.yard import (
    BLOCKERS,
    COURTYARD,
    DECOY,
    EDGE,
    GROUND,
    HEART,
    LANTERN,
    NEIGHBOURS,
    PIT,
    TILE_NAMED,
    Pieces,
    Tile,
    distance,
    gaps,
)
from threekeeps.games.dawn.solving.greedy import walked

GATES = frozenset(TILE_NAMED[name] for name in ("e3", "c5", "g5", "e7"))
"""The tiles in line with the Heart and nearest to it. Unless marked down, they are in most plans."""

_INNER = [tile for tile in GROUND if tile not in EDGE]
_SPOTS = [
    tile
    for tile in _INNER
    for _ in range(1 if tile in GATES else {2: 3, 3: 3, 4: 2}.get(distance(tile, HEART), 1))
]
_MID_EDGE = [tile for tile in EDGE if distance(tile, HEART) <= 6]
_TRIAL_CREATURES = 52
_VICTIMS_TRIED = 6
_PAIRS_TRIED = 3
_TILES_TRIED = 2
_MOST_TEAMWORK = 6
_LUCK = 6


class Proposer:
    """Judges plans by playing ``threats``, each a creature on its own, against them."""

    def __init__(
        self, aim: Aim, standing: Pieces, other: Pieces, threats: Sequence[Horde], chance: Chance
    ) -> None:
        self.aim, self.standing, self.chance = aim, standing, chance
        self.old_blockers = [tile for yard in (standing, other) for tile in yard if yard[tile] in BLOCKERS]
        self.threats = threats[:_TRIAL_CREATURES]
        self.spots = [tile for tile in _SPOTS if tile not in standing] or _SPOTS
        self._merits: dict[tuple[str, Kit], dict[tuple[Tile, ...], int]] = {}
        self._held_by_one: dict[tuple[Tile, str], set[Horde]] = {}

    def propose(self, kit: Kit) -> Pieces:
        """A pair, then a second pair if the kit goes on with one, then its other pieces one at a time."""
        plan = self._good_start(kit[:2])
        if len(kit) >= 4 and kit[2] in BLOCKERS and kit[3] != PIT:
            second = self._good_start(kit[2:4])
            plan = {**plan, **second} if len(plan) == 2 and plan.keys().isdisjoint(second) else plan
        for kind in kit[len(plan) :]:
            plan = self._with(kind, plan)
        return plan

    def _shape_for(self, first: str, second: str) -> Callable[[], tuple[Tile, ...]]:
        if second in BLOCKERS:
            shapes = [self._corner, self._fence] if first == LANTERN else [self._corner]
        elif second == DECOY:
            shapes = [self._pocket, self._edge_pocket if self.aim.beats_greedy else self._single]
        else:
            shapes = [self._single]
        return self.chance.choice(shapes)

    def _good_start(self, kinds: Kit) -> Pieces:
        """One of the best pairs seen tonight, after a look at a few more. One that is used sinks a little."""
        shape = self._shape_for(*kinds)
        merits = self._merits.setdefault((shape.__name__, kinds), {})
        for _ in range(_PAIRS_TRIED * (1 if merits else 3)):
            if (tiles := shape()) not in merits and self.standing.keys().isdisjoint(tiles):
                # Without some luck, the roomiest few pairs would make nearly every night.
                luck = self.chance.below(_LUCK)
                merits[tiles] = self._merit(dict(zip(tiles, kinds, strict=False))) + luck
        best = max(merits, key=merits.__getitem__, default=())
        merits[best] = merits.get(best, 0) - 1
        return dict(zip(best, kinds, strict=False))

    def _single(self) -> tuple[Tile, ...]:
        return (self.chance.choice(self.spots),)

    def _corner(self) -> tuple[Tile, ...]:
        """Two blockers that touch at a corner, side on to the Heart, close both of a seeker's ways."""
        return self._beside(
            self.spots, lambda a, b: b in NEIGHBOURS[a] and distance(a, HEART) == distance(b, HEART)
        )

    def _fence(self) -> tuple[Tile, ...]:
        """A lantern's light fills the gap between it and a wall, for dusk creatures."""
        return self._beside(self.spots, lambda a, b: 2 <= distance(a, b) <= 3 and b not in EDGE)

    def _pocket(self) -> tuple[Tile, ...]:
        """A decoy behind a blocker is never reached, so it draws creatures all night."""
        return self._beside(self.spots, lambda a, b: 0 < distance(a, b) <= 2 and b not in EDGE)

    def _edge_pocket(self) -> tuple[Tile, ...]:
        """Creatures that follow the edge to a decoy have no way round a blocker."""
        return self._beside(
            _MID_EDGE,
            lambda a, b: b in EDGE and 0 < distance(a, b) <= 2 and distance(b, HEART) > distance(a, HEART),
        )

    def _beside(self, firsts: Sequence[Tile], suits: Callable[[Tile, Tile], bool]) -> tuple[Tile, ...]:
        first = self.chance.choice(firsts)
        seconds = [tile for tile in GROUND if suits(first, tile)]
        return (first, self.chance.choice(seconds)) if seconds else (first,)

    def _with(self, kind: str, plan: Pieces) -> Pieces:
        if kind == PIT or (kind == DECOY and self.chance.below(2)):
            return self._with_trap(kind, plan)
        free = self._free(plan)
        in_line = [tile for tile in free if 0 in gaps(tile, HEART)] or free
        tiles = [self.chance.choice(among) for among in (free, in_line) for _ in range(_TILES_TRIED)]
        return max(({**plan, tile: kind} for tile in tiles), key=self._merit)

    def _with_trap(self, kind: str, plan: Pieces) -> Pieces:
        """The plan with a trap on the path of a creature that it lets through.

        A short path far from the other pieces is best: that creature gives a way in, and tempts the player
        to waste a blocker on it.
        """
        yard, free = {**self.standing, **plan}, self._free(plan)
        through = (threat for threat in self.chance.shuffled(self.threats) if not threat.is_held_by(yard))
        paths = [walked(threat, yard) for threat in islice(through, _VICTIMS_TRIED)]
        path = min(paths, key=lambda path: 2 * len(path) - _gap(path - COURTYARD, plan), default=set())
        return {**plan, self.chance.choice([tile for tile in free if tile in path] or free): kind}

    def _free(self, plan: Pieces) -> list[Tile]:
        return [tile for tile in self.spots if tile not in plan]

    def _merit(self, plan: Pieces) -> int:
        """Room for many creatures, above all those that no one piece stops. A start counts once."""
        held = {threat for threat in self._held_by(plan) if not self.standing or threat.is_held_by(plan)}
        by_teamwork = held.difference(*(self._held_alone_by(tile, kind) for tile, kind in plan.items()))
        room = min(self.aim.creatures, _starts(held))
        teamwork = min(_MOST_TEAMWORK, _starts(by_teamwork)) * bool(self.aim.teamwork)
        crowded = sum(
            any(distance(tile, old) <= 2 for old in self.old_blockers)
            for tile in plan
            if plan[tile] in BLOCKERS
        )
        return room + 2 * teamwork - 3 * crowded - len(GATES.intersection(plan))

    def _held_alone_by(self, tile: Tile, kind: str) -> set[Horde]:
        if (tile, kind) not in self._held_by_one:
            self._held_by_one[tile, kind] = self._held_by({tile: kind}) if kind in BLOCKERS else set()
        return self._held_by_one[tile, kind]

    def _held_by(self, plan: Pieces) -> set[Horde]:
        """Those that use up no pit or decoy, so that the plan could hold them all at once."""
        yard = {**self.standing, **plan}
        return {threat for threat in self.threats if _is_held_for_free(threat, yard)}


def _is_held_for_free(threat: Horde, yard: Pieces) -> bool:
    log: list[Step] = []
    return not threat.play(yard, 0, log) and not log[-1][-1] & (ON_PIT | ON_DECOY)


def _gap(tiles: set[Tile], plan: Pieces) -> int:
    return min((distance(tile, piece) for tile in tiles for piece in plan), default=0)


def _starts(threats: set[Horde]) -> int:
    return len({threat.creatures[0].at for threat in threats})
