"""The editions. A released one never changes, as stored runs and past watches are played by it."""

from dataclasses import dataclass
from datetime import date

from threekeeps.core.errors import BadInput, brief
from threekeeps.games.dawn.dealing.crowds.dealer import CrowdDealer
from threekeeps.games.dawn.dealing.crowds.figures import CROWD_FIGURES
from threekeeps.games.dawn.dealing.dealer import Dealer
from threekeeps.games.dawn.dealing.ideas.aims import LEVELS, Level
from threekeeps.games.dawn.dealing.ideas.dealer import IdeaDealer


@dataclass(frozen=True)
class Edition:
    number: int
    first_date: date
    """The first day whose watch it deals."""
    dealer: Dealer
    week: int | None = None
    """Holding this many nights wins a watch, which may then go on."""
    levels: tuple[Level, ...] = ()
    """Those of One night."""
    explains: bool = False
    """Whether views and events give each night's idea, the traits that are new, and the tallies so far."""
    adds_first: bool = False
    """Whether the promise first tries to mend a spoilt plan by adding saved pieces to it."""


FIRST = Edition(1, date(2026, 1, 1), CrowdDealer(CROWD_FIGURES))
SECOND = Edition(2, date(2027, 1, 1), IdeaDealer(), week=7, levels=LEVELS, explains=True, adds_first=True)
EDITIONS = (FIRST, SECOND)
FIRST_DATE = FIRST.first_date


def edition_on(day: date) -> int:
    """The edition that deals a day's watch. Days before the first are dealt by the first."""
    return max((edition.number for edition in EDITIONS if edition.first_date <= day), default=FIRST.number)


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
