"""The JSON of requests, which is checked against these models, and of answers, which they only document."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from threekeeps.core.position import Json


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)


class Name(_Request):
    name: str = Field(examples=["Ada"])


class Code(_Request):
    code: str


class NewTable(_Request):
    """A match has `seats`; a tutorial a `lesson`; practice a `puzzle`, a `date`, or a `table` and `night`."""

    model_config = ConfigDict(extra="forbid")

    game: str = Field(examples=["kingskeep"])
    edition: int | None = None
    mode: Literal["match", "daily", "endless", "practice", "tutorial"] | None = None
    seats: list[str] | None = Field(None, examples=[["me", "open", "bot:normal"]])
    names: list[str | None] | None = None
    seed: str | int | None = None
    lesson: str | None = None
    puzzle: Json | None = None
    date: str | None = None
    table: str | None = None
    night: int | None = None


class Joining(_Request):
    name: str | None = None


class Version(_Request):
    version: int


class Move(Version):
    action: Json


class Question(_Request):
    action: Json


class Seat(_Request):
    seat: int


class Resigning(_Request):
    seat: int | None = None


class Puzzle(_Request):
    puzzle: Json


class Error(BaseModel):
    error: str


class SeatShown(BaseModel):
    kind: Literal["person", "bot", "open"]
    name: str
    level: str | None
    connected: bool
    lent: bool
    resigned: bool


class Table(BaseModel):
    id: str
    game: str
    edition: int
    mode: Literal["match", "daily", "endless", "practice", "tutorial", "replay"]
    version: int
    seats: list[SeatShown]
    you: list[int]
    to_act: int | None
    view_seat: int | Literal["all"] | None
    view: Json
    legal_actions: list[Json]
    can_undo: bool
    events: list[Json]
    result: Json | None
    previews: Json | None
    date: str | None
    seed: str | None
    rematch: str | None
    lesson: Json | None


def errors() -> dict[int | str, dict[str, Any]]:
    return {
        "4XX": {"model": Error, "description": "Refused, with the cause. Nothing has changed."},
        503: {"model": Error, "description": "The store or a worker failed. Try again."},
    }
