"""An open store, as the event loop sees it: queries run on threads, and none of them blocks it."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from threekeeps.store.engines import READERS, connect
from threekeeps.store.errors import failure
from threekeeps.store.location import sqlite_file
from threekeeps.store.notices import Listener
from threekeeps.store.writer import Writer
from threekeeps.tables.storage import Append

P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]


class Database:
    """Reads and writes raise StoreFailure; writes may also raise Conflict."""

    def __init__(self, url: URL) -> None:
        """Open and migrate. Raises BadInput."""
        self.shared = sqlite_file(url) is None
        """Other servers may be writing too, so what is in memory may be behind."""
        self._closers = ExitStack()
        self._engines = connect(url, self._closers)
        self._readers = self._closers.enter_context(ThreadPoolExecutor(READERS, "store-reader"))

    def start(self, on_notice: Callable[[str, int | None], None]) -> None:
        """Begin serving the running loop."""
        self._writer = Writer(self._engines.writing)
        self._closers.callback(self._writer.close)
        if self.shared:
            self._closers.callback(Listener(self._engines.reading, on_notice).close)

    def close(self) -> None:
        self._closers.close()

    async def read(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            try:
                with self._engines.reading.connect() as connection:
                    return query(connection, *args, **kwargs)
            except DBAPIError as error:
                raise failure(error) from error

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    def write(self, query: Query[P, T], /, *args: P.args, **kwargs: P.kwargs) -> asyncio.Future[T]:
        return self._writer.submit(lambda connection: query(connection, *args, **kwargs))

    def append(self, appends: Sequence[Append]) -> asyncio.Future[None]:
        return self._writer.submit(appends)
