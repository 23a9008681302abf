"""``tables.clubs.storage.ClubStorage``, on a SQL database."""

from collections.abc import Collection, Mapping, Sequence

from threekeeps.store import clubs
from threekeeps.store.database import Database
from threekeeps.tables.clubs.storage import Club, Match, Member
from threekeeps.tables.storage import Player, StoredTable, TableColumns


class SqlClubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, club: Club) -> None:
        await self._database.write(clubs.add, club)

    async def club(self, club_id: str) -> Club | None:
        return await self._database.read(clubs.find, club_id)

    async def clubs_of(self, player: Player) -> Sequence[tuple[str, str]]:
        return await self._database.read(clubs.of_player, player.id)

    async def rename(self, club_id: str, name: str) -> None:
        await self._database.write(clubs.rename, club_id, name)

    async def replace_invitation(self, club_id: str, invitation: str) -> None:
        await self._database.write(clubs.replace_invitation, club_id, invitation)

    async def add_member(self, club_id: str, member: Member) -> None:
        await self._database.write(clubs.add_member, club_id, member)

    async def remove_member(self, club_id: str, member_id: str, barred: bool) -> None:
        await self._database.write(clubs.remove_member, club_id, member_id, barred)

    async def hand_on(self, club_id: str, member_id: str) -> None:
        await self._database.write(clubs.hand_on, club_id, member_id)

    async def live_tables(self, club_id: str, most: int) -> Sequence[StoredTable]:
        return await self._database.read(clubs.live_tables, club_id, most)

    async def matches_version(self, club_id: str) -> tuple[object, ...] | None:
        return await self._database.read(clubs.matches_version, club_id)

    async def matches(self, club_id: str) -> Sequence[Match]:
        return await self._database.read(clubs.matches, club_id)

    async def attempts(
        self, player_ids: Collection[str], game: str, keys: Collection[str]
    ) -> Mapping[tuple[str, str], TableColumns]:
        return await self._database.read(clubs.attempts_of, player_ids, game, keys)
