"""A table with the events of many versions, made a part at a time: all of them can come to 100 MB."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from threekeeps.tables.presenter import Viewpoint
from threekeeps.tables.seats import owned_by
from threekeeps.tables.service import TableService
from threekeeps.tables.slices import sliced
from threekeeps.tables.table import Table

MOST_VERSIONS_AT_ONCE = 16
PART_BYTES = 128 * 1024


class Part(NamedTuple):
    data: bytes
    last: bool


def is_long(table: Table, viewpoint: Viewpoint, first: int | None) -> bool:
    return first is not None and table.version_for(viewpoint.player) - first >= MOST_VERSIONS_AT_ONCE


async def table_in_parts(
    service: TableService, table: Table, viewpoint: Viewpoint, present: frozenset[str], first: int
) -> AsyncIterator[Part]:
    """Put together, they are the JSON that ``Presenter.table`` would give."""
    codec, seats = service.codec, owned_by(table.seats, viewpoint.player)
    past_the_end = table.history.version_for(seats) + 1
    head = codec.decode(service.presenter.table(table, viewpoint, present, past_the_end).decode())
    del head["events"]
    part, comma = bytearray(codec.encode(head)[:-1] + b',"events":['), b""
    links = [link async for link in sliced(table.history.backwards(seats, first))]
    async for link in sliced(reversed(links)):
        if events := link.told(table.game, head["view_seat"], seats):
            part += comma + codec.encode(events)[1:-1]
            comma = b","
        if len(part) >= PART_BYTES:
            yield Part(bytes(part), last=False)
            part.clear()
    yield Part(bytes(part + b"]}"), last=True)
