"""Routes at one table, but for the one in ``move_route``."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response

from threekeeps.core.position import Viewer
from threekeeps.server import bodies, callers, invitations
from threekeeps.server.disconnects import while_connected
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import (
    RETURNS_A_LOG_PAGE,
    RETURNS_A_MOVE,
    RETURNS_A_TABLE,
    answer_since,
    brief_answer,
    packed,
    read_viewpoint,
    table_answer,
    wants_brief,
)
from threekeeps.store import players
from threekeeps.tables import moves, profile, replays, seating, starting, wire
from threekeeps.tables.log_pages import log_page
from threekeeps.tables.presenter import Viewpoint
from threekeeps.tables.room import Room
from threekeeps.tables.storage import Player

router = APIRouter(prefix="/api/tables/{id}", tags=["tables"], responses=ERRORS)


async def _room_to_read(request: Request, id: str) -> tuple[Room, Player | None]:
    player = await callers.visitor(request)
    return await state_of(request).tables.room(id), player


async def room_to_change(request: Request, id: str, *, fresh: bool = False) -> tuple[Room, Player, Viewpoint]:
    player, tables = await callers.player(request, fresh=fresh), state_of(request).tables
    # A seat in the query is checked before the change can catch up with the store.
    names_seat = b"seat=" in request.scope["query_string"]
    room = await (tables.room(id) if names_seat else tables.room_to_change(id))
    return room, player, read_viewpoint(request, player, room)


@router.get("", openapi_extra=RETURNS_A_TABLE)
async def get_table(request: Request, id: str, since: Annotated[int | None, Query(ge=0)] = None) -> Response:
    room, player = await _room_to_read(request, id)
    return await answer_since(request, room, read_viewpoint(request, player, room), since)


@router.get("/log", openapi_extra=RETURNS_A_LOG_PAGE)
async def get_log_page(
    request: Request, id: str, before: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    """About 100 lines of what happened: the latest, or those before a version."""
    room, player = await _room_to_read(request, id)
    page = await log_page(room.table, read_viewpoint(request, player, room), before)
    return packed(request, orjson.dumps(page))


@router.delete("")
async def clear_table(request: Request, id: str) -> Response:
    """Take the table off your list, giving the game up first if it is live."""
    await profile.clear_away(state_of(request).tables, await callers.player(request, fresh=True), id)
    return answer({})


@router.post("/undo", openapi_extra=RETURNS_A_MOVE)
async def undo(request: Request, id: str, body: bodies.Version) -> Response:
    await callers.spend_move(request)
    brief = wants_brief(request)
    room, player, viewpoint = await room_to_change(request, id)
    table = await moves.undo(room, player, body.version)
    return brief_answer(table, player) if brief else table_answer(request, room, viewpoint, table)


@router.post("/resign", openapi_extra=RETURNS_A_TABLE)
async def resign(request: Request, id: str, body: bodies.Resigning | None = None) -> Response:
    room, player, viewpoint = await room_to_change(request, id)
    return table_answer(
        request, room, viewpoint, await moves.resign(room, player, body.seat if body else None)
    )


@router.post("/join", openapi_extra=RETURNS_A_TABLE)
async def join(request: Request, id: str, body: bodies.Joining | None = None) -> Response:
    """Take an open seat: 409 if there is none."""
    room, player, viewpoint = await room_to_change(request, id, fresh=True)
    return table_answer(
        request, room, viewpoint, await seating.join(room, player, body.name if body else None)
    )


@router.post("/lend", openapi_extra=RETURNS_A_TABLE)
async def lend(request: Request, id: str, body: bodies.SeatNumber) -> Response:
    """Let a bot play the seat of someone absent, or nudged in vain, until they return."""
    await state_of(request).tables.room(id)  # For the latest word on who is connected.
    room, player, viewpoint = await room_to_change(request, id)
    return table_answer(request, room, viewpoint, await seating.lend(room, player, body.seat))


@router.post("/rematch", openapi_extra=RETURNS_A_TABLE)
async def rematch(request: Request, id: str) -> Response:
    """Answers the new table, whose seats are rotated."""
    room, player, viewpoint = await room_to_change(request, id)
    callers.spend(request, "tables")
    state, owners = state_of(request), [seat.owner for seat in room.table.seats if seat.owner]
    names = await state.database.read(players.names_of, owners)
    new_room = await starting.rematch(state.tables, room, player, names)
    return table_answer(request, new_room, viewpoint._replace(seat=None))


@router.post("/why", openapi_extra=returns(wire.Reason))
async def ask_why(request: Request, id: str, body: bodies.Question) -> Response:
    """Why you cannot make a move, or null if you can. 409 if you name a stale version."""
    room, player = await _room_to_read(request, id)
    return answer(moves.why_not(room.table, player, body.action, body.version))


@router.post("/suggest", openapi_extra=returns(wire.Suggestion))
async def suggest(request: Request, id: str) -> Response:
    """The action that the expert bot would choose from your view, and why."""
    tables, player = state_of(request).tables, await callers.player(request)
    room = await tables.room(id)
    callers.spend(request, "searches")
    suggesting = moves.suggest(room.table, player, tables.searches.workers)
    return answer(await while_connected(request.receive, suggesting))


@router.get("/invite", openapi_extra=returns(wire.Invitation))
async def get_invitation(request: Request, id: str) -> Response:
    room = await state_of(request).tables.room(id)
    return answer(invitations.invitation(request, room.id))


@router.get("/record")
async def get_record(request: Request, id: str) -> Response:
    """403 until the game is over."""
    return answer(replays.record_of((await state_of(request).tables.room(id)).table))


@router.get("/replay", openapi_extra=returns(wire.ReplayStep))
async def get_replay_step(
    request: Request,
    id: str,
    step: int = 0,
    seat: Annotated[str | None, Query(pattern=r"^(all|[0-9]{1,2})$")] = None,
) -> Response:
    """A finished game at one `step` of its `steps`, from a seat, from `all`, or as a spectator saw it."""
    room, player = await _room_to_read(request, id)
    viewer: Viewer = "all" if seat == "all" else int(seat) if seat else None
    showing = replays.show_step(state_of(request).tables, room, player, step, viewer)
    return packed(request, await while_connected(request.receive, showing))
