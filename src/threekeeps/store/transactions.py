"""Running work on a connection that may break at any moment, and knowing what became of it."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DBAPIError

from threekeeps.tables.storage import CommitUnknown

T = TypeVar("T")

ASK_FOR_SECONDS = 5

_ASK_EVERY_SECONDS = 0.1
_ITS_ID = text("SELECT txid_current()")
_ITS_STATUS = text("SELECT txid_status(:id)")


def read(engine: Engine, query: Callable[[Connection], T]) -> T:
    def attempt() -> T:
        with engine.connect() as connection:
            return query(connection)

    return _again_if_disconnected(attempt)


def write(engine: Engine, work: Callable[[Connection], T]) -> T:
    """Commit ``work`` once. An error means that nothing was stored, unless it is CommitUnknown."""

    def attempt() -> T:
        with engine.connect() as connection:
            connection.begin()
            transaction_id = connection.scalar(_ITS_ID) if engine.dialect.name == "postgresql" else None
            result = work(connection)
            try:
                connection.commit()
            except DBAPIError as error:
                if not (transaction_id and error.connection_invalidated and _took(engine, transaction_id)):
                    raise
            return result

    return _again_if_disconnected(attempt)


def _again_if_disconnected(attempt: Callable[[], T]) -> T:
    """A pooled connection may have died while idle. This costs less than asking it first every time."""
    try:
        return attempt()
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return attempt()


def _took(engine: Engine, transaction_id: int) -> bool:
    """Whether a commit whose answer was lost happened. PostgreSQL tells any later connection."""
    deadline = time.monotonic() + ASK_FOR_SECONDS
    while True:
        with suppress(DBAPIError), engine.connect() as connection:
            status = connection.scalar(_ITS_STATUS, {"id": transaction_id})
            if status in ("committed", "aborted"):
                return bool(status == "committed")
        if time.monotonic() >= deadline:
            raise CommitUnknown("the connection to the database was lost before it answered")
        time.sleep(_ASK_EVERY_SECONDS)
