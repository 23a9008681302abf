"""The query parameters that every answer with a table takes, and the making of that answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection
from starlette.responses import Response

from threekeeps.server import callers, compression
from threekeeps.server.long_response import LongResponse
from threekeeps.server.openapi import returns
from threekeeps.server.responses import answer, encoded
from threekeeps.server.state import state_of
from threekeeps.tables import requests, wire
from threekeeps.tables.long_answers import is_long, table_in_parts
from threekeeps.tables.presenter import Viewpoint, first_version
from threekeeps.tables.room import Room
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table

# Read by hand and documented here, as FastAPI's reading of a parameter is slow beside a move.
_PARAMETERS = [
    {
        "name": "seat",
        "in": "query",
        "description": "Look from this seat of yours, whoever is to act.",
        "schema": {"type": "integer", "minimum": 0},
    },
    {
        "name": "previews",
        "in": "query",
        "description": "Add what a screen shows before a click.",
        "schema": {"type": "boolean"},
    },
]
_BRIEF = {
    "name": "brief",
    "in": "query",
    "description": "Answer an object with only the new `version`, as your socket will bring the table.",
    "schema": {"type": "boolean"},
}
RETURNS_A_TABLE = returns(wire.Table, parameters=_PARAMETERS)
RETURNS_A_MOVE = returns(wire.Table, parameters=[*_PARAMETERS, _BRIEF])
RETURNS_A_LOG_PAGE = returns(wire.LogPage, parameters=_PARAMETERS[:1])


def read_viewpoint(request: HTTPConnection, player: Player | None, room: Room | None = None) -> Viewpoint:
    if not request.scope["query_string"]:
        return Viewpoint(player)
    return requests.read_viewpoint(request.query_params, player, room)


def table_answer(
    request: HTTPConnection,
    room: Room,
    viewpoint: Viewpoint,
    table: Table | None = None,
    first: int | None = None,
) -> Response:
    presenter = state_of(request).tables.presenter
    return packed(request, presenter.table(table or room.table, viewpoint, room.present, first))


def wants_brief(request: HTTPConnection) -> bool:
    return b"brief=" in request.scope["query_string"] and requests.flag(request.query_params, "brief")


def brief_answer(table: Table, player: Player) -> Response:
    return answer(wire.Moved(version=table.version_for(player)))


async def answer_since(
    request: HTTPConnection, room: Room, viewpoint: Viewpoint, since: int | None
) -> Response:
    state, table, first = state_of(request), room.table, first_version(since)
    if first is None or not is_long(table, viewpoint, first):
        return table_answer(request, room, viewpoint, table, first)
    parts = table_in_parts(state.tables, table, viewpoint, room.present, first)
    with room.held():
        part = await anext(parts)
    if part.last:
        return packed(request, part.data)
    return LongResponse(request, part, parts, _sending(request, room))


@contextmanager
def _sending(request: HTTPConnection, room: Room) -> Iterator[None]:
    with state_of(request).limits.transfer(callers.address_of(request)), room.held():
        yield


def packed(request: HTTPConnection, body: bytes) -> Response:
    """JSON, compressed if the caller takes that."""
    if len(body) >= compression.LEAST_BYTES and (gzipper := compression.gzipper(request)):
        return encoded(gzipper.compress(body) + gzipper.flush(), headers=compression.GZIP_HEADERS)
    return encoded(body)
