"""Tables at which only bots sit."""

from threekeeps.core.errors import BadInput, Forbidden, IllegalAction
from threekeeps.tables import log
from threekeeps.tables.draft import Draft
from threekeeps.tables.room import Room
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table


async def stop(room: Room, player: Player) -> Table:
    """End the game with no winner. In its record, the seat that was to act has resigned."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        if any(seat.kind != "bot" for seat in table.seats):
            raise BadInput("Only a table of bots alone can be stopped.", "not_only_bots")
        # Version 0.1.0 did not note who started a table, so anyone with its link may stop one of those.
        if (starter := table.begin.get("by")) and starter not in player.ids:
            raise Forbidden("Only whoever started this table can stop it.", "not_your_table")
        if table.game.to_act is None:
            raise IllegalAction("The game is over.", "game_over")
        draft.add(log.Resign(do="resign", seat=table.game.to_act, plays_on=False), player)

    return await room.change(decide)
