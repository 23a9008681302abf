"""The editions. A released one never changes, as stored runs and past watches are played by it."""

from dataclasses import dataclass
from datetime import date

from threekeeps.core.errors import BadInput, brief
from threekeeps.games.dawn.dealing.crowd_figures import CROWD_FIGURES
from threekeeps.games.dawn.dealing.crowds import CrowdDealer
from threekeeps.games.dawn.dealing.dealer import Dealer


@dataclass(frozen=True)
class Edition:
    number: int
    first_date: date
    """The first day whose watch it deals."""
    dealer: Dealer


FIRST = Edition(1, date(2026, 1, 1), CrowdDealer(CROWD_FIGURES))
EDITIONS = (FIRST,)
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
