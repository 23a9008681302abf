"""Who sits where: joining, nudging, lending a seat to a bot and taking it back, and changing a name."""

import math

from threekeeps.core.errors import BadInput, Forbidden
from threekeeps.tables import log
from threekeeps.tables.draft import Draft
from threekeeps.tables.errors import TooLate
from threekeeps.tables.names import read_name
from threekeeps.tables.room import Room
from threekeeps.tables.seats import Seat, held_by, owned_by, seat_at
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table
from threekeeps.tables.turn_clock import GRACE_SECONDS, IDLE_SECONDS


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
        named = name != player.name
        draft.add(log.Join(do="join", seat=free[0], player=player.id, name=name, named=named), player)

    return await room.change(decide)


async def nudge(room: Room, player: Player) -> Table:
    """At a table with no clock, ask the acting player to answer before their seat can be lent."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        _check_seated(table, player, "nudge")
        seat = _check_other(table, player, table.game.to_act or 0)
        if seat.kind == "open":
            raise BadInput("Nobody has taken that seat yet.", "empty_seat")
        if seat.lent:
            raise BadInput("A bot already plays that seat.", "bot_seat")
        _check_no_clock(table)
        if table.clock.nudged is not None:
            return
        wait = math.ceil(max(table.updated or 0, table.clock.began or 0) + IDLE_SECONDS - draft.now)
        if wait > 0:
            raise TooLate(f"Give them a moment: you can nudge them in {wait} s.", "not_idle")
        draft.add(log.Nudge(do="nudge"), player)

    return await room.change(decide)


async def lend(room: Room, player: Player, number: int) -> Table:
    """Let a bot play for someone who is away or has not answered a nudge, or in a seat that is empty."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        _check_seated(table, player, "lend a seat")
        if seat_at(table.seats, number).lent and not table.finished:
            return
        seat, entry = _check_other(table, player, number), log.Lend(do="lend", seat=number)
        if seat.kind == "person":
            _check_no_clock(table)
        grace = _grace_left(draft, number)
        if grace == 0:
            entry["idle"] = True
        elif seat.owner in room.present:
            why = f"and has {grace} s more to answer" if grace else "so their seat cannot be lent"
            raise TooLate(f"That player is connected, {why}.", "player_connected")
        draft.add(entry, player)

    return await room.change(decide)


def _check_seated(table: Table, player: Player, deed: str) -> None:
    if not held_by(table.seats, player):
        raise Forbidden(f"Only a player at this table can {deed}.", "no_seat")


def _check_other(table: Table, player: Player, number: int) -> Seat:
    seat = table.seats[number]
    if table.finished:
        raise BadInput("The game is over.", "game_over")
    if seat.kind == "bot" or seat.resigned:
        raise BadInput("A bot already plays that seat.", "bot_seat")
    if seat.belongs_to(player):
        raise BadInput("That seat is your own.", "own_seat")
    return seat


def _check_no_clock(table: Table) -> None:
    if table.turn_seconds:
        raise TooLate("This table has a clock, so a bot steps in only when their time is up.", "has_clock")


def _grace_left(draft: Draft, number: int) -> int | None:
    """In seconds, or None if that seat has not been nudged."""
    nudged = draft.table.clock.nudged
    if nudged is None or number != draft.table.game.to_act:
        return None
    return max(math.ceil(nudged + GRACE_SECONDS - draft.now), 0)


async def come_back(room: Room, player: Player | None) -> None:
    async def decide(draft: Draft) -> None:
        add_return(draft, player)

    if any(seat.lent and seat.belongs_to(player) for seat in room.table.seats):
        await room.change(decide)


def has_lent(table: Table, player: Player | None, *, even_idle: bool) -> bool:
    """Whether a seat of theirs is lent. One lost to timeouts or a nudge counts only with ``even_idle``."""
    return any(seat.lent and (even_idle or not seat.idle) and seat.belongs_to(player) for seat in table.seats)


def add_return(draft: Draft, player: Player | None) -> None:
    """The player has shown that they are there: their seats come back, and a nudge is answered."""
    table = draft.table
    for number, seat in enumerate(table.seats):
        if seat.lent and seat.belongs_to(player) and not table.finished:
            draft.add(log.Return(do="return", seat=number), player)
    if table.clock.nudged is not None and table.game.to_act in held_by(table.seats, player):
        draft.add(log.Here(do="here"), player)


async def rename(room: Room, before: Player, name: str) -> None:
    """Seats that were given another name, on a shared screen or on joining, keep it."""

    async def decide(draft: Draft) -> None:
        for number, seat in enumerate(draft.table.seats):
            if seat.belongs_to(before) and seat.name == before.name != name:
                draft.add(log.Rename(do="rename", seat=number, name=name), before)

    await room.change(decide)
