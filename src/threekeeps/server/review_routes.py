"""Learning from a finished game: its review, and playing on from one of its steps."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from threekeeps.core.wire import Review
from threekeeps.server import callers
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import table_answer
from threekeeps.tables import playing_on, wire
from threekeeps.tables.presenter import Viewpoint

router = APIRouter(prefix="/api/tables/{id}", tags=["tables"], responses=ERRORS)


class PlayingOn(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    step: int
    seat: int
    level: str | None = None


@router.get("/review", openapi_extra=returns(Review))
async def get_review(request: Request, id: str) -> Response:
    """403 until the game is over. The first answer has the `chances`: ask again until it is `done`."""
    state = state_of(request)
    await callers.visitor(request)  # So that the work waits in this caller's line.
    table = (await state.tables.room(id)).table
    return answer(await state.reviews.of(table, partial(callers.spend, request, "searches", 20)))


@router.post("/play-on", openapi_extra=returns(wire.Table))
async def play_on(request: Request, id: str, body: PlayingOn) -> Response:
    """Answers a new table against bots, from a `step` of this finished game as `seat` saw it."""
    tables, player = state_of(request).tables, await callers.player(request, fresh=True)
    table = (await tables.room(id)).table
    callers.spend(request, "tables")
    room = await playing_on.play_on(tables, table, player, body.step, body.seat, body.level)
    return table_answer(request, room, Viewpoint(player))
