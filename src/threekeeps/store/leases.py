"""Queries on which server is thinking about which bot's turn. Only PostgreSQL has several servers."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, select, text, true, update

from threekeeps.store.schema import leases, seats, tables

_TAKE = text(
    """
    INSERT INTO leases (table_id, length, server_id, expires)
    SELECT id, length, :server_id, :expires FROM tables WHERE id = :table_id AND length = :length
    ON CONFLICT (table_id) DO UPDATE
    SET length = excluded.length, server_id = excluded.server_id, expires = excluded.expires
    WHERE leases.length < excluded.length OR leases.expires < :now OR leases.server_id = excluded.server_id
    RETURNING table_id
    """
)


def take(
    connection: Connection, server_id: str, table_id: str, length: int, now: float, expires: float
) -> bool:
    values = {"server_id": server_id, "table_id": table_id, "length": length, "now": now, "expires": expires}
    return connection.execute(_TAKE, values).first() is not None


def renew(
    connection: Connection, server_id: str, table_ids: Collection[str], now: float, expires: float
) -> None:
    mine = (leases.c.server_id == server_id) & leases.c.table_id.in_(table_ids)
    connection.execute(update(leases).where(mine).values(expires=expires))
    lapsed = select(leases.c.table_id).where(leases.c.expires < now).with_for_update(skip_locked=True)
    connection.execute(delete(leases).where(leases.c.table_id.in_(lapsed)))


def unleased(
    connection: Connection, updated_by: float, now: float, most: int, skip: Collection[str]
) -> list[tuple[str, int]]:
    leased = exists().where(
        leases.c.table_id == tables.c.id, leases.c.length == tables.c.length, leases.c.expires >= now
    )
    attended = exists().where(seats.c.table_id == tables.c.id, seats.c.kind == "person")
    query = select(tables.c.id, tables.c.length).where(
        tables.c.bot_to_act == true(), tables.c.updated <= updated_by, tables.c.id.not_in(skip), ~leased
    )
    rows = connection.execute(query.order_by(attended.desc(), tables.c.updated).limit(most))
    return [(row.id, row.length) for row in rows]
