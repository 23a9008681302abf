"""Tasks that no request waits for. Their failures are logged, and they end with the service."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from threekeeps.core.errors import Refusal
from threekeeps.tables.storage import StoreFailure

logger = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        """Now, and then again so long after each time, even if it has failed."""

        async def repeat() -> None:
            while True:
                try:
                    await work()
                except Exception as error:
                    _log(error)
                await asyncio.sleep(seconds)

        self.start(repeat())

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _log(error)


def _log(error: BaseException) -> None:
    if any(isinstance(it, StoreFailure) for it in (error, error.__cause__)):
        return  # The store logs its own outages.
    if isinstance(error, Refusal):
        logger.warning("Work in the background must wait: %s", error)
    else:
        logger.error("Work in the background failed.", exc_info=error)
