"""Replaying a stored log."""

import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

from threekeeps.core.position import Position
from threekeeps.games import rules_of
from threekeeps.tables import log
from threekeeps.tables.codec import Codec
from threekeeps.tables.errors import Damaged
from threekeeps.tables.slices import sliced
from threekeeps.tables.table import Table

logger = logging.getLogger(__name__)


def replayed(
    table_id: str, table: Table | None, length: int, entries: Sequence[tuple[int, str]], codec: Codec
) -> Iterator[Table]:
    """The table after each further entry of a log that is at least ``length`` long. Raises Damaged."""
    first = table.length if table else 0
    for due, (number, text) in enumerate(entries, first):
        if number != due:
            raise _damaged(table_id, due, "it is missing")
        try:
            entry = codec.decode(text)
            table = table.after(entry) if table else Table.first(table_id, entry)
        except Exception as error:
            raise _damaged(table_id, due, repr(error)) from error
        yield table
    if first + len(entries) < length:
        raise _damaged(table_id, first + len(entries), "it is missing")


async def replayed_in_slices(
    table_id: str, table: Table | None, length: int, entries: Sequence[tuple[int, str]], codec: Codec
) -> AsyncIterator[Table]:
    """As ``replayed``, for the event loop."""
    if not table and entries and entries[0][0] == 0:
        try:
            begin = codec.decode(entries[0][1])
            table = Table.first(table_id, begin, await first_position(begin))
        except Exception as error:
            raise _damaged(table_id, 0, repr(error)) from error
        yield table
        entries = entries[1:]
    async for later in sliced(replayed(table_id, table, length, entries, codec)):
        yield later


async def first_position(begin: log.Begin) -> Position[Any]:
    """Reached in slices, since a game that is played on from another begins by replaying that one."""
    rules = rules_of(begin["game"], begin["edition"])
    setup = rules.setup(begin["seed"], len(begin["seats"]), begin["options"])
    return [position async for position in sliced(rules.lead_up(setup, begin["found"]))][-1]


def _damaged(table_id: str, number: int, detail: str) -> Damaged:
    # The detail may name a hidden card, so it goes only to the host's log.
    logger.error("Table %s is damaged at entry %d: %s", table_id, number, detail)
    return Damaged(f"This table cannot be opened: its stored record is damaged at entry {number}.")
