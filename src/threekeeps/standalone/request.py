"""One request of the page's. The server has pydantic to check a body's fields; a browser has this."""

import json
from dataclasses import dataclass
from types import GenericAlias, UnionType
from typing import Any, get_args, get_origin

from threekeeps.core.errors import BadInput
from threekeeps.core.modes import Fields
from threekeeps.core.position import Json
from threekeeps.standalone.store import BrowserStore
from threekeeps.tables import requests
from threekeeps.tables.errors import NotSignedIn
from threekeeps.tables.presenter import Viewpoint
from threekeeps.tables.reviews import Reviews
from threekeeps.tables.room import Room
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table


@dataclass(frozen=True)
class Request:
    tables: TableService
    reviews: Reviews
    store: BrowserStore
    visitor: Player | None
    query: requests.Query
    text: str

    @property
    def player(self) -> Player:
        if self.visitor is None:
            raise NotSignedIn("This browser's games have been cleared. Go to the home page to start afresh.")
        return self.visitor

    @property
    def body(self) -> Any:
        try:
            return json.loads(self.text or "null")
        except (ValueError, RecursionError) as fault:
            raise BadInput(f"The body is not JSON: {fault}.", "not_json") from None

    def fields(self, kinds: Fields, *, only: bool = False) -> Json:
        """The body's values for these fields. One that may be null may also be left out."""
        body = self.body if self.text else {}
        if not isinstance(body, dict):
            raise requests.not_an_object()
        for name, kind in kinds.items():
            if _is_a(body.get(name), kind):
                continue
            if name not in body:
                raise requests.missing_field(name)
            raise requests.bad_field(name, body[name], "It is of the wrong type")
        if only and (unknown := [name for name in body if name not in kinds]):
            raise requests.unknown_field(unknown[0])
        return {name: body.get(name) for name in kinds}

    def viewpoint(self, room: Room | None = None) -> Viewpoint:
        return requests.read_viewpoint(self.query, self.visitor, room)

    def table_answer(
        self, room: Room, viewpoint: Viewpoint, table: Table | None = None, first: int | None = None
    ) -> bytes:
        return self.tables.presenter.table(table or room.table, viewpoint, room.present, first)


def _is_a(value: object, kind: Any) -> bool:
    if isinstance(kind, UnionType):
        return any(_is_a(value, each) for each in get_args(kind))
    if isinstance(kind, GenericAlias):
        if get_origin(kind) is list and isinstance(value, list):
            return all(_is_a(item, get_args(kind)[0]) for item in value)
        return type(value) is get_origin(kind)
    return type(value) is kind
