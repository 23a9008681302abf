"""A table in memory: its latest committed moment, the one way to change it, and who is subscribed to it."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager

from threekeeps.core.errors import Refusal
from threekeeps.tables.codec import Codec
from threekeeps.tables.draft import Clock, Draft
from threekeeps.tables.errors import TooLate, no_such_table
from threekeeps.tables.history import reaches
from threekeeps.tables.loading import replayed_in_slices
from threekeeps.tables.replay_index import ReplayIndex
from threekeeps.tables.seats import owned_by
from threekeeps.tables.storage import Conflict, Player, TableStorage
from threekeeps.tables.table import Table

_MOMENTS_KEPT = 128
_COMMIT_TRIES = 5


class Subscriber:
    """One socket's queue of moments. If it falls far behind, the oldest are skipped; their events are not."""

    def __init__(self, player: Player | None) -> None:
        self.player = player
        self._moments: deque[Table] = deque(maxlen=_MOMENTS_KEPT)
        self._waiting = asyncio.Event()

    def put(self, table: Table) -> None:
        if not self._moments or self._moments[-1] is not table:
            self._moments.append(table)
            self._waiting.set()

    @property
    def behind(self) -> bool:
        return bool(self._moments)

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
        storage: TableStorage,
        codec: Codec,
        clock: Clock,
        on_commit: Callable[["Room"], None],
        before_loading: Callable[["Room", Sequence[str]], None],
    ) -> None:
        self.id = table_id
        self.length = 0
        self.used = time.monotonic()
        self.behind = True
        """The store may hold more: the log is not read yet, or a commit failed without saying how."""
        self.wrote_last = False
        """Whether this server is known to have written the log's latest entry."""
        self.lock = asyncio.Lock()
        self.subscribers: set[Subscriber] = set()
        self.elsewhere: frozenset[str] = frozenset()
        """Players connected through other servers."""
        self.elsewhere_read = 0
        """The number of the read that told of them."""
        self.present: frozenset[str] = frozenset()
        """Players connected through any server."""
        self.replay_index: ReplayIndex | None = None
        self.indexing = asyncio.Lock()
        self._holders = 0
        self._storage = storage
        self._shared = storage.peers is not None
        self._codec = codec
        self._clock = clock
        self._on_commit = on_commit
        self._before_loading = before_loading

    @property
    def in_use(self) -> bool:
        return bool(self.subscribers or self._holders) or self.lock.locked() or self.indexing.locked()

    @contextmanager
    def held(self) -> Iterator[None]:
        """For a long reader. Dropping the room meanwhile would free no memory, and only stop counting it."""
        self._holders += 1
        try:
            yield
        finally:
            self._holders -= 1

    async def change(self, decide: Callable[[Draft], Awaitable[None]]) -> Table:
        """Let ``decide`` add entries or refuse; commit them; and only then show them to anyone.

        If the store turns out to know more than this room, ``decide`` is asked again.
        """
        async with self.lock:
            for _ in range(_COMMIT_TRIES):
                may_be_stale = self._shared and not self.behind
                if self.behind:
                    await self._read()
                draft = Draft(self.table, self._clock)
                try:
                    await decide(draft)
                except Refusal:
                    if may_be_stale and await self._read():
                        continue
                    raise
                if not draft.entries:
                    if may_be_stale and await self._read():
                        continue
                    return self.table
                if await self._commit(draft):
                    return self.table
        raise TooLate("The table keeps changing under this request. Try again.", "contended")

    async def catch_up(self, length: int | None = None) -> None:
        """Read what others have written, unless the log is known to be only ``length`` long."""
        async with self.lock:
            if self.behind or (self._shared if length is None else length > self.length):
                await self._read()

    def publish(self, moments: Sequence[Table]) -> None:
        self.table = moments[-1]
        self.length = self.table.length
        self.used = time.monotonic()
        for subscriber in self.subscribers:
            for moment in moments:
                audience = moment.audience
                if audience is None or reaches(audience, owned_by(moment.seats, subscriber.player)):
                    subscriber.put(moment)

    async def _commit(self, draft: Draft) -> bool:
        try:
            await draft.commit(self._storage, self._codec)
        except BaseException as error:
            self.behind = True
            if isinstance(error, Conflict):
                return False
            raise
        self.wrote_last = True
        self.publish(draft.moments)
        self._on_commit(self)
        return True

    async def _read(self) -> bool:
        """True if there was more."""
        length, entries = await self._storage.entries(self.id, self.length)
        if not length and not entries:
            raise no_such_table()
        if entries and not self.length:
            self._before_loading(self, [text for _, text in entries])
        moments: deque[Table] = deque(maxlen=_MOMENTS_KEPT if self.subscribers else 1)
        known = self.table if self.length else None
        async for table in replayed_in_slices(self.id, known, length, entries, self._codec):
            moments.append(table)
        self.behind = False
        if moments:
            self.wrote_last = False
            self.publish(moments)
        return bool(moments)
