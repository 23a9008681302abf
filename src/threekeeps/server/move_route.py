"""The route that plays a move.

It is a plain Starlette route, as FastAPI's routing and reading would add half to the cost of a move. So it
takes no FastAPI dependency: a check for every route belongs in ``guard`` or ``callers``.
"""

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from threekeeps.core.position import Json, Search
from threekeeps.server import bodies, callers
from threekeeps.server.disconnects import while_connected
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import brief_answer, table_answer, wants_brief
from threekeeps.server.table_routes import room_to_change, router
from threekeeps.tables import moves
from threekeeps.tables.search_runner import priority_at


async def act(request: Request) -> Response:
    """Play one of `legal_actions`: 403 out of turn, 409 for a stale version, 422 if illegal."""

    async def search(job: Search) -> Json:
        callers.spend(request, "searches")
        running = state_of(request).tables.searches.run(job, priority_at(room.table))
        return await while_connected(request.receive, running)

    await callers.spend_move(request)
    move, brief = _read_move(await request.body()), wants_brief(request)
    room, player, viewpoint = await room_to_change(request, request.path_params["id"])
    table = await moves.act(room, player, move.version, move.action, search)
    if brief:
        return brief_answer(table, player)
    return table_answer(request, room, viewpoint, table, move.version + 1)


ROUTE = Route(f"{router.prefix}/actions", act, methods=["POST"])


def describe(openapi: Json) -> None:
    """Add the route to the OpenAPI document. It has the parameters and answers of an undo."""
    undo = openapi["paths"][f"{router.prefix}/undo"]["post"]
    body = {"required": True, "content": {"application/json": {"schema": bodies.Move.model_json_schema()}}}
    own = {"operationId": "act", "summary": "Act", "description": act.__doc__, "requestBody": body}
    openapi["paths"][ROUTE.path] = {"post": undo | own}


def _read_move(body: bytes) -> bodies.Move:
    try:
        return bodies.Move.model_validate_json(body)
    except ValidationError as error:
        faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None
