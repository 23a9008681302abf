"""Whether this server could take a move now."""

import asyncio
import time

from threekeeps.store import probe
from threekeeps.store.database import Database
from threekeeps.tables.storage import StoreFailure

ANSWER_SECONDS = 5
TRUSTED_SECONDS = 30
"""A write that worked this lately stands for the next, so that polling does not wear the disk."""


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
                    written_at = self._database.written_at
                    if written_at is None or time.monotonic() - written_at > TRUSTED_SECONDS:
                        await self._database.write(probe.write)
        except TimeoutError:
            raise StoreFailure("the database does not answer") from None
