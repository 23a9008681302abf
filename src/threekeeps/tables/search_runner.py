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
from threekeeps.tables.table import Table
from threekeeps.tables.workers import Priority, Workers

MOST_CACHED_BYTES = 4 * 2**20
MOST_TABLES_AHEAD = 256

_BYTES_AN_ENTRY = 200  # What the cache itself spends on each result.


class SearchRunner:
    def __init__(self, workers: Workers, background: Background) -> None:
        self.workers = workers
        self._background = background
        self.hits = 0
        """How many searches were answered from memory."""
        # Pickled, so that they can be weighed and every caller gets a copy of its own.
        self._results: OrderedDict[bytes, bytes] = OrderedDict()
        self._cached_bytes = 0
        self._likely: OrderedDict[str, Sequence[Search]] = OrderedDict()
        self._running_ahead = False

    async def run(self, search: Search, priority: Priority = Priority.LIVE) -> Json:
        if isinstance(search, CompoundSearch):
            parts = await asyncio.gather(*[self.run(part, priority) for part in search.parts])
            search = partial(search.finish, *parts)
        key = _key(search)
        if pickled := self._results.get(key):
            self.hits += 1
            self._results.move_to_end(key)
        else:
            found = await self.workers.run(search, priority, key=key)
            pickled = self._results.get(key) or self._keep(key, found)  # Others may have waited for it too.
        result: Json = pickle.loads(pickled)
        return result

    def run_ahead(self, table_id: str, likely: Sequence[Search]) -> None:
        """Run these in the background, one at a time. They replace the table's earlier ones."""
        if not likely:
            return
        self._likely[table_id] = likely
        if len(self._likely) > MOST_TABLES_AHEAD:
            self._likely.popitem(last=False)
        if not self._running_ahead:
            self._running_ahead = True
            self._background.start(self._run_likely())

    async def close(self) -> None:
        await self.workers.settle()

    def _keep(self, key: bytes, found: Json) -> bytes:
        pickled = self._results[key] = pickle.dumps(found)
        self._cached_bytes += len(pickled) + _BYTES_AN_ENTRY
        while self._cached_bytes > MOST_CACHED_BYTES:
            self._cached_bytes -= len(self._results.popitem(last=False)[1]) + _BYTES_AN_ENTRY
        return pickled

    async def _run_likely(self) -> None:
        try:
            while self._likely:
                for search in self._likely.popitem(last=False)[1]:
                    with suppress(Refusal):  # Whoever really needs it will be told.
                        await self.run(search, Priority.BACKGROUND)
        finally:
            self._running_ahead = False


def priority_at(table: Table) -> Priority:
    """A puzzle of the player's own making can take a search seconds."""
    return Priority.HEAVY if "puzzle" in table.begin["options"] else Priority.LIVE


def _key(search: Search) -> bytes:
    pickled = io.BytesIO()
    pickler = pickle.Pickler(pickled)
    pickler.fast = True  # Otherwise the bytes would also depend on which equal values are one object.
    pickler.dump(search)
    return blake2b(pickled.getvalue(), digest_size=16).digest()
