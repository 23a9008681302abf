"""When the present turn began, and how long its player has.

Only what everyone at the table knows of moves these times, so they give away no hidden action.
"""

from collections.abc import Callable
from typing import NamedTuple

from threekeeps.core.errors import BadInput, brief

FEWEST_SECONDS = 5
MOST_SECONDS = 1_000_000_000
ALLOWANCE_SECONDS = 5
"""Added to every turn, for watching the moves before it."""
TIMEOUTS_TO_LOSE_SEAT = 3
IDLE_SECONDS = 30
"""With no clock, how long a table stands still before its player can be nudged."""
GRACE_SECONDS = 60
"""How long a nudged player has to answer."""

_LONGEST_REMINDER_SECONDS = 12 * 60 * 60


class TurnClock(NamedTuple):
    turn: tuple[int | None, int]
    """The acting seat and the round."""
    number: int = 0
    """How many turns came before this one."""
    began: float | None = None
    """The turn's start, or later: when the last seat was filled, or its player came back."""
    length: int = 1
    """The log's length when the clock was last started, which tells whether the latest entry did that."""
    reminded: bool = False
    nudged: float | None = None


class Outage(NamedTuple):
    began: float
    ended: float


class Uptime:
    """Measures time, leaving out that in which no server was up."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.outages: list[Outage] = []
        """In order, and with no overlap."""

    def seconds_left(self, began: float, seconds: float) -> float:
        """What remains of so many seconds from ``began``, to a tenth and never below 0."""
        end = began + seconds
        for outage in self.outages:
            if outage.ended > began and outage.began < end:
                end += outage.ended - max(outage.began, began)
        return max(round(end - self.clock(), 1), 0.0)


def read_turn_seconds(given: float) -> float:
    if not FEWEST_SECONDS <= given <= MOST_SECONDS:
        raise BadInput(
            f"turn_seconds is from {FEWEST_SECONDS} to {MOST_SECONDS:,}, not {brief(given)}. "
            "For no clock, leave it out.",
            "bad_field",
        )
    return int(given) if given == int(given) else given


def until_timeout(turn_seconds: float) -> float:
    return ALLOWANCE_SECONDS + turn_seconds


def until_reminder(turn_seconds: float) -> float:
    return until_timeout(turn_seconds) - min(turn_seconds / 4, _LONGEST_REMINDER_SECONDS)
