"""Who is connected to each table, through this server or another."""

import itertools
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from threekeeps.tables.background import Background
from threekeeps.tables.draft import Clock
from threekeeps.tables.room import Room, Subscriber
from threekeeps.tables.storage import Peers, Player


class Presence:
    def __init__(self, peers: Peers | None, clock: Clock, background: Background) -> None:
        self._peers = peers
        self._clock = clock
        self._background = background
        self._reads = itertools.count(1)

    @contextmanager
    def subscribe(self, room: Room, player: Player | None) -> Iterator[Subscriber]:
        """The player counts as connected for as long as this lasts."""
        subscriber = Subscriber(player)
        subscriber.put(room.table)
        room.subscribers.add(subscriber)
        self._came_or_went(room, player)
        try:
            yield subscriber
        finally:
            room.subscribers.discard(subscriber)
            room.used = time.monotonic()
            self._came_or_went(room, player)

    async def refresh(self, rooms: Sequence[Room]) -> None:
        """Learn who is connected to these rooms through other servers."""
        if self._peers and rooms:
            read = next(self._reads)
            connected = await self._peers.elsewhere([room.id for room in rooms], self._clock())
            for room in rooms:
                if read > room.elsewhere_read:  # Reads that overlap may end in either order.
                    room.elsewhere, room.elsewhere_read = frozenset(connected[room.id]), read
                    _recount(room)

    async def renew(self, subscribed: Sequence[Room]) -> None:
        if self._peers:
            await self._peers.renew({room.id: _here(room) for room in subscribed}, self._clock())

    def _came_or_went(self, room: Room, player: Player | None) -> None:
        _recount(room)
        if player and self._peers:
            self._background.start(self._report(self._peers, room))

    async def _report(self, peers: Peers, room: Room) -> None:
        await peers.report({room.id: _here(room)}, self._clock())


def _here(room: Room) -> frozenset[str]:
    return frozenset(id for each in room.subscribers if each.player for id in each.player.ids)


def _recount(room: Room) -> None:
    """Tell the subscribers if a seated player has come or gone."""
    before, room.present = room.present, _here(room) | room.elsewhere
    if any((seat.owner in before) != (seat.owner in room.present) for seat in room.table.seats):
        for subscriber in room.subscribers:
            subscriber.put(room.table)
