"""What clubs need of a store. Any method may raise StoreFailure."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from threekeeps.tables.storage import Player, StoredTable, TableColumns


class Member(NamedTuple):
    id: str
    """It stands for the player in answers, which never hold a player's own id."""
    player: Player


class Club(NamedTuple):
    id: str
    name: str
    invitation: str
    members: Sequence[Member]
    """The founder, then the others as they joined. So if the founder goes, the next in line takes over."""
    barred: Collection[str]
    """The players who were removed since the invitation was made."""


class Match(NamedTuple):
    game: str
    results: Sequence[tuple[str | None, str]]
    """For each seat whose outcome counts: its player, or None if they have been deleted, and its result."""


class ClubStorage(Protocol):
    async def add(self, club: Club) -> None: ...

    async def club(self, club_id: str) -> Club | None: ...

    async def clubs_of(self, player: Player) -> Sequence[tuple[str, str]]:
        """The id and name of each."""

    async def rename(self, club_id: str, name: str) -> None: ...

    async def replace_invitation(self, club_id: str, invitation: str) -> None:
        """Nobody is barred from the new one."""

    async def add_member(self, club_id: str, member: Member) -> None:
        """Raises Conflict if they are a member already."""

    async def remove_member(self, club_id: str, member_id: str, barred: bool) -> None:
        """The club ends with its last member. Its tables stay their players' own."""

    async def hand_on(self, club_id: str, member_id: str) -> None:
        """Nothing changes if they have just left."""

    async def live_tables(self, club_id: str, most: int) -> Sequence[StoredTable]:
        """Those with the latest moves."""

    async def matches_version(self, club_id: str) -> tuple[object, ...] | None:
        """It changes when a match ends, or its players are merged or deleted. None if there is no match."""

    async def matches(self, club_id: str) -> Sequence[Match]:
        """Its finished tables, in the order in which they ended."""

    async def attempts(
        self, player_ids: Collection[str], game: str, keys: Collection[str]
    ) -> Mapping[tuple[str, str], TableColumns]:
        """By player's id and key."""
