"""Queries that fail when moves would."""

import secrets

from sqlalchemy import Connection, false, select, update

from threekeeps.store.schema import log, probe, tables

_BYTES = 32 * 1024


def read(connection: Connection) -> None:
    connection.execute(select(log.c.number).join(tables, tables.c.id == log.c.table_id).where(false()))


def write(connection: Connection) -> None:
    """It needs as much room as a turn, and the same locks."""
    for table, column in (log, log.c.entry), (tables, tables.c.summary):
        connection.execute(update(table).where(false()).values({column: ""}))
    # Random, so that it neither compresses nor matches what is there.
    connection.execute(update(probe).values(filler=secrets.token_hex(_BYTES // 2)))
