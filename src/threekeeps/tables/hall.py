"""All the rooms of one server, with the store and the workers that they share."""

import asyncio
import logging
import math
import os
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, date, datetime
from typing import Any

from threekeeps.core.rules import read_seed
from threekeeps.store import logs, presence
from threekeeps.store.database import Database
from threekeeps.store.errors import StoreFailure
from threekeeps.store.people import Player
from threekeeps.tables.bots import play_bots
from threekeeps.tables.players import Players
from threekeeps.tables.refusals import Damaged, Missing, Refusal
from threekeeps.tables.room import Draft, Follower, Room
from threekeeps.tables.workers import Workers

logger = logging.getLogger(__name__)

ROUND_SECONDS = 3
IDLE_SECONDS = 30
MOST_WAITING_SEARCHES = 200

_TABLE_ID = re.compile(r"[0-9a-f]{32}")


def new_table_id() -> str:
    return secrets.token_hex(16)


def secret_seed() -> str:
    return read_seed(None)


class Hall:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float] = time.time,
        seeds: Callable[[], str] = secret_seed,
        cores: int | None = None,
    ) -> None:
        cores = cores or os.cpu_count() or 1
        self.database = database
        self.clock = clock
        self.seeds = seeds
        self.players = Players(database, clock)
        # Two pools, so that someone waiting for a hint never queues behind other tables' bots.
        self.searchers = Workers(min(cores, 4), MOST_WAITING_SEARCHES)
        self.bots = Workers(min(max(cores - 1, 1), 8))
        self._unattended = asyncio.Semaphore(max(cores // 4, 1))
        self.rooms: dict[str, Room] = {}
        self._id = secrets.token_hex(8)
        self._thinking: set[str] = set()
        self._damaged: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._closing = False

    @asynccontextmanager
    async def open(self) -> AsyncIterator["Hall"]:
        self.database.start(self._on_notice)
        self._spawn(self._make_rounds())
        try:
            yield self
        finally:
            self._closing = True
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            self.searchers.close()
            self.bots.close()
            self.database.close()

    def today(self) -> date:
        return datetime.fromtimestamp(self.clock(), UTC).date()

    async def room(self, table_id: str, *, to_change: bool = False) -> Room:
        """A table's room, up to date. A change finds out for itself whether it is behind."""
        room = self.rooms.get(table_id)
        if room is None:
            if not _TABLE_ID.fullmatch(table_id):
                raise Missing("There is no such table. Check the link.")
            room = self._add_room(table_id)
        room.used = time.monotonic()
        shared = self.database.shared
        if not room.length or (not to_change and (shared or room.behind)):
            try:
                await room.catch_up()
            except (Missing, Damaged):
                if not room.length and self.rooms.get(table_id) is room:
                    del self.rooms[table_id]
                raise
            if shared:
                await self._look_elsewhere([room])
        return room

    async def seat(self, draft: Draft) -> Room:
        """Store a new table."""
        await draft.store(self.database, self.clock())
        room = self.rooms.get(draft.table.id)
        if room:  # It was found in the store before this line ran.
            return await self.room(room.id)
        room = self._add_room(draft.table.id)
        room.behind = False
        room.advance([draft.table])
        self.wake_bots(room)
        return room

    @contextmanager
    def follow(self, room: Room, player: Player | None) -> Iterator[Follower]:
        follower = Follower(player)
        follower.offer(room.table)
        room.followers.add(follower)
        self._count_heads(room, player)
        try:
            yield follower
        finally:
            room.followers.discard(follower)
            room.used = time.monotonic()
            self._count_heads(room, player)

    def wake_bots(self, room: Room) -> None:
        if room.table.bot_level and room.id not in self._thinking:
            self._thinking.add(room.id)
            self._spawn(self._think(room))

    async def make_round(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Let go of what is idle, and make up for lost notices, failed turns and servers that died."""
        self._let_go(idle_seconds)
        shared = self.database.shared
        followed = [room for room in self.rooms.values() if room.followers]
        if unsure := [room.id for room in followed if shared or room.behind]:
            for table_id, length in (await self.database.read(logs.lengths, unsure)).items():
                self._on_notice(table_id, length)
        # The server that took a move plays the bots after it. Others step in only if it does not.
        stalled_by = self.clock() - ROUND_SECONDS if shared else math.inf
        for table_id in await self.database.read(logs.awaiting_bots, stalled_by):
            if table_id not in self._thinking and table_id not in self._damaged:
                await self._resume(table_id)
        if shared:
            self.players.forget()
            await self._look_elsewhere(followed)
            here = {room.id: room.here for room in self.rooms.values() if room.followers}
            await self.database.write(presence.renew, self._id, here, self.clock())

    def _let_go(self, idle_seconds: float) -> None:
        now = time.monotonic()
        for room in list(self.rooms.values()):
            busy = room.followers or room.lock.locked() or room.id in self._thinking
            if not busy and now - room.used >= idle_seconds:
                del self.rooms[room.id]
        for workers in self.searchers, self.bots:
            # One stays ready while anyone is at a table, however long they think.
            workers.release(idle_seconds, keep=1 if self.rooms else 0)

    async def _make_rounds(self) -> None:
        while True:
            try:
                await self.make_round()
            except StoreFailure:
                pass  # The store has logged it.
            except Exception:
                logger.exception("A round of upkeep failed.")
            await asyncio.sleep(ROUND_SECONDS)

    async def _resume(self, table_id: str) -> None:
        try:
            self.wake_bots(await self.room(table_id))
        except (Damaged, Missing):
            self._damaged.add(table_id)
        except StoreFailure:
            pass  # It may be only this table's page that cannot be read.

    async def _think(self, room: Room) -> None:
        try:
            await play_bots(room, self.bots, self._unattended)
        finally:
            self._thinking.discard(room.id)

    def _add_room(self, table_id: str) -> Room:
        room = self.rooms[table_id] = Room(table_id, self.database, self.clock, self.wake_bots)
        return room

    def _count_heads(self, room: Room, player: Player | None) -> None:
        room.count_heads()
        if player and self.database.shared:
            self._spawn(self._report(room))

    async def _report(self, room: Room) -> None:
        await self.database.write(presence.report, self._id, {room.id: room.here}, self.clock())

    async def _look_elsewhere(self, rooms: list[Room]) -> None:
        if not rooms:
            return
        ids = [room.id for room in rooms]
        found = await self.database.read(presence.elsewhere, self._id, ids, self.clock())
        for room in rooms:
            room.elsewhere = frozenset(found[room.id])
            room.count_heads()

    def _on_notice(self, table_id: str, length: int | None) -> None:
        room = self.rooms.get(table_id)
        if room and length is None and room.length:
            self._spawn(self._look_elsewhere([room]))
        elif room and length is not None and length > room.length:
            self._spawn(room.catch_up(length))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closing:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Refusal | StoreFailure):
            logger.warning("Work in the background must wait: %s", error)
        elif error:
            logger.error("Work in the background failed.", exc_info=error)
