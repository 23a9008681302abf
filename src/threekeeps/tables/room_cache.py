"""The rooms that are in memory: loaded when asked for, and dropped when idle."""

import re
import time
from collections.abc import Callable, Container, Sequence
from contextlib import suppress

from threekeeps.tables.codec import Codec
from threekeeps.tables.draft import Clock, Draft
from threekeeps.tables.errors import Busy, Damaged, NotFound, no_such_table
from threekeeps.tables.room import Room
from threekeeps.tables.storage import TableStorage

TABLE_ID = re.compile(r"[0-9a-f]{32}")

MOST_RECORD_BYTES_LOADED = 10 * 2**20
"""Of the logs of opened records and imported games.

Anyone can upload them, and in memory they take some 15 to 30 times as much.
"""
LONG_RECORD_BYTES = 256 * 2**10


class RoomCache:
    def __init__(
        self, storage: TableStorage, codec: Codec, clock: Clock, on_commit: Callable[[Room], None]
    ) -> None:
        self.loaded: dict[str, Room] = {}
        self._record_bytes: dict[str, int] = {}
        self._storage = storage
        self._codec = codec
        self._clock = clock
        self._on_commit = on_commit

    async def get(self, table_id: str, *, current: bool = True) -> Room:
        """Unless ``current``, a room that is already loaded may be behind the store."""
        room = self.loaded.get(table_id)
        if room is None:
            if not TABLE_ID.fullmatch(table_id):
                raise no_such_table()
            room = self._add(table_id)
        room.used = time.monotonic()
        if not room.length or (current and (room.behind or self._storage.peers)):
            await self.catch_up(room)
        return room

    async def catch_up(self, room: Room, length: int | None = None) -> None:
        """A room that could never be loaded is dropped, as is one whose table has been removed."""
        try:
            await room.catch_up(length)
        except (NotFound, Damaged) as error:
            if (not room.length or isinstance(error, NotFound)) and self.loaded.get(room.id) is room:
                del self.loaded[room.id]
            raise

    async def create(self, draft: Draft) -> Room:
        """Store a new table."""
        await draft.commit(self._storage, self._codec)
        if draft.table.id in self.loaded:  # Another request found it in the store first.
            return await self.get(draft.table.id)
        room = self._add(draft.table.id)
        room.behind, room.wrote_last = False, True
        room.publish([draft.table])
        self._on_commit(room)
        return room

    def subscribed(self) -> list[Room]:
        return [room for room in self.loaded.values() if room.subscribers]

    def drop_idle(self, idle_seconds: float, keep: Container[str]) -> None:
        now = time.monotonic()
        for room in list(self.loaded.values()):
            if not room.in_use and room.id not in keep and now - room.used >= idle_seconds:
                del self.loaded[room.id]

    def fit_record(self, room: Room, size: int) -> bool:
        """Drop the opened records that were used longest ago, until this one fits. False if it does not."""
        others = {id: it for id, it in self._record_bytes.items() if id in self.loaded and id != room.id}
        excess = sum(others.values()) + size - MOST_RECORD_BYTES_LOADED
        for other in sorted(map(self.loaded.__getitem__, others), key=lambda it: it.used):
            if excess > 0 and not other.in_use:
                excess -= others.pop(other.id)
                del self.loaded[other.id]
        self._record_bytes = others | {room.id: size}
        return excess <= 0 or not others

    def _add(self, table_id: str) -> Room:
        room = self.loaded[table_id] = Room(
            table_id, self._storage, self._codec, self._clock, self._on_commit, self._before_loading
        )
        return room

    def _before_loading(self, room: Room, log: Sequence[str]) -> None:
        with suppress(ValueError, LookupError, TypeError):  # Loading will say that it is damaged.
            begin = self._codec.decode(log[0])
            if begin["mode"] == "replay" or "imported" in begin:
                size = sum(map(len, log))
                if not self.fit_record(room, size) and size >= LONG_RECORD_BYTES:
                    del self._record_bytes[room.id]
                    raise Busy("Too many long records are open on this server. Try again in a moment.")
