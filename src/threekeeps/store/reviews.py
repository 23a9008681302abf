"""The interface of ``tables.reviews``, on a SQL database."""

from sqlalchemy import Connection, delete, insert, literal, select

from threekeeps.store.database import Database
from threekeeps.store.schema import reviews, tables


class SqlReviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, table_id: str, version: int) -> str | None:
        return await self._database.read(_get, table_id, version)

    async def put(self, table_id: str, version: int, review: str) -> None:
        await self._database.write(_put, table_id, version, review)


def _get(connection: Connection, table_id: str, version: int) -> str | None:
    query = select(reviews.c.review).where(reviews.c.table_id == table_id, reviews.c.version == version)
    review: str | None = connection.scalar(query)
    return review


def _put(connection: Connection, table_id: str, version: int, review: str) -> None:
    connection.execute(delete(reviews).where(reviews.c.table_id == table_id))
    # The table may have been deleted while its review was being worked out.
    row = select(tables.c.id, literal(version), literal(review)).where(tables.c.id == table_id)
    connection.execute(insert(reviews).from_select(["table_id", "version", "review"], row))
