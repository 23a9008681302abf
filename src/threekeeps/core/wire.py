"""The JSON that all games share. The client's types are generated from this module."""

from typing import Any, Literal, NotRequired, TypedDict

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


class ChancesAt(TypedDict):
    """Each seat's chance of winning after `step` actions, going by everything that was on the table."""

    step: int
    chances: list[float]
    label: str


class BetterTurn(TypedDict):
    """The rest of a turn as `expert` would have played it, with the seat's events and its view afterwards."""

    actions: list[ActionJson]
    text: str
    marks: dict[str, Any]
    events: list[dict[str, Any]]
    view: dict[str, Any]


class TurningPoint(TypedDict):
    """A choice made after `step` actions, in a turn that ran to `end`. Its `cost` is in chances."""

    step: int
    end: int
    seat: int
    text: str
    cost: float
    marks: dict[str, Any]
    better: BetterTurn


class StrokeOfLuck(TypedDict):
    """What action number `step` revealed moved its seat's chances by `gain` more than expected."""

    step: int
    seat: int
    text: str
    gain: float


class Review(TypedDict):
    """`other_points` has the costliest choice of each seat that has no turning point."""

    done: bool
    progress: float
    chances: list[ChancesAt]
    turning_points: list[TurningPoint]
    other_points: list[TurningPoint]
    luck: list[StrokeOfLuck]
