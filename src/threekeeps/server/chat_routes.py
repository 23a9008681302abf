"""Routes for a table's chat."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from threekeeps.server import callers
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.tables import wire

router = APIRouter(prefix="/api/tables/{id}/chat", tags=["tables"], responses=ERRORS)


class Saying(BaseModel, strict=True):
    text: str


@router.get("", openapi_extra=returns(wire.MessageList))
async def read_chat(request: Request, id: str, after: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> Response:
    """The messages whose `number` is above `after`. 403 without a seat."""
    state, player = state_of(request), await callers.visitor(request)
    return answer(await state.chat.read((await state.tables.room(id)).table, player, after))


@router.post("", openapi_extra=returns(wire.Message))
async def say(request: Request, id: str, body: Saying) -> Response:
    """403 without a seat."""
    state, player = state_of(request), await callers.visitor(request, fresh=True)
    callers.spend(request, "messages")
    return answer(await state.chat.say((await state.tables.room(id)).table, player, body.text))
