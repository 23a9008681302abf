"""What tables need of whatever runs their slow jobs."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Workers(Protocol):
    async def run(self, job: Callable[[], T]) -> T:
        """The result of a pure job that pickles. Raises its BadInput, or Busy, TimedOut or Unavailable."""
