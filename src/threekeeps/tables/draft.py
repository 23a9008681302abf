"""Entries that are played but not yet stored. Nobody else sees them."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

from threekeeps.core.position import Position
from threekeeps.tables import log
from threekeeps.tables.codec import Codec
from threekeeps.tables.errors import Unavailable
from threekeeps.tables.storage import Append, CommitUnknown, Player, StoreFailure, TableStorage
from threekeeps.tables.summaries import seat_rows, table_row
from threekeeps.tables.table import Table

Clock = Callable[[], float]


class Draft:
    __slots__ = ("_before", "_clock", "entries", "moments", "others", "table")

    def __init__(self, table: Table, clock: Clock) -> None:
        self.table = table
        self.entries: list[log.Entry] = []
        self.moments: list[Table] = []
        """The table after each added entry."""
        self.others: Sequence[Draft] = ()
        """New tables that must be stored with these entries or not at all."""
        self._before: Table | None = table
        self._clock = clock

    @classmethod
    def new_table(
        cls,
        begin: log.Begin,
        by: Player | None,
        clock: Clock,
        id: str | None = None,
        position: Position[Any] | None = None,
    ) -> "Draft":
        _stamp(begin, by, clock)
        draft = cls(Table.first(id or secrets.token_hex(16), begin, position), clock)
        draft.entries, draft._before = [begin], None
        return draft

    @property
    def now(self) -> float:
        return self._clock()

    def add(self, entry: log.Change, by: Player | None) -> None:
        _stamp(entry, by, self._clock)
        self.table = self.table.after(entry)
        self.entries.append(entry)
        self.moments.append(self.table)

    async def commit(self, storage: TableStorage, codec: Codec) -> None:
        """Raises Conflict if someone else wrote first."""
        try:
            await storage.append([draft.as_append(codec) for draft in (self, *self.others)])
        except CommitUnknown as error:
            raise Unavailable(
                f"That may have been saved: {error}. The table will show whether it was.", "store_failed"
            ) from error
        except StoreFailure as error:
            raise Unavailable(
                f"That could not be saved: {error}. Try again in a moment.", "store_failed"
            ) from error

    def as_append(self, codec: Codec) -> Append:
        table, before = self.table, self._before
        row = table_row(table, codec, self._clock() if table.updated is None else table.updated)
        entries = [codec.encode(entry).decode() for entry in self.entries]
        if before and before.seats is table.seats and before.outcome is table.outcome:
            return Append(row, entries)
        joined = table.members - before.members if before else table.members
        return Append(
            row, entries, seat_rows(table), joined, table.begin.get("attempt"), table.begin.get("club")
        )


def _stamp(entry: log.Entry, by: Player | None, clock: Clock) -> None:
    entry["at"] = round(clock(), 3)
    entry["by"] = by.id if by else None
