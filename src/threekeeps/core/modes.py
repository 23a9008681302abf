"""What a game adds to tables: its own ways to start one, its own routes, and its own statistics."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from threekeeps.core.game import Game
from threekeeps.core.position import Json, Search, TypedJson

Fields = Mapping[str, Any]
"""The keys that a request may have, and the type of each."""


class Played(NamedTuple):
    """What is stored about one of a player's tables, live or finished."""

    id: str
    edition: int
    mode: str
    date: str | None
    seed: str | None
    finished: bool
    score: int | None
    """None until the game has a result."""
    details: Json
    """From ``Mode.details``. It may lack keys, if the table's log is damaged."""
    updated: str
    """The time of the last move, in ISO 8601."""


class Tally(NamedTuple):
    """How far one try at a day's game has come. It gives away nothing of the game itself."""

    score: int
    unaided: int
    """The score before the first hint."""
    hints: int


class Context(Protocol):
    """What a mode or a route may ask about one request. Games read no clock or store of their own."""

    now: float
    """Seconds since 1970."""
    today: str
    """YYYY-MM-DD, by UTC."""

    def new_seed(self) -> str:
        """128 secret bits."""

    async def attempt(self, key: str) -> Played | None:
        """The caller's table that was started with this ``Start.attempt``."""

    async def game_at(self, table_id: str) -> Game:
        """The game at any table, secrets and all. It must not be changed."""

    async def search(self, search: Search) -> Json:
        """Run a search in a worker."""


class Start(NamedTuple):
    """How a mode wants its game set up."""

    options: Json
    seed: int | str | None = None
    """None draws a secret one."""
    edition: int | None = None
    """None leaves it to the request."""
    attempt: str | None = None
    """Each player gets one table for each such key. Asking again answers the same table."""


@dataclass(frozen=True)
class Mode:
    """A way to play alone."""

    name: str
    start: Callable[[Context, Json], Awaitable[Start]]
    """Given those of ``fields`` that the request has. Raises a Refusal."""
    fields: Fields = field(default_factory=dict)
    shows_seed: bool = False
    """The seed is no secret: the table and its row in a list give it."""
    details: Callable[[Any], Json] | None = None
    """Facts of a position for the statistics. It runs after every move, so it must be quick."""
    tally: Callable[[Played], Tally] | None = None
    """For a mode whose ``Start.attempt`` is the date. A club shows its members' tallies side by side."""


@dataclass(frozen=True)
class Route:
    """``/api/GAME/NAME``, open to anyone: a GET or, with ``fields``, a POST that counts as a search."""

    name: str
    answer: Callable[[Context, Json], Awaitable[TypedJson]]
    """Its docstring describes the route in the OpenAPI document."""
    returns: Any = Json
    """The type of the answer."""
    fields: Fields | None = None
    """All are required."""
