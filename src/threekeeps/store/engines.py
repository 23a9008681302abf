"""Connecting to each kind of database, with the settings that make a commit durable and a failure quick."""

import logging
import os
import sqlite3
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from threekeeps.core.errors import BadInput
from threekeeps.store.errors import cause_of
from threekeeps.store.location import describe, require_psycopg, sqlite_file
from threekeeps.store.migrate import is_current, migrate
from threekeeps.store.rebuild import rebuild_outdated

logger = logging.getLogger(__name__)

READERS = 3
LOCK_WAIT_SECONDS = 2
STATEMENT_SECONDS = 10

# Few locks stop a read, and one that waits holds up the reads of every other table.
_READ_LOCK_WAIT_SECONDS = 0.25


class Engines(NamedTuple):
    writing: Engine
    reading: Engine


def connect(url: URL, closers: ExitStack, *, claim: bool = True) -> Engines:
    """Engines on a database that is ready for use. Raises BadInput, having lost nothing."""
    try:
        file = sqlite_file(url)
        engines = _sqlite(url, file, closers, claim) if file else _postgresql(url)
        for engine in engines:
            closers.callback(engine.dispose)
        with engines.writing.begin() as connection:
            if not file:
                _check_encoding(connection)
            migrate(connection)
        rebuild_outdated(engines.writing)
    except (BadInput, SQLAlchemyError, sqlite3.Error, OSError) as error:
        closers.close()
        raise BadInput(f"The database at {describe(url)} cannot be used: {cause_of(error)}.") from error
    return engines


def _sqlite(url: URL, file: Path, closers: ExitStack, claim: bool) -> Engines:
    if file.is_dir():
        raise BadInput("it is a folder")
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(0o600)  # It holds the seeds of live games.
    if not os.access(file, os.R_OK | os.W_OK):
        raise BadInput(
            "this user may not read and write the file, so give it to the server's user with chown"
        )
    options: dict[str, Any] = {
        "connect_args": {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
        "hide_parameters": True,
        "max_overflow": 0,
    }
    reading = create_engine(url, pool_size=READERS, **options)
    closers.callback(reading.dispose)
    event.listen(reading, "connect", _read_any_text)
    with reading.connect() as connection:
        is_current(connection)  # Refuse a stranger's file before WAL mode rewrites its header.
    if claim:
        _claim(file, closers)
    writing = create_engine(url, pool_size=1, **options)
    event.listen(writing, "connect", _read_any_text)

    @event.listens_for(writing, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(writing, "begin")
    def lock_at_once(connection: Connection) -> None:
        # The busy timeout does not help a read that turns into a write.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return Engines(writing, reading)


def _read_any_text(connection: sqlite3.Connection, _: object) -> None:
    # Otherwise one damaged row would fail every query that meets it.
    connection.text_factory = lambda raw: raw.decode(errors="replace")


def _claim(file: Path, closers: ExitStack) -> None:
    """Keep other servers off the file. SQLite's own lock is portable, and ends with its process."""
    lock = sqlite3.connect(f"{file}-lock", timeout=1, isolation_level=None, check_same_thread=False)
    closers.enter_context(closing(lock))
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise BadInput(
            "another Three Keeps server has it open, and SQLite cannot tell one server of the other's "
            "moves (PostgreSQL can)"
        ) from None


def _postgresql(url: URL) -> Engines:
    require_psycopg()
    # Without these, a host that has vanished would hold a move for a quarter of an hour.
    patience = {"connect_timeout": "3", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
    url = url.update_query_dict({name: value for name, value in patience.items() if name not in url.query})
    url = url.update_query_dict({"client_encoding": "utf8"})
    options: dict[str, Any] = {"hide_parameters": True, "max_overflow": 0}
    writing = create_engine(url, pool_size=1, **options)
    reading = create_engine(url, pool_size=READERS, isolation_level="AUTOCOMMIT", **options)
    event.listen(writing, "connect", partial(_fail_quickly, LOCK_WAIT_SECONDS))
    event.listen(reading, "connect", partial(_fail_quickly, _READ_LOCK_WAIT_SECONDS))
    return Engines(writing, reading)


def _fail_quickly(lock_seconds: float, connection: Any, _: object) -> None:
    connection.execute(
        f"SET lock_timeout = '{lock_seconds}s'; SET statement_timeout = '{STATEMENT_SECONDS}s'"
    )
    connection.commit()


def _check_encoding(connection: Connection) -> None:
    """SQL_ASCII keeps whatever bytes it is sent. Any other but UTF8 lacks letters that names have."""
    encoding = connection.scalar(text("SHOW server_encoding"))
    if encoding in ("UTF8", "SQL_ASCII"):
        return
    fault = f"its encoding is {encoding}, which cannot hold every name"
    remedy = "createdb --encoding UTF8 --template template0 NAME"
    if not inspect(connection).has_table("log"):
        raise BadInput(f"{fault}, so make another with: {remedy}")
    logger.warning("The database is in use, but %s. Move it with pg_dump to one made by: %s", fault, remedy)
