"""Telling other servers that a table has changed. A notice only says where to look, and may be lost."""

import asyncio
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Engine, text

from threekeeps.store.errors import cause_of
from threekeeps.tables.incidents import Incidents

_NOTIFY = text("SELECT pg_notify('threekeeps', notice) FROM unnest(CAST(:notices AS text[])) AS notice")


def notify(connection: Connection, changes: list[tuple[str, int | None]]) -> None:
    """Each change is a table's id with its log's new length, or with None if someone came or went."""
    if connection.dialect.name == "postgresql":
        notices = [f"{table_id} {length or ''}" for table_id, length in changes]
        connection.execute(_NOTIFY, {"notices": notices})


class Listener:
    """Passes notices to the running loop, from a connection of its own that it keeps alive."""

    def __init__(
        self, engine: Engine, on_notice: Callable[[str, int | None], None], incidents: Incidents
    ) -> None:
        self._incidents = incidents
        self._engine = engine
        self._on_notice = on_notice
        self._loop = asyncio.get_running_loop()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _run(self) -> None:
        import psycopg

        args, options = self._engine.dialect.create_connect_args(self._engine.url)
        while not self._closed.is_set():
            try:
                with psycopg.connect(*args, **options, autocommit=True) as connection:
                    self._listen(connection)
            except psycopg.Error as error:
                trouble = "Other servers cannot be heard"
                self._loop.call_soon_threadsafe(self._incidents.report, trouble, cause_of(error))
                self._closed.wait(1)

    def _listen(self, connection: Any) -> None:
        connection.execute("LISTEN threekeeps")
        while not self._closed.is_set():
            for notice in connection.notifies(timeout=0.2):
                table_id, _, length = notice.payload.partition(" ")
                self._loop.call_soon_threadsafe(
                    self._on_notice, table_id, int(length) if length.isdecimal() else None
                )
