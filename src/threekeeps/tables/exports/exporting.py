"""Writing the export file."""

from functools import partial

from threekeeps.core.position import Json
from threekeeps.tables import profile, summaries
from threekeeps.tables.batches import batches
from threekeeps.tables.codec import Codec
from threekeeps.tables.exports import packing
from threekeeps.tables.exports.wire import FORMAT, KIND, ExportedGame, ExportedSeat
from threekeeps.tables.service import TableService
from threekeeps.tables.slices import sliced
from threekeeps.tables.storage import Player, StoredTable
from threekeeps.tables.workers import Priority

_ALL = 2**31 - 1


async def export_games(
    service: TableService, player: Player, *, unfinished: bool = False, more: Json | None = None
) -> bytes:
    """A ``wire.Export``, with the keys of ``more``.

    A live game has no record, as that holds its secrets. ``unfinished`` lifts this where they are nobody
    else's: when every seat is the player's own or a bot's.
    """
    stored = sorted(await profile.stored_tables(service, player), key=lambda table: table.row.updated)
    listed = {table.row.id for table in await service.storage.tables_of(player, _ALL)}
    games: list[bytes] = []
    for tables in batches(stored, lambda table: table.row.length):
        batch = []
        async for table in sliced(tables):
            row, game = table.row, _outline(table, player, service.codec, cleared=table.row.id not in listed)
            may_leave = row.finished or (unfinished and is_private(table, player))
            log = await service.storage.entries(row.id, 0) if may_leave else None
            batch.append(packing.ToPack(row.id, game, log))
        games += await service.searches.workers.run(partial(packing.pack, batch), Priority.BACKGROUND)
    head = {
        "kind": KIND,
        "format": FORMAT,
        "exported": summaries.iso(service.clock()),
        "name": player.name,
        "statistics": await profile.statistics_of(service, player),
        **(more or {}),
    }
    return b'%s,"games":[\n%s\n]}' % (service.codec.encode(head).removesuffix(b"}"), b",\n".join(games))


def is_private(table: StoredTable, player: Player) -> bool:
    """Whether the player is playing there with nobody but bots, and nobody else can come."""
    people = [seat for seat in table.seats if seat.kind != "bot"]
    return any(not seat.resigned for seat in people) and all(seat.player_id in player.ids for seat in people)


def _outline(table: StoredTable, player: Player, codec: Codec, *, cleared: bool) -> ExportedGame:
    row, summary = table.row, summaries.summary_of(table.row, codec)
    seats = [
        ExportedSeat(
            kind=seat.kind,
            name=seat.name,
            level=seat.level if seat.kind == "bot" else None,
            yours=seat.belongs_to(player),
            resigned_after=None,
        )
        for seat in summaries.seats_of(table.seats)
    ]
    return {
        "id": profile.origin_of(table, codec),
        "game": row.game,
        "edition": row.edition,
        "mode": row.mode,
        "seats": seats,
        "updated": summaries.iso(row.updated),
        "finished": row.finished,
        "cleared": cleared,
        "attempt": None,
        "result": summary.result,
        "outcome": summaries.outcome_of(table),
        "record": None,
    }
