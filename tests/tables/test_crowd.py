"""What a crowd costs, counted: the same work is done once, and nobody waits behind another's."""

import asyncio
import itertools
import json
from collections import Counter
from contextlib import AsyncExitStack, closing

import pytest

import threekeeps
from tests.postgres import new_database
from tests.server.support import Clock, counting_seeds
from tests.tables.memory import ADA, InlineWorkers, MemoryStorage, in_memory
from threekeeps.store.adapters import SqlTables
from threekeeps.store.database import Database
from threekeeps.store.location import read_url
from threekeeps.tables import jobs, replays, slices, starting
from threekeeps.tables.bots import MOST_FAILURES
from threekeeps.tables.dealing_ahead import deal_ahead
from threekeeps.tables.effort import LEAST_EFFORT, SECONDS_FOR_THE_QUEUE, Effort
from threekeeps.tables.errors import Busy
from threekeeps.tables.leases import LEASE_SECONDS
from threekeeps.tables.replay_index import pack_checkpoints
from threekeeps.tables.service import TableService
from threekeeps.tables.workers import Caller, current_caller


def person(number):
    return ADA._replace(id=str(number), ids=frozenset([str(number)]))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


class HeldBots(InlineWorkers):
    """It notes each turn's level, seed and effort, and plays it at random. A hard one waits for the gate."""

    def __init__(self, size=2):
        super().__init__(size)
        self.gate, self.turns = asyncio.Event(), []

    async def execute(self, job):
        rules, position, level, seed, effort = job.args
        self.turns.append((level, seed, effort))
        if level == "hard":
            await self.gate.wait()
        return jobs.play_turn(rules, position, "random", seed)


def against(service, number, level):
    seats = {"seats": [f"bot:{level}", "me"]}
    return starting.start_table(service, person(number), "holdings", 2, None, seats)


def test_the_watch_is_dealt_before_midnight_and_not_again_for_the_crowd():
    async def scene():
        async with in_memory(clock=(clock := Clock("2030-06-10T23:50:00"))) as service:
            dealt = service.searches.workers.jobs
            await deal_ahead(service)
            assert not dealt
            clock.set("2030-06-10T23:56:00")
            await deal_ahead(service)
            ahead = len(dealt)
            clock.set("2030-06-11T00:00:00")
            service.searches.run_ahead = lambda *_: None
            crowd = [starting.start_table(service, person(n), "dawn", None, "daily", {}) for n in range(300)]
            assert {room.table.date for room in await asyncio.gather(*crowd)} == {"2030-06-11"}
            assert len(dealt) == ahead > 0

    asyncio.run(scene())


@pytest.mark.parametrize(("name", "edition"), [("dawn", 1), ("kingskeep", 2), ("holdings", 2)])
def test_a_replay_that_ten_open_is_built_once_by_a_worker_and_is_right_at_every_step(
    name, edition, monkeypatch
):
    monkeypatch.setattr("threekeeps.tables.replay_index.MOST_STEPS_APART", 7)
    monkeypatch.setattr("threekeeps.tables.replays.ENTRIES_IN_A_COMMIT", 10)
    game, bot = threekeeps.new(name, seed=1, edition=edition), threekeeps.bot(name, "random", seed=1)
    moments = []
    while True:
        moments.append((game.position.view("all"), game.tell(game.notes, "all")))
        if game.result or len(moments) > 40:
            break
        game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))

    async def scene():
        async with in_memory() as service:
            opened = await replays.open_record(service, None, game.record())
            service.rooms.drop_idle(0, keep=())
            room = await service.room(opened.id)
            steps = [replays.show_step(service, room, None, step, "all") for step in range(len(moments))]
            for step, shown in enumerate(map(json.loads, await asyncio.gather(*steps))):
                view, events = threekeeps.to_json(moments[step])
                assert (shown["view"], shown["events"]) == (view, [it | {"version": step} for it in events])
            assert [job.func for job in service.searches.workers.jobs].count(pack_checkpoints) == 1

    asyncio.run(scene())


def test_only_so_much_of_opened_records_is_in_memory(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.room_cache.LONG_RECORD_BYTES", 1)
    record = threekeeps.new("holdings", seed=1).record()

    async def scene():
        async with in_memory(clock=Clock()) as service:
            first = await replays.open_record(service, None, record)
            size = len(service.storage.logs[first.id][0])
            monkeypatch.setattr("threekeeps.tables.room_cache.MOST_RECORD_BYTES_LOADED", 2 * size)
            played = await starting.start_table(service, ADA, "holdings", None, None, {"seats": ["me"] * 2})
            second, third = [await replays.open_record(service, None, record) for _ in range(2)]
            assert list(service.rooms.loaded) == [played.id, second.id, third.id]
            with service.presence.subscribe(second, None):
                with service.presence.subscribe(third, None), pytest.raises(Busy):
                    await service.room(first.id)
                assert (await service.room(first.id)).table.mode == "replay"
            assert set(service.rooms.loaded) == {played.id, first.id, second.id}

    asyncio.run(scene())


def test_an_imported_game_counts_as_an_opened_record_in_memory(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.room_cache.MOST_RECORD_BYTES_LOADED", 1)

    async def scene():
        async with in_memory() as service:
            seats = {"seats": ["me"] * 2}
            ids = [(await starting.start_table(service, ADA, "holdings", 2, None, seats)).id for _ in "abc"]
            for table_id in ids[1:]:
                log = service.storage.logs[table_id]
                log[0] = json.dumps(json.loads(log[0]) | {"imported": table_id})
            service.rooms.drop_idle(0, keep=())
            for table_id in ids:
                await service.room(table_id)
            assert list(service.rooms.loaded) == [ids[0], ids[2]]

    asyncio.run(scene())


def test_a_bot_that_keeps_failing_moves_at_random(monkeypatch, caplog):
    monkeypatch.setattr("threekeeps.tables.service.UPKEEP_SECONDS", 0.001)
    levels = []

    class Faulty(InlineWorkers):
        async def execute(self, job):
            levels.append(job.args[2])
            if levels[-1] == "hard":
                raise ZeroDivisionError
            return job()

    async def scene():
        async with TableService(MemoryStorage(), Faulty(), Faulty()).running() as service:
            room = await against(service, 0, "hard")
            await until(lambda: room.table.game.to_act == 1)

    asyncio.run(scene())
    assert levels == ["hard"] * MOST_FAILURES + ["random"] and "moves at random" in caplog.text


def test_long_tasks_take_one_slice_at_a_time_and_addresses_take_turns(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    done = []

    async def long_task(address):
        current_caller.set(Caller(address))
        await slices.pause()
        async for _ in slices.sliced(range(3)):
            done.append(address)

    async def scene():
        tasks = asyncio.gather(*map(long_task, "aaaab"))
        while not tasks.done():
            done.append("")
            await asyncio.sleep(0)

    asyncio.run(scene())
    assert "".join(done).startswith("ababab")
    assert not any(one and other for one, other in itertools.pairwise(done))


def test_easy_bots_do_not_wait_behind_hard_ones_which_think_less_only_in_a_crowd():
    async def scene():
        workers = HeldBots()
        async with TableService(
            MemoryStorage(), workers, workers, seeds=counting_seeds()
        ).running() as service:
            await against(service, "first", "hard")
            await until(lambda: workers.turns)
            for number in range(30):
                await against(service, number, "hard")
            easy = await against(service, "last", "easy")
            await until(lambda: not easy.table.bot_level)
            assert [(level, effort) for level, _, effort in workers.turns] == [("hard", 1), ("easy", 1)]
            service.bots._effort.learn = lambda *_: None  # What it learns here would depend on the machine.
            workers.gate.set()
            await until(lambda: not service.bots.thinking)
            assert all(effort < 0.2 for _, _, effort in workers.turns[2:]) and len(workers.turns) > 30

    asyncio.run(scene())


@pytest.mark.parametrize("at_full_effort", [0.1, 0.5])
def test_effort_settles_where_the_queue_takes_its_time(at_full_effort):
    effort = Effort()
    for _ in range(50):
        allowed = effort.allowed("hard", 49)
        effort.learn("hard", allowed, seconds := 0.005 + allowed * at_full_effort)
    assert 50 * seconds == pytest.approx(SECONDS_FOR_THE_QUEUE, rel=0.05)
    assert (effort.allowed("hard", 0), effort.allowed("hard", 10**6)) == (1, LEAST_EFFORT)


async def server_on(url, stack, clock, seeds):
    database, workers = stack.enter_context(closing(Database(url))), HeldBots()
    storage = SqlTables(database)
    service = TableService(storage, workers, workers, clock=clock, seeds=seeds, leases=storage.peers)
    database.start(service.on_notice)
    return await stack.enter_async_context(service.running())


def test_watching_quick_bots_through_another_server_does_not_make_it_think_too():
    url, clock, seeds = read_url(new_database()), Clock(), counting_seeds()

    async def scene():
        async with AsyncExitStack() as stack:
            playing, watching = [await server_on(url, stack, clock, seeds) for _ in range(2)]
            playing.bots.workers.size = 0  # So that the game stays at its first turn.
            seats = {"seats": ["bot:easy"] * 2}
            room = await starting.start_table(playing, ADA, "holdings", 2, None, seats)
            watching.think(await watching.room(room.id))
            await until(lambda: not watching.bots.thinking or watching.bots.workers.turns)
            assert not watching.bots.workers.turns and watching.bots.workers.counts["left"] == 1

    asyncio.run(scene())


def test_three_servers_share_queued_turns_and_think_about_each_once(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.unplayed_turns.LOOK_SECONDS", 0.01)
    monkeypatch.setattr("threekeeps.tables.service.UPKEEP_SECONDS", 3600)
    url, clock, seeds = read_url(new_database()), Clock(), counting_seeds()

    async def scene():
        async with AsyncExitStack() as stack:
            services = [await server_on(url, stack, clock, seeds) for _ in range(3)]
            busy, *idle = (service.bots.workers for service in services)
            rooms = [await against(services[0], number, "hard") for number in range(20)]
            await until(lambda: busy.turns)
            clock.now += 1
            await until(lambda: all(workers.turns for workers in idle))
            for service in services:
                await service.upkeep()
            for workers in idle:
                workers.gate.set()
            await until(lambda: sum(bool(room.table.bot_level) for room in rooms) == 1)
            thought = Counter(seed for workers in (busy, *idle) for _, seed, _ in workers.turns)
            assert len(busy.turns) == 1 and set(thought.values()) == {1}

            # The first server has hung, and renews nothing.
            clock.now += LEASE_SECONDS + 1
            await until(lambda: not any(room.table.bot_level for room in rooms))
            busy.gate.set()
            await until(lambda: not services[0].bots.thinking)
            assert len(busy.turns) == 1

    asyncio.run(scene())
