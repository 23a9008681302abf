"""Long work that must run on the event loop, cut into slices that take turns.

However many such tasks there are, the loop runs one slice and then serves everything else.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar
from weakref import WeakValueDictionary

from threekeeps.tables.workers import current_caller

T = TypeVar("T")

SLICE_SECONDS = 0.003
REST_SECONDS = 0.001
"""A real rest, as the store's threads need the interpreter's lock too."""

_lines: WeakValueDictionary[tuple[object, str | None], asyncio.Lock] = WeakValueDictionary()


async def sliced(items: Iterable[T]) -> AsyncIterator[T]:
    """The same items, with a pause whenever making and using them has taken a slice."""
    began = time.perf_counter()
    for item in items:
        yield item
        if time.perf_counter() - began >= SLICE_SECONDS:
            await pause()
            began = time.perf_counter()


async def pause() -> None:
    """Wait for a turn. One address has one place in the line, however many requests it has made."""
    async with _line(current_caller.get().group), _line(None):
        await asyncio.sleep(REST_SECONDS)


def _line(group: str | None) -> asyncio.Lock:
    return _lines.setdefault((asyncio.get_running_loop(), group), asyncio.Lock())
