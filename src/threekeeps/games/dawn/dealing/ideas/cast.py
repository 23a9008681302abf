"""A run's cast: which kinds, paces and quirks it meets, in what order, and how often."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import PLAIN
from threekeeps.games.dawn.dealing.ideas.aims import NIGHTS_WITHOUT_LANTERNS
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
from threekeeps.games.dawn.night.yard import EDGE, INWARD, Pieces

DEBUT_NIGHTS = (1, 2, 3, 4, 6, 8, 10, 12)
"""The nights on which one more trait joins the seekers."""

_ALWAYS = {SEEKER: 12, NORMAL: 20, PLAIN: 16}
_WEIGHTS = {FLANKER: 4, CHARGER: 2, MOTH: 3, MIMIC: 1, SLOW: 2, FAST: 2, DUSK: 3, BREAKER: 2}
_MOST_FAVOUR = 3
_MIXED_IN = 24
_SORTS = (KINDS, PACES, (PLAIN, *QUIRKS))


class Cast(NamedTuple):
    """The traits that one night may use."""

    weights: Mapping[str, int]
    """How often each is drawn, against the others of its sort."""
    debut: str | None
    """The one that joined tonight."""

    def draw(self, draws: int, with_lantern: bool, standing: Pieces, chance: Chance) -> list[Creature]:
        """About ``draws`` different creatures. Moths and dusk creatures come only with a lantern."""
        weights = {**self.weights, **({} if with_lantern else {MOTH: 0, DUSK: 0})}
        lots = [[trait for trait in sort for _ in range(weights.get(trait, 0))] for sort in _SORTS]
        starts = [tile for tile in EDGE if tile not in standing]
        drawn = []
        for _ in range(draws):
            kind, pace, quirk = map(chance.choice, lots)
            at = chance.choice(starts)
            heading = INWARD.get(at) if kind == CHARGER else None
            if (kind, quirk) != (MOTH, DUSK) and (kind, heading) != (CHARGER, None):
                drawn.append(Creature(kind, at, pace, None if quirk == PLAIN else quirk, heading))
        # A plan is judged on the first creatures, and its room is in start tiles, so every tile comes early.
        seekers = [
            Creature(SEEKER, at, quirk=DUSK if weights.get(DUSK) else None) for at in chance.shuffled(starts)
        ]
        return list(dict.fromkeys([*drawn[:_MIXED_IN], *seekers, *drawn[_MIXED_IN:]]))


def cast_on(night: int, chance: Chance) -> Cast:
    """``chance`` must start the same on every night of a run."""
    orders = (chance.shuffled(_WEIGHTS) for _ in count())
    order = next(filter(_makes_a_good_run, orders))
    weights = {trait: _WEIGHTS[trait] * (1 + chance.below(_MOST_FAVOUR)) for trait in order}
    debuts = dict(zip(DEBUT_NIGHTS, weights, strict=True))
    known = {trait: weights[trait] for joined, trait in debuts.items() if joined <= night}
    if debut := debuts.get(night):
        known[debut] = _WEIGHTS[debut] * _MOST_FAVOUR
    return Cast(_ALWAYS | known, debut)


def _makes_a_good_run(order: list[str]) -> bool:
    joins = dict(zip(order, DEBUT_NIGHTS, strict=True))
    return (
        order[0] in (FLANKER, MOTH, DUSK)  # An easy night needs creatures that one piece stops together.
        and joins[FLANKER] <= 2  # And so does one with no lantern.
        and min(joins[MOTH], joins[DUSK]) <= 7  # Every week has a use for a lantern.
        and not {joins[MOTH], joins[DUSK]}.intersection(NIGHTS_WITHOUT_LANTERNS)
        and joins[MIMIC] > 2  # It is the hardest to read.
        and joins[CHARGER] <= 8  # Most troublemakers are chargers.
    )
