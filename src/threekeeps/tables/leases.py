"""Which of several servers thinks about a bot's turn. A lease only saves work: the log settles any race."""

from collections.abc import Collection, Container, Sequence
from typing import Protocol

from threekeeps.tables.draft import Clock

LEASE_SECONDS = 8
HEAD_START_SECONDS = 0.5
"""For so long, a turn is left to the server that took the move before it, which has the table loaded."""


class LeaseStorage(Protocol):
    async def lease(self, table_id: str, length: int, now: float, expires: float) -> bool:
        """Take the bot's turn at this length. False if the log is longer, or another server has the turn."""

    async def renew_leases(self, table_ids: Collection[str], now: float, expires: float) -> None: ...

    async def unleased(
        self, updated_by: float, now: float, most: int, skip: Collection[str]
    ) -> Sequence[tuple[str, int]]:
        """The ids and lengths of tables whose bot's turn is nobody's: with people first, then oldest."""


class Leases:
    def __init__(self, storage: LeaseStorage, clock: Clock) -> None:
        self._storage = storage
        self._clock = clock
        self._held: dict[str, int] = {}

    def is_fresh(self, updated: float | None) -> bool:
        """Whether a quick turn that begins now will end within the head start, and so needs no lease."""
        return updated is not None and self._clock() - updated < HEAD_START_SECONDS / 2

    async def take(self, table_id: str, length: int) -> bool:
        """The turn that follows a log of this length. False if it is played, or another server's."""
        if self._held.get(table_id) != length:
            now = self._clock()
            if not await self._storage.lease(table_id, length, now, now + LEASE_SECONDS):
                return False
            self._held[table_id] = length
        return True

    async def free(self, most: int, skip: Collection[str]) -> Sequence[tuple[str, int]]:
        """Turns that no server is thinking about, as tables' ids and lengths."""
        now = self._clock()
        return await self._storage.unleased(now - HEAD_START_SECONDS, now, most, skip)

    async def renew(self, thinking: Container[str]) -> None:
        self._held = {table_id: length for table_id, length in self._held.items() if table_id in thinking}
        if self._held:
            now = self._clock()
            await self._storage.renew_leases(list(self._held), now, now + LEASE_SECONDS)
