"""Running out the clocks of all tables, open or not. Every server tries, and the log lets each land once."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from threekeeps.tables import log
from threekeeps.tables.background import Background
from threekeeps.tables.draft import Draft
from threekeeps.tables.errors import Damaged, NotFound
from threekeeps.tables.room import Room
from threekeeps.tables.storage import StoreFailure
from threekeeps.tables.turn_clock import (
    TIMEOUTS_TO_LOSE_SEAT,
    Outage,
    Uptime,
    until_reminder,
    until_timeout,
)

logger = logging.getLogger(__name__)

TICK_SECONDS = 1
HEARTBEAT_SECONDS = 5
ABSENT_SECONDS = 20
"""A server that has not reached the store for this long was asleep or cut off."""

_MOST_AT_ONCE = 4


class Alarm(NamedTuple):
    table_id: str
    clock_began: float
    at: float
    """When the reminder or the timeout is due, if there has been no outage."""


class Clocks(NamedTuple):
    running: bool
    """Whether any table's is."""
    alarms: Sequence[Alarm]
    outages: Sequence[Outage]


class ClockStorage(Protocol):
    async def read(self, now: float, outages_after: float) -> Clocks:
        """The alarms up to now, and the outages that ended after that time."""

    async def heartbeat(self, now: float, *, was_absent: bool) -> None:
        """Note a server as up. With ``was_absent``, store an outage since the last heartbeat."""


class Timeouts:
    def __init__(
        self,
        storage: ClockStorage,
        uptime: Uptime,
        room: Callable[[str], Awaitable[Room]],
        background: Background,
    ) -> None:
        self._storage = storage
        self._uptime = uptime
        self._room = room
        self._background = background
        self._places = asyncio.Semaphore(_MOST_AT_ONCE)
        self._passed_over: set[str] = set()
        """Tables whose alarm is being handled, or whose log is damaged."""
        self._running = False
        # By the wall clock, which goes on while a machine sleeps.
        self._last_tick = self._last_heartbeat = -math.inf

    async def start(self) -> None:
        """The first tick comes before any request, so that no answer charges for an outage."""
        await self._try_tick()
        self._background.start(self._keep_ticking())

    async def stop(self) -> None:
        if self._running and not self._was_absent():
            try:
                await self._storage.heartbeat(self._uptime.clock(), was_absent=False)
            except StoreFailure:
                return  # The outage then counts from the heartbeat before.

    async def tick(self) -> None:
        clocks = await self._read()
        was_absent = self._was_absent()
        if clocks.running and (was_absent or time.time() - self._last_heartbeat >= HEARTBEAT_SECONDS):
            await self._storage.heartbeat(self._uptime.clock(), was_absent=was_absent)
            self._last_heartbeat = time.time()
            if was_absent:
                clocks = await self._read()
        self._last_tick, self._running = time.time(), clocks.running
        for table_id, began, at in clocks.alarms:
            if table_id not in self._passed_over and not self._uptime.seconds_left(began, at - began):
                self._passed_over.add(table_id)
                self._background.start(self._ring(table_id))

    def _was_absent(self) -> bool:
        return time.time() - self._last_tick > ABSENT_SECONDS

    async def _read(self) -> Clocks:
        outages = self._uptime.outages
        clocks = await self._storage.read(self._uptime.clock(), outages[-1].ended if outages else 0)
        outages += clocks.outages
        return clocks

    async def _keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            await self._try_tick()

    async def _try_tick(self) -> None:
        try:
            await self.tick()
        except StoreFailure:
            pass  # The store has logged it.
        except Exception:
            logger.exception("The clocks could not be checked.")

    async def _ring(self, table_id: str) -> None:
        damaged = False
        try:
            async with self._places:
                await (await self._room(table_id)).change(self._decide)
        except (Damaged, NotFound):
            damaged = True
        finally:
            if not damaged:
                self._passed_over.discard(table_id)

    async def _decide(self, draft: Draft) -> None:
        table = draft.table
        began, seconds, seat = table.clock_began, table.turn_seconds, table.game.to_act
        if began is None or seconds is None or seat is None:
            return
        if not self._uptime.seconds_left(began, until_timeout(seconds)):
            keeps = table.seats[seat].timeouts + 1 >= TIMEOUTS_TO_LOSE_SEAT
            draft.add(log.Timeout(do="timeout", seat=seat, keeps=keeps), by=None)
        elif not table.clock.reminded and not self._uptime.seconds_left(began, until_reminder(seconds)):
            draft.add(log.Remind(do="remind"), by=None)
