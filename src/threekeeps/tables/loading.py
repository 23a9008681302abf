"""Replaying a stored log."""

import logging
from collections.abc import Iterator, Sequence

from threekeeps.tables.codec import Codec
from threekeeps.tables.errors import Damaged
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


def _damaged(table_id: str, number: int, detail: str) -> Damaged:
    # The detail may name a hidden card, so it goes only to the host's log.
    logger.error("Table %s is damaged at entry %d: %s", table_id, number, detail)
    return Damaged(f"This table cannot be opened: its stored record is damaged at entry {number}.")
