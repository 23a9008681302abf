"""Taking an export file's games into a player's profile."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256

from threekeeps.tables import profile, summaries
from threekeeps.tables.exports import reading, unpacking, wire
from threekeeps.tables.exports.exporting import GAMES_IN_A_JOB, is_private
from threekeeps.tables.exports.unpacking import ToUnpack, Unpacked
from threekeeps.tables.service import TableService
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
    here = {profile.origin_of(table, service.codec): table for table in tables}
    travelling = [game for game in games if game.text]
    checked: list[Unpacked] = []
    for batch in _batches(travelling):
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


def _batches(games: Sequence[reading.Packed]) -> Iterator[Sequence[reading.Packed]]:
    return (games[start : start + GAMES_IN_A_JOB] for start in range(0, len(games), GAMES_IN_A_JOB))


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
