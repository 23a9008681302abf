"""Sending a long answer a part at a time, as fast as its caller reads it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, suppress

from starlette.requests import HTTPConnection
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from threekeeps.server import compression, limits
from threekeeps.server.disconnects import Abandoned, while_connected
from threekeeps.tables.long_answers import Part


class LongResponse(StreamingResponse):
    def __init__(
        self,
        request: HTTPConnection,
        first: Part,
        rest: AsyncIterator[Part],
        place: AbstractContextManager[None],
    ) -> None:
        """``place`` is held while it is sent, and may refuse it."""
        self._gzipper = compression.gzipper(request)
        self._place = place
        headers = compression.GZIP_HEADERS if self._gzipper else None
        super().__init__(self._body(first, rest), headers=headers, media_type="application/json")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_unless_stalled(message: object) -> None:
            async with asyncio.timeout(limits.STALLED_ANSWER_SECONDS):
                await send(message)  # type: ignore[arg-type]

        with self._place, suppress(Abandoned, TimeoutError):
            await while_connected(receive, self.stream_response(send_unless_stalled))

    async def _body(self, first: Part, rest: AsyncIterator[Part]) -> AsyncIterator[bytes]:
        gzipper = self._gzipper
        yield gzipper.compress(first.data) if gzipper else first.data
        async for part in rest:
            yield gzipper.compress(part.data) if gzipper else part.data
        if gzipper:
            yield gzipper.flush()
