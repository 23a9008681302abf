"""A run's cast: which kinds, paces and quirks it meets, in what order, and how often."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import PLAIN
from threekeeps.games.dawn.dealing.ideas.repertoire import Idea
from threekeeps.games.dawn.night.creatures import (
    BREAKER,
    CHARGER,
    DUSK,
    FAST,
    FLANKER,
    KINDS,
    MIMIC,
    MOTH,
    NORMAL,
    PACES,
    QUIRKS,
    SEEKER,
    SLOW,
    Creature,
)
from threekeeps.games.dawn.night.yard import DECOY, INWARD, LANTERN, Pieces, Tile

DEBUT_NIGHTS = (1, 2, 3, 4, 5, 6, 8, 10)
"""The nights on which one more trait joins the seekers."""

_ALWAYS = {SEEKER: 12, NORMAL: 16, PLAIN: 18}
_WEIGHTS = {FLANKER: 4, CHARGER: 2, MOTH: 2, MIMIC: 2, SLOW: 2, FAST: 2, DUSK: 5, BREAKER: 2}
_MOST_FAVOUR = 3
_DRAWS = 360
_SORTS = (KINDS, PACES, (PLAIN, *QUIRKS))


class Cast(NamedTuple):
    """The traits that one night may use."""

    weights: Mapping[str, int]
    """How often each is drawn, against the others of its sort."""
    debut: str | None
    """The one that joined tonight."""

    def allows(self, idea: Idea, standing: Pieces) -> bool:
        """A lantern needs a creature that tells it from a wall, and a yard that has no lantern yet.

        Nor may a second decoy be left standing: two of them draw in nearly all that later nights could send.
        """
        if DECOY in idea.kit and not idea.spends and DECOY in standing.values():
            return False
        has_use = (MOTH in self.weights or DUSK in self.weights) and LANTERN not in standing.values()
        return (has_use or LANTERN not in idea.kit) and idea.is_open_to(self.weights)

    def draw(self, starts: Sequence[Tile], chance: Chance) -> list[Creature]:
        """Different creatures for a night to choose from."""
        lots = [[trait for trait in sort for _ in range(self.weights.get(trait, 0))] for sort in _SORTS]
        drawn = []
        for _ in range(_DRAWS if starts else 0):
            kind, pace, quirk = map(chance.choice, lots)
            at = chance.choice(starts)
            heading = INWARD.get(at) if kind == CHARGER else None
            if (kind, quirk) != (MOTH, DUSK) and (kind, heading) != (CHARGER, None):
                drawn.append(Creature(kind, at, pace, None if quirk == PLAIN else quirk, heading))
        return list(dict.fromkeys(drawn))


def cast_on(night: int, chance: Chance) -> Cast:
    """``chance`` must start the same on every night of a run."""
    orders = (chance.shuffled(_WEIGHTS) for _ in count())
    order = next(filter(_makes_a_good_run, orders))
    weights = {trait: _WEIGHTS[trait] * (1 + chance.below(_MOST_FAVOUR)) for trait in order}
    debuts = dict(zip(DEBUT_NIGHTS, weights, strict=True))
    known = {trait: weights[trait] for joined, trait in debuts.items() if joined <= night}
    return Cast(_ALWAYS | known, debuts.get(night))


def _makes_a_good_run(order: list[str]) -> bool:
    joins = dict(zip(order, DEBUT_NIGHTS, strict=True))
    return (
        # Night 1 needs creatures that one piece stops together.
        order[0] in (FLANKER, MOTH, DUSK, SLOW)
        and joins[FLANKER] <= 2  # A wall stops them together, so easy nights need not rely on a lantern.
        and min(joins[BREAKER], joins[DUSK]) <= 5  # Or the week's hard nights would run short of ideas.
        and joins[SLOW] <= 8  # Late nights are filled up with slow creatures, which are easy to hold.
        and joins[MIMIC] > 2  # It is the hardest to read.
    )
