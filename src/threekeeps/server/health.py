"""Whether this server could take a move now."""

import asyncio
import time

from threekeeps.store import probe
from threekeeps.store.database import Database
from threekeeps.tables.storage import StoreFailure

ANSWER_SECONDS = 5
TRUSTED_SECONDS = 30
"""For so long after a move or a trial write has worked, no other is tried: polling would wear the disk."""


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._probing = asyncio.Lock()

    async def check(self) -> None:
        """Raises StoreFailure."""
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._database.read(probe.read)
                async with self._probing:
                    writable_at = self._database.writable_at
                    if writable_at is None or time.monotonic() - writable_at > TRUSTED_SECONDS:
                        await self._database.write(probe.write)
                        self._database.writable_at = time.monotonic()
        except TimeoutError:
            raise StoreFailure("the database does not answer") from None
