"""The figures of edition 1's dealer. They never change, as past watches are dealt from them again."""

from collections.abc import Mapping
from dataclasses import dataclass

from threekeeps.games.dawn.dealing.dealer import PLAIN, Kit, kits
from threekeeps.games.dawn.night.creatures import (
    BREAKER,
    CHARGER,
    DUSK,
    FAST,
    FLANKER,
    MIMIC,
    MOTH,
    NORMAL,
    SEEKER,
    SLOW,
)
from threekeeps.games.dawn.night.yard import DECOY, LANTERN, PIT, WALL


@dataclass(frozen=True)
class CrowdFigures:
    first_creatures: int
    more_in_three_nights: int
    most_creatures: int
    debuts: Mapping[str, int]
    """The night that brings in each kind, pace and quirk."""
    kits: Mapping[int, tuple[Kit, ...]]
    """From each of these nights on, the kits that a night is equally likely to be built round."""
    spares: Mapping[int, Kit]
    """Pieces that a night brings beyond its kit."""
    weights: Mapping[str, int]
    """How likely each trait is to be drawn, against the others of its sort."""
    most_percent: Mapping[str, int]
    """A trait is no longer drawn once this share of the night's creatures have it."""
    creatures_for_a_prowler: int
    """For each this many creatures, one may be a charger that would miss the Heart in an empty yard."""
    drafts: int
    drafts_for_a_kit: int
    draws: int
    """Creatures drawn for one place in the horde before a draft is given up."""
    applicants: int
    """Creatures compared for one place."""
    rivals: int
    """Thrifty yards that the creatures are chosen to get past."""
    nudges: int
    """Tries at a stronger plan, for each creature after the fifth."""

    def creatures_on(self, night: int) -> int:
        return min(self.most_creatures, self.first_creatures + (night - 1) * self.more_in_three_nights // 3)

    def kits_on(self, night: int) -> tuple[Kit, ...]:
        return self.kits[max(first for first in self.kits if first <= night)]

    def nudges_on(self, night: int, kit: Kit) -> int:
        # Without a lantern to stop moths and dusk creatures, a plan must be that much stronger.
        return (self.creatures_on(night) - 5) * self.nudges * (1 if LANTERN in kit else 2)


# A wall or lantern serves for several nights, so every extra one that is dealt ends up in the bank.
_WALL_KITS = kits("wall pit decoy", "wall decoy decoy", "wall wall decoy")
_LANTERN_KITS = kits("lantern pit decoy", "lantern pit pit", "lantern decoy decoy")
_MIXED_KITS = kits("lantern wall decoy", "lantern wall pit")

CROWD_FIGURES = CrowdFigures(
    first_creatures=2,
    more_in_three_nights=2,
    most_creatures=26,
    debuts={
        SEEKER: 1,
        NORMAL: 1,
        PLAIN: 1,
        FLANKER: 2,
        FAST: 3,
        CHARGER: 4,
        MOTH: 5,
        SLOW: 6,
        BREAKER: 7,
        MIMIC: 8,
        DUSK: 9,
    },
    kits={
        1: kits("wall pit"),
        2: kits("wall decoy", "pit decoy"),
        4: (*_WALL_KITS, *kits("wall pit pit")),
        5: _LANTERN_KITS,
        6: (*_WALL_KITS, *_LANTERN_KITS),
        7: (*_WALL_KITS, *_MIXED_KITS),
        8: (*_WALL_KITS, *_LANTERN_KITS),
        9: (*_LANTERN_KITS, *_MIXED_KITS),
        10: (*_WALL_KITS, *_LANTERN_KITS, *_MIXED_KITS, *kits("wall pit pit decoy")),
        18: (
            *_LANTERN_KITS,
            *_MIXED_KITS,
            *kits("wall wall decoy", "wall wall pit", "lantern pit decoy decoy"),
        ),
        30: (*_LANTERN_KITS, *_MIXED_KITS, *kits("wall wall pit", "lantern wall pit decoy")),
    },
    spares={1: (WALL,), 2: (PIT,), 3: (DECOY,)},
    weights={
        SEEKER: 5,
        FLANKER: 4,
        CHARGER: 2,
        MOTH: 3,
        MIMIC: 3,
        NORMAL: 12,
        SLOW: 3,
        FAST: 4,
        PLAIN: 14,
        DUSK: 3,
        BREAKER: 3,
    },
    most_percent={FLANKER: 55, CHARGER: 20, MOTH: 33, MIMIC: 30, SLOW: 40, DUSK: 33, BREAKER: 35},
    creatures_for_a_prowler=5,
    drafts=60,
    drafts_for_a_kit=4,
    draws=200,
    applicants=14,
    rivals=16,
    nudges=2,
)
