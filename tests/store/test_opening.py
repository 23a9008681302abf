import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from benchmarks.server_load import free_port
from tests.store.support import side_door, sql
from threekeeps import BadInput
from threekeeps.store.database import Database
from threekeeps.store.location import read_url
from threekeeps.store.migrate import MIGRATIONS, revisions
from threekeeps.store.schema import metadata


def refusal(url):
    with pytest.raises(BadInput) as refused:
        Database(read_url(url))
    return str(refused.value)


def test_the_migrations_make_exactly_the_schema(store):
    Database(read_url(store)).close()
    with side_door(store) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_table_has_a_primary_key():
    # Under logical replication, PostgreSQL refuses to update a table that has none.
    assert [name for name, table in metadata.tables.items() if not table.primary_key] == []


def test_the_file_names_are_alembics_revisions_in_order():
    assert revisions() == [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()][::-1]


def test_opening_again_keeps_what_is_stored(store):
    Database(read_url(store)).close()
    sql(store, "INSERT INTO players VALUES ('a', 'Ada', 'a')")
    Database(read_url(store)).close()
    assert sql(store, "SELECT name FROM players") == [("Ada",)]


def test_a_newer_schema_is_refused_and_left_alone(store):
    Database(read_url(store)).close()
    sql(store, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer version of Three Keeps" in refusal(store)
    assert sql(store, "SELECT * FROM alembic_version") == [("9999",)]


def test_another_programs_tables_are_refused(store):
    sql(store, "CREATE TABLE players (shirt INTEGER)")
    assert "another program's tables" in refusal(store)


@pytest.mark.parametrize("kind", ["text", "foreign", "torn"])
def test_an_unusable_file_is_named_and_not_changed_by_a_byte(tmp_path, kind):
    file = tmp_path / "games.db"
    if kind == "foreign":
        with closing(sqlite3.connect(file)) as other:
            other.execute("CREATE TABLE recipes (name)")
    elif kind == "torn":
        Database(read_url(f"sqlite:///{file}")).close()
        file.write_bytes(file.read_bytes()[:5000])
    else:
        file.write_text("A shopping list, and a long one. " * 10)
    before = file.read_bytes()
    cause = {"text": "not a database", "foreign": "another program", "torn": "malformed"}[kind]
    message = refusal(f"sqlite:///{file}")
    assert str(file) in message and cause in message
    assert file.read_bytes() == before


def test_a_folder_is_no_database(tmp_path):
    assert "it is a folder" in refusal(f"sqlite:///{tmp_path}")


def test_missing_folders_are_made(tmp_path):
    Database(read_url(f"sqlite:///{tmp_path}/a b/é/games.db")).close()
    assert (tmp_path / "a b/é/games.db").is_file()


def test_one_sqlite_file_takes_one_server_at_a_time(tmp_path):
    url = f"sqlite:///{tmp_path}/games.db"
    with closing(Database(read_url(url))):
        assert "another Three Keeps server has it open" in refusal(url)
    Database(read_url(url)).close()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "cannot be read"),
        ("postgresql://ada:hunter2@host:port/db", "cannot be read"),
        ("mysql://ada:hunter2@host/db", "cannot use a mysql database"),
        ("sqlite://", "needs a file"),
        ("sqlite:///:memory:", "needs a file"),
        ("sqlite://games.db", "needs a file"),
    ],
)
def test_a_faulty_url_is_explained_without_its_password(url, cause):
    assert cause in refusal(url) and "hunter2" not in refusal(url)


def test_a_postgresql_that_is_not_there_is_named_without_its_password():
    message = refusal(f"postgresql://ada:hunter2@127.0.0.1:{free_port()}/games")
    assert "postgresql://ada@127.0.0.1" in message and "hunter2" not in message


def test_the_default_store_is_in_the_users_data_folder():
    assert read_url(None).database.replace("\\", "/").endswith("threekeeps/threekeeps.db")
