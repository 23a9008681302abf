"""Worker processes: started when wanted, replaced when they die, and stopped when idle.

ProcessPoolExecutor does none of the three, and its processes outlive a server that is killed.
"""

import asyncio
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from threekeeps.tables.errors import TimedOut, Unavailable
from threekeeps.tables.incidents import Incidents
from threekeeps.tables.workers import Workers

T = TypeVar("T")

_TRIES = 2
LONGEST_JOB_SECONDS = 120
# Each worker gets its own process group, so that Ctrl-C reaches only the server, which then ends them.
# A new session would do that too, but Linux shares the CPU between sessions without regard to niceness.
_OWN_GROUP = None if sys.platform == "win32" else 0


class _Worker:
    def __init__(self) -> None:
        self.used = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "threekeeps.server.worker_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=_OWN_GROUP,
        )

    def ask(self, job: bytes) -> Any:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(job)
        self.process.stdin.flush()
        return pickle.load(self.process.stdout)

    def end(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass


class WorkerPool(Workers):
    def __init__(
        self, size: int, most_waiting: int | None = None, incidents: Incidents | None = None
    ) -> None:
        super().__init__(size, most_waiting)
        self._incidents = incidents or Incidents()
        self._threads = ThreadPoolExecutor(size, "worker-pipe")
        self._idle: list[_Worker] = []

    async def execute(self, job: Callable[[], T]) -> T:
        result, error = await self._ask(pickle.dumps(job))
        if error:
            raise error
        answer: T = result
        return answer

    def release(self, idle_seconds: float, keep: int = 0) -> None:
        while len(self._idle) > keep and time.monotonic() - self._idle[0].used >= idle_seconds:
            self._idle.pop(0).end()

    def close(self) -> None:
        self.release(0)
        self._threads.shutdown()

    async def _ask(self, job: bytes) -> Any:
        for _ in range(_TRIES):
            worker = None
            try:
                worker = self._take()
                async with asyncio.timeout(LONGEST_JOB_SECONDS):
                    answer = await asyncio.get_running_loop().run_in_executor(self._threads, worker.ask, job)
            except TimeoutError:  # It is an OSError, but no crash: a second try would take as long.
                self.counts["timed_out"] += 1
                self._incidents.report(f"A job was stopped after {LONGEST_JOB_SECONDS} s")
                raise TimedOut("The search took too long, and was stopped.") from None
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                self.counts["crashed"] += 1
                self._incidents.report("A worker process failed, and is being replaced", repr(error))
            else:
                worker.used = time.monotonic()
                self._idle.append(worker)
                worker = None
                return answer
            finally:
                if worker:
                    worker.end()
        raise Unavailable(
            "The search could not be run, as its worker process failed. Try again.", "worker_failed"
        )

    def _take(self) -> _Worker:
        while self._idle:
            worker = self._idle.pop()
            if worker.process.poll() is None:
                return worker
            worker.end()
        return _Worker()
