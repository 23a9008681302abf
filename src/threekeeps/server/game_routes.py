"""Routes about the games, those that start a table, and those that a game brings."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from threekeeps.core.modes import Route
from threekeeps.core.position import Json
from threekeeps.games import GAMES, game_type
from threekeeps.server import bodies, callers
from threekeeps.server.disconnects import while_connected
from threekeeps.server.json_check import read_json
from threekeeps.server.limits import MOST_BODY_BYTES
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.rulebooks import rulebook
from threekeeps.server.state import state_of
from threekeeps.server.table_queries import RETURNS_A_TABLE, read_viewpoint, table_answer
from threekeeps.tables import game_list, replays, starting, wire
from threekeeps.tables.long_answers import PART_BYTES
from threekeeps.tables.mode_context import ModeContext

router = APIRouter(prefix="/api", tags=["games"], responses=ERRORS)

_ANY_OBJECT = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/tables", openapi_extra=RETURNS_A_TABLE)
async def start_table(request: Request, body: bodies.NewTable) -> Response:
    """A match has `seats`, and a tutorial a `lesson`. The other fields belong to games' own modes."""
    player = await callers.player(request, fresh=True)
    viewpoint = read_viewpoint(request, player)
    callers.spend(request, "tables")
    fields = {
        name: value for name, value in body if name not in bodies.TableKind.model_fields and value is not None
    }
    state = state_of(request)
    if body.seats and all(seat.startswith("bot:") for seat in body.seats):
        state.limits.bot_table(callers.address_of(request), state.tables.bots.unattended())
    if body.club is not None:
        await state.clubs.enter(body.club, player)
    room = await starting.start_table(
        state.tables, player, body.game, body.edition, body.mode, fields, body.club
    )
    return table_answer(request, room, viewpoint, first=0)


@router.post("/records", openapi_extra=returns(wire.Table, requestBody=_ANY_OBJECT))
async def open_record(request: Request) -> Response:
    """Make a table, in mode `replay`, of the record that is the body."""
    viewpoint = read_viewpoint(request, await callers.visitor(request))
    body = await request.body()
    callers.spend(request, "tables", 1 + len(body) // MOST_BODY_BYTES)
    state, address = state_of(request), callers.address_of(request)
    with state.limits.transfer(address) if len(body) > PART_BYTES else nullcontext():
        state.limits.upload(address, len(body))
        admit = partial(state.uploads.admit, len(body))
        opening = replays.open_record(state.tables, viewpoint.player, body or b"null", read_json, admit)
        room = await while_connected(request.receive, opening)
    return table_answer(request, room, viewpoint)


@router.get("/games", openapi_extra=returns(wire.GameList))
async def list_games(edition: int = 1) -> Response:
    return answer(game_list.list_games(edition))


@router.get("/games/{game}/rules", openapi_extra=returns(wire.RulesPage))
async def get_rules(game: str, edition: int | None = None) -> Response:
    """An edition's rules page. The first, unless one is named."""
    rules = game_list.find_rules(game, edition)
    return answer(wire.RulesPage(html=rulebook(rules.id, rules.edition)))


@router.get("/games/{game}/catalogue")
async def get_catalogue(game: str, edition: int | None = None) -> Response:
    """An edition's fixed figures and texts. The first, unless one is named."""
    return answer(game_list.find_rules(game, edition).catalogue())


def _endpoint(game: str, route: Route) -> Callable[..., Any]:
    async def respond(request: Request, fields: Json) -> Response:
        context = ModeContext(state_of(request).tables, game, await callers.visitor(request, fresh=True))
        return answer(await while_connected(request.receive, route.answer(context, fields)))

    async def get(request: Request) -> Response:
        return await respond(request, {})

    if route.fields is None:
        return get
    body_model = bodies.with_fields(f"{game}_{route.name}".title().replace("_", ""), route.fields)

    async def post(request: Request, body: body_model) -> Response:  # type: ignore[valid-type]
        callers.spend(request, "searches")
        return await respond(request, dict(body))

    return post


def _add_games_own_routes() -> None:
    for game in GAMES:
        for route in game_type(game).routes:
            router.add_api_route(
                f"/{game}/{route.name}",
                _endpoint(game, route),
                methods=["GET" if route.fields is None else "POST"],
                name=f"{game}_{route.name}",
                description=route.answer.__doc__,
                openapi_extra=returns(route.returns),
            )


_add_games_own_routes()
