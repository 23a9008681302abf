"""Each tab has tables of its own in memory, so tabs are peers, like servers that share a database."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence

from threekeeps.tables.room import Room
from threekeeps.tables.storage import Present


class OtherTabs:
    """A ``Peers``. All are one player's, so it does not matter who is connected through them.

    A tab plays the bots of the table that it shows, and of no other. It takes no lease, since the tab that
    held one has most often just been reloaded. If two tabs think at once, the log takes one turn.
    """

    def __init__(
        self, length: Callable[[str], Awaitable[int]], on_show: Callable[[], Sequence[Room]]
    ) -> None:
        self._length = length
        self._on_show = on_show

    async def lengths(self, table_ids: Collection[str]) -> Mapping[str, int]:
        return {table_id: await self._length(table_id) for table_id in table_ids}

    async def report(self, present: Present, now: float) -> None:
        pass

    async def renew(self, present: Present, now: float) -> None:
        pass

    async def elsewhere(self, table_ids: Collection[str], now: float) -> Present:
        return dict.fromkeys(table_ids, ())

    async def lease(self, table_id: str, length: int, now: float, expires: float) -> bool:
        return True

    async def renew_leases(self, table_ids: Collection[str], now: float, expires: float) -> None:
        pass

    async def unleased(
        self, updated_by: float, now: float, most: int, skip: Collection[str]
    ) -> Sequence[tuple[str, int]]:
        waiting = [room for room in self._on_show() if room.table.bot_level and room.id not in skip]
        return [(room.id, room.length) for room in waiting[:most]]
