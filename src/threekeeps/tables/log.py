"""The entries of a table's log. They are a stored format: a key may be added, but never dropped or changed.

People's names stand only under ``name`` keys, and steer nothing, so they can be overwritten.
"""

from typing import Literal, NotRequired, TypedDict

from threekeeps.core.position import Json, TypedJson
from threekeeps.core.wire import Outcome

SeatKind = Literal["person", "bot", "open"]


class _Stamped(TypedDict, total=False):
    """``Draft`` stamps every entry. Those written by version 0.1.0 have no stamp."""

    at: float
    """Seconds since 1970."""
    by: str | None
    """A player's id, or None for a bot, a lesson's script or an unknown visitor."""


class FirstSeat(TypedDict):
    kind: SeatKind
    name: str
    owner: NotRequired[str | None]
    level: NotRequired[str | None]
    invited: NotRequired[bool]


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


class Return(_Stamped):
    do: Literal["return"]
    seat: int


class Join(_Stamped):
    do: Literal["join"]
    seat: int
    player: str
    name: str


class Rename(_Stamped):
    do: Literal["rename"]
    seat: int
    name: str


class Rematch(_Stamped):
    do: Literal["rematch"]
    table: str


Change = Act | Undo | Resign | Lend | Return | Join | Rename | Rematch
Entry = Begin | Change


def act(action: TypedJson, search_result: Json | None) -> Act:
    entry = Act(do="act", action=action)
    if search_result is not None:
        entry["found"] = search_result
    return entry
