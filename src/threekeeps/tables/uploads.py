"""Uploaded records: their quotas, keeping one, and the expiry of those that nobody keeps.

A kept record is on its keeper's list of tables, and clearing it away lets it go.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from threekeeps.core.errors import BadInput
from threekeeps.tables import wire
from threekeeps.tables.errors import no_such_table
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Player
from threekeeps.tables.summaries import iso
from threekeeps.tables.table import Table

DAY_SECONDS = 24 * 60 * 60
DAYS_UNKEPT = 30
LEAST_BYTES = 16 * 1024
"""What the smallest upload counts as."""
MOST_UNKEPT_BYTES = 2**30
"""Past it the oldest go early, so that nobody can shut others out by filling it."""
MOST_KEPT_BYTES = 50 * 2**20
"""For each player."""


class Upload(NamedTuple):
    size: int
    uploaded: float


class UploadStorage(Protocol):
    """Records that version 0.1.0 stored are not known as uploads, so they never expire."""

    async def add(self, table_id: str, upload: Upload) -> None: ...

    async def get(self, table_id: str) -> Upload | None: ...

    async def keepers(self, table_id: str) -> Sequence[str]: ...

    async def keep(self, table_id: str, player: Player) -> bool:
        """False if the table is gone."""

    async def size(self, keeper: Player | None) -> int:
        """Of all that a player keeps, or that nobody does."""

    async def oldest_unkept(self, count: int) -> Sequence[Upload]:
        """Oldest first."""

    async def remove_unkept(self, uploaded_by: float) -> Sequence[str]:
        """The ids of the tables that were removed."""


class Uploads:
    def __init__(self, service: TableService, storage: UploadStorage) -> None:
        self._service = service
        self._storage = storage

    async def admit(self, size: int, table_id: str) -> None:
        """Call it before the table is stored, so that none can be stored without its date."""
        size = max(size, LEAST_BYTES)
        excess = await self._storage.size(None) + size - MOST_UNKEPT_BYTES
        if excess > 0:
            for oldest in await self._storage.oldest_unkept(math.ceil(excess / LEAST_BYTES)):
                excess -= oldest.size
                if excess <= 0:
                    await self._remove_unkept(oldest.uploaded)
                    break
        await self._storage.add(table_id, Upload(size, self._service.clock()))

    async def keeping(self, table: Table, player: Player | None) -> wire.Keeping:
        if table.mode != "replay":
            return {"kept": False, "expires": None}
        upload, keepers = await self._storage.get(table.id), await self._storage.keepers(table.id)
        expires = iso(upload.uploaded + DAYS_UNKEPT * DAY_SECONDS) if upload and not keepers else None
        return {"kept": player is not None and not player.ids.isdisjoint(keepers), "expires": expires}

    async def keep(self, table: Table, player: Player) -> wire.Keeping:
        if table.mode != "replay":
            raise BadInput("Only an opened record needs keeping: played games never expire.", "not_a_record")
        if not (await self.keeping(table, player))["kept"]:
            upload = await self._storage.get(table.id)
            if upload and await self._storage.size(player) + upload.size > MOST_KEPT_BYTES:
                raise BadInput(
                    f"You can keep {MOST_KEPT_BYTES >> 20} MB of opened records. Clear one away first.",
                    "quota",
                )
            if not await self._storage.keep(table.id, player):
                raise no_such_table()
        return {"kept": True, "expires": None}

    async def expire(self) -> None:
        await self._remove_unkept(self._service.clock() - DAYS_UNKEPT * DAY_SECONDS)

    async def _remove_unkept(self, uploaded_by: float) -> None:
        for table_id in await self._storage.remove_unkept(uploaded_by):
            self._service.rooms.loaded.pop(table_id, None)
