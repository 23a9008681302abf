"""A player's own tables: listing them, clearing one away, their statistics, and a change of name."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from threekeeps.core.errors import Forbidden
from threekeeps.core.position import Json
from threekeeps.games import GAMES, game_type
from threekeeps.tables import moves, seating, seats, summaries, wire
from threekeeps.tables.codec import Codec
from threekeeps.tables.errors import Damaged
from threekeeps.tables.presenter import score_text
from threekeeps.tables.service import TableService
from threekeeps.tables.slices import sliced
from threekeeps.tables.storage import Player, SeatColumns, StoredTable
from threekeeps.tables.workers import Priority

MOST_LISTED = 200
MOST_COUNTED_ON_THE_LOOP = 500


async def tables_of(service: TableService, player: Player | None) -> wire.TableList:
    stored = await stored_tables(service, player, MOST_LISTED)
    stored.sort(key=lambda table: -table.row.updated)
    return {"tables": [listed(table, player, service) for table in stored]}


async def statistics_of(service: TableService, player: Player | None) -> Json:
    """A ``wire.Statistics``."""
    stored = sorted(await stored_tables(service, player), key=lambda table: table.row.updated)
    answer: Json = {"matches": {}, "opponents": {}}
    for game in GAMES:
        kind, tables = game_type(game), [table for table in stored if table.row.game == game]
        if kind.statistics:
            played = [summaries.played(table.row, service.codec) async for table in sliced(tables)]
            count = partial(kind.statistics, played, service.today())
            if len(played) > MOST_COUNTED_ON_THE_LOOP:
                answer[game] = await service.searches.workers.run(count, Priority.HEAVY)
            else:
                answer[game] = count()
        if not kind.modes:
            answer["matches"][game], answer["opponents"][game] = await _count_by_opponent(tables, player)
    return answer


async def clear_away(service: TableService, player: Player, table_id: str) -> None:
    with suppress(Damaged):  # It cannot be given up, but it can still leave the list.
        await moves.give_up(await service.room(table_id), player)
    if not await service.storage.clear(player, table_id):
        raise Forbidden("That table is not one of yours.", "no_seat")


async def rename_seats(service: TableService, before: Player, name: str) -> None:
    """Live games show a player's new name. Finished ones keep the name they were played under."""
    for row, *_ in await stored_tables(service, before, MOST_LISTED):
        if not row.finished and name != before.name:
            with suppress(Damaged):
                await seating.rename(await service.room(row.id), before, name)


async def stored_tables(
    service: TableService, player: Player | None, most: int | None = None
) -> list[StoredTable]:
    tables = await service.storage.tables_of(player, most) if player else []
    tables = [table for table in tables if table.row.game in GAMES]
    return await _without_copies(tables, service.codec) if player and len(player.ids) > 1 else tables


async def _without_copies(tables: Sequence[StoredTable], codec: Codec) -> list[StoredTable]:
    """Profiles that were merged may each have had a game, through an export. The one furthest on is kept."""
    best: dict[str, StoredTable] = {}
    async for table in sliced(sorted(tables, key=lambda table: (table.row.finished, table.row.length))):
        best[origin_of(table, codec)] = table
    kept = {table.row.id for table in best.values()}
    return [table for table in tables if table.row.id in kept]


def origin_of(table: StoredTable, codec: Codec) -> str:
    """A game's id in the store where it began."""
    return summaries.summary_of(table.row, codec).imported or table.row.id


def listed(table: StoredTable, player: Player | None, service: TableService) -> wire.TableRow:
    row, seated = table.row, summaries.seats_of(table.seats)
    summary, you = summaries.summary_of(row, service.codec), seats.held_by(seated, player)
    with_others = any(seat.owner and not seat.belongs_to(player) for seat in seated)
    return {
        "id": row.id,
        "game": row.game,
        "edition": row.edition,
        "mode": row.mode,
        "seats": seats.shown(seated),
        "you": list(you),
        "offer": seats.is_offer(seated),
        "your_turn": summary.to_act in you and not row.finished,
        "result": summary.result,
        "outcome": summaries.outcome_of(table),
        "score_text": score_text(game_type(row.game), summary.result),
        "finished": row.finished,
        "date": summary.date,
        "seed": summary.seed,
        "progress": summary.progress,
        "updated": summaries.iso(row.updated),
        "turn_seconds": summary.turn_seconds,
        "clock": service.presenter.clock(summary.to_act, row.clock_began, summary.turn_seconds),
        "unseen": bool(you and row.finished and not table.seen_end and (with_others or summary.turn_seconds)),
    }


def _own_seats(table: StoredTable, player: Player | None) -> list[SeatColumns]:
    return [seat for seat in table.seats if player and seat.player_id in player.ids]


async def _count_by_opponent(
    tables: Sequence[StoredTable], player: Player | None
) -> tuple[wire.MatchCounts, dict[str, wire.MatchCounts]]:
    """The whole count, and that against each opponent met."""
    matches = defaultdict(list)
    async for table in sliced(tables):
        if own := _own_seats(table, player):
            matches[_opponent(table)].append(own)
    counted = {opponent: _count_matches(own) for opponent, own in matches.items()}
    whole = _count_matches([own for against in matches.values() for own in against])
    return whole, {opponent: counts for opponent, counts in counted.items() if counts["played"]}


def _opponent(table: StoredTable) -> str:
    """``people`` if any other person played, or else the strongest bot's level."""
    if sum(seat.kind == "person" for seat in table.seats) > 1:
        return "people"
    levels = {seat.level or seats.STAND_IN_LEVEL for seat in table.seats if seat.kind != "person"}
    strongest_first = reversed(list(game_type(table.row.game).newest.bots))
    return next((level for level in strongest_first if level in levels), seats.STAND_IN_LEVEL)


def _count_matches(matches: Sequence[Sequence[SeatColumns]]) -> wire.MatchCounts:
    """Each match is given as the player's seats in it."""
    counted = [
        own for own in matches if all(seat.result for seat in own) and any(seat.counts for seat in own)
    ]
    # On a shared screen nobody can say which seat was the player's own, so the match is only "played".
    results = [own[0].result for own in counted if len(own) == 1]
    return {
        "played": len(counted),
        "won": results.count("won"),
        "drawn": results.count("drawn"),
        "lost": results.count("lost"),
    }
