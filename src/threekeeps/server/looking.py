"""The query parameters that every answer with a table takes, and the making of that answer."""

from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import Response

from threekeeps.core.errors import BadInput, brief
from threekeeps.server import shapes
from threekeeps.server.answers import encoded
from threekeeps.store.people import Player
from threekeeps.tables.room import Room
from threekeeps.tables.showing import Onlooker, show
from threekeeps.tables.table import Table

# Read by hand and documented here, as moves and sockets do not pass through FastAPI's reading.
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
ANSWERS_A_TABLE: dict[str, Any] = {
    "response_model": shapes.Table,
    "openapi_extra": {"parameters": _PARAMETERS},
}

_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def onlooker(request: HTTPConnection, player: Player | None, room: Room | None = None) -> Onlooker:
    """Read before anything changes, so that a faulty query refuses the whole request."""
    if not request.scope["query_string"]:
        return Onlooker(player)
    previews = request.query_params.get("previews", "false")
    if previews.lower() not in _FLAGS:
        raise BadInput(f"The parameter previews is true or false, not {brief(previews)}.")
    looking = Onlooker(player, whole_number(request, "seat"), _FLAGS[previews.lower()])
    if room:
        looking.check(room.table)
    return looking


def whole_number(request: HTTPConnection, name: str) -> int | None:
    given = request.query_params.get(name)
    if given is None:
        return None
    if not given.isdecimal() or len(given) > 18:
        raise BadInput(f"The parameter {name} is a whole number from 0 up, not {brief(given)}.")
    return int(given)


def first_version(table: Table, since: int | None) -> int:
    """Events start after ``since``, though 0 takes in the set-up; without it, at the latest version."""
    return table.version if since is None else since + 1 if since else 0


def table_answer(
    room: Room, looking: Onlooker, table: Table | None = None, first: int | None = None
) -> Response:
    table = table or room.table
    return encoded(show(table, looking, room.present, table.version if first is None else first))
