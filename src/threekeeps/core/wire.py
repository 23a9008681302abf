"""The JSON that all games share. The client's types are generated from this module."""

from typing import Literal, NotRequired, TypedDict

ActionJson = dict[str, str | int]


class ResultJson(TypedDict):
    winners: list[int]
    reason: str
    score: NotRequired[int]


Cause = Literal["played", "resigned", "resigned_seat_won", "abandoned", "called_off"]
SeatCause = Literal[Cause, "withdrew"]


class SeatOutcome(TypedDict):
    """`bot`: how much a bot played for the seat's owner. `counts`: it is in their statistics."""

    result: Literal["won", "drawn", "lost", "none"]
    cause: SeatCause
    bot: Literal["none", "some", "most", "all"]
    counts: bool


class Outcome(TypedDict):
    """How a match ended for those at the table, where a result is what the rules make of the board."""

    cause: Cause
    winners: list[int]
    seats: list[SeatOutcome]


class BaseView(TypedDict):
    """What every game's view has."""

    game: str
    edition: int
    seat: int | Literal["all"] | None
    to_act: int | None
    result: ResultJson | None
