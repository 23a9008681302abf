"""Queries on tables and their logs. ``tables.storage`` says what each is for."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, Select, bindparam, delete, insert, select, true, update

from threekeeps.store.notices import notify
from threekeeps.store.schema import attempts, club_tables, log, members, seats, tables
from threekeeps.tables import summaries
from threekeeps.tables.storage import Append, Conflict, SeatColumns, StoredTable, TableColumns

_ADD_ENTRY = insert(log)
_UPDATE_TABLE = update(tables).where(tables.c.id == bindparam("table_id"))
_TABLE_ROWS = select(*[tables.c[name] for name in TableColumns._fields])
_SEAT_ROWS = select(seats.c.table_id, *[seats.c[name] for name in SeatColumns._fields])


def append_all(connection: Connection, appends: Sequence[Append]) -> None:
    """Write many tables' entries with one statement of each kind."""
    if not appends:
        return
    entries, new, moved, joined, attempted, in_clubs = [], [], [], [], [], []
    # One order of locking keeps two servers' commits from deadlocking.
    for row, texts, _, players, attempt, club, _ in sorted(appends, key=lambda append: append.row.id):
        first = row.length - len(texts)
        entries += [{"table_id": row.id, "number": n, "entry": text} for n, text in enumerate(texts, first)]
        if first:
            moved.append(_changing_columns(row))
        else:
            new.append(row._asdict() | {"summary_version": summaries.VERSION})
            if club:
                in_clubs.append({"table_id": row.id, "club_id": club})
        for player in players:
            joined.append({"player_id": player, "table_id": row.id, "cleared": False})
            if attempt:
                attempted.append({"player_id": player, "game": row.game, "key": attempt, "table_id": row.id})
    connection.execute(_ADD_ENTRY, entries)
    if moved and connection.execute(_UPDATE_TABLE, moved).rowcount < len(moved):
        raise Conflict("the table has been removed")
    for table, rows in (tables, new), (members, joined), (attempts, attempted), (club_tables, in_clubs):
        if rows:
            connection.execute(insert(table), rows)
    replace_seats(connection, {append.row.id: append.seats for append in appends if append.seats})
    notify(connection, [(append.row.id, append.row.length) for append in appends])


def _changing_columns(row: TableColumns) -> dict[str, object]:
    return {
        "table_id": row.id,
        "outcome": row.outcome,
        "length": row.length,
        "summary": row.summary,
        "finished": row.finished,
        "bot_to_act": row.bot_to_act,
        "updated": row.updated,
        "clock_began": row.clock_began,
        "alarm": row.alarm,
    }


def replace_seats(connection: Connection, seated: Mapping[str, Sequence[SeatColumns]]) -> None:
    if seated:
        connection.execute(delete(seats).where(seats.c.table_id.in_(list(seated))))
        rows = [
            {"table_id": table_id, "number": number, **seat._asdict()}
            for table_id, its_seats in seated.items()
            for number, seat in enumerate(its_seats)
        ]
        connection.execute(insert(seats), rows)


def entries_from(connection: Connection, table_id: str, first: int) -> tuple[int, list[tuple[int, str]]]:
    length = connection.scalar(select(tables.c.length).where(tables.c.id == table_id)) or 0
    if length and length <= first:
        return length, []
    query = select(log.c.number, log.c.entry).where(log.c.table_id == table_id, log.c.number >= first)
    return length, [(number, entry) for number, entry in connection.execute(query.order_by(log.c.number))]


def lengths(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    rows = connection.execute(select(tables.c.id, tables.c.length).where(tables.c.id.in_(table_ids)))
    return {row.id: row.length for row in rows}


def game_of(connection: Connection, table_id: str) -> str | None:
    game: str | None = connection.scalar(select(tables.c.game).where(tables.c.id == table_id))
    return game


def awaiting_bots(connection: Connection, updated_by: float) -> list[str]:
    query = select(tables.c.id).where(tables.c.bot_to_act == true(), tables.c.updated <= updated_by)
    return list(connection.scalars(query))


def tables_of(connection: Connection, player_ids: Collection[str], listed: int | None) -> list[StoredTable]:
    theirs = select(members.c.table_id).where(members.c.player_id.in_(player_ids))
    if listed:
        theirs = theirs.where(~members.c.cleared)
    query = _TABLE_ROWS.where(tables.c.id.in_(theirs))
    query = query.order_by(tables.c.finished, tables.c.updated.desc(), tables.c.id).limit(listed)
    rows = [TableColumns(*row) for row in connection.execute(query)]
    # Seats are read second: they may then be ahead of their table's row, but never lack its outcome.
    seated = seats_at(connection, [row.id for row in rows] if listed else theirs)
    unseen: Collection[str] = ()
    if listed and (finished := [row.id for row in rows if row.finished]):
        unseen = set(connection.scalars(theirs.where(members.c.table_id.in_(finished), ~members.c.seen_end)))
    return [StoredTable(row, seated[row.id], row.id not in unseen) for row in rows]


def seats_at(connection: Connection, table_ids: Sequence[str] | Select[str]) -> dict[str, list[SeatColumns]]:
    seated = defaultdict(list)
    query = _SEAT_ROWS.where(seats.c.table_id.in_(table_ids)).order_by(seats.c.number)
    for table_id, *seat in connection.execute(query):
        seated[table_id].append(SeatColumns(*seat))
    return seated


def see_ending(connection: Connection, player_ids: Collection[str], table_id: str) -> None:
    theirs = update(members).where(members.c.player_id.in_(player_ids), members.c.table_id == table_id)
    connection.execute(theirs.values(seen_end=True))


def clear(connection: Connection, player_ids: Collection[str], table_id: str) -> bool:
    theirs = update(members).where(members.c.player_id.in_(player_ids), members.c.table_id == table_id)
    return connection.execute(theirs.values(cleared=True)).rowcount > 0


def attempt_of(
    connection: Connection, player_ids: Collection[str], game: str, key: str
) -> TableColumns | None:
    theirs = select(attempts.c.table_id).where(
        attempts.c.player_id.in_(player_ids), attempts.c.game == game, attempts.c.key == key
    )
    query = _TABLE_ROWS.where(tables.c.id.in_(theirs)).order_by(tables.c.finished.desc(), tables.c.updated)
    row = connection.execute(query).first()
    return TableColumns(*row) if row else None
