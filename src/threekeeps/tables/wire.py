"""The JSON of every answer. The client's types and the OpenAPI document are both made from this module."""

from typing import Any, Literal, NotRequired, TypedDict

from threekeeps.core.wire import Outcome, ResultJson


class Seat(TypedDict):
    """A seat as anyone may see it. `invited`: offered a rematch, and yet to move in it."""

    kind: Literal["person", "bot", "open"]
    name: str
    level: str | None
    connected: bool
    lent: bool
    resigned: bool
    invited: bool


class Lesson(TypedDict):
    name: str
    title: str
    say: str
    action: dict[str, str | int] | None
    step: int
    steps: int
    done: bool
    next: str | None


class TableEvent(TypedDict):
    """An event of the table's own. An `undo` names the version that is `undone`."""

    type: Literal["undo", "resigned", "lent", "returned", "timeout", "removed", "called_off"]
    seat: int
    text: str
    undone: NotRequired[int]
    version: int


class Countdown(TypedDict):
    seat: int
    seconds_left: float


class CallOff(TypedDict):
    """A proposal to call the match off: the seats that have `agreed`, and those it is `waiting` for."""

    agreed: list[int]
    waiting: list[int]


class TableFacts(TypedDict):
    """What a table and its row in a list share. `offer`: a rematch with a seat still `invited`."""

    id: str
    game: str
    edition: int
    mode: str
    seats: list[Seat]
    you: list[int]
    offer: bool
    result: ResultJson | None
    outcome: Outcome | None
    score_text: str | None
    date: str | None
    seed: str | None
    turn_seconds: float | None
    clock: Countdown | None


class Table(TableFacts):
    """A table as one caller sees it. Each game's wire module types its view, events and previews."""

    version: int
    to_act: int | None
    view_seat: int | Literal["all"] | None
    view: dict[str, Any]
    legal_actions: list[dict[str, str | int]]
    can_undo: bool
    events: list[dict[str, Any]]
    previews: dict[str, Any] | None
    rematch: str | None
    host: bool
    nudge: Countdown | None
    call_off: CallOff | None
    lesson: Lesson | None


class ReplayStep(Table):
    step: int
    steps: int


class Moved(TypedDict):
    """The answer to a move or an undo with `brief=true`. The caller's socket brings the table."""

    version: int


class LogLine(TypedDict):
    type: str
    text: str
    version: int
    undone: NotRequired[int]


class LogPage(TypedDict):
    """`earlier` is the `before` that gives the page before this one. `version` is the table's."""

    lines: list[LogLine]
    earlier: int | None
    version: int


class Keeping(TypedDict):
    """Whether the caller keeps an opened record, and when it `expires`, at the latest, if nobody does."""

    kept: bool
    expires: str | None


class Heartbeat(TypedDict):
    """Sent only on a socket that asks for it."""

    heartbeat: Literal[True]


class ChatNews(TypedDict):
    """The number of the latest message. Sent only on a seated player's socket that asks for it."""

    chat: int


class Message(TypedDict):
    number: int
    seat: int
    text: str
    at: str


class MessageList(TypedDict):
    messages: list[Message]


class PushKey(TypedDict):
    key: str


class TableRow(TableFacts):
    your_turn: bool
    finished: bool
    progress: str
    updated: str
    unseen: bool


class TableList(TypedDict):
    tables: list[TableRow]


class MatchCounts(TypedDict):
    played: int
    won: int
    drawn: int
    lost: int


class Statistics(TypedDict):
    """A game with statistics of its own has them beside `matches`, under its id."""

    matches: dict[str, MatchCounts]
    opponents: dict[str, dict[str, MatchCounts]]


class LessonTitle(TypedDict):
    name: str
    title: str


class EditionInfo(TypedDict):
    edition: int
    levels: list[str]
    lessons: list[LessonTitle]


class GameInfo(TypedDict):
    """`edition` is the newest. `levels` and `lessons` are those of the edition asked for, or of the first."""

    id: str
    title: str
    players: tuple[int, int]
    edition: int
    levels: list[str]
    lessons: list[LessonTitle]
    editions: list[EditionInfo]


class GameList(TypedDict):
    games: list[GameInfo]


class RulesPage(TypedDict):
    html: str


class Me(TypedDict):
    name: str | None


class SignedIn(TypedDict):
    token: str
    name: str


class DeviceCode(TypedDict):
    code: str
    minutes: int


class NewRecoveryKey(TypedDict):
    key: str


class Keys(TypedDict):
    recovery: bool
    devices: int


class Reason(TypedDict):
    reason: str | None
    code: str | None


class Suggestion(TypedDict):
    """`reason` tells the idea of the whole turn, and `marks` are for the game's screen to draw."""

    action: dict[str, str | int]
    version: int
    reason: str
    marks: dict[str, Any]


class Invitation(TypedDict):
    url: str
    qr: list[str]
    local_only: bool


class Health(TypedDict):
    ready: bool


class ErrorAnswer(TypedDict):
    """`error` is a sentence for a person, and `code` a stable word for a program."""

    error: str
    code: str
