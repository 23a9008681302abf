"""Empty databases of both kinds, and a way into them from the side."""

from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, text

from tests.postgres import new_database
from threekeeps.store.location import read_url

KINDS = ("sqlite", "postgresql")


def empty_store(kind, folder):
    return new_database() if kind == "postgresql" else f"sqlite:///{folder}/games.db"


@contextmanager
def side_door(store):
    with create_engine(read_url(store), poolclass=NullPool).begin() as connection:
        yield connection


def sql(store, statement, **values):
    with side_door(store) as connection:
        result = connection.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None
