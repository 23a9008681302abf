"""Deleting a player. Other people's games stay whole, with "Former player" in the seat."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from threekeeps.tables import moves
from threekeeps.tables.errors import Damaged, NotFound, TooLate
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Conflict, Player

_TABLES_IN_A_COMMIT = 10
_TRIES = 10


class ForgettingStorage(Protocol):
    async def tables_naming(self, player: Player) -> Mapping[str, bool]:
        """The tables whose logs may name the player, and whether each is finished."""

    async def forget_at(self, player: Player, table_ids: Sequence[str]) -> Mapping[str, int | None]:
        """Take the player out of these logs, and remove finished tables that were theirs alone.

        It answers each log's new length, or None if it is gone. Raises Conflict if one has just grown.
        """

    async def remove(self, player: Player) -> bool:
        """Remove every other row about the player. False, with nothing changed, if they are at a table."""


async def forget_player(service: TableService, storage: ForgettingStorage, player: Player) -> None:
    """The profile goes last, so that if anything fails its owner can ask again."""
    for _ in range(_TRIES):
        tables = await storage.tables_naming(player)
        for table_id in [id for id, finished in tables.items() if not finished]:
            with suppress(Damaged, NotFound):
                await moves.give_up(await service.room(table_id), player)
        ids = list(tables)
        for start in range(0, len(ids), _TABLES_IN_A_COMMIT):
            with suppress(Conflict):  # Someone moved meanwhile, so the next round takes these.
                lengths = await storage.forget_at(player, ids[start : start + _TABLES_IN_A_COMMIT])
                await catch_up(service, lengths)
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
