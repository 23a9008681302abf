"""A player's own tables: listing them, clearing one away, their statistics, and a change of name."""

from contextlib import suppress

from threekeeps.core.position import Json
from threekeeps.store import logs
from threekeeps.store.people import Player
from threekeeps.tables import moves, seating, summaries
from threekeeps.tables.hall import Hall
from threekeeps.tables.refusals import Damaged, Forbidden

MOST_LISTED = 200


async def tables_of(hall: Hall, player: Player | None) -> list[Json]:
    if player is None:
        return []
    return summaries.listing(await hall.database.read(logs.heads_of, player.ids, listed=MOST_LISTED), player)


async def statistics_of(hall: Hall, player: Player | None) -> Json:
    heads = await hall.database.read(logs.heads_of, player.ids) if player else []
    return summaries.statistics(heads, player, hall.today())


async def clear_away(hall: Hall, player: Player, table_id: str) -> None:
    with suppress(Damaged):  # It cannot be given up, but it can still leave the list.
        await moves.give_up(await hall.room(table_id), player)
    if not await hall.database.write(logs.clear, player.ids, table_id):
        raise Forbidden("That table is not one of yours.")


async def rename(hall: Hall, player: Player, name: str) -> Player:
    """Live games show the new name. Finished ones keep the name they were played under."""
    renamed = await hall.players.rename(player, name)
    for head in await hall.database.read(logs.heads_of, player.ids, listed=MOST_LISTED):
        if not head.finished and renamed.name != player.name:
            with suppress(Damaged):
                await seating.rename(await hall.room(head.id), player, renamed.name)
    return renamed
