"""The routes of docs/http.md that need no second device. Like the server's, each calls one function."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from threekeeps.core.errors import BadInput
from threekeeps.core.modes import Route
from threekeeps.games import GAMES, game_type
from threekeeps.standalone.request import Request
from threekeeps.tables import bot_tables, moves, playing_on, profile, replays, requests, starting, wire
from threekeeps.tables.errors import NotFound
from threekeeps.tables.exports.exporting import export_games
from threekeeps.tables.exports.importing import import_games
from threekeeps.tables.log_pages import log_page
from threekeeps.tables.mode_context import ModeContext
from threekeeps.tables.names import read_name
from threekeeps.tables.presenter import first_version
from threekeeps.tables.table import Table

Handler = Callable[..., Awaitable[object]]
"""Given the request and the path's parameters. It answers JSON, or bytes that are encoded already."""

ROUTES: dict[tuple[str, str], Handler] = {}


def find(method: str, path: str) -> tuple[Handler, tuple[str, ...]]:
    for (its_method, its_path), handler in ROUTES.items():
        if its_method == method and (match := re.fullmatch(its_path.replace("{id}", "([^/]+)"), path)):
            return handler, match.groups()
    raise NotFound("That needs a Three Keeps server, and this site has none.", "no_such_address")


def _route(method: str, path: str) -> Callable[[Handler], Handler]:
    return lambda handler: ROUTES.setdefault((method, path), handler)


@_route("POST", "/api/players")
async def add_player(request: Request) -> object:
    name = read_name(request.fields({"name": str})["name"])
    await request.store.name_player(name)
    return wire.SignedIn(token="", name=name)


@_route("GET", "/api/me")
async def get_me(request: Request) -> object:
    return wire.Me(name=request.visitor.name if request.visitor else None)


@_route("PATCH", "/api/me")
async def rename_me(request: Request) -> object:
    before, name = request.player, read_name(request.fields({"name": str})["name"])
    await request.store.name_player(name)
    await profile.rename_seats(request.tables, before, name)
    return wire.Me(name=name)


@_route("GET", "/api/me/tables")
async def list_my_tables(request: Request) -> object:
    return await profile.tables_of(request.tables, request.visitor)


@_route("GET", "/api/me/stats")
async def get_my_statistics(request: Request) -> object:
    return await profile.statistics_of(request.tables, request.visitor)


@_route("GET", "/api/me/export")
async def export_my_games(request: Request) -> object:
    unfinished = requests.flag(request.query, "unfinished")
    return await export_games(request.tables, request.player, unfinished=unfinished)


@_route("POST", "/api/me/import")
async def import_my_games(request: Request) -> object:
    return await import_games(request.tables, request.player, request.text)


@_route("POST", "/api/tables")
async def start_table(request: Request) -> object:
    kinds = {"game": str, "edition": int | None, "mode": str | None, **requests.every_modes_fields()}
    given, viewpoint = request.fields(kinds, only=True), request.viewpoint()
    game, edition, mode = given.pop("game"), given.pop("edition"), given.pop("mode")
    fields = {name: value for name, value in given.items() if value is not None}
    room = await starting.start_table(request.tables, request.player, game, edition, mode, fields)
    return request.table_answer(room, viewpoint, first=0)


@_route("POST", "/api/records")
async def open_record(request: Request) -> object:
    viewpoint = request.viewpoint()
    return request.table_answer(
        await replays.open_record(request.tables, request.visitor, request.body), viewpoint
    )


@_route("GET", "/api/tables/{id}")
async def get_table(request: Request, id: str) -> object:
    since, room = requests.whole_number(request.query, "since"), await request.tables.room(id)
    return request.table_answer(room, request.viewpoint(room), first=first_version(since))


@_route("GET", "/api/tables/{id}/log")
async def get_log_page(request: Request, id: str) -> object:
    before, room = requests.whole_number(request.query, "before"), await request.tables.room(id)
    return await log_page(room.table, request.viewpoint(room), before)


@_route("DELETE", "/api/tables/{id}")
async def clear_table(request: Request, id: str) -> object:
    await profile.clear_away(request.tables, request.player, id)
    return {}


@_route("POST", "/api/tables/{id}/actions")
async def act(request: Request, id: str) -> object:
    version, action = request.fields({"version": int, "action": dict}).values()
    room = await request.tables.room(id)
    viewpoint, brief = request.viewpoint(room), requests.flag(request.query, "brief")
    table = await moves.act(room, request.player, version, action, request.tables.searches.run)
    return _moved(request, table) if brief else request.table_answer(room, viewpoint, table, version + 1)


@_route("POST", "/api/tables/{id}/undo")
async def undo(request: Request, id: str) -> object:
    version, room = request.fields({"version": int})["version"], await request.tables.room(id)
    viewpoint, brief = request.viewpoint(room), requests.flag(request.query, "brief")
    table = await moves.undo(room, request.player, version)
    return _moved(request, table) if brief else request.table_answer(room, viewpoint, table)


def _moved(request: Request, table: Table) -> wire.Moved:
    return {"version": table.version_for(request.visitor)}


@_route("POST", "/api/tables/{id}/resign")
async def resign(request: Request, id: str) -> object:
    seat, room = request.fields({"seat": int | None})["seat"], await request.tables.room(id)
    return request.table_answer(room, request.viewpoint(room), await moves.resign(room, request.player, seat))


@_route("POST", "/api/tables/{id}/stop")
async def stop(request: Request, id: str) -> object:
    room = await request.tables.room(id)
    return request.table_answer(room, request.viewpoint(room), await bot_tables.stop(room, request.player))


@_route("POST", "/api/tables/{id}/rematch")
async def rematch(request: Request, id: str) -> object:
    room = await request.tables.room(id)
    if any(seat.kind != "bot" and not seat.belongs_to(request.player) for seat in room.table.seats):
        raise BadInput("A rematch with other people needs a server.", "not_a_match")
    viewpoint = request.viewpoint(room)._replace(seat=None)
    return request.table_answer(await starting.rematch(request.tables, room, request.player), viewpoint)


@_route("POST", "/api/tables/{id}/why")
async def ask_why(request: Request, id: str) -> object:
    action, version = request.fields({"action": dict, "version": int | None}).values()
    return moves.why_not((await request.tables.room(id)).table, request.visitor, action, version)


@_route("POST", "/api/tables/{id}/suggest")
async def suggest(request: Request, id: str) -> object:
    room = await request.tables.room(id)
    return await moves.suggest(room.table, request.player, request.tables.searches.workers)


@_route("GET", "/api/tables/{id}/record")
async def get_record(request: Request, id: str) -> object:
    return replays.record_of((await request.tables.room(id)).table)


@_route("GET", "/api/tables/{id}/replay")
async def get_replay_step(request: Request, id: str) -> object:
    query, room = request.query, await request.tables.room(id)
    step = requests.whole_number(query, "step") or 0
    if query.get("seat") == "all":
        return await replays.show_step(request.tables, room, request.visitor, step, "all")
    seat = requests.whole_number(query, "seat")
    return await replays.show_step(request.tables, room, request.visitor, step, seat)


@_route("GET", "/api/tables/{id}/review")
async def get_review(request: Request, id: str) -> object:
    return await request.reviews.of((await request.tables.room(id)).table)


@_route("POST", "/api/tables/{id}/play-on")
async def play_on(request: Request, id: str) -> object:
    step, seat, level = request.fields({"step": int, "seat": int, "level": str | None}, only=True).values()
    table = (await request.tables.room(id)).table
    room = await playing_on.play_on(request.tables, table, request.player, step, seat, level)
    return request.table_answer(room, request.viewpoint())


async def _games_own(game: str, route: Route, request: Request) -> object:
    context = ModeContext(request.tables, game, request.visitor)
    return await route.answer(context, request.fields(route.fields or {}))


ROUTES |= {
    ("GET" if route.fields is None else "POST", f"/api/{game}/{route.name}"): partial(_games_own, game, route)
    for game in GAMES
    for route in game_type(game).routes
}
