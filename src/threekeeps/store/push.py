"""Queries on push subscriptions, and on the key that signs what is sent to them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from threekeeps.store.schema import players, push_key, push_subscriptions, tokens

MOST_SUBSCRIPTIONS = 10
"""For one player. The oldest makes way."""

_rows = push_subscriptions.c


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    origin: str
    """Where the player reached this server. A push service is given it, to know who is sending."""


def key(connection: Connection) -> str | None:
    pem: str | None = connection.scalar(select(push_key.c.pem))
    return pem


def add_key(connection: Connection, pem: str) -> None:
    """It conflicts if there is one."""
    connection.execute(insert(push_key), {"id": 1, "pem": pem})


def subscribe(connection: Connection, new: Subscription, player_id: str, token_hash: str, now: float) -> None:
    drop(connection, new.endpoint)
    theirs = select(_rows.endpoint).where(_rows.player_id == player_id).order_by(_rows.created.desc())
    for endpoint in connection.scalars(theirs).all()[MOST_SUBSCRIPTIONS - 1 :]:
        drop(connection, endpoint)
    row = new._asdict() | {"player_id": player_id, "token": token_hash, "created": now}
    connection.execute(insert(push_subscriptions), row)


def unsubscribe(connection: Connection, endpoint: str, player_ids: Collection[str]) -> None:
    connection.execute(
        delete(push_subscriptions).where(_rows.endpoint == endpoint, _rows.player_id.in_(player_ids))
    )


def drop(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(push_subscriptions).where(_rows.endpoint == endpoint))


def subscriptions_of(connection: Connection, player_ids: Collection[str]) -> dict[str, list[Subscription]]:
    """For each id, those of every profile merged with it, on devices that are still signed in."""
    asked = players.alias()
    query = (
        select(asked.c.id, *[_rows[name] for name in Subscription._fields])
        .select_from(asked)
        .join(players, players.c.person == asked.c.person)
        .join(push_subscriptions, _rows.player_id == players.c.id)
        .join(tokens, tokens.c.hash == _rows.token)
        .where(asked.c.id.in_(player_ids))
    )
    found: dict[str, list[Subscription]] = {}
    for player_id, *row in connection.execute(query):
        found.setdefault(player_id, []).append(Subscription(*row))
    return found
