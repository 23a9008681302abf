"""Nothing is lost, and memory never runs ahead of the store."""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from functools import partial

import orjson
import psutil
import pytest
from sqlalchemy import text

import threekeeps
from tests.server.support import Clock, Visitor, hear, running, seat_friends, until
from tests.store.support import side_door, sql
from threekeeps.server.state import Settings, serving
from threekeeps.server.worker_pool import WorkerPool
from threekeeps.store.database import Database
from threekeeps.store.location import read_url
from threekeeps.tables import jobs, moves, starting
from threekeeps.tables.errors import Busy, TimedOut, TooLate, Unavailable
from threekeeps.tables.presenter import Viewpoint
from threekeeps.tables.storage import StoreFailure


@asynccontextmanager
async def seated(store):
    async with serving(Database(read_url(store)), Settings(seeds=lambda: "seed", cores=2)) as state:
        player, _ = await state.players.add("Ada")
        room = await starting.start_table(
            state.tables, player, "holdings", None, None, {"seats": ["me", "me"]}
        )
        yield state, room, player


def move(state, room, player):
    table = room.table
    return moves.act(
        room, player, table.history.version, table.game.legal_actions()[0], state.tables.searches.run
    )


def test_a_restart_brings_back_seats_moves_events_undo_and_hints(store):
    with running(store, clock=Clock()) as base:
        ada, ben, match = seat_friends(base, "kingskeep", "open")
        ben.end_turn(ben.look(ada.end_turn(match)))
        run = ada.act(ada.act(ada.start("dawn", mode="daily"), "hint"))
        run = ada.undo(ada.act(run))
        looks = [(ada, match), (ben, match), (ada, run)]
        before = [visitor.look(table, since=0) for visitor, table in looks]
    with running(store, clock=Clock()) as base:
        assert [visitor.at(base).look(table, since=0) for visitor, table in looks] == before
        assert ada.at(base).undo(run)["view"]["hints"] == 1


def test_a_bot_left_thinking_moves_after_a_restart_with_nobody_asking(store, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.service.UPKEEP_SECONDS", 0.05)
    with monkeypatch.context() as patch:
        patch.setattr("threekeeps.tables.bots.Bots.wake", lambda *_: None)
        with running(store) as base:
            Visitor(base, "Ada").start("kingskeep", "bot:easy", "me")
    assert sql(store, "SELECT length FROM tables") == [(1,)]
    with running(store):
        until(lambda: sql(store, "SELECT id FROM tables WHERE length > 1 AND NOT bot_to_act"))


def test_nobody_hears_of_a_move_until_it_is_committed(store):
    async def scene():
        async with seated(store) as (state, room, player):
            append, begun, allowed = state.database.append, asyncio.Event(), asyncio.Event()

            async def slowly(entries):
                begun.set()
                await allowed.wait()
                await append(entries)

            state.database.append = slowly
            with state.tables.presence.subscribe(room, None) as subscriber:
                await subscriber.next()
                moving, hearing = (
                    asyncio.create_task(move(state, room, player)),
                    asyncio.create_task(subscriber.next()),
                )
                await begun.wait()
                assert (room.table.history.version, moving.done(), hearing.done()) == (0, False, False)
                allowed.set()
                assert (await moving).history.version == (await hearing).history.version == 1

    asyncio.run(scene())


def test_a_locked_database_refuses_the_move_which_then_works(store, monkeypatch):
    monkeypatch.setattr("threekeeps.store.engines.LOCK_WAIT_SECONDS", 0.2)
    with running(store) as base:
        ada, ben, table = seat_friends(base)
        with ben.follow(table) as socket:
            with side_door(store) as other:
                other.execute(
                    text("BEGIN IMMEDIATE" if "sqlite" in store else "LOCK TABLE log IN EXCLUSIVE MODE")
                )
                assert ada.act(table, status=503).code == "store_failed"
                assert ada.look(table)["view"] == table["view"]
            moved = ada.act(table, table["legal_actions"][1])
            assert hear(socket, lambda frame: frame["version"]) | {"seats": 0} == ben.look(moved) | {
                "seats": 0
            }


def test_a_full_disk_refuses_the_move_and_memory_stays_with_the_store(tmp_path):
    store = f"sqlite:///{tmp_path}/games.db"

    def allow(pages, connection):
        connection.execute(text(f"PRAGMA max_page_count = {pages}"))

    async def scene():
        async with seated(store) as (state, room, player):
            await state.database.write(partial(allow, 1))
            with pytest.raises(Unavailable, match="disk is full"):
                while True:
                    before = room.table
                    await move(state, room, player)
            assert room.table is before and sql(store, "SELECT count(*) FROM log") == [(before.length,)]
            await state.database.write(partial(allow, 10_000))
            assert (await move(state, room, player)).history.version == before.history.version + 1

    asyncio.run(scene())


def test_a_commit_whose_answer_was_lost_is_found_and_not_made_twice(store):
    async def scene():
        async with seated(store) as (state, room, player):
            append, table = state.database.append, room.table

            async def then_fail(entries):
                await append(entries)
                raise StoreFailure("the connection to the database was lost")

            state.database.append = then_fail
            again = partial(
                moves.act, room, player, 0, table.game.legal_actions()[0], state.tables.searches.run
            )
            with pytest.raises(Unavailable):
                await again()
            with pytest.raises(TooLate, match="now at version 1"):
                await again()

    asyncio.run(scene())


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET entry = 'junk' WHERE table_id = :id AND number = 2",
        """UPDATE log SET entry = '{"do": "act", "action": {"type": "end"}}'
           WHERE table_id = :id AND number = 2""",
        "DELETE FROM log WHERE table_id = :id AND number = 2",
        "DELETE FROM log WHERE table_id = :id AND number >= 2",
    ],
    ids=["unreadable", "illegal", "gap", "cut short"],
)
def test_one_damaged_record_spoils_no_other_table(store, damage):
    with running(store) as base:
        ada = Visitor(base, "Ada")
        hurt, whole = [ada.play(ada.start("holdings", "me", "me"), 4) for _ in range(2)]
    sql(store, damage, id=hurt["id"])
    with running(store) as base:
        ada = ada.at(base)
        refused = ada.look(hurt, status=410)
        assert refused.code == "damaged" and "entry 2" in refused == ada.act(hurt, status=410)
        assert ada.act(whole)["version"] == 5
        ada.ask("DELETE", f"/api/tables/{hurt['id']}")
        assert [row["id"] for row in ada.get("/api/me/tables")["tables"]] == [whole["id"]]


def test_bytes_that_are_no_text_spoil_only_their_own_table(tmp_path):
    store = f"sqlite:///{tmp_path}/games.db"
    with running(store) as base:
        ada = Visitor(base, "Ada")
        hurt, whole = [ada.start("holdings", "me", "me") for _ in range(2)]
    sql(store, "UPDATE tables SET summary = CAST(x'ff' AS TEXT) WHERE id = :id", id=hurt["id"])
    sql(store, "UPDATE log SET entry = entry || CAST(x'ff' AS TEXT) WHERE table_id = :id", id=hurt["id"])
    with running(store) as base:
        assert "seed" not in ada.at(base).look(hurt, status=410)
        assert [row["id"] for row in ada.at(base).get("/api/me/tables")["tables"]] == [
            whole["id"],
            hurt["id"],
        ]


def test_idle_tables_leave_memory_and_come_back_the_same(store):
    async def scene():
        async with seated(store) as (state, room, player):
            await move(state, room, player)
            with state.tables.presence.subscribe(room, None):
                await state.tables.upkeep(idle_seconds=0)
                assert list(state.tables.rooms.loaded) == [room.id]
            await state.tables.upkeep(idle_seconds=0)
            assert not state.tables.rooms.loaded
            again = await state.tables.room(room.id)
            shown = [
                orjson.loads(state.tables.presenter.table(it.table, Viewpoint(player), frozenset(), 0))
                for it in (room, again)
            ]
            assert again is not room and shown[0] == shown[1]

    asyncio.run(scene())


def die_once(marker):
    """A job that kills its first worker in the middle of the work."""
    return partial(
        exec,
        f"import os\nif not os.path.exists({str(marker)!r}): open({str(marker)!r}, 'w'); os._exit(1)",
        {},
    )


def test_a_crashed_worker_is_replaced_and_an_idle_one_is_let_go(tmp_path):
    async def scene():
        workers = WorkerPool(1)
        first = await workers.run(os.getpid)
        assert await workers.run(os.getpid) == first != os.getpid()
        psutil.Process(first).kill()
        second = await workers.run(os.getpid)
        await workers.run(die_once(tmp_path / "died"))
        third = await workers.run(os.getpid)
        assert len({first, second, third}) == 3
        workers.release(0)
        assert not psutil.pid_exists(third)
        with pytest.raises(Unavailable, match="worker process failed"):
            await workers.run(partial(os._exit, 1))
        workers.close()

    asyncio.run(scene())


def test_a_job_that_takes_too_long_is_stopped_and_not_run_again(monkeypatch, caplog):
    async def scene():
        workers = WorkerPool(1)
        first = await workers.run(os.getpid)
        with monkeypatch.context() as patch, pytest.raises(TimedOut):
            patch.setattr("threekeeps.server.worker_pool.LONGEST_JOB_SECONDS", 0.01)
            await workers.run(partial(time.sleep, 3600))
        assert not psutil.pid_exists(first) and caplog.text.count("A job was stopped") == 1
        assert "worker process failed" not in caplog.text
        assert await workers.run(partial(abs, -1)) == 1
        workers.close()

    asyncio.run(scene())


def test_searches_past_the_queues_length_are_refused_at_once():
    async def scene():
        workers = WorkerPool(1, most_waiting=1)
        outcomes = await asyncio.gather(
            *[workers.run(partial(abs, -1)) for _ in range(3)], return_exceptions=True
        )
        workers.close()
        assert outcomes[:2] == [1, 1] and isinstance(outcomes[2], Busy)

    asyncio.run(scene())


def test_a_bot_that_raises_does_not_stall_its_table(monkeypatch, caplog):
    game = threekeeps.new("holdings", seed=1)
    monkeypatch.setattr(type(game.rules.bot("hard")), "pick", lambda *_: 1 / 0)
    for index, _ in jobs.play_turn(game.rules, game.position.copy(), "hard", "seed"):
        game.apply(game.rules.actions[index])
    assert game.to_act == 1 and "ZeroDivisionError" in caplog.text
