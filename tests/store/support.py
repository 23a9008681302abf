"""Empty databases of both kinds, and a way into them from the side."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, text

from tests.postgres import new_database
from tests.server.support import until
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


def overlap(store, first, second):
    """Two PostgreSQL transactions, of which the second gets as far as it can before the first commits."""
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"

    def run_second():
        with side_door(store) as connection:
            second(connection)

    with ThreadPoolExecutor() as pool, side_door(store) as connection:
        first(connection)
        later = pool.submit(run_second)
        until(lambda: later.done() or sql(store, waiting))
    later.result()
