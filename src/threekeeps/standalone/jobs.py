"""Slow jobs run in Workers of their own, so that the tables answer while a bot thinks."""

import pickle
from asyncio import CancelledError
from base64 import b64decode, b64encode
from collections.abc import Callable
from itertools import count
from typing import TypeVar

from threekeeps.standalone.browser import Browser
from threekeeps.tables.errors import Unavailable
from threekeeps.tables.pickled_jobs import answer_to
from threekeeps.tables.workers import Workers

T = TypeVar("T")


class WebWorkers(Workers):
    """There are two, so one is always free for a move while the other plays a long turn or reviews a game."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(size=2)
        self._browser = browser
        self._numbers = count()

    async def execute(self, job: Callable[[], T]) -> T:
        number = next(self._numbers)
        try:
            answer = await self._browser.run_job(number, b64encode(pickle.dumps(job)).decode())
        except CancelledError:
            self._browser.stop_job(number)
            raise
        if not answer:
            raise Unavailable("The browser stopped the search, perhaps for lack of memory. Try again.")
        result: T
        result, error = pickle.loads(b64decode(answer))
        if error:
            raise error
        return result


def run(job: str) -> str:
    return b64encode(answer_to(pickle.loads(b64decode(job)))).decode()
