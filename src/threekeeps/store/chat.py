"""The interface of ``tables.chat``, on a SQL database."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, delete, func, insert, select

from threekeeps.store.database import Database
from threekeeps.store.notices import notify
from threekeeps.store.schema import messages
from threekeeps.tables.chat import MOST_KEPT, Message


class SqlChat:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self, table_id: str, player_id: str, text: str, now: float, limit: int | None
    ) -> int | None:
        return await self._database.write(_add, table_id, player_id, text, now, limit)

    async def after(self, table_id: str, number: int) -> Sequence[Message]:
        return await self._database.read(_after, table_id, number)

    async def latest(self, table_ids: Collection[str]) -> Mapping[str, int]:
        return await self._database.read(_latest, table_ids)


def _add(
    connection: Connection, table_id: str, player_id: str, text: str, now: float, limit: int | None
) -> int | None:
    here = messages.c.table_id == table_id
    # Read before the count: a message that the count misses then takes this number, and conflicts.
    number = _latest(connection, [table_id]).get(table_id, 0) + 1
    recent = select(func.count()).where(here, messages.c.player_id == player_id, messages.c.at > now - 60)
    if limit and connection.execute(recent).scalar_one() >= limit:
        return None
    row = Message(number, player_id, text, now)._asdict() | {"table_id": table_id}
    connection.execute(insert(messages), row)
    connection.execute(delete(messages).where(here, messages.c.number <= number - MOST_KEPT))
    notify(connection, [(table_id, None)])
    return number


def _after(connection: Connection, table_id: str, number: int) -> list[Message]:
    query = select(*[messages.c[name] for name in Message._fields]).order_by(messages.c.number)
    rows = connection.execute(query.where(messages.c.table_id == table_id, messages.c.number > number))
    return [Message(*row) for row in rows]


def _latest(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    query = select(messages.c.table_id, func.max(messages.c.number)).where(messages.c.table_id.in_(table_ids))
    return {row[0]: row[1] for row in connection.execute(query.group_by(messages.c.table_id))}
