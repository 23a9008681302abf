"""The site's stand-in for a server, put together. ``web/standalone/tables-worker.js`` calls it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from urllib.parse import parse_qsl

from threekeeps.core.errors import Refusal
from threekeeps.standalone import routes
from threekeeps.standalone.browser import Browser
from threekeeps.standalone.jobs import WebWorkers
from threekeeps.standalone.request import Request
from threekeeps.standalone.store import BrowserReviews, BrowserStore
from threekeeps.tables import requests, wire
from threekeeps.tables.reviews import Reviews
from threekeeps.tables.service import TableService, secret_seed
from threekeeps.tables.storage import StoreFailure
from threekeeps.tables.streaming import stream

logger = logging.getLogger(__name__)


class App:
    def __init__(
        self, browser: Browser, clock: Callable[[], float] = time.time, seeds: Callable[[], str] = secret_seed
    ) -> None:
        self._browser = browser
        self._store = BrowserStore(browser)
        workers = WebWorkers(browser)
        self.tables = TableService(self._store, workers, workers, clock=clock, seeds=seeds)
        self._reviews = Reviews(self.tables, BrowserReviews(browser))
        self._streams: dict[int, asyncio.Task[None]] = {}
        self._running = AsyncExitStack()

    async def start(self) -> None:
        await self._running.enter_async_context(self.tables.running())

    async def stop(self) -> None:
        await self._running.aclose()

    async def request(self, method: str, address: str, body: str) -> str:
        """The status, a space, and the answer's JSON."""
        try:
            handler, parameters = routes.find(method, address.partition("?")[0])
            status, answer = 200, await handler(await self._read(address, body), *parameters)
        except (Refusal, StoreFailure) as problem:
            refusal = problem if isinstance(problem, Refusal) else requests.store_failed(problem)
            status = requests.status_of(refusal)
            answer = wire.ErrorAnswer(error=str(refusal), code=refusal.code)
        except Exception:
            logger.exception("%s %s failed.", method, address)
            words = "Three Keeps met a fault of its own, which is in the browser's console."
            status, answer = 500, wire.ErrorAnswer(error=words, code="server_fault")
        return (
            f"{status} {(answer if isinstance(answer, bytes) else self.tables.codec.encode(answer)).decode()}"
        )

    async def follow(self, number: int, address: str) -> None:
        """Do as ``/api/tables/ID/live`` does, until ``unfollow``."""
        task = self._streams[number] = asyncio.create_task(self._stream(number, address))
        try:
            # The page learns the cause of a refusal from a plain request, as it does with a socket.
            with suppress(Refusal, StoreFailure, asyncio.CancelledError):
                await task
        finally:
            del self._streams[number]

    async def unfollow(self, number: int) -> None:
        if task := self._streams.get(number):
            task.cancel()

    async def on_notice(self, table_id: str, length: int) -> None:
        """Another tab has made a log this long."""
        self.tables.on_notice(table_id, length)

    async def _stream(self, number: int, address: str) -> None:
        async def send(frame: bytes) -> None:
            self._browser.send(number, frame.decode())

        request, room = await self._read(address), await self.tables.room(address.split("/")[3])
        since = requests.whole_number(request.query, "since")
        await stream(self.tables, room, request.viewpoint(room), since, send)

    async def _read(self, address: str, body: str = "") -> Request:
        query = dict(parse_qsl(address.partition("?")[2], keep_blank_values=True))
        return Request(self.tables, self._reviews, self._store, await self._store.player(), query, body)
