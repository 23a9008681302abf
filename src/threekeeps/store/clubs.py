"""Queries on clubs. ``tables.clubs.storage`` says what each is for.

A member's row always holds the id of the profile as it is now: a merge moves it.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, func, insert, select, update

from threekeeps.store import logs
from threekeeps.store.schema import attempts, club_members, club_tables, clubs, players, seats, tables
from threekeeps.tables.clubs.storage import Club, Match, Member
from threekeeps.tables.storage import Player, StoredTable, TableColumns

_TABLE_COLUMNS = [tables.c[name] for name in TableColumns._fields]


def add(connection: Connection, club: Club) -> None:
    connection.execute(insert(clubs), {"id": club.id, "name": club.name, "invitation": club.invitation})
    for member in club.members:
        add_member(connection, club.id, member)


def find(connection: Connection, club_id: str) -> Club | None:
    club = connection.execute(select(clubs).where(clubs.c.id == club_id)).first()
    query = (
        select(club_members, players.c.id.label("alias"), players.c.name)
        .join(players, players.c.person == club_members.c.player_id)
        .where(club_members.c.club_id == club_id)
        .order_by(club_members.c.founder.desc(), club_members.c.number, club_members.c.id)
    )
    members, barred = [], set()
    for _, group in groupby(connection.execute(query), lambda row: row.id):
        rows = {row.alias: row for row in group}
        own = next(row for row in rows.values() if row.alias == row.player_id)
        if own.barred:
            barred.add(own.player_id)
        else:
            members.append(Member(own.id, Player(own.player_id, own.name, frozenset(rows))))
    return Club(club.id, club.name, club.invitation, members, barred) if club and members else None


def of_player(connection: Connection, player_id: str) -> list[tuple[str, str]]:
    theirs = select(club_members.c.club_id).where(
        club_members.c.player_id == player_id, ~club_members.c.barred
    )
    query = select(clubs.c.id, clubs.c.name).where(clubs.c.id.in_(theirs)).order_by(clubs.c.name, clubs.c.id)
    return [(id, name) for id, name in connection.execute(query)]


def rename(connection: Connection, club_id: str, name: str) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club_id).values(name=name))


def replace_invitation(connection: Connection, club_id: str, invitation: str) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club_id).values(invitation=invitation))
    connection.execute(delete(club_members).where(club_members.c.club_id == club_id, club_members.c.barred))


def add_member(connection: Connection, club_id: str, member: Member) -> None:
    last = connection.scalar(select(func.max(club_members.c.number)).where(club_members.c.club_id == club_id))
    row = {"club_id": club_id, "player_id": member.player.id, "id": member.id, "number": (last or 0) + 1}
    connection.execute(insert(club_members), row | {"founder": False, "barred": False})


def remove_member(connection: Connection, club_id: str, member_id: str, barred: bool) -> None:
    _lock(connection, club_id)
    this = (club_members.c.club_id == club_id) & (club_members.c.id == member_id)
    if barred:
        connection.execute(update(club_members).where(this).values(barred=True, founder=False))
    else:
        connection.execute(delete(club_members).where(this))
    _end_if_empty(connection, club_id)


def leave_all(connection: Connection, player_ids: Collection[str]) -> None:
    theirs = select(club_members.c.club_id, club_members.c.id).where(club_members.c.player_id.in_(player_ids))
    for club_id, member_id in connection.execute(theirs.order_by(club_members.c.club_id)).all():
        remove_member(connection, club_id, member_id, barred=False)


def _lock(connection: Connection, club_id: str) -> None:
    """So that changes made through two servers come one after the other."""
    connection.execute(update(clubs).where(clubs.c.id == club_id).values(name=clubs.c.name))


def _end_if_empty(connection: Connection, club_id: str) -> None:
    its_members = club_members.c.club_id == club_id
    if not connection.scalar(select(func.count()).where(its_members, ~club_members.c.barred)):
        connection.execute(delete(club_members).where(its_members))
        connection.execute(delete(club_tables).where(club_tables.c.club_id == club_id))
        connection.execute(delete(clubs).where(clubs.c.id == club_id))


def hand_on(connection: Connection, club_id: str, member_id: str) -> None:
    _lock(connection, club_id)
    its_members, heir = club_members.c.club_id == club_id, club_members.c.id == member_id
    if connection.scalar(select(func.count()).where(its_members, heir, ~club_members.c.barred)):
        connection.execute(update(club_members).where(its_members).values(founder=heir))


def merge(connection: Connection, newcomer: str, person: str) -> None:
    """Where both were in a club, one row is kept: a founder's, or else that of the earlier to join."""
    query = select(club_members).where(club_members.c.player_id.in_([newcomer, person]))
    order = club_members.c.barred, club_members.c.founder.desc(), club_members.c.number
    kept = set()
    for row in connection.execute(query.order_by(*order)).all():
        if row.club_id in kept:
            connection.execute(
                delete(club_members).where(club_members.c.club_id == row.club_id, club_members.c.id == row.id)
            )
        kept.add(row.club_id)
    connection.execute(
        update(club_members).where(club_members.c.player_id == newcomer).values(player_id=person)
    )


def _at(club_id: str) -> ColumnElement[bool]:
    return tables.c.id.in_(select(club_tables.c.table_id).where(club_tables.c.club_id == club_id))


def live_tables(connection: Connection, club_id: str, most: int) -> list[StoredTable]:
    query = select(*_TABLE_COLUMNS).where(_at(club_id), ~tables.c.finished)
    newest = query.order_by(tables.c.updated.desc(), tables.c.id).limit(most)
    rows = [TableColumns(*row) for row in connection.execute(newest)]
    seated = logs.seats_at(connection, [row.id for row in rows])
    return [StoredTable(row, seated[row.id]) for row in rows]


def _counted_seats(club_id: str, *columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    return (
        select(*columns)
        .select_from(tables)
        .join(seats, seats.c.table_id == tables.c.id)
        .outerjoin(players, players.c.id == seats.c.player_id)
        .where(_at(club_id), tables.c.finished, seats.c.counts)
    )


def matches_version(connection: Connection, club_id: str) -> tuple[object, ...] | None:
    query = _counted_seats(
        club_id, func.count(), func.count(players.c.person.distinct()), func.max(tables.c.updated)
    )
    version = tuple(connection.execute(query).one())
    return version if version[0] else None


def matches(connection: Connection, club_id: str) -> list[Match]:
    query = _counted_seats(club_id, tables.c.id, tables.c.game, players.c.person, seats.c.result)
    query = query.order_by(tables.c.updated, tables.c.id, seats.c.number)
    results = defaultdict(list)
    for table_id, game, person, result in connection.execute(query):
        results[table_id, game].append((person, result))
    return [Match(game, its_results) for (_, game), its_results in results.items()]


def attempts_of(
    connection: Connection, player_ids: Collection[str], game: str, keys: Collection[str]
) -> dict[tuple[str, str], TableColumns]:
    query = (
        select(attempts.c.player_id, attempts.c.key, *_TABLE_COLUMNS)
        .join(tables, tables.c.id == attempts.c.table_id)
        .where(attempts.c.player_id.in_(player_ids), attempts.c.game == game, attempts.c.key.in_(keys))
    )
    return {(player_id, key): TableColumns(*row) for player_id, key, *row in connection.execute(query)}
