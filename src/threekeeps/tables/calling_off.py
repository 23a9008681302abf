"""Ending a match by agreement, so that it counts for nobody."""

from threekeeps.core.errors import BadInput, Forbidden
from threekeeps.tables import log
from threekeeps.tables.draft import Draft
from threekeeps.tables.room import Room
from threekeeps.tables.seats import held_by, yet_to_agree
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table


async def agree(room: Room, player: Player) -> Table:
    """Propose it, or agree to it. The last agreement ends the match."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        you = _check_voter(table, player)
        others = [it for it in table.seats if it.owner and not it.resigned and not it.belongs_to(player)]
        if not others and not table.match.has_empty_seat:
            raise BadInput("Nobody else is playing, so this game can only be resigned.", "nobody_to_agree")
        before = table.call_off.seats if table.call_off else frozenset()
        ends = not yet_to_agree(table.seats, before.union(you))
        if ends or not before.issuperset(you):
            draft.add(log.CallOff(do="call_off", seats=list(you), ends=ends), player)

    return await room.change(decide)


async def keep_playing(room: Room, player: Player) -> Table:
    """Decline the proposal, or take it back."""

    async def decide(draft: Draft) -> None:
        _check_voter(draft.table, player)
        if draft.table.call_off:
            draft.add(log.KeepPlaying(do="keep_playing"), player)

    return await room.change(decide)


def _check_voter(table: Table, player: Player) -> tuple[int, ...]:
    you = held_by(table.seats, player)
    if not you:
        raise Forbidden("Only the players at a table can call it off.", "no_seat")
    if table.mode != "match":
        raise BadInput("Only a match can be called off.", "not_a_match")
    if table.finished:
        raise BadInput("The game is over.", "game_over")
    return you
