"""Nothing is lost, and memory never runs ahead of the store."""

import asyncio
import os
from contextlib import asynccontextmanager
from functools import partial

import orjson
import psutil
import pytest
from sqlalchemy import text

import threekeeps
from tests.server.support import Visitor, hear, running, seat_friends, until
from tests.store.support import side_door, sql
from threekeeps.games import rules_of
from threekeeps.store.database import Database
from threekeeps.store.errors import StoreFailure
from threekeeps.store.location import read_url
from threekeeps.tables import moves, opening, thinking
from threekeeps.tables.hall import Hall
from threekeeps.tables.refusals import Busy, TooLate, Unavailable
from threekeeps.tables.showing import Onlooker, show
from threekeeps.tables.workers import Workers


@asynccontextmanager
async def seated(store, game="holdings", seats=("me", "me")):
    async with Hall(Database(read_url(store)), seeds=lambda: "seed", cores=2).open() as hall:
        player, _ = await hall.players.add("Ada")
        yield hall, await opening.match(hall, player, rules_of(game), seats, None), player


def move(hall, room, player):
    table = room.table
    return moves.act(room, player, table.version, table.game.legal_actions()[0], hall.searchers.run)


def test_a_restart_brings_back_seats_moves_events_undo_and_hints(store):
    with running(store) as base:
        ada, ben, match = seat_friends(base, "kingskeep", "open")
        ben.end_turn(ben.look(ada.end_turn(match)))
        run = ada.act(ada.act(ada.start("dawn", mode="daily"), "hint"))
        run = ada.undo(ada.act(run))
        looks = [(ada, match), (ben, match), (ada, run)]
        before = [visitor.look(table, since=0) for visitor, table in looks]
    with running(store) as base:
        assert [visitor.at(base).look(table, since=0) for visitor, table in looks] == before
        assert ada.at(base).undo(run)["view"]["hints"] == 1


def test_a_bot_left_thinking_moves_after_a_restart_with_nobody_asking(store, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.hall.ROUND_SECONDS", 0.05)
    with monkeypatch.context() as patch:
        patch.setattr("threekeeps.tables.hall.play_bots", lambda *_: asyncio.Event().wait())
        with running(store) as base:
            Visitor(base, "Ada").start("kingskeep", "bot:easy", "me")
    assert sql(store, "SELECT length FROM tables") == [(1,)]
    with running(store):
        until(lambda: sql(store, "SELECT id FROM tables WHERE length > 1 AND NOT bot_to_act"))


def test_nobody_hears_of_a_move_until_it_is_committed(store):
    async def scene():
        async with seated(store) as (hall, room, player):
            append, begun, allowed = hall.database.append, asyncio.Event(), asyncio.Event()

            async def slowly(entries):
                begun.set()
                await allowed.wait()
                await append(entries)

            hall.database.append = slowly
            with hall.follow(room, None) as follower:
                await follower.next()
                moving, hearing = (
                    asyncio.create_task(move(hall, room, player)),
                    asyncio.create_task(follower.next()),
                )
                await begun.wait()
                assert (room.table.version, moving.done(), hearing.done()) == (0, False, False)
                allowed.set()
                assert (await moving).version == (await hearing).version == 1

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
                assert "locked" in ada.act(table, status=503)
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
        async with seated(store) as (hall, room, player):
            await hall.database.write(partial(allow, 1))
            with pytest.raises(Unavailable, match="disk is full"):
                while True:
                    before = room.table
                    await move(hall, room, player)
            assert room.table is before and sql(store, "SELECT count(*) FROM log") == [(before.length,)]
            await hall.database.write(partial(allow, 10_000))
            assert (await move(hall, room, player)).version == before.version + 1

    asyncio.run(scene())


def test_a_commit_whose_answer_was_lost_is_found_and_not_made_twice(store):
    async def scene():
        async with seated(store) as (hall, room, player):
            append, table = hall.database.append, room.table

            async def then_fail(entries):
                await append(entries)
                raise StoreFailure("the connection to the database was lost")

            hall.database.append = then_fail
            again = partial(moves.act, room, player, 0, table.game.legal_actions()[0], hall.searchers.run)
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
        assert "damaged at entry 2" in ada.look(hurt, status=410) == ada.act(hurt, status=410)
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
        assert [row["id"] for row in ada.at(base).get("/api/me/tables")["tables"]] == [whole["id"]]


def test_idle_tables_leave_memory_and_come_back_the_same(store):
    async def scene():
        async with seated(store) as (hall, room, player):
            await move(hall, room, player)
            with hall.follow(room, None):
                await hall.make_round(idle_seconds=0)
                assert list(hall.rooms) == [room.id]
            await hall.make_round(idle_seconds=0)
            assert not hall.rooms
            again = await hall.room(room.id)
            shown = [orjson.loads(show(it.table, Onlooker(player), frozenset(), 0)) for it in (room, again)]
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
        workers = Workers(1)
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


def test_searches_past_the_queues_length_are_refused_at_once():
    async def scene():
        workers = Workers(1, most_waiting=2)
        outcomes = await asyncio.gather(
            *[workers.run(partial(abs, -1)) for _ in range(3)], return_exceptions=True
        )
        workers.close()
        assert outcomes[:2] == [1, 1] and isinstance(outcomes[2], Busy)

    asyncio.run(scene())


def test_a_bot_that_raises_does_not_stall_its_table(monkeypatch, caplog):
    game = threekeeps.new("holdings", seed=1)
    monkeypatch.setattr(type(game.rules.bot("hard")), "pick", lambda *_: 1 / 0)
    for index, _ in thinking.play_turn(game.rules, game.position.copy(), "hard", "seed"):
        game.apply(game.rules.actions[index])
    assert game.to_act == 1 and "ZeroDivisionError" in caplog.text
