"""The interfaces of ``tables.storage``, on a SQL database."""

import secrets
from collections.abc import Collection, Mapping, Sequence

from threekeeps.store import leases, logs, players, presence
from threekeeps.store.database import Database
from threekeeps.tables.storage import Append, Keys, Player, Present, StoredTable, TableColumns


class SqlPeers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._server_id = secrets.token_hex(8)

    async def lengths(self, table_ids: Collection[str]) -> Mapping[str, int]:
        return await self._database.read(logs.lengths, table_ids)

    async def report(self, present: Present, now: float) -> None:
        await self._database.write(presence.report, self._server_id, present, now)

    async def renew(self, present: Present, now: float) -> None:
        await self._database.write(presence.renew, self._server_id, present, now)

    async def elsewhere(self, table_ids: Collection[str], now: float) -> Present:
        return await self._database.read(presence.elsewhere, self._server_id, table_ids, now)

    async def lease(self, table_id: str, length: int, now: float, expires: float) -> bool:
        return await self._database.write(leases.take, self._server_id, table_id, length, now, expires)

    async def renew_leases(self, table_ids: Collection[str], now: float, expires: float) -> None:
        await self._database.write(leases.renew, self._server_id, table_ids, now, expires)

    async def unleased(
        self, updated_by: float, now: float, most: int, skip: Collection[str]
    ) -> Sequence[tuple[str, int]]:
        return await self._database.read(leases.unleased, updated_by, now, most, skip)


class SqlTables:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.peers = SqlPeers(database) if database.shared else None

    async def append(self, appends: Sequence[Append]) -> None:
        await self._database.append(appends)

    async def entries(self, table_id: str, first: int) -> tuple[int, Sequence[tuple[int, str]]]:
        return await self._database.read(logs.entries_from, table_id, first)

    async def awaiting_bots(self, updated_by: float) -> Sequence[str]:
        return await self._database.read(logs.awaiting_bots, updated_by)

    async def tables_of(self, player: Player, listed: int | None = None) -> Sequence[StoredTable]:
        return await self._database.read(logs.tables_of, player.ids, listed)

    async def attempt(self, player: Player, game: str, key: str) -> TableColumns | None:
        return await self._database.read(logs.attempt_of, player.ids, game, key)

    async def clear(self, player: Player, table_id: str) -> bool:
        return await self._database.write(logs.clear, player.ids, table_id)


class SqlPlayers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, player: Player, token: str) -> None:
        await self._database.write(players.add, player, token)

    async def by_token(self, token: str) -> Player | None:
        return await self._database.read(players.by_token, token)

    async def rename(self, player_id: str, name: str) -> None:
        await self._database.write(players.rename, player_id, name)

    async def add_code(self, player_id: str, code: str, now: float, expires: float) -> None:
        await self._database.write(players.add_code, player_id, code, now, expires)

    async def spend_code(self, code: str, now: float, token: str, newcomer: str | None) -> Player | None:
        return await self._database.write(players.spend_code, code, now, token, newcomer)

    async def replace_key(self, player: Player, key: str) -> None:
        await self._database.write(players.replace_key, player, key)

    async def use_key(self, key: str, token: str, newcomer: str | None) -> Player | None:
        return await self._database.write(players.use_key, key, token, newcomer)

    async def keys_of(self, player: Player) -> Keys:
        return await self._database.read(players.keys_of, player.ids)

    async def remove_token(self, token: str) -> None:
        await self._database.write(players.remove_token, token)

    async def remove_other_tokens(self, player: Player, kept: str) -> None:
        await self._database.write(players.remove_other_tokens, player.ids, kept)

    async def valid_tokens(self, tokens: Collection[str]) -> Collection[str]:
        return await self._database.read(players.valid_tokens, tokens)
