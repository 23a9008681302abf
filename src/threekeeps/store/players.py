"""Queries on players, their tokens and their one-time codes. Only hashes of those come here."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from threekeeps.store.schema import codes, players, tokens
from threekeeps.tables.storage import Player

_holder = players.alias()
_BY_TOKEN = (
    select(players)
    .join(_holder, _holder.c.person == players.c.person)
    .join(tokens, tokens.c.player_id == _holder.c.id)
    .where(tokens.c.hash == bindparam("hash"))
)


def add(connection: Connection, player: Player, token_hash: str) -> None:
    connection.execute(insert(players), {"id": player.id, "name": player.name, "person": player.id})
    connection.execute(insert(tokens), {"hash": token_hash, "player_id": player.id})


def by_token(connection: Connection, token_hash: str) -> Player | None:
    rows = connection.execute(_BY_TOKEN, {"hash": token_hash}).all()
    for row in rows:
        if row.id == row.person:
            return Player(row.id, row.name, frozenset(row.id for row in rows))
    return None


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(name=name))


def add_code(connection: Connection, player_id: str, code_hash: str, now: float, expires: float) -> None:
    connection.execute(delete(codes).where((codes.c.player_id == player_id) | (codes.c.expires <= now)))
    connection.execute(insert(codes), {"hash": code_hash, "player_id": player_id, "expires": expires})


def spend_code(
    connection: Connection, code_hash: str, now: float, token_hash: str, newcomer: str | None
) -> Player | None:
    live = (codes.c.hash == code_hash) & (codes.c.expires > now)
    player_id = connection.scalar(select(codes.c.player_id).where(live))
    if player_id is None or not connection.execute(delete(codes).where(live)).rowcount:
        return None
    connection.execute(insert(tokens), {"hash": token_hash, "player_id": player_id})
    if newcomer:
        person = connection.scalar(select(players.c.person).where(players.c.id == player_id))
        connection.execute(update(players).where(players.c.person == newcomer).values(person=person))
    return by_token(connection, token_hash)


def names_of(connection: Connection, player_ids: Collection[str]) -> dict[str, str]:
    query = select(_holder.c.id, players.c.name).join(players, players.c.id == _holder.c.person)
    return {row.id: row.name for row in connection.execute(query.where(_holder.c.id.in_(player_ids)))}
