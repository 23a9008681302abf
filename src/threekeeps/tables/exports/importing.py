"""Taking an export file's games into a player's profile."""

from functools import partial

from threekeeps.core.errors import BadInput
from threekeeps.tables import profile, summaries
from threekeeps.tables.batches import batches
from threekeeps.tables.exports import reading, storing, unpacking, wire
from threekeeps.tables.exports.exporting import is_private
from threekeeps.tables.exports.reading import Packed
from threekeeps.tables.exports.unpacking import ToUnpack, Unpacked
from threekeeps.tables.service import TableService
from threekeeps.tables.slices import sliced
from threekeeps.tables.storage import Player, StoredTable
from threekeeps.tables.workers import Priority


async def import_games(service: TableService, player: Player, file: bytes | str) -> wire.Imported:
    """Nothing is stored until every game is checked. Raises BadInput.

    If the store then fails halfway, the same file brings the rest.
    """
    workers = service.searches.workers
    games = await workers.run(partial(reading.split, file), Priority.HEAVY)
    tables = await profile.stored_tables(service, player)
    here = {profile.origin_of(table, service.codec): table async for table in sliced(tables)}
    with_records = [game for game in games if game.text]
    new = sum(game.id not in here for game in with_records)
    if new and len(here) + new > reading.MOST_GAMES:
        raise BadInput(f"An import can fill a profile only up to {reading.MOST_GAMES:,} games.", "bad_export")
    checked: list[tuple[Packed, Unpacked]] = []
    for batch in batches(with_records, lambda game: game.moves):
        jobs = [await _job(service, player, game, here.get(game.id)) for game in batch]
        unpacked = await workers.run(
            partial(unpacking.unpack, jobs, player, service.clock()), Priority.BACKGROUND
        )
        for job, game in zip(jobs, unpacked, strict=True):
            if game and (job.log or job.packed.id not in here):
                checked.append((job.packed, game))
    stored = [
        packed.id
        for packed, game in checked
        if await storing.store(service, player, packed, game, here.get(packed.id))
    ]
    added = sum(id not in here for id in stored)
    left_out = sum(not game.text and game.id not in here for game in games)
    known = len(games) - len(stored) - left_out
    return {"added": added, "continued": len(stored) - added, "known": known, "left_out": left_out}


async def _job(service: TableService, player: Player, game: Packed, here: StoredTable | None) -> ToUnpack:
    if here is None:
        return ToUnpack(game, storing.new_table_id(player, game), None)
    row, summary = here.row, summaries.summary_of(here.row, service.codec)
    # A watch that began here may be ranked in a club, so no file may add moves to it.
    may_continue = not row.finished and is_private(here, player) and (summary.imported or not summary.date)
    return ToUnpack(game, row.id, await service.storage.entries(row.id, 0) if may_continue else None)
