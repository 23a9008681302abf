"""Routes that keep a table moving: nudges, empty seats, and calling it off."""

from fastapi import APIRouter, Request, Response

from threekeeps.server import bodies, callers
from threekeeps.server.openapi import ERRORS
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import RETURNS_A_TABLE, table_answer
from threekeeps.server.table_routes import room_to_change
from threekeeps.store import logs
from threekeeps.tables import calling_off, empty_seats, seating
from threekeeps.tables.seats import STAND_IN_LEVEL

router = APIRouter(prefix="/api/tables/{id}", tags=["tables"], responses=ERRORS)


class Filling(bodies.SeatNumber):
    level: str = STAND_IN_LEVEL


@router.post("/nudge", openapi_extra=RETURNS_A_TABLE)
async def nudge(request: Request, id: str) -> Response:
    """Ask whether the acting player is there. Without an answer, their seat can soon be lent."""
    room, player, viewpoint = await room_to_change(request, id)
    return table_answer(request, room, viewpoint, await seating.nudge(room, player))


@router.post("/fill", openapi_extra=RETURNS_A_TABLE)
async def fill_seat(request: Request, id: str, body: Filling) -> Response:
    """As the host, give an empty seat to a bot for good."""
    room, player, viewpoint = await room_to_change(request, id)
    return table_answer(request, room, viewpoint, await empty_seats.fill(room, player, body.seat, body.level))


@router.post("/remove", openapi_extra=RETURNS_A_TABLE)
async def remove_seat(request: Request, id: str, body: bodies.SeatNumber) -> Response:
    """As the host, deal again without an empty seat. Later seats move up."""
    room, player, viewpoint = await room_to_change(request, id)
    table = await empty_seats.remove(state_of(request).tables, room, player, body.seat)
    return table_answer(request, room, viewpoint._replace(seat=None), table)


@router.post("/call-off", openapi_extra=RETURNS_A_TABLE)
async def call_off(request: Request, id: str) -> Response:
    """Propose or agree to end the match, so that it counts for nobody."""
    room, player, viewpoint = await room_to_change(request, id)
    callers.spend(request, "tables")
    return table_answer(request, room, viewpoint, await calling_off.agree(room, player))


@router.delete("/call-off", openapi_extra=RETURNS_A_TABLE)
async def decline_call_off(request: Request, id: str) -> Response:
    """Decline the proposal to call the match off, or take it back."""
    room, player, viewpoint = await room_to_change(request, id)
    return table_answer(request, room, viewpoint, await calling_off.keep_playing(room, player))


@router.post("/seen")
async def see_ending(request: Request, id: str) -> Response:
    """You have seen how this match ended, so your list no longer marks it as `unseen`."""
    state, player = state_of(request), await callers.player(request)
    callers.spend(request, "moves")
    room = await state.tables.room(id)
    if room.table.finished:
        await state.database.write(logs.see_ending, player.ids, room.id)
    return answer({})
