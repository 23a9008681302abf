"""The socket that follows a table. It only sends; moves come by HTTP, where each gets an answer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from threekeeps.server import callers, responses
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import flag, read_viewpoint, whole_number
from threekeeps.tables import wire
from threekeeps.tables.seats import owned_by
from threekeeps.tables.streaming import stream

router = APIRouter()

HEARTBEAT_SECONDS = 5

Send = Callable[[bytes], Awaitable[None]]


@router.websocket("/api/tables/{id}/live")
async def follow_table(socket: WebSocket, id: str) -> None:
    state = state_of(socket)
    with ExitStack() as stack:
        try:
            player = await callers.visitor(socket)
            room = await state.tables.room(id)
            viewpoint, since = read_viewpoint(socket, player, room), whole_number(socket, "since")
            senders: list[Callable[[Send], Awaitable[None]]] = [
                partial(stream, state.tables, room, viewpoint, since)
            ]
            if flag(socket, "heartbeat"):
                senders.append(_send_heartbeats)
            seated = bool(owned_by(room.table.seats, player))
            stack.enter_context(state.limits.socket(callers.address_of(socket), id, seated=seated))
        except responses.EXPECTED as refusal:
            await socket.send_denial_response(await responses.explain(socket, refusal))
            return
        await socket.accept()
        for sender in senders:
            stack.callback(asyncio.create_task(_send_with(socket, sender)).cancel)
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass


async def _send_with(socket: WebSocket, sender: Callable[[Send], Awaitable[None]]) -> None:
    try:
        await sender(lambda frame: socket.send_text(frame.decode()))
    except WebSocketDisconnect:
        pass
    except Exception:
        # A socket left open but silent would look like a game in which nobody moves.
        with suppress(RuntimeError, WebSocketDisconnect):
            await socket.close(1011)
        raise


async def _send_heartbeats(send: Send) -> None:
    """A page cannot see the protocol's own pings, so these tell it that the line is alive."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        await send(orjson.dumps(wire.Heartbeat(heartbeat=True)))
