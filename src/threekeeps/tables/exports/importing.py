"""Taking an export file's games into a player's profile."""

from functools import partial
from hashlib import sha256

from threekeeps.core.errors import BadInput
from threekeeps.tables import profile, summaries
from threekeeps.tables.exports import reading, unpacking, wire
from threekeeps.tables.exports.batches import batches
from threekeeps.tables.exports.exporting import is_private
from threekeeps.tables.exports.unpacking import ToUnpack, Unpacked
from threekeeps.tables.service import TableService
from threekeeps.tables.slices import sliced
from threekeeps.tables.storage import Conflict, Player, StoredTable
from threekeeps.tables.workers import Priority


async def import_games(service: TableService, player: Player, file: bytes | str) -> wire.Imported:
    """Nothing is stored until every game is checked. Raises BadInput.

    Games are then stored one at a time, so that other tables' moves get between them. If the store fails
    halfway, the same file brings the rest.
    """
    workers = service.searches.workers
    games = await workers.run(partial(reading.split, file), Priority.HEAVY)
    tables = await profile.stored_tables(service, player)
    here = {profile.origin_of(table, service.codec): table async for table in sliced(tables)}
    travelling = [game for game in games if game.text]
    new = sum(game.id not in here for game in travelling)
    if new and len(here) + new > reading.MOST_GAMES:
        raise BadInput(f"An import can fill a profile only up to {reading.MOST_GAMES:,} games.", "bad_export")
    checked: list[Unpacked] = []
    for batch in batches(travelling, lambda game: game.moves):
        jobs = [await _job(service, player, game, here.get(game.id)) for game in batch]
        unpacked = await workers.run(
            partial(unpacking.unpack, jobs, player, service.clock()), Priority.BACKGROUND
        )
        for job, game in zip(jobs, unpacked, strict=True):
            if game and (job.log or job.packed.id not in here):
                checked.append(game)
    stored = [game.append for game in checked if await _store(service, player, game)]
    added = sum(append.row.length == len(append.entries) for append in stored)
    left_out = sum(not game.text and game.id not in here for game in games)
    known = len(games) - len(stored) - left_out
    return {"added": added, "continued": len(stored) - added, "known": known, "left_out": left_out}


async def _job(
    service: TableService, player: Player, game: reading.Packed, here: StoredTable | None
) -> ToUnpack:
    if here is None:
        # The same for one player, so that two imports at once collide; another for each player, so that a
        # file can claim nobody else's table.
        return ToUnpack(game, sha256(f"{player.id} {game.id}".encode()).hexdigest()[:32], None)
    row, summary = here.row, summaries.summary_of(here.row, service.codec)
    # A dated game that began here may be ranked here, so it is played here alone.
    plays_on = not row.finished and is_private(here, player) and (summary.imported or not summary.date)
    return ToUnpack(game, row.id, await service.storage.entries(row.id, 0) if plays_on else None)


async def _store(service: TableService, player: Player, game: Unpacked) -> bool:
    append = game.append
    row = append.row
    if append.attempt and await service.storage.attempt(player, row.game, append.attempt):
        append = append._replace(attempt=None)
    try:
        await service.storage.append([append])
    except Conflict:  # The same file is being imported twice at once, or a move was made here meanwhile.
        return False
    if room := service.rooms.loaded.get(row.id):
        await room.catch_up(row.length)
    if game.cleared and row.finished:
        await service.storage.clear(player, row.id)
    return True
