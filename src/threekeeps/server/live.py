"""The socket that follows a table. It only sends; moves come by HTTP, where each gets an answer."""

import asyncio
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from threekeeps.server import answers, callers
from threekeeps.server.looking import first_version, onlooker, whole_number
from threekeeps.store.errors import StoreFailure
from threekeeps.tables import seating
from threekeeps.tables.refusals import Refusal
from threekeeps.tables.room import Follower, Room
from threekeeps.tables.showing import Onlooker, show

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def follow_table(socket: WebSocket, id: str) -> None:
    hall = callers.hall_of(socket)
    with ExitStack() as counted:
        try:
            player = await callers.visitor(socket)
            room = await hall.room(id)
            looking, since = onlooker(socket, player, room), whole_number(socket, "since")
            seated = any(seat.belongs_to(player) for seat in room.table.seats)
            counted.enter_context(
                callers.limits_of(socket).socket(callers.address_of(socket), id, seated=seated)
            )
        except answers.EXPECTED as refusal:
            await socket.send_denial_response(await answers.explain(socket, refusal))
            return
        await socket.accept()
        with hall.follow(room, player) as follower:
            sending = asyncio.create_task(
                _send(socket, room, follower, looking, first_version(room.table, since))
            )
            try:
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                sending.cancel()


async def _send(socket: WebSocket, room: Room, follower: Follower, looking: Onlooker, first: int) -> None:
    try:
        while True:
            table = await follower.next()
            await socket.send_text(show(table, looking, room.present, first).decode())
            first = table.version + 1
            # After every frame, as a loan can cross with its owner's arrival.
            if seating.has_lent(table, looking.player):
                await asyncio.shield(_come_back(room, looking))
    except WebSocketDisconnect:
        pass
    except Exception:
        # A socket left open but silent would look like a game in which nobody moves.
        with suppress(RuntimeError, WebSocketDisconnect):
            await socket.close(1011)
        raise


async def _come_back(room: Room, looking: Onlooker) -> None:
    with suppress(Refusal, StoreFailure):  # The next frame, or their next move, tries again.
        await seating.come_back(room, looking.player)
