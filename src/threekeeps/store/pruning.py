"""Finding and removing the tables that nobody keeps."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import (
    URL,
    Column,
    ColumnElement,
    Connection,
    Engine,
    NullPool,
    create_engine,
    delete,
    exists,
    select,
    update,
)
from sqlalchemy.exc import SQLAlchemyError

from threekeeps.core.errors import BadInput
from threekeeps.store.errors import cause_of
from threekeeps.store.location import describe, require_psycopg, sqlite_file
from threekeeps.store.schema import members, metadata, seats, tables, uploads


def is_kept(table_id: Column[str] | str) -> ColumnElement[bool]:
    return exists().where(members.c.table_id == table_id, ~members.c.cleared)


def unkept_uploads(connection: Connection, uploaded_by: float) -> dict[str, int]:
    """Each table's id, and the size of its upload."""
    query = select(uploads.c.table_id, uploads.c.size).where(
        uploads.c.uploaded <= uploaded_by, ~is_kept(uploads.c.table_id)
    )
    return {row.table_id: row.size for row in connection.execute(query)}


def finished_bot_tables(connection: Connection, updated_by: float) -> dict[str, int]:
    """Each table's id, and the length of its log."""
    theirs = seats.c.table_id == tables.c.id
    query = select(tables.c.id, tables.c.length).where(
        tables.c.finished,
        tables.c.updated <= updated_by,
        exists().where(theirs),
        ~exists().where(theirs, seats.c.kind != "bot"),
        ~is_kept(tables.c.id),
    )
    return {row.id: row.length for row in connection.execute(query)}


def lock_table(connection: Connection, table_id: str) -> bool:
    """So that keeping it and removing it come one after the other. False if it is gone."""
    unchanged = update(tables).where(tables.c.id == table_id).values(length=tables.c.length)
    return connection.execute(unchanged).rowcount > 0


def remove_unless_kept(connection: Connection, table_id: str) -> bool:
    lock_table(connection, table_id)
    if connection.scalar(select(is_kept(table_id))):
        return False
    remove_table(connection, table_id)
    return True


def remove_table(connection: Connection, table_id: str) -> None:
    for table in metadata.tables.values():
        if "table_id" in table.c:
            connection.execute(delete(table).where(table.c.table_id == table_id))
    connection.execute(delete(tables).where(tables.c.id == table_id))


@contextmanager
def beside_a_server(url: URL) -> Iterator[Engine]:
    """A way into a store that neither makes it, upgrades it nor keeps a server out. Raises BadInput."""
    file = sqlite_file(url)
    if file is None:
        require_psycopg()
    elif not file.is_file():
        raise BadInput(f"There is no database at {file}.")
    options = {"timeout": 30} if file else {"client_encoding": "utf8", "connect_timeout": 10}
    engine = create_engine(url, poolclass=NullPool, connect_args=options, hide_parameters=True)
    try:
        yield engine
    except (BadInput, SQLAlchemyError) as error:
        raise BadInput(f"The database at {describe(url)} cannot be pruned: {cause_of(error)}.") from error
