"""Two limits that only the connection itself can keep, and that uvicorn does not."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from threekeeps.server import limits
from threekeeps.server.responses import TooLarge, error_body


class BoundedHttp(HttpToolsProtocol):
    """Refuses headers that go on and on, which would otherwise all be held in memory."""

    _head_bytes: int | None = None

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is None or self.transport.is_closing():
            return
        self._head_bytes += len(data)
        if self._head_bytes > limits.MOST_BODY_BYTES:
            body = error_body("The request's headers are too large.", TooLarge.code)
            head = b"content-type: application/json\r\ncontent-length: %d\r\nconnection: close" % len(body)
            self.transport.write(
                b"HTTP/1.1 431 Request Header Fields Too Large\r\n%b\r\n\r\n%b" % (head, body)
            )
            self.transport.close()


class ImpatientSocket(WebSocketsSansIOProtocol):
    """Cuts off a peer that has stopped reading. Closing would wait for ever to flush what it has not read."""

    _stalled: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self.loop.call_later(limits.STALLED_SOCKET_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()
