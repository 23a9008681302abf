"""Sending a table to one viewer, each time that it changes for them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from threekeeps.core.errors import Refusal
from threekeeps.tables import seating
from threekeeps.tables.history import History
from threekeeps.tables.long_answers import Part, is_long, table_in_parts
from threekeeps.tables.presenter import Viewpoint, first_version
from threekeeps.tables.room import Room
from threekeeps.tables.seats import owned_by
from threekeeps.tables.service import TableService
from threekeeps.tables.slices import pause
from threekeeps.tables.storage import Player, StoreFailure


async def stream(
    service: TableService,
    room: Room,
    viewpoint: Viewpoint,
    since: int | None,
    send: Callable[[bytes], Awaitable[None]],
    send_parts: Callable[[AsyncIterator[Part]], Awaitable[None]] | None = None,
) -> None:
    """Until it is cancelled, or ``send`` fails. Without ``send_parts``, a long frame is put together."""
    player = viewpoint.player
    sent: History | None = None
    service.think(room)
    with service.presence.subscribe(room, player) as subscriber:
        while True:
            table = await subscriber.next()
            # Counted afresh each time, since taking a seat can change how a caller's versions are counted.
            first = sent.version_for(owned_by(table.seats, player)) + 1 if sent else first_version(since)
            if first is None or not is_long(table, viewpoint, first):
                await send(service.presenter.table(table, viewpoint, room.present, first))
            else:
                parts = table_in_parts(service, table, viewpoint, room.present, first)
                await (send_parts(parts) if send_parts else send(b"".join([it.data async for it in parts])))
            # A socket that resumes may be a forgotten tab's, so only a fresh one shows that someone is there.
            arriving, sent = sent is None and not since, table.history
            # After every frame, as a loan can cross with its owner's arrival.
            if seating.has_lent(table, player, even_idle=arriving):
                await asyncio.shield(_come_back(room, player))
            if subscriber.behind:  # A bot's whole turn, to a hundred spectators, is too much for one go.
                await (asyncio.sleep(0) if owned_by(table.seats, player) else pause())


async def _come_back(room: Room, player: Player | None) -> None:
    with suppress(Refusal, StoreFailure):  # The next frame, or their next move, tries again.
        await seating.come_back(room, player)
