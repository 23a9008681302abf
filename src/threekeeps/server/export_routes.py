"""Routes that carry the caller's games out, and in."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, Request, Response
from starlette.requests import ClientDisconnect

from threekeeps.core.errors import Refusal
from threekeeps.server import callers
from threekeeps.server.disconnects import while_connected
from threekeeps.server.limits import network_of
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import TooLarge, answer, encoded
from threekeeps.server.state import state_of
from threekeeps.store import players
from threekeeps.store.forgetting import SqlForgetting
from threekeeps.tables.errors import Busy
from threekeeps.tables.exports import wire
from threekeeps.tables.exports.exporting import export_games
from threekeeps.tables.exports.importing import import_games
from threekeeps.tables.forgetting import forget_player

router = APIRouter(prefix="/api/me", tags=["players"], responses=ERRORS)

MOST_FILE_BYTES = 32 * 1024 * 1024
MOST_AT_ONCE = 6
MOST_FROM_AN_ADDRESS = 2
UPLOAD_SECONDS = 120

_ANY_OBJECT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("/export", openapi_extra=returns(wire.Export))
async def export_my_games(request: Request, unfinished: bool = False) -> Response:
    """All your games and figures. `unfinished` adds the records of live games that no other person is in."""
    state, player = state_of(request), await callers.player(request, fresh=True)
    callers.spend(request, "searches")
    with _turn(request):
        more = {
            "clubs": [club["name"] for club in (await state.clubs.of(player))["clubs"]],
            "chat": await state.database.read(players.messages_of, player.ids),
        }
        writing = export_games(state.tables, player, unfinished=unfinished, more=more)
        file = await while_connected(request.receive, writing)
    return encoded(file, headers={"Content-Disposition": 'attachment; filename="three-keeps.json"'})


@router.post("/import", openapi_extra=returns(wire.Imported, requestBody=_ANY_OBJECT))
async def import_my_games(request: Request) -> Response:
    """Add the games of the export that is the body."""
    state, player = state_of(request), await callers.player(request, fresh=True)
    callers.spend(request, "tables")
    with _turn(request):
        file = await _read_file(request)
        state.limits.upload(callers.address_of(request), len(file))
        try:
            return answer(await import_games(state.tables, player, file))
        finally:
            # An import can take minutes. If its player was deleted meanwhile, what it stored must go too.
            if not await state.database.read(players.names_of, [player.id]):
                await forget_player(state.tables, SqlForgetting(state.database), player)


@contextmanager
def _turn(request: Request) -> Iterator[None]:
    """A whole file is held in memory, so only a few are in hand at once."""
    in_hand, address = state_of(request).files_in_hand, network_of(callers.address_of(request))
    if len(in_hand) >= MOST_AT_ONCE or in_hand.count(address) >= MOST_FROM_AN_ADDRESS:
        raise Busy("The server is busy with other exports and imports. Try again in a moment.", "busy", 5)
    in_hand.append(address)
    try:
        yield
    finally:
        in_hand.remove(address)


async def _read_file(request: Request) -> bytes:
    """The guard leaves this body alone: it is too large to parse on the event loop."""
    file = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                file += chunk
                if len(file) > MOST_FILE_BYTES:
                    raise TooLarge(f"The file is too large: the limit is {MOST_FILE_BYTES >> 20} MB.")
    except (ClientDisconnect, TimeoutError):
        raise Refusal("The request ended before its body did.", "bad_request") from None
    return bytes(file)
