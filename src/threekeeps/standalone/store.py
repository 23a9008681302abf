"""A ``TableStorage`` in the browser's database, for its one player. docs/site.md gives the stored format."""

import json
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from threekeeps.standalone.browser import Browser
from threekeeps.standalone.tabs import OtherTabs
from threekeeps.tables import summaries
from threekeeps.tables.codec import STANDARD
from threekeeps.tables.errors import Damaged
from threekeeps.tables.loading import replayed
from threekeeps.tables.storage import (
    Append,
    Conflict,
    Player,
    SeatColumns,
    StoredTable,
    StoreFailure,
    TableColumns,
)

_LAST = "\uffff"


class Rows:
    """Text by key."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def get(self, key: str) -> str | None:
        return dict(await self.between(key, key)).get(key)

    async def under(self, prefix: str) -> dict[str, str]:
        """By the rest of their keys."""
        return {key.removeprefix(prefix): text for key, text in await self.between(prefix, prefix + _LAST)}

    async def between(self, first: str, last: str) -> list[tuple[str, str]]:
        rows: list[tuple[str, str]] = _unless_failed(await self._browser.read(first, last))["rows"]
        return rows

    async def write(self, put: Mapping[str, str], expect: Mapping[str, bool]) -> None:
        """Raises Conflict unless each key of ``expect`` is there, or not, as it says."""
        answer = await self._browser.write(json.dumps({"expect": expect, "put": put}))
        if not _unless_failed(answer)["written"]:
            raise Conflict


def _unless_failed(text: str) -> Any:
    answer = json.loads(text)
    if "failure" in answer:
        raise StoreFailure(answer["failure"])
    return answer


class BrowserStore:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._rows = Rows(browser)
        self.peers = OtherTabs(self._length)

    async def player(self) -> Player | None:
        if (text := await self._rows.get("player")) is None:
            return None
        stored = json.loads(text)
        return Player(stored["id"], stored["name"], frozenset([stored["id"]]))

    async def name_player(self, name: str) -> None:
        """The first name makes the player. If two tabs do that at once, both get the same one."""
        while True:
            known = await self.player()
            stored = {"id": known.id if known else secrets.token_urlsafe(12), "name": name}
            with suppress(Conflict):
                return await self._rows.write({"player": json.dumps(stored)}, {"player": known is not None})

    async def append(self, appends: Sequence[Append]) -> None:
        put: dict[str, str] = {}
        expect: dict[str, bool] = {}
        for append in appends:
            row = append.row
            first = row.length - len(append.entries)
            expect |= _log_is(row.id, first)
            put |= {_entry_key(row.id, number): text for number, text in enumerate(append.entries, first)}
            put |= _summary_rows(row, append.seats)
            if append.joined:
                put[f"listed/{row.id}"] = "true"
                if append.attempt:
                    key = f"attempt/{row.game}/{append.attempt}"
                    put[key], expect[key] = row.id, False
        await self._rows.write(put, expect)
        for append in appends:
            self._browser.announce(append.row.id, append.row.length)

    async def entries(self, table_id: str, first: int) -> tuple[int, Sequence[tuple[int, str]]]:
        length = await self._length(table_id)
        rows = await self._rows.between(_entry_key(table_id, first), f"log/{table_id}/{_LAST}")
        return length, [(int(key.rpartition("/")[2]), text) for key, text in rows]

    async def awaiting_bots(self, updated_by: float) -> Sequence[str]:
        rows = [await self._row(text) for text in (await self._rows.under("table/")).values()]
        return [row.id for row in rows if row.bot_to_act and row.updated <= updated_by]

    async def tables_of(self, player: Player, listed: int | None = None) -> Sequence[StoredTable]:
        mine, texts = await self._rows.under("listed/"), await self._rows.under("table/")
        rows = [await self._row(texts[id]) for id, shown in mine.items() if shown == "true" or not listed]
        rows.sort(key=lambda row: (row.finished, -row.updated, row.id))
        # Seats are read last: they may then be ahead of their table's row, but never lack its outcome.
        seats = await self._rows.under("seats/")
        return [
            StoredTable(row, [SeatColumns(**seat) for seat in json.loads(seats[row.id])])
            for row in rows[:listed]
        ]

    async def attempt(self, player: Player, game: str, key: str) -> TableColumns | None:
        table_id = await self._rows.get(f"attempt/{game}/{key}")
        text = table_id and await self._rows.get(f"table/{table_id}")
        return await self._row(text) if text else None

    async def clear(self, player: Player, table_id: str) -> bool:
        key = f"listed/{table_id}"
        try:
            await self._rows.write({key: "false"}, {key: True})
        except Conflict:
            return False
        return True

    async def _length(self, table_id: str) -> int:
        text = await self._rows.get(f"table/{table_id}")
        return int(json.loads(text)["length"]) if text else 0

    async def _row(self, text: str) -> TableColumns:
        """One that an earlier version wrote is rebuilt from its log."""
        stored = json.loads(text)
        row = TableColumns(**{name: stored[name] for name in TableColumns._fields if name in stored})
        if stored["summary_version"] >= summaries.VERSION:
            return row
        try:
            *_, table = replayed(row.id, None, *await self.entries(row.id, 0), STANDARD)
        except Damaged:
            return row  # It can still be listed and cleared.
        row = summaries.table_row(table, STANDARD, row.updated)
        with suppress(Conflict, StoreFailure):  # Another tab has just written it, or it is rebuilt next time.
            await self._rows.write(
                _summary_rows(row, summaries.seat_rows(table)), _log_is(row.id, row.length)
            )
        return row


class BrowserReviews:
    """A ``ReviewStorage``."""

    def __init__(self, browser: Browser) -> None:
        self._rows = Rows(browser)

    async def get(self, table_id: str, version: int) -> str | None:
        stored = json.loads(await self._rows.get(f"review/{table_id}") or "{}")
        return stored["review"] if stored.get("version") == version else None

    async def put(self, table_id: str, version: int, review: str) -> None:
        await self._rows.write({f"review/{table_id}": json.dumps({"version": version, "review": review})}, {})


def _entry_key(table_id: str, number: int) -> str:
    return f"log/{table_id}/{number:06}"


def _log_is(table_id: str, length: int) -> dict[str, bool]:
    """The expectation that a log has exactly this length."""
    return {_entry_key(table_id, length): False} | (
        {_entry_key(table_id, length - 1): True} if length else {}
    )


def _summary_rows(row: TableColumns, seats: Sequence[SeatColumns]) -> dict[str, str]:
    rows = {f"table/{row.id}": json.dumps(row._asdict() | {"summary_version": summaries.VERSION})}
    if seats:
        rows[f"seats/{row.id}"] = json.dumps([seat._asdict() for seat in seats])
    return rows
