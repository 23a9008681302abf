"""The tunable figures. A released edition never changes, as past watches are dealt from it again."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from threekeeps.core.errors import BadInput, brief
from threekeeps.games.dawn.creatures import (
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
from threekeeps.games.dawn.yard import DECOY, LANTERN, PIT, WALL

Kit = tuple[str, ...]
"""The pieces of one night's plan."""


@dataclass(frozen=True)
class Edition:
    number: int
    first_date: date
    first_creatures: int
    more_in_three_nights: int
    most_creatures: int
    debuts: Mapping[str, int]
    """The night that brings in each kind, pace and quirk."""
    kits: Mapping[int, tuple[Kit, ...]]
    """From each of these nights on, the kits that a night is equally likely to be built round."""
    spares: Mapping[int, Kit]
    """Pieces that a night brings beyond its kit."""

    def creatures_on(self, night: int) -> int:
        return min(self.most_creatures, self.first_creatures + (night - 1) * self.more_in_three_nights // 3)

    def kits_on(self, night: int) -> tuple[Kit, ...]:
        return self.kits[max(first for first in self.kits if first <= night)]


EDITIONS = {
    1: Edition(
        number=1,
        first_date=date(2026, 1, 1),
        first_creatures=2,
        more_in_three_nights=2,
        most_creatures=26,
        debuts={
            SEEKER: 1,
            NORMAL: 1,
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
            1: ((WALL, PIT),),
            2: ((WALL, DECOY), (PIT, DECOY)),
            4: (
                (WALL, PIT, DECOY),
                (WALL, WALL, DECOY),
                (WALL, WALL, PIT),
                (LANTERN, WALL, PIT),
                (LANTERN, WALL, DECOY),
                (LANTERN, PIT, DECOY),
            ),
        },
        spares={1: (WALL,), 2: (PIT,), 3: (WALL,)},
    )
}
FIRST_DATE = EDITIONS[1].first_date


def edition_on(day: date) -> int:
    """The edition that deals a day's watch. Days before the first are dealt by the first."""
    return max((number for number, edition in EDITIONS.items() if edition.first_date <= day), default=1)


def read_date(given: object) -> date:
    text = given.strip() if isinstance(given, str) else ""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    # Python also reads week dates and dates without dashes.
    if day is None or day.isoformat() != text:
        raise BadInput(f"A date is a day of the calendar, written YYYY-MM-DD, not {brief(given)}.")
    return day
