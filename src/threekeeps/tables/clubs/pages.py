"""A club as its members see it."""

from functools import partial

from threekeeps.games import GAMES
from threekeeps.tables import profile
from threekeeps.tables.clubs import wire
from threekeeps.tables.clubs.standings import Entrant, Rate, standings
from threekeeps.tables.clubs.storage import Club, ClubStorage
from threekeeps.tables.clubs.watches import this_week
from threekeeps.tables.names import told_apart
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Player, StoredTable
from threekeeps.tables.workers import Priority

MOST_TABLES = 60
_MOST_REMEMBERED = 100

Standings = dict[str, list[wire.Standing]]


class ClubPages:
    def __init__(self, service: TableService, storage: ClubStorage, rate: Rate) -> None:
        self._service = service
        self._storage = storage
        self._rate = rate
        self._remembered: dict[str, tuple[int, Standings]] = {}

    async def page(self, club: Club, player: Player) -> wire.Club:
        service, names = self._service, _names(club)
        live = await self._storage.live_tables(club.id, MOST_TABLES)
        return {
            "id": club.id,
            "name": club.name,
            "invitation": club.invitation,
            "members": [
                {"id": member.id, "name": name, "founder": not number, "you": player.id in member.player.ids}
                for number, (member, name) in enumerate(zip(club.members, names, strict=True))
            ],
            "tables": [profile.listed(table, player, service) for table in live if _shown(table, club)],
            "watch": await this_week(service, self._storage, club.members, names),
            "standings": await self.standings(club),
        }

    async def standings(self, club: Club) -> Standings:
        names = dict(zip([member.id for member in club.members], _names(club), strict=True))
        return {
            game: [{**row, "name": names[row["member"]]} for row in rows]
            for game, rows in (await self._nameless_standings(club)).items()
        }

    async def _nameless_standings(self, club: Club) -> Standings:
        """They are cached, so they hold no name: a name can change, or be deleted."""
        matches = await self._storage.matches_version(club.id)
        version = hash((matches, *[(member.id, member.player.ids) for member in club.members]))
        if (known := self._remembered.get(club.id)) and known[0] == version:
            return known[1]
        entrants = [Entrant(member.player.id, member.id) for member in club.members]
        if not matches:
            return standings([], entrants, self._rate)
        job = partial(standings, await self._storage.matches(club.id), entrants, self._rate)
        result = await self._service.searches.workers.run(job, Priority.HEAVY, key=(club.id, version))
        self._remembered[club.id] = version, result
        if len(self._remembered) > _MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        return result


def _names(club: Club) -> list[str]:
    return told_apart(member.player.name for member in club.members)


def _shown(table: StoredTable, club: Club) -> bool:
    """People who are no longer members could otherwise stay on the page, through rematches."""
    seated = {seat.player_id for seat in table.seats if seat.kind == "person"}
    has_member = any(not seated.isdisjoint(member.player.ids) for member in club.members)
    return table.row.game in GAMES and (has_member or not seated)
