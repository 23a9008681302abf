"""An open store, as the event loop sees it: queries run on threads, and none of them blocks it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from threekeeps.store import transactions
from threekeeps.store.engines import READERS, STATEMENT_SECONDS, connect
from threekeeps.store.errors import cause_of, translate
from threekeeps.store.location import sqlite_file
from threekeeps.store.notices import Listener
from threekeeps.store.writer import Job, Writer
from threekeeps.tables.incidents import Incidents
from threekeeps.tables.storage import Append, StoreFailure

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]

READ_SECONDS = STATEMENT_SECONDS + 2
"""The longest that a read may take, its wait for a connection included."""


class Database:
    """Reads and writes raise StoreFailure; writes may also raise Conflict."""

    def __init__(self, url: URL, *, beside_a_server: bool = False) -> None:
        """Open and migrate. Unless ``beside_a_server``, a SQLite file is then ours alone. Raises BadInput."""
        self.shared = sqlite_file(url) is None
        """Other servers may be writing too, so what is in memory may be behind."""
        self.incidents = Incidents()
        self.reads_waiting = 0
        self.writable_at: float | None = None
        """When a move could last be stored, by ``time.monotonic``. None if any write has failed since."""
        self.on_append: Callable[[Sequence[Append]], None] | None = None
        self._closers = ExitStack()
        self._engines = connect(url, self._closers, claim=not beside_a_server)
        self._readers = self._closers.enter_context(ThreadPoolExecutor(READERS, "store-reader"))

    def start(self, on_notice: Callable[[str, int | None], None]) -> None:
        """Begin serving the running loop."""
        self._writer = Writer(self._engines.writing, self._on_written)
        self._closers.callback(self._writer.close)
        if self.shared:
            self._closers.callback(Listener(self._engines.reading, on_notice, self.incidents).close)

    def close(self) -> None:
        self._closers.close()

    @property
    def writes_waiting(self) -> int:
        return self._writer.waiting

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            return transactions.read(self._engines.reading, lambda it: query(it, *args, **kwargs))

        self.reads_waiting += 1
        try:
            async with asyncio.timeout(READ_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except (DBAPIError, TimeoutError) as error:
            told = (
                translate(error)
                if isinstance(error, DBAPIError)
                else StoreFailure("the database is too slow")
            )
            if isinstance(told, StoreFailure):
                self._report("The database cannot be read", told)
            raise told from error
        finally:
            self.reads_waiting -= 1

    def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> asyncio.Future[T]:
        return self._writer.submit(lambda connection: query(connection, *args, **kwargs))

    def append(self, appends: Sequence[Append]) -> asyncio.Future[None]:
        stored = self._writer.submit(appends)
        if on_append := self.on_append:
            stored.add_done_callback(lambda it: it.cancelled() or it.exception() or on_append(appends))
        return stored

    def _on_written(self, job: Job, outcome: Any) -> None:
        if isinstance(outcome, StoreFailure):
            self.writable_at = None
            self._report("The database cannot be written", outcome)
        elif not callable(job) and outcome is None:  # Other writes may need no room, or other locks.
            self.writable_at = time.monotonic()

    def _report(self, trouble: str, failure: StoreFailure) -> None:
        self.incidents.report(trouble, cause_of(failure.__cause__ or failure))
