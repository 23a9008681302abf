"""What only the connection itself can do, and uvicorn does not: two limits, and lighter sockets."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from threekeeps.server import limits
from threekeeps.server.compression import SocketCompression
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

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [SocketCompression()]

    async def send(self, message: Any) -> None:
        """ASGI cannot send a message in fragments, so a ``websocket.send`` may have a ``part`` instead."""
        if "part" not in message:
            return await super().send(message)
        await self.writable.wait()
        if self.disconnected or self.conn.state is not State.OPEN:
            raise ClientDisconnected
        send = self.conn.send_continuation if self.conn.expect_continuation_frame else self.conn.send_text
        send(message["part"].data, message["part"].last)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return None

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
