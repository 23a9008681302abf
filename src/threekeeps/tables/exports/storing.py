"""Storing one imported game. A long one takes several commits, so that other tables' moves get between."""

from hashlib import sha256

from threekeeps.tables.exports.reading import Packed
from threekeeps.tables.exports.unpacking import Unpacked
from threekeeps.tables.replays import ENTRIES_IN_A_COMMIT
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Append, Conflict, Player, StoredTable


def new_table_id(player: Player, game: Packed) -> str:
    """Two imports of a game by one player collide, and a file can claim nobody else's table.

    A long game's id also depends on its text, so that only the same game can finish what a failure left.
    """
    text = game.text if _is_long(game) else ""
    return sha256(f"{player.id} {game.id}{text}".encode()).hexdigest()[:32]


async def store(
    service: TableService, player: Player, packed: Packed, game: Unpacked, here: StoredTable | None
) -> bool:
    """False if another import was quicker, or a move was made here meanwhile."""
    append, row = game.append._replace(imported=True), game.append.row
    try:
        if _is_long(packed):
            append = await _store_all_but_the_end(service, append, here)
        if append.attempt and await service.storage.attempt(player, row.game, append.attempt):
            append = append._replace(attempt=None)
        await service.storage.append([append])
    except Conflict:
        return False
    if room := service.rooms.loaded.get(row.id):
        await service.rooms.catch_up(room, row.length)
    if game.cleared and row.finished:
        await service.storage.clear(player, row.id)
    return True


def _is_long(game: Packed) -> bool:
    return game.moves > ENTRIES_IN_A_COMMIT


async def _store_all_but_the_end(service: TableService, whole: Append, here: StoredTable | None) -> Append:
    """Answers the end. Until that is stored, a new table is on nobody's list and no bot is woken for it."""
    row = (here.row if here else whole.row)._replace(finished=False, outcome=None, bot_to_act=False)
    entries = whole.entries
    while len(entries) > ENTRIES_IN_A_COMMIT:
        part, entries = entries[:ENTRIES_IN_A_COMMIT], entries[ENTRIES_IN_A_COMMIT:]
        row = row._replace(length=whole.row.length - len(entries))
        try:
            await service.storage.append([Append(row, part, imported=True)])
        except Conflict:
            if here:  # For a new table, it is this same part, from another try.
                raise
    return whole._replace(entries=entries)
