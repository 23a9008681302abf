"""Table chat. It is stored beside the log and never in it, so it changes no version and enters no record."""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from threekeeps.core.errors import BadInput, Forbidden
from threekeeps.tables import wire
from threekeeps.tables.errors import Busy
from threekeeps.tables.names import appearance
from threekeeps.tables.room import Room
from threekeeps.tables.seats import held_by
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Conflict, Player, StoreFailure
from threekeeps.tables.summaries import iso
from threekeeps.tables.table import Table

MOST_CHARACTERS = 500
MOST_A_MINUTE = 20
"""From one player at one table."""
MOST_KEPT = 1000
"""A table keeps its latest messages."""

_TRIES = 5


class Message(NamedTuple):
    number: int
    player_id: str
    text: str
    at: float


class ChatStorage(Protocol):
    async def add(
        self, table_id: str, player_id: str, text: str, now: float, limit: int | None
    ) -> int | None:
        """The message's number, or None if ``limit`` are theirs from the last minute. Raises Conflict."""

    async def after(self, table_id: str, number: int) -> Sequence[Message]: ...

    async def latest(self, table_ids: Collection[str]) -> Mapping[str, int]:
        """The number of the latest message at each of these tables that has any."""


class _Channel:
    def __init__(self) -> None:
        self.latest = 0
        self.followers: set[asyncio.Event] = set()


class Chat:
    def __init__(self, service: TableService, storage: ChatStorage, *, limited: bool) -> None:
        self._service = service
        self._storage = storage
        self._limit = MOST_A_MINUTE if limited else None
        self._channels: dict[str, _Channel] = {}

    async def say(self, table: Table, player: Player | None, text: str) -> wire.Message:
        seat = _seat_of(table, player)
        _check_text(text)
        owner, now = table.seats[seat].owner, self._service.clock()
        assert owner is not None
        for _ in range(_TRIES):
            with suppress(Conflict):  # Another server took the number.
                number = await self._storage.add(table.id, owner, text, now, self._limit)
                if number is None:
                    raise Busy(f"You can send {self._limit} messages a minute. Wait a little.", "quota", 10)
                self._tell(table.id, number)
                return {"number": number, "seat": seat, "text": text, "at": iso(now)}
        raise Busy("Too many people are writing at once. Try again.")

    async def read(self, table: Table, player: Player | None, after: int = 0) -> wire.MessageList:
        _seat_of(table, player)
        seats = {seat.owner: n for n, seat in reversed(list(enumerate(table.seats)))}
        messages: list[wire.Message] = [
            {"number": it.number, "seat": seats[it.player_id], "text": it.text, "at": iso(it.at)}
            for it in await self._storage.after(table.id, after)
            if it.player_id in seats
        ]
        return {"messages": messages}

    async def follow(
        self, room: Room, player: Player | None, send: Callable[[bytes], Awaitable[None]]
    ) -> None:
        """Send the latest message's number whenever it rises, for as long as the player has a seat."""
        if room.table.mode != "match" or not held_by(room.table.seats, player):
            return
        channel, news, sent = self._channels.setdefault(room.id, _Channel()), asyncio.Event(), 0
        channel.followers.add(news)
        try:
            await self.refresh([room.id])
            while held_by(room.table.seats, player):
                news.clear()
                if channel.latest > sent:
                    sent = channel.latest
                    await send(self._service.codec.encode(wire.ChatNews(chat=sent)))
                await news.wait()
        finally:
            channel.followers.discard(news)
            if not channel.followers:
                del self._channels[room.id]

    def on_notice(self, table_id: str) -> None:
        if table_id in self._channels:
            self._service.background.start(self.refresh([table_id]))

    async def refresh(self, table_ids: Collection[str] | None = None) -> None:
        """Learn what was said through other servers, at these tables or at all that are followed."""
        if table_ids := list(table_ids or self._channels):
            with suppress(StoreFailure):  # The store has logged it.
                for table_id, number in (await self._storage.latest(table_ids)).items():
                    self._tell(table_id, number)

    def _tell(self, table_id: str, number: int) -> None:
        channel = self._channels.get(table_id)
        if channel and number > channel.latest:
            channel.latest = number
            for news in channel.followers:
                news.set()


def _seat_of(table: Table, player: Player | None) -> int:
    """A shared screen speaks as its first seat."""
    if not held_by(table.seats, player):
        raise Forbidden("Only the players at a table can read or write its chat.", "no_seat")
    return next(n for n, seat in enumerate(table.seats) if seat.belongs_to(player))


def _check_text(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise BadInput(
            f"A message has at most {MOST_CHARACTERS} characters, not {len(text):,}.", "bad_message"
        )
    if any(unicodedata.category(each) in ("Cc", "Cs") and each not in "\t\n\r" for each in text):
        raise BadInput("A message cannot hold control characters.", "bad_message")
    if not appearance(text).strip():
        raise BadInput("A message cannot be empty.", "bad_message")
