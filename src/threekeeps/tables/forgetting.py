"""Deleting a player. Other people's games stay whole, with "Former player" in the seat."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from threekeeps.tables import moves
from threekeeps.tables.batches import batches
from threekeeps.tables.errors import Damaged, NotFound, TooLate
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Conflict, Player

_OVERHEAD_OF_A_TABLE = 400
_TRIES = 10


class Trace(NamedTuple):
    """A table whose log may hold the player's id or name."""

    id: str
    finished: bool
    length: int
    copied_seats: Sequence[int] = ()
    """In someone's imported copy of the player's game: the seats that keep their name but have no owner."""


class ForgettingStorage(Protocol):
    async def with_aliases(self, player: Player) -> Player:
        """With the ids of any profiles that have been merged into theirs since it was read."""

    async def traces(self, player: Player) -> Sequence[Trace]:
        """Copies come first, as they can be found only while the originals still seat the player."""

    async def forget_at(self, player: Player, traces: Sequence[Trace]) -> Mapping[str, int | None]:
        """Take the player out of these logs, and remove the tables that were theirs alone.

        It answers each log's new length, or None if it is gone. Raises Conflict if one has just grown.
        """

    async def remove(self, player: Player) -> bool:
        """Remove every other row about them. False, with no change, if they have a table or a new alias."""


async def forget_player(service: TableService, storage: ForgettingStorage, player: Player) -> None:
    """The profile goes last, so that if anything fails its owner can ask again."""
    for _ in range(_TRIES):
        player = await storage.with_aliases(player)
        traces = await storage.traces(player)
        for trace in traces:
            if not trace.finished:
                with suppress(Damaged, NotFound):
                    await moves.give_up(await service.room(trace.id), player)
        for batch in batches(traces, lambda trace: trace.length, _OVERHEAD_OF_A_TABLE):
            with suppress(Conflict):  # Someone moved meanwhile, so the next round takes these.
                await catch_up(service, await storage.forget_at(player, batch))
        if await storage.remove(player):
            service.presenter.forget()
            return
    raise TooLate("Your tables keep changing under this request. Try again.", "contended")


async def catch_up(service: TableService, lengths: Mapping[str, int | None]) -> None:
    """Bring the tables in memory to these lengths, and drop those that are gone."""
    for table_id, length in lengths.items():
        if length is None:
            service.rooms.loaded.pop(table_id, None)
        elif room := service.rooms.loaded.get(table_id):
            with suppress(Damaged, NotFound):
                await service.rooms.catch_up(room, length)
