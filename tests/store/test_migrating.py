"""Stores of the first release, brought up to date on both kinds of database."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import MetaData, insert

from tests.fixtures.make import TODAY, seen
from tests.fixtures.test_kept import read, within
from tests.server.support import Clock, Visitor, running, seat_friends
from tests.store.support import side_door, sql
from threekeeps.store.database import Database
from threekeeps.store.location import read_url
from threekeeps.store.migrate import MIGRATIONS

FIXTURES = Path(__file__).parents[1] / "fixtures"
PLAIN, CORNERS = FIXTURES / "0.1.0", FIXTURES / "0.1.0-corners"

KILLED_AT = """
import os, signal, sys
from sqlalchemy import Engine, event
from threekeeps.store import database, location, rebuild

url, statement, times = sys.argv[1:]
rebuild.BATCH, seen = 5, []

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, text, *_):
    if text.lstrip().startswith(statement):
        seen.append(text)
        if len(seen) == int(times):
            os.kill(os.getpid(), signal.SIGKILL)

database.Database(location.read_url(url))
"""


def restore(kept, store):
    """Make an empty store hold what version 0.1.0 stored."""
    if store.startswith("sqlite"):
        shutil.copy(kept / "store.sqlite", read_url(store).database)
        return
    source = sqlite3.connect(f"{(kept / 'store.sqlite').as_uri()}?immutable=1", uri=True)
    source.row_factory = sqlite3.Row
    with closing(source), side_door(store) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        upgrade(config, "0001")
        schema = MetaData()
        schema.reflect(connection)
        for name, table in schema.tables.items():
            rows = [dict(row) for row in source.execute(f"SELECT * FROM {name}")]
            if rows and name != "alembic_version":
                connection.execute(insert(table), rows)


def dump(store, *tables):
    return [sql(store, f"SELECT * FROM {table} ORDER BY 1, 2") for table in tables]


def check_answers(kept, store):
    with running(store, clock=Clock(TODAY)) as base:
        for token, answers in read(kept, "expected")["answers"].items():
            for path, pinned in answers.items():
                assert within(seen(Visitor(base, token=token), path), pinned) == pinned, path


@pytest.mark.parametrize("kept", [PLAIN, CORNERS], ids=lambda folder: folder.name)
def test_a_released_store_answers_as_it_did_and_its_logs_are_untouched(store, kept):
    restore(kept, store)
    before, watches = dump(store, "log", "members", "players", "tokens"), dump(store, "watches")[0]
    check_answers(kept, store)
    after = dump(store, "log", "members", "players", "tokens")
    after[1] = [row[:3] for row in after[1]]  # Members have gained a column.
    assert after == before
    assert sorted(sql(store, "SELECT player_id, key, table_id FROM attempts")) == sorted(watches) != []


@pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGKILL on Windows.")
def test_a_kill_during_the_migration_or_the_rebuild_loses_nothing(store):
    def killed_at(statement, times):
        ran = subprocess.run(
            [sys.executable, "-c", KILLED_AT, store, statement, str(times)], capture_output=True
        )
        assert ran.returncode == -signal.SIGKILL, ran.stderr

    restore(CORNERS, store)
    before = dump(store, "log", "tables", "watches")
    killed_at("INSERT INTO seats", 1)
    assert dump(store, "log", "tables", "watches") == before
    killed_at("DELETE FROM seats", 8)
    assert sql(store, "SELECT count(*) FROM tables WHERE summary_version > 0") == [(5,)]
    check_answers(CORNERS, store)
    assert sql(store, "SELECT id FROM tables WHERE summary_version = 0") == []


def test_old_endings_get_the_outcomes_that_their_logs_tell(store):
    restore(CORNERS, store)
    Database(read_url(store)).close()

    def outcome(name):
        query = """SELECT outcome, result, bot, counts FROM tables JOIN seats ON table_id = id
                   WHERE id = :id ORDER BY number"""
        rows = sql(store, query, id=read(CORNERS, "expected")["tables"][name])
        return rows[0][0], [(result, bot, bool(counts)) for _, result, bot, counts in rows]

    lost, unplayed = ("lost", "none", True), ("none", "none", False)
    assert outcome("won by the bot in a resigned seat") == (
        "resigned_seat_won",
        [lost, ("drawn", "none", True)],
    )
    assert outcome("resigned before anyone joined") == ("called_off", [unplayed] * 2)
    assert outcome("lent for the whole game") == ("played", [("won", "none", True), ("lost", "all", False)])
    assert outcome("live, after one of two people resigned to a bot") == (None, [lost, (None, None, False)])


def test_an_old_game_that_went_on_after_a_resignation_still_does_until_its_last_person_resigns(store):
    restore(CORNERS, store)
    expected = read(CORNERS, "expected")
    table = {"id": expected["tables"]["live, after one of two people resigned to a bot"]}
    with running(store, clock=Clock(TODAY)) as base:
        [ben] = [it for token in expected["answers"] if (it := Visitor(base, token=token)).look(table)["you"]]
        assert ben.await_turn(ben.end_turn(ben.await_turn(table)))["result"] is None
        outcome = ben.do(table, "resign")["outcome"]
        assert (outcome["cause"], outcome["winners"]) == ("abandoned", [])


def test_a_damaged_log_keeps_its_place_in_lists_and_a_damaged_summary_is_mended(store):
    restore(PLAIN, store)
    finished = sql(store, "SELECT id, summary FROM tables WHERE finished")
    for table_id, summary in finished:
        if json.loads(summary)["mode"] != "replay":
            sql(store, "UPDATE log SET entry = 'junk' WHERE table_id = :id AND number = 1", id=table_id)
    sql(store, "UPDATE tables SET summary = 'junk' WHERE NOT finished")
    with running(store, clock=Clock(TODAY)) as base:
        for token, answers in read(PLAIN, "expected")["answers"].items():
            for path in "/api/me/tables", "/api/me/stats":
                assert within(seen(Visitor(base, token=token), path), answers[path]) == answers[path]


def test_rows_rebuilt_from_the_logs_are_those_that_play_wrote(store):
    with running(store) as base:
        ada, ben, table = seat_friends(base, "kingskeep", "bot:easy")
        ben.do(ada.end_turn(table), "resign")
        ada.do(ada.do(table, "resign"), "rematch")
        ada.act(ada.start("dawn"), "hint")
    written = dump(store, "tables", "seats")
    sql(store, "DELETE FROM seats")
    sql(store, "UPDATE tables SET game = '', mode = '', outcome = NULL, summary = '', summary_version = 0")
    Database(read_url(store)).close()
    assert dump(store, "tables", "seats") == written
