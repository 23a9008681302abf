"""Queries on who is connected to which server. Rows that a server stops renewing lapse."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select

from threekeeps.store.notices import notify
from threekeeps.store.schema import presence
from threekeeps.tables.storage import Present

LAPSE_SECONDS = 20


def report(connection: Connection, server_id: str, present: Present, now: float) -> None:
    mine = (presence.c.server_id == server_id) & presence.c.table_id.in_(list(present))
    connection.execute(delete(presence).where(mine))
    _add(connection, server_id, present, now)
    notify(connection, [(table_id, None) for table_id in present])


def renew(connection: Connection, server_id: str, present: Present, now: float) -> None:
    connection.execute(
        delete(presence).where((presence.c.server_id == server_id) | (presence.c.seen < now - LAPSE_SECONDS))
    )
    _add(connection, server_id, present, now)


def elsewhere(connection: Connection, server_id: str, table_ids: Collection[str], now: float) -> Present:
    connected: dict[str, set[str]] = {table_id: set() for table_id in table_ids}
    query = select(presence.c.table_id, presence.c.player_id).where(
        presence.c.table_id.in_(table_ids),
        presence.c.server_id != server_id,
        presence.c.seen >= now - LAPSE_SECONDS,
    )
    for table_id, player_id in connection.execute(query):
        connected[table_id].add(player_id)
    return connected


def _add(connection: Connection, server_id: str, present: Present, now: float) -> None:
    rows = [
        {"table_id": table_id, "server_id": server_id, "player_id": player_id, "seen": now}
        for table_id, player_ids in present.items()
        for player_id in player_ids
    ]
    if rows:
        connection.execute(insert(presence), rows)
