"""The JSON of the answers about clubs."""

from typing import Literal, TypedDict

from threekeeps.tables.wire import TableRow


class NewClub(TypedDict):
    id: str
    invitation: str


class ClubName(TypedDict):
    id: str
    name: str


class ClubList(TypedDict):
    clubs: list[ClubName]


class Member(TypedDict):
    """`id` means something only in this club. `name` is distinct within it."""

    id: str
    name: str
    founder: bool
    you: bool


class Try(TypedDict):
    """One day's watch. `text`: the score in words. `unaided`: the score before the first hint."""

    state: Literal["playing", "finished", "imported"]
    score: int
    text: str
    unaided: int
    hints: int


class WatchRow(TypedDict):
    """`days` go with the watch's `dates`, and the three figures are their sums."""

    member: str
    name: str
    today: Try | None
    days: list[Try | None]
    score: int
    unaided: int
    hints: int


class Watch(TypedDict):
    """`dates`: this week's, from Monday to today. `members`: the best first."""

    game: str
    mode: str
    date: str
    dates: list[str]
    members: list[WatchRow]


class HeadToHead(TypedDict):
    member: str
    won: int
    drawn: int
    lost: int


class Standing(TypedDict):
    """`rating` is null until the member has played."""

    member: str
    name: str
    rating: int | None
    played: int
    won: int
    drawn: int
    lost: int
    against: list[HeadToHead]


class Club(TypedDict):
    """`tables`: the live ones. `standings`: for each game, the best first."""

    id: str
    name: str
    invitation: str
    members: list[Member]
    tables: list[TableRow]
    watch: Watch | None
    standings: dict[str, list[Standing]]
