"""The refusals that tables add to those of ``core.errors``."""

from threekeeps.core.errors import Refusal


class NotSignedIn(Refusal):
    """The caller must say who they are."""

    code = "no_player"


class NotFound(Refusal):
    """There is no such thing."""

    code = "not_found"


class TooLate(Refusal):
    """Someone else got there first."""

    code = "too_late"


class Damaged(Refusal):
    """What is stored for a table no longer makes a game."""

    code = "damaged"


class Busy(Refusal):
    """Too much is being asked at once."""

    code = "busy"

    def __init__(self, message: str, code: str | None = None, seconds: int = 1) -> None:
        super().__init__(message, code)
        self.seconds = seconds


class Unavailable(Refusal):
    """The store or a worker failed. The same request may work later."""

    code = "unavailable"


class TimedOut(Unavailable):
    """A job ran for too long, and would again."""

    code = "timed_out"


def no_such_table() -> NotFound:
    return NotFound("There is no such table. Check the link.", "no_such_table")
