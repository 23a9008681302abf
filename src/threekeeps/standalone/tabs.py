"""Each tab has tables of its own in memory, so tabs are peers, like servers that share a database."""

from collections.abc import Awaitable, Callable, Collection, Mapping

from threekeeps.tables.storage import Present


class OtherTabs:
    """A ``Peers``. All are one player's, so it does not matter who is connected through them.

    Tabs take no leases on bots' turns, since the tab that held one has most often just been reloaded.
    If two tabs think at once, the log takes one turn.
    """

    def __init__(self, length: Callable[[str], Awaitable[int]]) -> None:
        self._length = length

    async def lengths(self, table_ids: Collection[str]) -> Mapping[str, int]:
        return {table_id: await self._length(table_id) for table_id in table_ids}

    async def report(self, present: Present, now: float) -> None:
        pass

    async def renew(self, present: Present, now: float) -> None:
        pass

    async def elsewhere(self, table_ids: Collection[str], now: float) -> Present:
        return dict.fromkeys(table_ids, ())
