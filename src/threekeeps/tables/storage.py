"""What tables need of a store. Any method may raise StoreFailure."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol


class Conflict(Exception):
    """Someone else wrote the same row first. Nothing was stored."""


class StoreFailure(Exception):
    """The store is full, locked, damaged or out of reach. The message is fit for any player."""


class CommitUnknown(StoreFailure):
    """The store was asked to commit, and nobody can say yet whether it did."""


class Player(NamedTuple):
    id: str
    name: str
    ids: frozenset[str]
    """Their own id, and those they played under on other devices before a code joined them."""


class TableColumns(NamedTuple):
    """Where a log has got to. With its seats' rows, it lets lists and statistics replay no game."""

    id: str
    game: str
    edition: int
    mode: str
    outcome: str | None
    """The outcome's cause. Each seat's part is in its own row."""
    length: int
    summary: str
    """JSON: what a list shows and no query needs."""
    finished: bool
    bot_to_act: bool
    updated: float
    clock_began: float | None = None
    alarm: float | None = None
    """While a clock runs: when its reminder or its timeout is due, if there is no outage."""


class SeatColumns(NamedTuple):
    kind: str
    name: str
    player_id: str | None
    level: str | None
    lent: bool
    resigned: bool
    invited: bool
    # The seat's outcome, once it has resigned or the match is over.
    result: str | None = None
    cause: str | None = None
    bot: str | None = None
    counts: bool = False


class StoredTable(NamedTuple):
    row: TableColumns
    seats: Sequence[SeatColumns]
    seen_end: bool = True
    """In a list: whether its player has looked at it since it finished."""


class Append(NamedTuple):
    """The last entries of a log, which is then ``row.length`` long."""

    row: TableColumns
    entries: Sequence[str]
    seats: Sequence[SeatColumns] = ()
    """All of them, if any has changed."""
    joined: Collection[str] = ()
    """Players on whose lists these entries put the table."""
    attempt: str | None = None
    """The key whose one attempt they spend on this table."""
    club: str | None = None
    """The club whose table it is."""
    imported: bool = False
    """These entries were played elsewhere."""


Present = Mapping[str, Collection[str]]
"""For each table, the players connected to it."""


class Peers(Protocol):
    """The other servers that share a store."""

    async def lengths(self, table_ids: Collection[str]) -> Mapping[str, int]:
        """How long these logs are now."""

    async def report(self, present: Present, now: float) -> None:
        """Someone came to these tables through this server, or left them."""

    async def renew(self, present: Present, now: float) -> None:
        """These are all of this server's connections. Those that are not renewed lapse."""

    async def elsewhere(self, table_ids: Collection[str], now: float) -> Present:
        """Who is connected through other servers."""


class TableStorage(Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if nobody else writes to the store, so that what is in memory is never behind."""

    async def append(self, appends: Sequence[Append]) -> None:
        """Store all durably, or none. Raises Conflict if a place in a log, or an attempt, is taken."""

    async def entries(self, table_id: str, first: int) -> tuple[int, Sequence[tuple[int, str]]]:
        """The least length that the log should have, and its numbered entries from ``first`` on."""

    async def awaiting_bots(self, updated_by: float) -> Sequence[str]:
        """The tables at which a bot is to act, and nothing has happened since that time."""

    async def tables_of(self, player: Player, listed: int | None = None) -> Sequence[StoredTable]:
        """All of a player's tables or, for a list, so many that are not cleared, live ones first."""

    async def attempt(self, player: Player, game: str, key: str) -> TableColumns | None:
        """If a code has joined two devices that each had one, a finished attempt wins."""

    async def clear(self, player: Player, table_id: str) -> bool:
        """Take a table off a player's list. False if they never sat at it."""


class Keys(NamedTuple):
    recovery: bool
    devices: int


class PlayerStorage(Protocol):
    """It is given only the hashes of tokens, codes and recovery keys."""

    async def add(self, player: Player, token: str) -> None: ...

    async def by_token(self, token: str) -> Player | None: ...

    async def rename(self, player_id: str, name: str) -> None: ...

    async def add_code(self, player_id: str, code: str, now: float, expires: float) -> None:
        """It replaces any earlier code of theirs."""

    async def spend_code(self, code: str, now: float, token: str, newcomer: str | None) -> Player | None:
        """Give the code's player the token, and make ``newcomer`` part of them. None if it is no code."""

    async def replace_key(self, player: Player, key: str) -> None: ...

    async def use_key(self, key: str, token: str, newcomer: str | None) -> Player | None:
        """As ``spend_code``, but the key is kept."""

    async def keys_of(self, player: Player) -> Keys: ...

    async def remove_token(self, token: str) -> None: ...

    async def remove_other_tokens(self, player: Player, kept: str) -> None:
        """Their codes go too."""

    async def valid_tokens(self, tokens: Collection[str]) -> Collection[str]: ...
