"""A table in memory: its latest committed moment, the one way to change it, and those who follow it."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence

import orjson

from threekeeps.core.errors import BadInput
from threekeeps.core.game import Game
from threekeeps.core.position import Json
from threekeeps.store import logs
from threekeeps.store.database import Database
from threekeeps.store.errors import Conflict, StoreFailure
from threekeeps.store.logs import Append
from threekeeps.store.people import Player
from threekeeps.tables.refusals import Damaged, Missing, Refusal, TooLate, Unavailable
from threekeeps.tables.summaries import head_of
from threekeeps.tables.table import Table

logger = logging.getLogger(__name__)

_MOMENTS_KEPT = 128
_RACES_RUN = 5
ENTRIES_A_BREATH = 50
"""How many entries are replayed before other tables get the event loop."""


class Draft:
    """Entries that are played but not yet stored. Nobody else sees them."""

    __slots__ = ("entries", "joined", "moments", "others", "table", "watch")

    def __init__(self, table: Table) -> None:
        self.table = table
        self.entries: list[str] = []
        self.moments: list[Table] = []
        self.joined: Sequence[str] = ()
        self.watch: str | None = None
        self.others: Sequence[Draft] = ()
        """New tables that must be stored with these entries or not at all."""

    @classmethod
    def begin(cls, table_id: str, entry: Json) -> "Draft":
        draft = cls(Table.begin(table_id, entry))
        draft.entries.append(orjson.dumps(entry).decode())
        draft.joined = list({seat.owner for seat in draft.table.seats if seat.owner})
        return draft

    def add(self, entry: Json) -> None:
        self.table = self.table.after(entry)
        self.entries.append(orjson.dumps(entry).decode())
        self.moments.append(self.table)

    async def store(self, database: Database, now: float) -> None:
        """Raises Conflict if someone else wrote first."""
        try:
            if self.others:
                await database.write(logs.append_all, [draft._append(now) for draft in (self, *self.others)])
            else:
                await database.append(self._append(now))
        except StoreFailure as error:
            raise Unavailable(f"That could not be saved: {error}. Try again in a moment.") from error

    def _append(self, now: float) -> Append:
        return Append(head_of(self.table, now), self.entries, self.joined, self.watch)


class Follower:
    """One socket's queue of moments. If it falls far behind, the oldest are skipped; their events are not."""

    def __init__(self, player: Player | None) -> None:
        self.player = player
        self._moments: deque[Table] = deque(maxlen=_MOMENTS_KEPT)
        self._waiting = asyncio.Event()

    def offer(self, table: Table) -> None:
        if not self._moments or self._moments[-1] is not table:
            self._moments.append(table)
            self._waiting.set()

    async def next(self) -> Table:
        while not self._moments:
            self._waiting.clear()
            await self._waiting.wait()
        return self._moments.popleft()


class Room:
    table: Table
    """Never ahead of the store."""

    def __init__(
        self,
        table_id: str,
        database: Database,
        clock: Callable[[], float],
        on_commit: Callable[["Room"], None],
    ) -> None:
        self.id = table_id
        self.length = 0
        self.used = time.monotonic()
        self.behind = True
        """The store may hold more: the log is not read yet, or a commit failed without saying how."""
        self.lock = asyncio.Lock()
        self.followers: set[Follower] = set()
        self.elsewhere: frozenset[str] = frozenset()
        """Players connected through other servers."""
        self.present: frozenset[str] = frozenset()
        self.record: Json = {}
        self.milestones: list[Game] = []
        """With ``record``, what ``replays`` keeps while a finished game is being looked through."""
        self._database = database
        self._clock = clock
        self._on_commit = on_commit

    async def change(self, decide: Callable[[Draft], Awaitable[None]]) -> Table:
        """Let ``decide`` add entries or refuse; commit them; and only then show them to anyone.

        If the store turns out to know more than this room, ``decide`` is asked again.
        """
        async with self.lock:
            for _ in range(_RACES_RUN):
                fresh = self.behind
                if fresh:
                    await self._read()
                unsure = self._database.shared and not fresh
                draft = Draft(self.table)
                try:
                    await decide(draft)
                except (Refusal, BadInput):
                    if unsure and await self._read():
                        continue
                    raise
                if not draft.entries:
                    if unsure and await self._read():
                        continue
                    return self.table
                if await self._commit(draft):
                    return self.table
        raise TooLate("The table keeps changing under this request. Try again.")

    async def catch_up(self, length: int | None = None) -> None:
        """Read what others have written, unless the log is known to be only ``length`` long."""
        async with self.lock:
            if self.behind or (self._database.shared if length is None else length > self.length):
                await self._read()

    def advance(self, moments: Sequence[Table]) -> None:
        self.table = moments[-1]
        self.length = self.table.length
        self.used = time.monotonic()
        for follower in self.followers:
            for moment in moments:
                follower.offer(moment)

    @property
    def here(self) -> frozenset[str]:
        """Players connected through this server."""
        return frozenset(id for follower in self.followers if follower.player for id in follower.player.ids)

    def count_heads(self) -> None:
        """Tell the followers if a seated player has come or gone."""
        before, self.present = self.present, self.here | self.elsewhere
        if any((seat.owner in before) != (seat.owner in self.present) for seat in self.table.seats):
            for follower in self.followers:
                follower.offer(self.table)

    async def _commit(self, draft: Draft) -> bool:
        try:
            await draft.store(self._database, self._clock())
        except BaseException as error:
            self.behind = True
            if isinstance(error, Conflict):
                return False
            raise
        self.advance(draft.moments)
        self._on_commit(self)
        return True

    async def _read(self) -> bool:
        """True if there was more."""
        length, rows = await self._database.read(logs.entries_from, self.id, self.length)
        if not length and not rows:
            raise Missing("There is no such table. Check the link.")
        table = self.table if self.length else None
        moments: deque[Table] = deque(maxlen=_MOMENTS_KEPT if self.followers else 1)
        for due, (number, text) in enumerate(rows, self.length):
            if number != due:
                raise self._damaged(due)
            try:
                entry = orjson.loads(text)
                table = table.after(entry) if table else Table.begin(self.id, entry)
            except Exception as error:
                raise self._damaged(due, error) from error
            moments.append(table)
            if len(rows) > ENTRIES_A_BREATH and not due % ENTRIES_A_BREATH:
                await asyncio.sleep(0)
        if self.length + len(rows) < length:
            raise self._damaged(self.length + len(rows))
        self.behind = False
        if moments:
            self.advance(moments)
        return bool(moments)

    def _damaged(self, number: int, error: Exception | None = None) -> Damaged:
        # The detail may name a hidden card, so it goes only to the host's log.
        logger.error(
            "Table %s is damaged at entry %d: %s", self.id, number, repr(error) if error else "it is missing"
        )
        return Damaged(f"This table cannot be opened: its stored record is damaged at entry {number}.")
