"""The JSON that all games share. The client's types are generated from this module."""

from typing import Literal, NotRequired, TypedDict

ActionJson = dict[str, str | int]


class ResultJson(TypedDict):
    winners: list[int]
    reason: str
    score: NotRequired[int]


class BaseView(TypedDict):
    """What every game's view has."""

    game: str
    edition: int
    seat: int | Literal["all"] | None
    to_act: int | None
    result: ResultJson | None
