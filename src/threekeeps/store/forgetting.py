"""Taking a player out of the store. It is the one place where a stored log is rewritten."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import orjson
from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, or_, select, update

from threekeeps.store import clubs, pruning
from threekeeps.store.codec import ORJSON
from threekeeps.store.database import Database
from threekeeps.store.notices import notify
from threekeeps.store.players import lock_profiles
from threekeeps.store.schema import deletions, log, members, messages, metadata, players, seats, tables
from threekeeps.tables.forgetting import Trace
from threekeeps.tables.log import Forget, without_players
from threekeeps.tables.names import FORGOTTEN
from threekeeps.tables.storage import Player, TableColumns
from threekeeps.tables.summaries import summary_of

_TABLE_ROWS = select(*[tables.c[name] for name in TableColumns._fields])
_IMPORTED = '"imported":"'


class SqlForgetting:
    """A ``tables.forgetting.ForgettingStorage``."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def with_aliases(self, player: Player) -> Player:
        return player._replace(ids=player.ids | await self._database.read(_aliases, player.ids))

    async def traces(self, player: Player) -> Sequence[Trace]:
        copies = await self._database.read(_copies, player.ids)
        return [*copies, *await self._database.read(_own_tables, player.ids)]

    async def forget_at(self, player: Player, traces: Sequence[Trace]) -> Mapping[str, int | None]:
        return await self._database.write(_forget_at, player, traces)

    async def remove(self, player: Player) -> bool:
        return await self._database.write(_remove, player.ids)


def count_deletions(connection: Connection) -> int:
    return connection.scalar(select(deletions.c.count)) or 0


def _aliases(connection: Connection, player_ids: Collection[str]) -> frozenset[str]:
    return frozenset(connection.scalars(select(players.c.id).where(players.c.person.in_(player_ids))))


def _lists_of(player_ids: Collection[str]) -> ColumnElement[bool]:
    return tables.c.id.in_(select(members.c.table_id).where(members.c.player_id.in_(player_ids)))


def _own_tables(connection: Connection, player_ids: Collection[str]) -> list[Trace]:
    every = select(tables.c.id, tables.c.finished, tables.c.length)
    # An opened record, a table of bots and a half-stored import seat nobody, but have an author.
    begun = every.join(log, (log.c.table_id == tables.c.id) & (log.c.number == 0)).where(
        ~exists().where(seats.c.table_id == tables.c.id, seats.c.player_id.is_not(None)),
        _holds_any(player_ids),
    )
    return [Trace(*row) for row in connection.execute(every.where(_lists_of(player_ids)).union(begun))]


def _copies(connection: Connection, player_ids: Collection[str]) -> list[Trace]:
    """Of the player's games, which others have exported and then imported into this same store."""
    sat: dict[str | None, list[int]] = defaultdict(list)
    theirs = select(seats.c.table_id, seats.c.number).where(
        seats.c.table_id.in_(select(tables.c.id).where(_lists_of(player_ids))),
        seats.c.player_id.in_(player_ids),
    )
    for table_id, number in connection.execute(theirs):
        sat[table_id].append(number)
    imported = _TABLE_ROWS.where(tables.c.summary.contains(_IMPORTED), ~_lists_of(player_ids))
    rows = [TableColumns(*row) for row in connection.execute(imported)] if sat else []
    return [
        Trace(row.id, row.finished, row.length, numbers)
        for row in rows
        if (numbers := sat.get(summary_of(row, ORJSON).imported))
    ]


def _holds_any(player_ids: Collection[str]) -> ColumnElement[bool]:
    return or_(*[log.c.entry.contains(f'"{id}"', autoescape=True) for id in player_ids])


def _forget_at(connection: Connection, player: Player, traces: Sequence[Trace]) -> dict[str, int | None]:
    copied = {trace.id: trace.copied_seats for trace in traces}
    query = _TABLE_ROWS.where(tables.c.id.in_(list(copied))).order_by(tables.c.id)
    rows = [TableColumns(*row) for row in connection.execute(query)]
    lengths = {row.id: _forget_at_one(connection, player, row, copied[row.id]) for row in rows}
    connection.execute(
        delete(members).where(members.c.player_id.in_(player.ids), members.c.table_id.in_(list(copied)))
    )
    notify(connection, [(row.id, lengths[row.id] or row.length + 1) for row in rows])
    return lengths


def _forget_at_one(
    connection: Connection, player: Player, row: TableColumns, copied_seats: Collection[int]
) -> int | None:
    theirs = sorted(
        seat.number
        for seat in connection.execute(select(seats).where(seats.c.table_id == row.id))
        if seat.player_id in player.ids
        or (seat.number in copied_seats and seat.kind == "person" and seat.player_id is None)
    )
    # It is searched as text, since it may be damaged.
    first = connection.scalar(select(log.c.entry).where(log.c.table_id == row.id, log.c.number == 0)) or ""
    began = any(f'"by":"{id}"' in first for id in player.ids)
    others = exists().where(members.c.table_id == row.id, members.c.player_id.not_in(player.ids))
    is_own_import = began and _IMPORTED in first
    if (is_own_import or (row.finished and theirs)) and not connection.scalar(select(others)):
        pruning.remove_table(connection, row.id)
        return None
    if not theirs and copied_seats:  # Its importer owns those seats: the player has moved to a new profile.
        return row.length
    # The new entry tells every server that holds the table in memory, and takes the place in the log
    # that a server which has not heard yet would write the old name to.
    entry = orjson.dumps(Forget(do="forget", seats=theirs, began=began, at=row.updated, by=None)).decode()
    connection.execute(insert(log), {"table_id": row.id, "number": row.length, "entry": entry})
    connection.execute(update(tables).where(tables.c.id == row.id).values(length=row.length + 1))
    _rewrite_log(connection, row.id, player, theirs)
    their_seats = update(seats).where(seats.c.table_id == row.id, seats.c.number.in_(theirs))
    connection.execute(their_seats.values(name=FORGOTTEN, player_id=None))
    return row.length + 1


def _rewrite_log(connection: Connection, table_id: str, player: Player, their_seats: Collection[int]) -> None:
    its_log = log.c.table_id == table_id
    named = select(log.c.number, log.c.entry).where(its_log, log.c.entry.contains('"name"'))
    for number, text in connection.execute(named).all():
        try:
            entry = orjson.loads(text)
            rewritten = orjson.dumps(without_players(entry, player.ids, their_seats)).decode()
        except (ValueError, LookupError, TypeError, AttributeError):
            rewritten = ""  # It was damaged already, and nobody can tell whose name it holds.
        if rewritten != text:
            connection.execute(update(log).where(its_log, log.c.number == number).values(entry=rewritten))
    for id in player.ids:
        anonymous = func.replace(log.c.entry, f'"{id}"', "null")
        connection.execute(update(log).where(its_log, _holds_any([id])).values(entry=anonymous))


def _remove(connection: Connection, player_ids: Collection[str]) -> bool:
    lock_profiles(connection)
    at_a_table = connection.scalar(select(exists().where(members.c.player_id.in_(player_ids))))
    if at_a_table or not _aliases(connection, player_ids).issubset(player_ids):
        return False
    clubs.leave_all(connection, player_ids)
    # A message's number stays taken, or those who follow the chat would miss the next one.
    connection.execute(
        update(messages).where(messages.c.player_id.in_(player_ids)).values(player_id="", text="")
    )
    # By the column's name, so that a table which is added later cannot be overlooked.
    for table in metadata.sorted_tables:
        if "player_id" in table.c and table is not seats:
            connection.execute(delete(table).where(table.c.player_id.in_(player_ids)))
    connection.execute(delete(players).where(players.c.id.in_(player_ids)))
    connection.execute(update(deletions).values(count=deletions.c.count + 1))
    return True
