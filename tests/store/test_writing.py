import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import event, text

from tests.postgres import new_database
from threekeeps.store import logs, presence
from threekeeps.store.database import Database
from threekeeps.store.location import read_url
from threekeeps.tables.storage import Append, Conflict, TableColumns


@asynccontextmanager
async def opened(store, on_notice=lambda table_id, length: None):
    database = Database(read_url(store))
    database.start(on_notice)
    try:
        yield database
    finally:
        database.close()


def entries(table_id, length, *texts, bot=False, updated=0.0):
    return [
        Append(TableColumns(table_id, "holdings", 1, "match", None, length, "{}", False, bot, updated), texts)
    ]


async def together(database, appends):
    """Each append's outcome, and the commits that they took, when all wait for the writer at once."""
    busy, gate, commits = threading.Event(), threading.Event(), []

    def block(connection):
        event.listen(connection.engine, "commit", commits.append)
        busy.set()
        gate.wait()

    blocked = database.write(block)
    await asyncio.to_thread(busy.wait)
    waiting = [database.append(append) for append in appends]
    gate.set()
    await blocked
    return await asyncio.gather(*waiting, return_exceptions=True), len(commits) - 1


def test_moves_that_wait_together_share_one_commit(store):
    async def scene():
        async with opened(store) as database:
            outcomes, commits = await together(database, [entries(f"t{n}", 1, "begin") for n in range(40)])
            assert (outcomes, commits) == ([None] * 40, 1)
            assert len(await database.read(logs.lengths, [f"t{n}" for n in range(40)])) == 40

    asyncio.run(scene())


def test_of_two_entries_for_one_place_the_first_wins_and_the_batch_is_unharmed(store):
    async def scene():
        async with opened(store) as database:
            await database.append(entries("a", 1, "begin"))
            batch = [
                entries("a", 2, "first"),
                entries("b", 1, "begin"),
                entries("a", 3, "second", "more"),
                entries("c", 1, "begin"),
            ]
            outcomes, _ = await together(database, batch)
            assert [type(outcome) for outcome in outcomes] == [type(None), type(None), Conflict, type(None)]
            assert await database.read(logs.entries_from, "a", 0) == (2, [(0, "begin"), (1, "first")])
            assert await database.read(logs.lengths, ["a", "b", "c"]) == {"a": 2, "b": 1, "c": 1}

    asyncio.run(scene())


def test_a_job_that_fails_halfway_stores_nothing(store):
    def half(connection):
        logs.append_all(connection, entries("a", 1, "begin"))
        raise ZeroDivisionError

    async def scene():
        async with opened(store) as database:
            with pytest.raises(ZeroDivisionError):
                await database.write(half)
            assert await database.read(logs.entries_from, "a", 0) == (0, [])

    asyncio.run(scene())


def test_sqlite_commits_are_synced_to_a_write_ahead_log(tmp_path):
    def settings(connection):
        return [connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")]

    async def scene():
        async with opened(f"sqlite:///{tmp_path}/games.db") as database:
            assert await database.write(settings) == ["wal", 2]

    asyncio.run(scene())


def test_finding_waiting_bots_and_a_players_tables_scans_no_stored_games(tmp_path):
    def plans(connection):
        asked = []

        def note(_connection, _cursor, statement, values, *_):
            asked.append((statement, values))

        event.listen(connection, "before_cursor_execute", note)
        logs.awaiting_bots(connection, 0)
        logs.tables_of(connection, ["ada"], listed=5)
        logs.tables_of(connection, ["ada"], listed=None)
        logs.attempt_of(connection, ["ada"], "dawn", "2030-01-01")
        logs.entries_from(connection, "a", 0)
        return [
            row[-1]
            for query, values in list(asked)
            for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)
        ]

    async def scene():
        async with opened(f"sqlite:///{tmp_path}/games.db") as database:
            await database.append([entries("a", 1, "begin")[0]._replace(joined=["ada"])])
            scans = [step for step in await database.read(plans) if step.startswith("SCAN")]
            assert scans == ["SCAN tables USING INDEX ix_tables_bot_to_act"]

    asyncio.run(scene())


def test_only_tables_left_waiting_on_a_bot_are_found(store):
    async def scene():
        async with opened(store) as database:
            for name, bot, updated in ("old", True, 5), ("fresh", True, 50), ("person", False, 5):
                await database.append(entries(name, 1, "begin", bot=bot, updated=updated))
            assert await database.read(logs.awaiting_bots, 10) == ["old"]

    asyncio.run(scene())


def test_a_notice_carries_only_the_table_and_its_length():
    async def scene():
        store, heard = new_database(), asyncio.Queue()
        async with opened(store, lambda *notice: heard.put_nowait(notice)), opened(store) as other:
            while heard.empty():  # Until the listener is listening.
                await other.write(presence.report, "server", {"a": ["ada"]}, 0)
            await other.append(entries("a", 2, "a secret", "another"))
            while (notice := await asyncio.wait_for(heard.get(), 60)) == ("a", None):
                pass
            assert notice == ("a", 2)

    asyncio.run(scene())


def test_presence_lapses_when_its_server_stops_renewing_it(store):
    async def scene():
        async with opened(store) as database:
            await database.write(presence.renew, "one", {"a": ["ada"]}, 100)
            assert await database.read(presence.elsewhere, "two", ["a"], 101) == {"a": {"ada"}}
            assert await database.read(presence.elsewhere, "one", ["a"], 101) == {"a": set()}
            later = 101 + presence.LAPSE_SECONDS
            assert await database.read(presence.elsewhere, "two", ["a"], later) == {"a": set()}

    asyncio.run(scene())
