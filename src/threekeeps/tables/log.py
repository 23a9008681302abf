"""The entries of a table's log. They are a stored format: a key may be added, but never dropped or changed.

People's names stand only under ``name`` keys, and steer nothing, so they can be overwritten.
"""

from collections.abc import Collection
from typing import Any, Literal, NotRequired, TypedDict

from threekeeps.core.position import Json, TypedJson
from threekeeps.core.wire import Outcome
from threekeeps.tables.names import FORGOTTEN

SeatKind = Literal["person", "bot", "open"]


class _Stamped(TypedDict, total=False):
    """``Draft`` stamps every entry. Those written by version 0.1.0 have no stamp."""

    at: float
    """Seconds since 1970."""
    by: str | None
    """A player's id, or None for a bot, a lesson's script, an unknown visitor or a deleted player."""


class FirstSeat(TypedDict):
    kind: SeatKind
    name: str
    owner: NotRequired[str | None]
    level: NotRequired[str | None]
    invited: NotRequired[bool]
    named: NotRequired[bool]
    """Its name was chosen for this table, and is not its owner's."""


class Begin(_Stamped):
    do: Literal["begin"]
    game: str
    edition: int
    mode: str
    seed: str
    options: Json
    seats: list[FirstSeat]
    found: Json | None
    """The result of the opening search."""
    attempt: NotRequired[str]
    rematch_of: NotRequired[str]
    turn_seconds: NotRequired[float]
    club: NotRequired[str]
    imported: NotRequired[str]
    """It came in an export file, under this id."""
    outcome: NotRequired[Outcome]
    """That of an opened or imported record, whose actions do not say who played them."""


class Act(_Stamped):
    do: Literal["act"]
    action: TypedJson
    found: NotRequired[Json]
    """The result of the action's search."""


class Undo(_Stamped):
    do: Literal["undo"]


class Resign(_Stamped):
    do: Literal["resign"]
    seat: int
    plays_on: bool
    """Stored, so that a change to the rule for it changes no stored game."""


class Lend(_Stamped):
    do: Literal["lend"]
    seat: int
    idle: NotRequired[bool]
    """Its owner did not answer a nudge."""


class Return(_Stamped):
    do: Literal["return"]
    seat: int


class Join(_Stamped):
    do: Literal["join"]
    seat: int
    player: str | None
    name: str
    named: NotRequired[bool]


class Rename(_Stamped):
    do: Literal["rename"]
    seat: int
    name: str


class Rematch(_Stamped):
    do: Literal["rematch"]
    table: str


class Remind(_Stamped):
    """The acting seat's time is nearly up. It is stored so that only one server says so."""

    do: Literal["remind"]


class Timeout(_Stamped):
    do: Literal["timeout"]
    seat: int
    keeps: bool
    """The bot keeps the seat after this turn."""


class Nudge(_Stamped):
    do: Literal["nudge"]


class Here(_Stamped):
    """The answer to a nudge."""

    do: Literal["here"]


class Fill(_Stamped):
    do: Literal["fill"]
    seat: int
    level: str
    name: str


class Remove(_Stamped):
    """The game is dealt again without an empty seat. Later seats move up by one."""

    do: Literal["remove"]
    seat: int
    seed: str
    found: Json | None


class CallOff(_Stamped):
    do: Literal["call_off"]
    seats: list[int]
    ends: bool
    """Theirs was the last agreement needed."""


class KeepPlaying(_Stamped):
    """A proposal to call the match off is declined, or taken back."""

    do: Literal["keep_playing"]


class Forget(_Stamped):
    """A player was deleted, and earlier entries rewritten. This does the same to a table in memory."""

    do: Literal["forget"]
    seats: list[int]
    began: bool
    """They were the author of the first entry."""


Change = (
    Act | Undo | Resign | Lend | Return | Join | Rename | Rematch
    | Remind | Timeout | Nudge | Here | Fill | Remove | CallOff | KeepPlaying | Forget
)  # fmt: skip
Entry = Begin | Change


def act(action: TypedJson, search_result: Json | None) -> Act:
    entry = Act(do="act", action=action)
    if search_result is not None:
        entry["found"] = search_result
    return entry


def without_players(entry: Any, ids: Collection[str], their_seats: Collection[int]) -> Any:
    """A copy of an entry that holds neither the ids nor the names of these players."""
    is_author = entry.get("by", "") in ids
    changes: Json = {"by": None} if is_author else {}
    if entry["do"] == "begin":
        nobody = {"owner": None, "name": FORGOTTEN}
        copied = their_seats if "imported" in entry else ()  # Only its importer's seats have an owner.
        changes["seats"] = [
            seat | nobody if seat.get("owner", "") in ids or number in copied else seat
            for number, seat in enumerate(entry["seats"])
        ]
    elif entry["do"] == "join" and entry["player"] in ids:
        changes |= {"player": None, "name": FORGOTTEN}
    elif entry["do"] == "rename":
        # Seats can move up, so the seat's number is used only where version 0.1.0 stored no author.
        is_theirs = is_author if "by" in entry else entry["seat"] in their_seats
        changes["name"] = FORGOTTEN if is_theirs else entry["name"]
    return entry | changes
