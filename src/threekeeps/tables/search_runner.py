"""Running searches: equal ones once, with their results remembered, and likely ones ahead of time."""

import asyncio
import io
import pickle
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2b

from threekeeps.core.errors import Refusal
from threekeeps.core.position import Json, Search
from threekeeps.core.searches import CompoundSearch
from threekeeps.tables.background import Background
from threekeeps.tables.workers import Workers

MOST_CACHED_BYTES = 4 * 2**20
MOST_TABLES_AHEAD = 256

_BYTES_AN_ENTRY = 200  # What the cache itself spends on each result.


class SearchRunner:
    def __init__(self, workers: Workers, background: Background) -> None:
        self.workers = workers
        self._background = background
        self._running: dict[bytes, asyncio.Task[bytes]] = {}
        # Pickled, so that they can be weighed and every caller gets a copy of its own.
        self._results: OrderedDict[bytes, bytes] = OrderedDict()
        self._cached_bytes = 0
        self._likely: OrderedDict[str, Sequence[Search]] = OrderedDict()
        self._running_ahead = False

    async def run(self, search: Search) -> Json:
        if isinstance(search, CompoundSearch):
            search = partial(search.finish, *await asyncio.gather(*map(self.run, search.parts)))
        key = _key(search)
        if pickled := self._results.get(key):
            self._results.move_to_end(key)
        else:
            if key not in self._running:
                self._running[key] = asyncio.create_task(self._run_and_keep(key, search))
            pickled = await asyncio.shield(self._running[key])  # Others may be waiting for it too.
        result: Json = pickle.loads(pickled)
        return result

    def run_ahead(self, table_id: str, likely: Sequence[Search]) -> None:
        """Run these when nobody is waiting for a search. They replace the table's earlier ones."""
        if not likely:
            return
        self._likely[table_id] = likely
        if len(self._likely) > MOST_TABLES_AHEAD:
            self._likely.popitem(last=False)
        if not self._running_ahead:
            self._running_ahead = True
            self._background.start(self._run_likely())

    async def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _run_and_keep(self, key: bytes, search: Search) -> bytes:
        try:
            pickled = self._results[key] = pickle.dumps(await self.workers.run(search))
        finally:
            del self._running[key]
        self._cached_bytes += len(pickled) + _BYTES_AN_ENTRY
        while self._cached_bytes > MOST_CACHED_BYTES:
            self._cached_bytes -= len(self._results.popitem(last=False)[1]) + _BYTES_AN_ENTRY
        return pickled

    async def _run_likely(self) -> None:
        try:
            while self._likely:
                for search in self._likely.popitem(last=False)[1]:
                    while self._running:
                        await asyncio.wait(self._running.values())
                    with suppress(Refusal):  # Whoever really needs it will be told.
                        await self.run(search)
        finally:
            self._running_ahead = False


def _key(search: Search) -> bytes:
    pickled = io.BytesIO()
    pickler = pickle.Pickler(pickled)
    pickler.fast = True  # Otherwise the bytes would also depend on which equal values are one object.
    pickler.dump(search)
    return blake2b(pickled.getvalue(), digest_size=16).digest()
