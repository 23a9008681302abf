"""Dropping from memory the players whom another server, or the operator's command, has deleted."""

from threekeeps.store import forgetting, logs
from threekeeps.store.database import Database
from threekeeps.tables.forgetting import catch_up
from threekeeps.tables.players import Players
from threekeeps.tables.service import TableService


class DeletionWatch:
    """Notices are quicker, but they may be lost, and SQLite has none."""

    def __init__(self, database: Database, tables: TableService, players: Players) -> None:
        self._database = database
        self._tables = tables
        self._players = players
        self._known = 0

    async def check(self) -> None:
        count = await self._database.read(forgetting.count_deletions)
        if count == self._known:
            return
        await self._players.recheck()
        loaded = [room.id for room in self._tables.rooms.loaded.values() if room.length]
        lengths = await self._database.read(logs.lengths, loaded)
        await catch_up(self._tables, {table_id: lengths.get(table_id) for table_id in loaded})
        self._tables.presenter.forget()
        self._known = count
