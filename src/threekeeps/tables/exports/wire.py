"""The export file. It is a stored format: a key may be added, but never dropped or changed."""

from typing import Any, Literal, NotRequired, TypedDict

from threekeeps.core.wire import Outcome, ResultJson

KIND: Literal["threekeeps-export"] = "threekeeps-export"
FORMAT = 1


class ExportedSeat(TypedDict):
    """`resigned_after`: for a seat that a bot played on, how many actions came before it was resigned."""

    kind: Literal["person", "bot", "open"]
    name: str
    level: str | None
    yours: bool
    resigned_after: int | None


class ExportedGame(TypedDict):
    """`record` is null for a game that is still secret, or whose log is damaged."""

    id: str
    game: str
    edition: int
    mode: str
    seats: list[ExportedSeat]
    updated: str
    finished: bool
    cleared: bool
    attempt: str | None
    result: ResultJson | None
    outcome: Outcome | None
    record: dict[str, Any] | None


class Export(TypedDict):
    """Only a server writes `clubs` and `chat`."""

    kind: Literal["threekeeps-export"]
    format: int
    exported: str
    name: str
    statistics: dict[str, Any]
    clubs: NotRequired[list[str]]
    chat: NotRequired[list[dict[str, str]]]
    games: list[ExportedGame]


class Imported(TypedDict):
    """How many of a file's games were new, were played on from, were already here, or came with no record."""

    added: int
    continued: int
    known: int
    left_out: int
