"""The reviews of finished tables. Each is worked out once, behind live play, and kept."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from threekeeps.core.chances import analysis_of
from threekeeps.core.review.reviewing import Reviewing, begin_review, unfinished
from threekeeps.core.wire import Review
from threekeeps.tables.errors import Busy, Unavailable
from threekeeps.tables.service import TableService
from threekeeps.tables.table import Table
from threekeeps.tables.workers import Priority

VERSION = 1
"""Raise it when screens can no longer draw the stored reviews, and each is worked out again on demand."""

MOST_UNDER_WAY = 200


class ReviewStorage(Protocol):
    """A review names nobody, and goes when its table does. Either method may raise StoreFailure."""

    async def get(self, table_id: str, version: int) -> str | None: ...

    async def put(self, table_id: str, version: int, review: str) -> None:
        """It replaces any earlier one."""


class Reviews:
    def __init__(self, service: TableService, storage: ReviewStorage) -> None:
        self._service, self._storage = service, storage
        self._under_way: dict[str, Reviewing] = {}
        self._stopped: dict[str, Exception] = {}
        """Why some of those under way have stopped. The next caller is told, and sets it going again."""

    async def of(self, table: Table, on_begin: Callable[[], None] = lambda: None) -> Review:
        """The review as far as it has come. ``on_begin`` is called before any work, and may refuse it."""
        if table.game.result is None:
            raise unfinished()
        analysis_of(table.game.rules)
        if table.id not in self._under_way:
            if stored := await self._storage.get(table.id, VERSION):
                review: Review = self._service.codec.decode(stored)
                return review
            on_begin()
            return (await self._begin(table)).review()
        reviewing = self._under_way[table.id]
        if error := self._stopped.pop(table.id, None):
            self._service.background.start(self._finish(table.id))
            if not reviewing.done and not isinstance(error, Busy):
                raise Unavailable("The review was held up. Ask for it again.", "worker_failed") from error
        return reviewing.review()

    async def _begin(self, table: Table) -> Reviewing:
        if len(self._under_way) >= MOST_UNDER_WAY:
            if not self._stopped:
                raise Busy("The server has too many reviews in hand. Try again in a minute.", seconds=60)
            del self._under_way[self._stopped.popitem()[0]]
        job, key = partial(begin_review, table.game, table.outcome), ("review", table.id)
        begun = await self._service.searches.workers.run(job, Priority.HEAVY, key=key)
        if table.id not in self._under_way:
            self._under_way[table.id] = begun
            self._service.background.start(self._finish(table.id))
        return self._under_way[table.id]

    async def _finish(self, table_id: str) -> None:
        service = self._service
        try:
            while not (reviewing := self._under_way[table_id]).done:
                advanced = await service.searches.workers.run(reviewing.advanced, Priority.BACKGROUND)
                self._under_way[table_id] = advanced
            await self._storage.put(table_id, VERSION, service.codec.encode(reviewing.review()).decode())
        except Exception as error:
            self._stopped[table_id] = error
            raise
        del self._under_way[table_id]
