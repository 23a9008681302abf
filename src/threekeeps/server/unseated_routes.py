"""Routes for the tables at which no person sits: keeping an opened record, and stopping bots."""

from fastapi import APIRouter, Request, Response

from threekeeps.server import callers
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import RETURNS_A_TABLE, table_answer
from threekeeps.server.table_routes import room_to_change
from threekeeps.tables import bot_tables, wire

router = APIRouter(prefix="/api/tables/{id}", tags=["tables"], responses=ERRORS)


@router.get("/keep", openapi_extra=returns(wire.Keeping))
async def get_keeping(request: Request, id: str) -> Response:
    """Whether you keep this opened record, and when it expires if nobody does."""
    state, player = state_of(request), await callers.visitor(request)
    return answer(await state.uploads.keeping((await state.tables.room(id)).table, player))


@router.post("/keep", openapi_extra=returns(wire.Keeping))
async def keep_record(request: Request, id: str) -> Response:
    """Put an opened record on your list. It does not expire until you clear it away."""
    state, player = state_of(request), await callers.player(request, fresh=True)
    callers.spend(request, "tables")
    return answer(await state.uploads.keep((await state.tables.room(id)).table, player))


@router.post("/stop", openapi_extra=RETURNS_A_TABLE)
async def stop_bots(request: Request, id: str) -> Response:
    """End a table of bots alone that you started. Nobody wins."""
    room, player, viewpoint = await room_to_change(request, id, fresh=True)
    return table_answer(request, room, viewpoint, await bot_tables.stop(room, player))
