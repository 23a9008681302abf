"""Finding bots' turns that nobody is playing: after a restart or a failure, or on a busy server."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

from threekeeps.tables.bots import Bots
from threekeeps.tables.errors import Damaged, NotFound
from threekeeps.tables.leases import Leases
from threekeeps.tables.room import Room
from threekeeps.tables.storage import StoreFailure, TableStorage

LOOK_SECONDS = 0.5
MOST_WHILE_BUSY = 10


class UnplayedTurns:
    def __init__(self, bots: Bots, storage: TableStorage, load: Callable[[str], Awaitable[Room]]) -> None:
        self._bots = bots
        self._storage = storage
        self._load = load
        self._damaged: set[str] = set()

    async def resume(self) -> None:
        """Queue them all or, beside other servers, a few: a dead server's cannot wait until one is idle."""
        if leases := self._bots.leases:
            await leases.renew(self._bots.thinking)
            waiting = [table_id for table_id, _ in await leases.free(MOST_WHILE_BUSY, self._known())]
        else:
            waiting = list(await self._storage.awaiting_bots(math.inf))
        for table_id in waiting:
            if table_id not in self._bots.thinking and table_id not in self._damaged:
                await self._wake(table_id)

    async def share(self, leases: Leases) -> None:
        """For ever, take on other servers' waiting turns whenever this one has a worker to spare."""
        bots = self._bots
        while True:
            with suppress(StoreFailure):
                while True:
                    await bots.until_spare()
                    if not (free := await leases.free(1, self._known())):
                        break
                    if await leases.take(*free[0]):  # First, so that no table is loaded in vain.
                        await self._wake(free[0][0])
                        if free[0][0] not in bots.thinking:
                            break
            await asyncio.sleep(LOOK_SECONDS)

    def _known(self) -> list[str]:
        return [*self._bots.thinking, *self._damaged]

    async def _wake(self, table_id: str) -> None:
        try:
            self._bots.wake(await self._load(table_id))
        except (Damaged, NotFound):
            self._damaged.add(table_id)
        except StoreFailure:
            pass  # Other tables may still be readable.
