"""Who is in a club, and what its founder may do."""

import re
import secrets
from contextlib import suppress

from threekeeps.core.errors import BadInput, Forbidden
from threekeeps.tables.clubs import wire
from threekeeps.tables.clubs.storage import Club, ClubStorage, Member
from threekeeps.tables.errors import NotFound, TooLate
from threekeeps.tables.names import read_name
from threekeeps.tables.storage import Conflict, Player

MOST_MEMBERS = 100
MOST_CLUBS = 20

_CLUB_ID = re.compile(r"[0-9a-f]{16}")


class Clubs:
    def __init__(self, storage: ClubStorage) -> None:
        self.storage = storage

    async def found(self, founder: Player, name: str) -> wire.NewClub:
        club = Club(secrets.token_hex(8), read_name(name), _new_invitation(), [_new_member(founder)], ())
        await self._check_room_for_another(founder)
        await self.storage.add(club)
        return {"id": club.id, "invitation": club.invitation}

    async def of(self, player: Player | None) -> wire.ClubList:
        clubs = await self.storage.clubs_of(player) if player else []
        return {"clubs": [{"id": id, "name": name} for id, name in clubs]}

    async def enter(self, club_id: str, player: Player | None) -> Club:
        """The club, for its members only."""
        club = await self._find(club_id)
        if not _member(club, player):
            raise Forbidden("Only its members can see inside a club. Ask one for its link.", "not_a_member")
        return club

    async def join(self, club_id: str, player: Player, invitation: str) -> None:
        club = await self._find(club_id)
        if _member(club, player):
            return
        if not secrets.compare_digest(invitation.strip().encode(), club.invitation.encode()):
            raise Forbidden(
                "That link to the club is incomplete, or has been replaced. Ask a member for it again.",
                "bad_invitation",
            )
        if player.id in club.barred:
            raise Forbidden("You were removed from this club. Only a new link lets you back in.", "removed")
        if len(club.members) >= MOST_MEMBERS:
            raise TooLate(f"This club is full: it has {MOST_MEMBERS} members.", "club_full")
        await self._check_room_for_another(player)
        with suppress(Conflict):  # Another tab of theirs was quicker.
            await self.storage.add_member(club.id, _new_member(player))

    async def rename(self, club_id: str, founder: Player, name: str) -> None:
        await self._as_founder(club_id, founder)
        await self.storage.rename(club_id, read_name(name))

    async def replace_invitation(self, club_id: str, founder: Player) -> None:
        await self._as_founder(club_id, founder)
        await self.storage.replace_invitation(club_id, _new_invitation())

    async def hand_on(self, club_id: str, founder: Player, member_id: str) -> None:
        _check_listed(await self._as_founder(club_id, founder), member_id)
        await self.storage.hand_on(club_id, member_id)

    async def remove(self, club_id: str, player: Player, member_id: str) -> None:
        """The founder may remove anyone, and anyone may leave."""
        own = _member(await self.enter(club_id, player), player)
        leaving = own is not None and own.id == member_id
        if not leaving:
            _check_listed(await self._as_founder(club_id, player), member_id)
        await self.storage.remove_member(club_id, member_id, barred=not leaving)

    async def _find(self, club_id: str) -> Club:
        club = await self.storage.club(club_id) if _CLUB_ID.fullmatch(club_id) else None
        if club is None:
            raise NotFound("There is no such club. Check the link.", "no_such_club")
        return club

    async def _as_founder(self, club_id: str, player: Player) -> Club:
        club = await self.enter(club_id, player)
        if _member(club, player) is not club.members[0]:
            raise Forbidden("Only the club's founder can do that.", "not_the_founder")
        return club

    async def _check_room_for_another(self, player: Player) -> None:
        if len(await self.storage.clubs_of(player)) >= MOST_CLUBS:
            raise BadInput(f"You can be in at most {MOST_CLUBS} clubs. Leave one first.", "too_many_clubs")


def _member(club: Club, player: Player | None) -> Member | None:
    return next((member for member in club.members if player and player.id in member.player.ids), None)


def _check_listed(club: Club, member_id: str) -> None:
    if all(member.id != member_id for member in club.members):
        raise NotFound("The club has no such member. They may have left.", "no_such_member")


def _new_member(player: Player) -> Member:
    return Member(secrets.token_hex(6), player)


def _new_invitation() -> str:
    return secrets.token_hex(16)
