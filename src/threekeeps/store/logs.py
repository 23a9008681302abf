"""Queries on tables and their logs."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, true, update

from threekeeps.store.notices import notify
from threekeeps.store.schema import log, members, tables, watches


class Head(NamedTuple):
    """A row of ``tables``: where a log has got to."""

    id: str
    length: int
    summary: str
    finished: bool
    bot_to_act: bool
    updated: float


class Append(NamedTuple):
    """The last entries of a log, which is then ``head.length`` long."""

    head: Head
    entries: Sequence[str]
    joined: Sequence[str] = ()
    """Players who sit down with these entries."""
    watch: str | None = None
    """The date whose one try they spend on this table."""


_ADD_ENTRY = insert(log)
_MOVE_HEAD = update(tables).where(tables.c.id == bindparam("table_id"))


def append_all(connection: Connection, appends: list[Append]) -> None:
    """Write many tables' entries with one statement of each kind."""
    if not appends:
        return
    entries, new, moved, joined, tries = [], [], [], [], []
    # One order of locking keeps two servers' commits from deadlocking.
    for head, texts, players, watch in sorted(appends, key=lambda append: append.head.id):
        first = head.length - len(texts)
        entries += [{"table_id": head.id, "number": n, "entry": text} for n, text in enumerate(texts, first)]
        row = head._asdict()
        if first:
            row["table_id"] = row.pop("id")
            moved.append(row)
        else:
            new.append(row)
        for player in players:
            joined.append({"player_id": player, "table_id": head.id, "cleared": False})
            if watch:
                tries.append({"player_id": player, "date": watch, "table_id": head.id})
    connection.execute(_ADD_ENTRY, entries)
    if moved:
        connection.execute(_MOVE_HEAD, moved)
    for table, rows in (tables, new), (members, joined), (watches, tries):
        if rows:
            connection.execute(insert(table), rows)
    notify(connection, [(append.head.id, append.head.length) for append in appends])


def entries_from(connection: Connection, table_id: str, first: int) -> tuple[int, list[tuple[int, str]]]:
    """The least length that the log should have, and its numbered entries from ``first`` on."""
    length = connection.scalar(select(tables.c.length).where(tables.c.id == table_id)) or 0
    if length and length <= first:
        return length, []
    query = select(log.c.number, log.c.entry).where(log.c.table_id == table_id, log.c.number >= first)
    return length, [(number, entry) for number, entry in connection.execute(query.order_by(log.c.number))]


def lengths(connection: Connection, table_ids: Collection[str]) -> dict[str, int]:
    rows = connection.execute(select(tables.c.id, tables.c.length).where(tables.c.id.in_(table_ids)))
    return {row.id: row.length for row in rows}


def awaiting_bots(connection: Connection, since_before: float) -> list[str]:
    query = select(tables.c.id).where(tables.c.bot_to_act == true(), tables.c.updated <= since_before)
    return list(connection.scalars(query))


def heads_of(connection: Connection, player_ids: Collection[str], *, listed: int | None = None) -> list[Head]:
    """A player's tables: all, or as many as are ``listed``, none of them cleared, and live ones first."""
    theirs = select(members.c.table_id).where(members.c.player_id.in_(player_ids))
    if listed:
        theirs = theirs.where(~members.c.cleared)
    query = (
        select(tables)
        .where(tables.c.id.in_(theirs))
        .order_by(tables.c.finished, tables.c.updated.desc(), tables.c.id)
    )
    return [Head(*row) for row in connection.execute(query.limit(listed))]


def clear(connection: Connection, player_ids: Collection[str], table_id: str) -> bool:
    """Take a table off a player's list. False if they never sat at it."""
    theirs = update(members).where(members.c.player_id.in_(player_ids), members.c.table_id == table_id)
    return connection.execute(theirs.values(cleared=True)).rowcount > 0


def watch_of(connection: Connection, player_ids: Collection[str], date: str) -> Head | None:
    """A player's try at a date. If a code has joined two devices that each had one, a finished try wins."""
    theirs = select(watches.c.table_id).where(watches.c.player_id.in_(player_ids), watches.c.date == date)
    query = select(tables).where(tables.c.id.in_(theirs)).order_by(tables.c.finished.desc(), tables.c.updated)
    row = connection.execute(query).first()
    return Head(*row) if row else None
