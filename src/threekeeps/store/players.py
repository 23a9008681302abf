"""Queries on players, their tokens, one-time codes and recovery keys. Only hashes of those come here."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from threekeeps.store import clubs
from threekeeps.store.schema import codes, deletions, messages, players, recovery_keys, tokens
from threekeeps.tables.storage import Keys, Player
from threekeeps.tables.summaries import iso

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
    return _sign_in(connection, player_id, token_hash, newcomer)


def replace_key(connection: Connection, player: Player, key_hash: str) -> None:
    connection.execute(delete(recovery_keys).where(recovery_keys.c.player_id.in_(player.ids)))
    connection.execute(insert(recovery_keys), {"player_id": player.id, "hash": key_hash})


def use_key(connection: Connection, key_hash: str, token_hash: str, newcomer: str | None) -> Player | None:
    player_id = connection.scalar(select(recovery_keys.c.player_id).where(recovery_keys.c.hash == key_hash))
    return None if player_id is None else _sign_in(connection, player_id, token_hash, newcomer)


def _sign_in(connection: Connection, player_id: str, token_hash: str, newcomer: str | None) -> Player | None:
    connection.execute(insert(tokens), {"hash": token_hash, "player_id": player_id})
    if newcomer:
        lock_profiles(connection)
    person = connection.scalar(select(players.c.person).where(players.c.id == player_id))
    if newcomer and person and newcomer != person:
        connection.execute(update(players).where(players.c.person == newcomer).values(person=person))
        clubs.merge(connection, newcomer, person)
    return by_token(connection, token_hash)


def lock_profiles(connection: Connection) -> None:
    """Merges and deletions take turns. Two profiles merged into each other at once would both be lost."""
    connection.execute(update(deletions).values(count=deletions.c.count))


def names_of(connection: Connection, player_ids: Collection[str]) -> dict[str, str]:
    query = select(_holder.c.id, players.c.name).join(players, players.c.id == _holder.c.person)
    return {row.id: row.name for row in connection.execute(query.where(_holder.c.id.in_(player_ids)))}


def keys_of(connection: Connection, player_ids: Collection[str]) -> Keys:
    recovery, devices = (
        connection.scalar(select(func.count()).where(table.c.player_id.in_(player_ids))) or 0
        for table in (recovery_keys, tokens)
    )
    return Keys(recovery > 0, devices)


def remove_token(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.hash == token_hash))


def remove_other_tokens(connection: Connection, player_ids: Collection[str], kept_hash: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id.in_(player_ids), tokens.c.hash != kept_hash))
    connection.execute(delete(codes).where(codes.c.player_id.in_(player_ids)))


def valid_tokens(connection: Connection, token_hashes: Collection[str]) -> set[str]:
    return set(connection.scalars(select(tokens.c.hash).where(tokens.c.hash.in_(token_hashes))))


def messages_of(connection: Connection, player_ids: Collection[str]) -> list[dict[str, str]]:
    query = (
        select(messages)
        .where(messages.c.player_id.in_(player_ids))
        .order_by(messages.c.at, messages.c.number)
    )
    return [{"table": row.table_id, "text": row.text, "at": iso(row.at)} for row in connection.execute(query)]


def called(connection: Connection, id_or_name: str) -> list[Player]:
    """The player with this id, or else all who have this name now."""
    people = select(players.c.person).where(players.c.id == id_or_name)
    if connection.scalar(people) is None:
        people = select(players.c.id).where(players.c.name == id_or_name, players.c.id == players.c.person)
    rows = connection.execute(
        select(players).where(players.c.person.in_(people)).order_by(players.c.id)
    ).all()
    return [
        Player(row.id, row.name, frozenset(alias.id for alias in rows if alias.person == row.id))
        for row in rows
        if row.id == row.person
    ]
