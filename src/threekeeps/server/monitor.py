"""Watching the event loop and the queues, for the host's log and metrics."""

import asyncio
import time
from typing import TYPE_CHECKING

from threekeeps.store.database import Database
from threekeeps.tables.service import TableService
from threekeeps.tables.workers import Priority, Workers

if TYPE_CHECKING:
    from threekeeps.server.metrics import Metrics

SAMPLE_SECONDS = 0.25
LONG_LAG_SECONDS = 1
LONG_QUEUE = 100


class Monitor:
    def __init__(self, database: Database, tables: TableService, metrics: "Metrics | None") -> None:
        self._database = database
        self._tables = tables
        self._metrics = metrics

    async def run(self) -> None:
        while True:
            due = time.monotonic() + SAMPLE_SECONDS
            await asyncio.sleep(SAMPLE_SECONDS)
            self.sample(max(time.monotonic() - due, 0))

    def sample(self, lag: float) -> None:
        incidents = self._database.incidents
        depths = self._queue_depths()
        if lag >= LONG_LAG_SECONDS:
            incidents.report("The server is falling behind", f"every request waited {lag:.1f} s")
        for name, depth in depths.items():
            if depth >= LONG_QUEUE and not name.endswith("background"):
                incidents.report(f"The queue {name} is long", f"{depth} are waiting")
        incidents.close_quiet()
        if self._metrics:
            self._metrics.sample(lag, depths, self._pools(), self._tables)

    def _pools(self) -> dict[str, Workers]:
        return {"searches": self._tables.searches.workers, "bots": self._tables.bots.workers}

    def _queue_depths(self) -> dict[str, int]:
        jobs = {
            f"{name}_{priority.name.lower()}": pool.waiting(priority)
            for name, pool in self._pools().items()
            for priority in Priority
        }
        return jobs | {
            "store_reads": self._database.reads_waiting,
            "store_writes": self._database.writes_waiting,
        }
