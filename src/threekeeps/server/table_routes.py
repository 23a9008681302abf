"""Routes at one table."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.routing import Route

from threekeeps.core.position import Json, Search
from threekeeps.server import callers, invitations, shapes
from threekeeps.server.answers import answer, encoded
from threekeeps.server.callers import hall_of
from threekeeps.server.looking import ANSWERS_A_TABLE, first_version, onlooker, table_answer
from threekeeps.store.people import Player
from threekeeps.tables import moves, opening, replays, seating, shelf
from threekeeps.tables.room import Room
from threekeeps.tables.showing import Onlooker

router = APIRouter(prefix="/api/tables/{id}", tags=["tables"], responses=shapes.errors())


async def _approach(request: Request, id: str, *, fresh: bool = False) -> tuple[Room, Player, Onlooker]:
    player = await callers.player(request, fresh=fresh)
    # A change catches up by itself if it must, but a seat in the query is checked before that.
    room = await hall_of(request).room(id, to_change=b"seat=" not in request.scope["query_string"])
    return room, player, onlooker(request, player, room)


@router.post("/actions", **ANSWERS_A_TABLE)
async def act(request: Request, id: str, body: shapes.Move) -> Response:
    """Play one of `legal_actions`: 403 out of turn, 409 for a stale version, 422 if illegal."""

    async def search(job: Search) -> Json:
        callers.spend(request, "searches")
        return await hall_of(request).searchers.run(job)

    room, player, looking = await _approach(request, id)
    table = await moves.act(room, player, body.version, body.action, search)
    return table_answer(room, looking, table, body.version + 1)


async def _act_directly(request: Request) -> Response:
    try:
        body = shapes.Move.model_validate_json(await request.body())
    except ValidationError as error:
        raise RequestValidationError(
            [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
        ) from None
    return await act(request, request.path_params["id"], body)


SHORTCUT = Route(f"{router.prefix}/actions", _act_directly, methods=["POST"])
"""The same route without FastAPI's general machinery, which is a third of the cost of a move."""


@router.get("", **ANSWERS_A_TABLE)
async def get_table(request: Request, id: str, since: Annotated[int | None, Query(ge=0)] = None) -> Response:
    player = await callers.visitor(request)
    room = await hall_of(request).room(id)
    return table_answer(room, onlooker(request, player, room), first=first_version(room.table, since))


@router.delete("")
async def clear_table(request: Request, id: str) -> Response:
    """Take the table off your list, giving the game up first if it is live."""
    await shelf.clear_away(hall_of(request), await callers.player(request, fresh=True), id)
    return answer({})


@router.post("/undo", **ANSWERS_A_TABLE)
async def undo(request: Request, id: str, body: shapes.Version) -> Response:
    room, player, looking = await _approach(request, id)
    return table_answer(room, looking, await moves.undo(room, player, body.version))


@router.post("/resign", **ANSWERS_A_TABLE)
async def resign(request: Request, id: str, body: shapes.Resigning | None = None) -> Response:
    room, player, looking = await _approach(request, id)
    return table_answer(room, looking, await moves.resign(room, player, body.seat if body else None))


@router.post("/join", **ANSWERS_A_TABLE)
async def join(request: Request, id: str, body: shapes.Joining | None = None) -> Response:
    """Take an open seat: 409 if there is none."""
    room, player, looking = await _approach(request, id, fresh=True)
    return table_answer(room, looking, await seating.join(room, player, body.name if body else None))


@router.post("/lend", **ANSWERS_A_TABLE)
async def lend(request: Request, id: str, body: shapes.Seat) -> Response:
    """Let a bot play an absent player's seat until they return."""
    await hall_of(request).room(id)  # For the latest word on who is connected.
    room, player, looking = await _approach(request, id)
    return table_answer(room, looking, await seating.lend(room, player, body.seat))


@router.post("/rematch", **ANSWERS_A_TABLE)
async def rematch(request: Request, id: str) -> Response:
    """Answers the new table, whose seats are rotated."""
    room, player, looking = await _approach(request, id)
    callers.spend(request, "tables")
    return table_answer(await opening.rematch(hall_of(request), room, player), looking._replace(seat=None))


@router.post("/why")
async def ask_why(request: Request, id: str, body: shapes.Question) -> Response:
    """Answers the `reason` that you cannot make a move, or null if you can."""
    player = await callers.visitor(request)
    room = await hall_of(request).room(id)
    return answer({"reason": moves.why_not(room.table, player, body.action)})


@router.post("/suggest")
async def suggest(request: Request, id: str) -> Response:
    """Answers the `action` that the hard bot would choose from your view, and its `version`."""
    hall, player = hall_of(request), await callers.player(request)
    room = await hall.room(id)
    callers.spend(request, "searches")
    return answer(await moves.suggest(room.table, player, hall.searchers))


@router.get("/invite")
async def get_invitation(request: Request, id: str) -> Response:
    """Answers the `url` to send, its `qr` code, and whether it is `local_only`."""
    room = await hall_of(request).room(id)
    return answer(invitations.invitation(request, room.id))


@router.get("/record")
async def get_record(request: Request, id: str) -> Response:
    """403 until the game is over."""
    return answer(replays.record_of((await hall_of(request).room(id)).table))


@router.get("/replay", response_model=shapes.Table)
async def get_replay_step(
    request: Request,
    id: str,
    step: int = 0,
    seat: Annotated[str | None, Query(pattern=r"^(all|[0-9]{1,2})$")] = None,
) -> Response:
    """A finished game at one `step` of its `steps`, from a seat, from `all`, or as a spectator saw it."""
    player = await callers.visitor(request)
    room = await hall_of(request).room(id)
    return encoded(
        await replays.show_step(room, player, step, "all" if seat == "all" else int(seat) if seat else None)
    )
