"""The queue for slow jobs: live play goes first, callers take turns, and abandoned work is dropped."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from threekeeps.tables.errors import Busy

T = TypeVar("T")

BACKGROUND_SHARE = 0.2
"""Of the time that is left by live play, while heavy jobs are waiting for it too."""
MOST_OVERTAKES = 20
"""How many live jobs may start while slower ones wait and none of them runs. Then one of them starts."""


class Priority(IntEnum):
    LIVE = 0
    """Quick work that a game is waiting for: a deal, a hint, an easy bot's turn."""
    HEAVY = 1
    """Someone is waiting, but it may take seconds: a solver puzzle, a hard bot's turn."""
    BACKGROUND = 2
    """Reviews, imports, dealing ahead, and tables of bots alone."""


class Caller(NamedTuple):
    """Groups take turns, and so do the members of a group: for a request, addresses and their players."""

    group: str = ""
    member: str = ""


current_caller: ContextVar[Caller] = ContextVar("current_caller", default=Caller())  # noqa: B039
"""Whose request this is. A task that the request starts inherits it."""


@dataclass(eq=False)
class _Job:
    work: Callable[[], Awaitable[Any]]
    priority: Priority
    caller: Caller
    waiters: int = 0
    task: asyncio.Future[Any] | None = None
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class Workers(ABC):
    """A subclass says how one job is run, and this decides when.

    A job is never interrupted for another, so slower jobs never hold every worker of several.
    """

    def __init__(self, size: int = 1, most_waiting: int | None = None) -> None:
        self.size = size
        self.counts: Counter[str] = Counter()
        """How many jobs were ever ``started``, ``shared``, ``refused`` and ``abandoned``."""
        self._most_waiting = most_waiting
        self._waiting: dict[Priority, list[_Job]] = {priority: [] for priority in Priority}
        self._running: set[_Job] = set()
        self._by_key: dict[Hashable, _Job] = {}
        self._places: dict[Caller | str, int] = {}  # In the line of groups, or of a group's members.
        self._next_place = count()
        self._owed_to_background = 0.0  # Seconds.
        self._overtakes = 0

    @abstractmethod
    async def execute(self, job: Callable[[], T]) -> T:
        """Run a job now. It is cancelled if nobody wants the result any more."""

    @property
    def running(self) -> int:
        return len(self._running)

    @property
    def unreserved(self) -> int:
        """How many workers may run what is not live play."""
        return max(self.size - 1, 1)

    def waiting(self, priority: Priority) -> int:
        return len(self._waiting[priority])

    async def run(
        self,
        job: Callable[[], T],
        priority: Priority = Priority.LIVE,
        caller: Caller | None = None,
        key: Hashable = None,
    ) -> T:
        """The result of a pure job that pickles. Raises its BadInput, or Busy, TimedOut or Unavailable.

        Calls that overlap and have the same ``key`` share one run, and one result object.
        """
        return await self.hold(partial(self.execute, job), priority, caller, key)

    async def hold(
        self,
        work: Callable[[], Awaitable[T]],
        priority: Priority,
        caller: Caller | None = None,
        key: Hashable = None,
    ) -> T:
        """Like ``run``, for work that decides what to ``execute`` only once a worker is free for it."""
        caller = caller or current_caller.get()
        entry = self._by_key.get(key)
        if entry is None:
            entry = _Job(work, priority, caller)
            if key is not None:
                self._by_key[key] = entry
            self._enqueue(entry)
        else:
            self.counts["shared"] += 1
            if priority < entry.priority and self._dequeue(entry):
                entry.priority, entry.caller = priority, caller
                self._enqueue(entry)
        entry.waiters += 1
        try:
            await asyncio.wait([entry.result])  # Unlike a plain await, this cannot cancel it for the others.
            result: T = entry.result.result()
            return result
        finally:
            entry.waiters -= 1
            if not entry.waiters:
                self._by_key.pop(key, None)
                self._drop(entry)

    async def settle(self) -> None:
        """Wait for the jobs that are running, or being stopped."""
        await asyncio.gather(*[job.task for job in self._running if job.task], return_exceptions=True)

    def _enqueue(self, job: _Job) -> None:
        line = self._waiting[job.priority]
        line.append(job)
        for name in job.caller.group, job.caller:
            self._places.setdefault(name, next(self._next_place))
        self._start_jobs()
        if self._most_waiting is not None and len(line) > self._most_waiting:
            # Whoever has asked for most loses their latest, so nobody can fill the queue against others.
            groups, callers = Counter(it.caller.group for it in line), Counter(it.caller for it in line)
            refused = max(reversed(line), key=lambda it: (groups[it.caller.group], callers[it.caller]))
            self._dequeue(refused)
            self.counts["refused"] += 1
            refused.result.set_exception(
                Busy("The server has too many searches in hand. Try again in a moment.")
            )

    def _dequeue(self, job: _Job) -> bool:
        if job.task or job.result.done():
            return False
        self._waiting[job.priority].remove(job)
        self._forget_idle_callers()
        return True

    def _drop(self, job: _Job) -> None:
        if job.result.done():
            job.result.exception()  # Otherwise asyncio would log a failure that nobody stayed to hear of.
            return
        self.counts["abandoned"] += 1
        self._dequeue(job)
        job.result.cancel()
        if job.task:
            job.task.cancel()

    def _start_jobs(self) -> None:
        while job := self._next_job():
            self._dequeue(job)
            for name in job.caller.group, job.caller:
                if name in self._places:
                    self._places[name] = next(self._next_place)
            self.counts["started"] += 1
            overtakes = job.priority is Priority.LIVE and self._slower_jobs_are_shut_out()
            self._overtakes = self._overtakes + 1 if overtakes else 0
            self._running.add(job)
            job.task = asyncio.ensure_future(job.work())
            job.task.add_done_callback(partial(self._on_done, job, time.monotonic()))

    def _next_job(self) -> _Job | None:
        free = self.size - len(self._running)
        if not free:
            return None
        live, heavy, background = self._waiting.values()
        slower = (background or heavy) if self._owed_to_background > 0 else (heavy or background)
        if self._overtakes >= MOST_OVERTAKES and self._slower_jobs_are_shut_out():
            line = slower
        elif free == 1 < self.size:
            served = {job.caller for job in self._running if job.priority is Priority.LIVE}
            line = [job for job in live if job.caller not in served]
        else:
            line = live or slower
        places = self._places
        return min(line, key=lambda job: (places[job.caller.group], places[job.caller]), default=None)

    def _slower_jobs_are_shut_out(self) -> bool:
        some_wait = self.waiting(Priority.HEAVY) or self.waiting(Priority.BACKGROUND)
        return bool(some_wait) and all(job.priority is Priority.LIVE for job in self._running)

    def _on_done(self, job: _Job, began: float, task: asyncio.Future[Any]) -> None:
        self._running.remove(job)
        self._count_time(job.priority, time.monotonic() - began)
        if task.cancelled():
            job.result.cancel()
        elif error := task.exception():
            if not job.result.done():
                job.result.set_exception(error)
        elif not job.result.done():
            job.result.set_result(task.result())
        self._start_jobs()

    def _count_time(self, priority: Priority, seconds: float) -> None:
        if priority is Priority.HEAVY and self._waiting[Priority.BACKGROUND]:
            self._owed_to_background += seconds * BACKGROUND_SHARE
        elif priority is Priority.BACKGROUND and self._waiting[Priority.HEAVY]:
            self._owed_to_background -= seconds * (1 - BACKGROUND_SHARE)
        elif priority is Priority.BACKGROUND:
            self._owed_to_background = 0

    def _forget_idle_callers(self) -> None:
        callers = {job.caller for line in self._waiting.values() for job in line}
        names = callers | {caller.group for caller in callers}
        self._places = {name: place for name, place in self._places.items() if name in names}
