"""Rebuilding outdated rows from their logs, a batch to a commit, so that a killed start loses little work."""

import logging

from sqlalchemy import Connection, Engine, Row, select, update

from threekeeps.store.codec import ORJSON
from threekeeps.store.logs import entries_from, replace_seats
from threekeeps.store.migrate import take_turn
from threekeeps.store.schema import tables
from threekeeps.tables import summaries
from threekeeps.tables.errors import Damaged
from threekeeps.tables.loading import replayed
from threekeeps.tables.table import Table

logger = logging.getLogger(__name__)

BATCH = 100

_OUTDATED = select(tables.c.id, tables.c.updated).where(tables.c.summary_version < summaries.VERSION)


def rebuild_outdated(engine: Engine) -> None:
    done = 0
    while True:
        with engine.begin() as connection:
            take_turn(connection)
            batch = connection.execute(_OUTDATED.limit(BATCH)).all()
            for row in batch:
                _rebuild(connection, row)
        if len(batch) < BATCH:
            return
        if not done % (10 * BATCH):
            logger.warning("Bringing stored games up to date: %d so far. It is safe to stop.", done + BATCH)
        done += BATCH


def _rebuild(connection: Connection, outdated: Row[str, float]) -> None:
    table_id, updated = outdated
    this = update(tables).where(tables.c.id == table_id)
    table = _load(connection, table_id)
    if table is None:  # It keeps the row that it had, so it can still be listed and cleared.
        connection.execute(this.values(summary_version=summaries.VERSION))
        return
    row = summaries.table_row(table, ORJSON, updated)._asdict() | {"summary_version": summaries.VERSION}
    # If another server has moved meanwhile, the row stays outdated and is rebuilt again.
    if connection.execute(this.where(tables.c.length <= table.length).values(row)).rowcount:
        replace_seats(connection, {table_id: summaries.seat_rows(table)})


def _load(connection: Connection, table_id: str) -> Table | None:
    table = None
    try:
        for moment in replayed(table_id, None, *entries_from(connection, table_id, 0), ORJSON):
            table = moment
    except Damaged:
        return None
    return table
