"""Taking a player out of the store. It is the one place where a stored log is rewritten."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, delete, func, insert, or_, select, update

from threekeeps.store import clubs, pruning
from threekeeps.store.database import Database
from threekeeps.store.notices import notify
from threekeeps.store.schema import deletions, log, members, messages, metadata, players, seats, tables
from threekeeps.tables.log import Forget, without_players
from threekeeps.tables.names import FORGOTTEN
from threekeeps.tables.storage import Player


class SqlForgetting:
    """A ``tables.forgetting.ForgettingStorage``."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def tables_naming(self, player: Player) -> Mapping[str, bool]:
        return await self._database.read(tables_naming, player.ids)

    async def forget_at(self, player: Player, table_ids: Sequence[str]) -> Mapping[str, int | None]:
        return await self._database.write(_forget_at, player, table_ids)

    async def remove(self, player: Player) -> bool:
        return await self._database.write(_remove, player.ids)


def count_deletions(connection: Connection) -> int:
    return connection.scalar(select(deletions)) or 0


def tables_naming(connection: Connection, player_ids: Collection[str]) -> dict[str, bool]:
    theirs = select(members.c.table_id).where(members.c.player_id.in_(player_ids))
    listed = select(tables.c.id, tables.c.finished).where(tables.c.id.in_(theirs))
    # Whoever opened a record has no seat at it, but is the author of its first entry.
    opened = (
        select(tables.c.id, tables.c.finished)
        .join(log, (log.c.table_id == tables.c.id) & (log.c.number == 0))
        .where(tables.c.mode == "replay", _holds_any(player_ids))
    )
    return {id: finished for query in (listed, opened) for id, finished in connection.execute(query)}


def _holds_any(player_ids: Collection[str]) -> Any:
    return or_(*[log.c.entry.contains(f'"{id}"', autoescape=True) for id in player_ids])


def _forget_at(connection: Connection, player: Player, table_ids: Sequence[str]) -> dict[str, int | None]:
    lengths: dict[str, int | None] = {}
    notices: list[tuple[str, int | None]] = []
    for row in connection.execute(
        select(tables).where(tables.c.id.in_(table_ids)).order_by(tables.c.id)
    ).all():
        seated = connection.execute(select(seats).where(seats.c.table_id == row.id)).all()
        theirs = [seat.number for seat in seated if seat.player_id in player.ids]
        others = select(func.count()).where(
            members.c.table_id == row.id, members.c.player_id.not_in(player.ids)
        )
        notices.append((row.id, row.length + 1))
        if row.finished and theirs and not connection.scalar(others):
            pruning.remove_table(connection, row.id)
            lengths[row.id] = None
            continue
        # The new entry tells every server that holds the table in memory, and takes the place in the log
        # that a server which has not heard yet would write the old name to.
        first = (
            connection.scalar(select(log.c.entry).where(log.c.table_id == row.id, log.c.number == 0)) or ""
        )
        began = any(f'"by":"{id}"' in first for id in player.ids)
        forget = Forget(do="forget", seats=sorted(theirs), began=began, at=row.updated, by=None)
        entry = orjson.dumps(forget).decode()
        connection.execute(insert(log), {"table_id": row.id, "number": row.length, "entry": entry})
        connection.execute(update(tables).where(tables.c.id == row.id).values(length=row.length + 1))
        _rewrite_log(connection, row.id, player, theirs)
        their_seats = update(seats).where(seats.c.table_id == row.id, seats.c.number.in_(theirs))
        connection.execute(their_seats.values(name=FORGOTTEN, player_id=None))
        lengths[row.id] = row.length + 1
    connection.execute(
        delete(members).where(members.c.player_id.in_(player.ids), members.c.table_id.in_(table_ids))
    )
    notify(connection, notices)
    return lengths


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
    if connection.scalar(select(func.count()).where(members.c.player_id.in_(player_ids))):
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
