"""The socket that follows a table. It only sends; moves come by HTTP, where each gets an answer."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from threekeeps.server import callers, responses
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import read_viewpoint
from threekeeps.tables import wire
from threekeeps.tables.errors import Busy
from threekeeps.tables.long_answers import Part
from threekeeps.tables.requests import flag, whole_number
from threekeeps.tables.seats import owned_by
from threekeeps.tables.streaming import stream

router = APIRouter()

HEARTBEAT_SECONDS = 5

_SERVER_FAULT, _TRY_AGAIN_LATER = 1011, 1013

Send = Callable[[bytes], Awaitable[None]]


@router.websocket("/api/tables/{id}/live")
async def follow_table(socket: WebSocket, id: str) -> None:
    state = state_of(socket)
    with ExitStack() as stack:
        try:
            player, token = await callers.visitor(socket), await callers.token_of(socket)
            room = await state.tables.room(id)
            viewpoint = read_viewpoint(socket, player, room)
            since = whole_number(socket.query_params, "since")
            line = _Line(socket)
            senders: list[Callable[[Send], Awaitable[None]]] = [
                partial(stream, state.tables, room, viewpoint, since, send_parts=line.send_parts)
            ]
            if flag(socket.query_params, "heartbeat"):
                senders.append(_send_heartbeats)
            if flag(socket.query_params, "chat"):
                senders.append(partial(state.chat.follow, room, player))
            seated = bool(owned_by(room.table.seats, player))
            stack.enter_context(state.limits.socket(callers.address_of(socket), id, seated=seated))
        except responses.EXPECTED as refusal:
            await socket.send_denial_response(await responses.explain(socket, refusal))
            return
        await socket.accept()
        if player:
            stack.callback(asyncio.create_task(callers.close_when_signed_out(socket, token)).cancel)
        for sender in senders:
            stack.callback(asyncio.create_task(line.carry(sender)).cancel)
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass


class _Line:
    """One message at a time, as nothing may come between the parts of a long one."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._turn = asyncio.Lock()

    async def carry(self, sender: Callable[[Send], Awaitable[None]]) -> None:
        try:
            await sender(self._send)
        except WebSocketDisconnect:
            pass
        except Busy:
            await self._close(_TRY_AGAIN_LATER)
        except Exception:
            # A socket left open but silent would look like a game in which nobody moves.
            await self._close(_SERVER_FAULT)
            raise

    async def send_parts(self, parts: AsyncIterator[Part]) -> None:
        first = await anext(parts)
        if first.last:
            return await self._send(first.data)
        with state_of(self._socket).limits.transfer(callers.address_of(self._socket)):
            async with self._turn:
                await self._socket.send({"type": "websocket.send", "part": first})
                async for part in parts:
                    await self._socket.send({"type": "websocket.send", "part": part})
        return None

    async def _send(self, frame: bytes) -> None:
        async with self._turn:
            await self._socket.send_text(frame.decode())

    async def _close(self, code: int) -> None:
        with suppress(RuntimeError, WebSocketDisconnect):
            await self._socket.close(code)


async def _send_heartbeats(send: Send) -> None:
    """A page cannot see the protocol's own pings, so these tell it that the line is alive."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        await send(orjson.dumps(wire.Heartbeat(heartbeat=True)))
