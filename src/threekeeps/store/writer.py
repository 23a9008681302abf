"""The one writing connection. Whatever arrives while it commits goes into the next commit together."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from threekeeps.store import transactions
from threekeeps.store.errors import state_of, translate
from threekeeps.store.logs import append_all
from threekeeps.tables.storage import Append, CommitUnknown

Job = Sequence[Append] | Callable[[Connection], Any]

_MOST_IN_A_COMMIT = 500
_DEADLOCK = "40P01"


class _Waiting(NamedTuple):
    job: Job
    answer: asyncio.Future[Any]


class Writer:
    def __init__(self, engine: Engine, on_done: Callable[[Job, Any], None]) -> None:
        """``on_done`` is called on the loop with each job, and its result or its exception."""
        self._engine = engine
        self._on_done = on_done
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Waiting | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="store-writer", daemon=True)
        self._thread.start()

    def submit(self, job: Job) -> asyncio.Future[Any]:
        """Done once the job is durable. It may be run more than once, but is committed at most once."""
        answer = self._loop.create_future()
        self._queue.put(_Waiting(job, answer))
        return answer

    @property
    def waiting(self) -> int:
        return self._queue.qsize()

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            taken = [self._queue.get()]
            while len(taken) < _MOST_IN_A_COMMIT and not self._queue.empty():
                taken.append(self._queue.get())
            if batch := [waiting for waiting in taken if waiting]:
                outcomes = self._commit([waiting.job for waiting in batch])
                self._loop.call_soon_threadsafe(self._answer, batch, outcomes)
            if len(batch) < len(taken):
                return

    def _commit(self, jobs: list[Job]) -> list[Any]:
        """Each job's result, or its exception."""

        def work(connection: Connection) -> list[Any]:
            append_all(connection, [append for job in jobs if not callable(job) for append in job])
            return [job(connection) if callable(job) else None for job in jobs]

        try:
            return transactions.write(self._engine, work)
        except Exception as error:
            if len(jobs) == 1 or _fails_every_job(error):
                return [translate(error)] * len(jobs)
        # One job is at fault and all were rolled back, so halve the batch until it stands alone.
        half = len(jobs) // 2
        return self._commit(jobs[:half]) + self._commit(jobs[half:])

    def _answer(self, batch: list[_Waiting], outcomes: list[Any]) -> None:
        for (job, answer), outcome in zip(batch, outcomes, strict=True):
            self._on_done(job, outcome)
            if answer.done():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)


def _fails_every_job(error: Exception) -> bool:
    if isinstance(error, OperationalError):
        return state_of(error) != _DEADLOCK
    return isinstance(error, CommitUnknown)
