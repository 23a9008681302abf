"""Who sits where: joining, lending a seat to a bot and taking it back, and changing a name."""

from threekeeps.core.errors import BadInput, Forbidden, brief
from threekeeps.tables import log
from threekeeps.tables.draft import Draft
from threekeeps.tables.errors import TooLate
from threekeeps.tables.names import read_name
from threekeeps.tables.room import Room
from threekeeps.tables.seats import held_by, owned_by
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table


async def join(room: Room, player: Player, name: str | None = None) -> Table:
    """Take the first open seat. Someone already seated keeps their seat, and gets no second."""
    name = player.name if name is None else read_name(name)

    async def decide(draft: Draft) -> None:
        table = draft.table
        if owned_by(table.seats, player):
            add_return(draft, player)
            return
        free = [n for n, seat in enumerate(table.seats) if seat.kind == "open"]
        if not free:
            raise TooLate("There is no open seat at this table. You can watch.", "no_open_seat")
        if table.finished:
            raise TooLate("The game is over.", "game_over")
        draft.add(log.Join(do="join", seat=free[0], player=player.id, name=name), player)

    return await room.change(decide)


async def lend(room: Room, player: Player, number: int) -> Table:
    """Let a bot play for someone who is away, or in a seat that nobody has taken yet."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        if not held_by(table.seats, player):
            raise Forbidden("Only a player at this table can lend a seat.", "no_seat")
        if not 0 <= number < len(table.seats):
            raise BadInput(f"There is no seat {brief(number)}.", "no_such_seat")
        seat = table.seats[number]
        if table.finished:
            raise BadInput("The game is over.", "game_over")
        if seat.lent:
            return
        if seat.level:
            raise BadInput("A bot already plays that seat.", "bot_seat")
        if seat.belongs_to(player):
            raise BadInput("That seat is your own.", "own_seat")
        if seat.owner in room.present:
            raise TooLate("That player is connected, so their seat cannot be lent.", "player_connected")
        draft.add(log.Lend(do="lend", seat=number), player)

    return await room.change(decide)


async def come_back(room: Room, player: Player | None) -> None:
    async def decide(draft: Draft) -> None:
        add_return(draft, player)

    if has_lent(room.table, player):
        await room.change(decide)


def has_lent(table: Table, player: Player | None) -> bool:
    return any(seat.lent and seat.belongs_to(player) for seat in table.seats)


def add_return(draft: Draft, player: Player | None) -> None:
    for number, seat in enumerate(draft.table.seats):
        if seat.lent and seat.belongs_to(player) and not draft.table.finished:
            draft.add(log.Return(do="return", seat=number), player)


async def rename(room: Room, before: Player, name: str) -> None:
    """Seats that were given another name, on a shared screen or on joining, keep it."""

    async def decide(draft: Draft) -> None:
        for number, seat in enumerate(draft.table.seats):
            if seat.belongs_to(before) and seat.name == before.name != name:
                draft.add(log.Rename(do="rename", seat=number, name=name), before)

    await room.change(decide)
