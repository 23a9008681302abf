"""What a host can do about a friend who never comes."""

from threekeeps.core.errors import BadInput, Forbidden
from threekeeps.tables import log
from threekeeps.tables.draft import Draft
from threekeeps.tables.errors import TooLate
from threekeeps.tables.room import Room
from threekeeps.tables.seats import bot_seat, seat_at
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table


async def fill(room: Room, host: Player, number: int, level: str) -> Table:
    """Give the seat to a bot for good. Unlike a lent seat, it cannot be joined afterwards."""

    async def decide(draft: Draft) -> None:
        _check_empty(draft.table, host, number)
        name = bot_seat(level, draft.table.game.rules)["name"]
        draft.add(log.Fill(do="fill", seat=number, level=level, name=name), host)

    return await room.change(decide)


async def remove(service: TableService, room: Room, host: Player, number: int) -> Table:
    """Deal again without the seat. Play stops at an empty seat, so at most a part of a round is lost."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        _check_empty(table, host, number)
        if table.seats[number].lent:
            raise TooLate("A bot plays that seat, so it can no longer be removed.", "seat_played")
        rules = table.game.rules
        setup = rules.setup(service.seeds(), len(table.seats) - 1, table.begin["options"])
        search = rules.opening_search(setup)
        found = await service.searches.run(search) if search else None
        draft.add(log.Remove(do="remove", seat=number, seed=setup.seed, found=found), host)

    return await room.change(decide)


def _check_empty(table: Table, host: Player, number: int) -> None:
    if table.host not in host.ids:
        raise Forbidden("Only the host can fill or remove an empty seat.", "not_host")
    seat = seat_at(table.seats, number)
    if table.finished:
        raise BadInput("The game is over.", "game_over")
    if seat.kind != "open":
        raise TooLate("That seat is not empty.", "seat_taken")
