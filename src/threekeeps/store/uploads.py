"""The interface of ``tables.uploads``, on a SQL database."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, insert, select

from threekeeps.store import pruning
from threekeeps.store.database import Database
from threekeeps.store.schema import members, uploads
from threekeeps.tables.storage import Player
from threekeeps.tables.uploads import Upload


class SqlUploads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, table_id: str, upload: Upload) -> None:
        await self._database.write(_add, table_id, upload)

    async def get(self, table_id: str) -> Upload | None:
        return await self._database.read(_get, table_id)

    async def keepers(self, table_id: str) -> Sequence[str]:
        return await self._database.read(_keepers, table_id)

    async def keep(self, table_id: str, player: Player) -> bool:
        return await self._database.write(_keep, table_id, player)

    async def size(self, keeper: Player | None) -> int:
        return await self._database.read(_size, keeper)

    async def oldest_unkept(self, count: int) -> Sequence[Upload]:
        return await self._database.read(_oldest_unkept, count)

    async def remove_unkept(self, uploaded_by: float) -> Sequence[str]:
        """One to a commit, so that moves get between them."""
        unkept = await self._database.read(pruning.unkept_uploads, uploaded_by)
        return [id for id in unkept if await self._database.write(pruning.remove_unless_kept, id)]


def _add(connection: Connection, table_id: str, upload: Upload) -> None:
    connection.execute(insert(uploads).values(table_id=table_id, **upload._asdict()))


def _get(connection: Connection, table_id: str) -> Upload | None:
    query = select(uploads.c.size, uploads.c.uploaded).where(uploads.c.table_id == table_id)
    row = connection.execute(query).first()
    return Upload(*row) if row else None


def _oldest_unkept(connection: Connection, count: int) -> list[Upload]:
    query = select(uploads.c.size, uploads.c.uploaded).where(~pruning.is_kept(uploads.c.table_id))
    return [Upload(*row) for row in connection.execute(query.order_by(uploads.c.uploaded).limit(count))]


def _keepers(connection: Connection, table_id: str) -> list[str]:
    query = select(members.c.player_id).where(members.c.table_id == table_id, ~members.c.cleared)
    return list(connection.scalars(query))


def _keep(connection: Connection, table_id: str, player: Player) -> bool:
    if not pruning.lock_table(connection, table_id):
        return False
    theirs = (members.c.table_id == table_id) & members.c.player_id.in_(player.ids)
    connection.execute(delete(members).where(theirs))
    connection.execute(insert(members).values(player_id=player.id, table_id=table_id, cleared=False))
    return True


def _size(connection: Connection, keeper: Player | None) -> int:
    counted = ~pruning.is_kept(uploads.c.table_id)
    if keeper:
        kept = select(members.c.table_id).where(members.c.player_id.in_(keeper.ids), ~members.c.cleared)
        counted = uploads.c.table_id.in_(kept)
    return int(connection.scalar(select(func.sum(uploads.c.size)).where(counted)) or 0)
