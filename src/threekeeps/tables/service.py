"""The parts that serve tables, put together, and their regular upkeep."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

from threekeeps.core.rules import read_seed
from threekeeps.tables.background import Background
from threekeeps.tables.bots import Bots
from threekeeps.tables.codec import STANDARD, Codec
from threekeeps.tables.draft import Clock
from threekeeps.tables.errors import NotFound
from threekeeps.tables.leases import Leases, LeaseStorage
from threekeeps.tables.presence import Presence
from threekeeps.tables.presenter import Presenter
from threekeeps.tables.room import Room
from threekeeps.tables.room_cache import RoomCache
from threekeeps.tables.search_runner import SearchRunner
from threekeeps.tables.storage import TableStorage
from threekeeps.tables.table import Table
from threekeeps.tables.timeouts import ClockStorage, Timeouts
from threekeeps.tables.turn_clock import Uptime
from threekeeps.tables.unplayed_turns import UnplayedTurns
from threekeeps.tables.workers import Workers

UPKEEP_SECONDS = 3
IDLE_SECONDS = 30


def secret_seed() -> str:
    return read_seed(None)


class TableService:
    def __init__(
        self,
        storage: TableStorage,
        search_workers: Workers,
        bot_workers: Workers,
        *,
        codec: Codec = STANDARD,
        clock: Clock = time.time,
        seeds: Callable[[], str] = secret_seed,
        clocks: ClockStorage | None = None,
        leases: LeaseStorage | None = None,
    ) -> None:
        """Without ``clocks``, no table can have one. Without ``leases``, every bot's turn is played here."""
        self.storage = storage
        self.codec = codec
        self.clock = clock
        self.seeds = seeds
        self.background = Background()
        self.rooms = RoomCache(storage, codec, clock, self._committed)
        self.presence = Presence(storage.peers, clock, self.background)
        self.searches = SearchRunner(search_workers, self.background)
        self.bots = Bots(bot_workers, self.background, Leases(leases, clock) if leases else None)
        uptime = Uptime(clock)
        self.timeouts = Timeouts(clocks, uptime, self.room, self.background) if clocks else None
        self.presenter = Presenter(codec, uptime)
        self.on_commit: list[Callable[[Table], None]] = []
        """Each is told of every change that this server commits, and of no other server's."""
        self._unplayed = UnplayedTurns(self.bots, storage, self.room)

    @asynccontextmanager
    async def running(self) -> AsyncIterator["TableService"]:
        self.background.every(UPKEEP_SECONDS, self.upkeep)
        if self.bots.leases:
            self.background.start(self._unplayed.share(self.bots.leases))
        try:
            if self.timeouts:
                await self.timeouts.start()
            yield self
        finally:
            await self.background.close()
            if self.timeouts:
                await self.timeouts.stop()
            await self.searches.close()

    def today(self) -> str:
        return datetime.fromtimestamp(self.clock(), UTC).date().isoformat()

    async def room(self, table_id: str) -> Room:
        """A table's room, with the latest word on its log and on who is connected."""
        room = await self.rooms.get(table_id)
        await self.presence.refresh([room])
        return room

    async def room_to_change(self, table_id: str) -> Room:
        """A table's room, which may be behind: a change finds that out for itself."""
        if table_id in self.rooms.loaded:
            return await self.rooms.get(table_id, current=False)
        return await self.room(table_id)

    def think(self, room: Room) -> None:
        """Start whatever can be worked out now: a bot's turn, or what a person's next move will need."""
        table = room.table
        if table.bot_level:
            self.bots.wake(room)
        elif not table.finished:
            self.searches.run_ahead(room.id, table.game.position.likely_searches())

    def on_notice(self, table_id: str, length: int | None) -> None:
        """Another server has made a log this long or, with None, someone came to its table or left."""
        room = self.rooms.loaded.get(table_id)
        if room and length is None and room.length:
            self.background.start(self.presence.refresh([room]))
        elif room and length is not None and length > room.length:
            self.background.start(self._catch_up(room, length))

    async def upkeep(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Drop idle rooms, and make up for lost notices, failed turns and servers that died."""
        self.rooms.drop_idle(idle_seconds, keep=self.bots.thinking)
        subscribed, peers = self.rooms.subscribed(), self.storage.peers
        for room in subscribed:
            if room.behind:
                self.background.start(room.catch_up())
        if peers and subscribed:
            for table_id, length in (await peers.lengths([room.id for room in subscribed])).items():
                self.on_notice(table_id, length)
        await self._unplayed.resume()
        await self.presence.refresh(subscribed)
        await self.presence.renew(self.rooms.subscribed())

    async def _catch_up(self, room: Room, length: int) -> None:
        with suppress(NotFound):  # The notice was of its removal.
            await self.rooms.catch_up(room, length)

    def _committed(self, room: Room) -> None:
        self.think(room)
        for listener in self.on_commit:
            listener(room.table)
