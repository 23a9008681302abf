"""The order in which slow jobs run."""

import asyncio
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest

from threekeeps.tables.errors import Busy
from threekeeps.tables.workers import MOST_OVERTAKES, Caller, Priority, Workers, current_caller

LIVE, HEAVY, BACKGROUND = Priority


class Held(Workers):
    """Each job is a name, and runs until the test lets it end."""

    def __init__(self, size=1, most_waiting=None):
        super().__init__(size, most_waiting)
        self.started, self.stopped, self.ends, self.tasks = [], [], asyncio.Semaphore(0), {}

    async def execute(self, job):
        self.started.append(job())
        try:
            await self.ends.acquire()
        except asyncio.CancelledError:
            self.stopped.append(job())
            raise
        return job()

    async def ask(self, names, priority=LIVE, caller=None, key=None):
        for name in names.split():
            self.tasks[name] = asyncio.create_task(self.run(partial(str, name), priority, caller, key))
        await settle()

    async def finish(self):
        for _ in self.tasks:
            self.ends.release()
        await asyncio.wait(self.tasks.values())
        assert not (self.running or self._places or self._by_key)
        return " ".join(self.started)


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def scene(test):
    return lambda: asyncio.run(test())


def test_live_play_goes_first_and_background_work_gets_a_fifth_of_the_rest(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.workers.time", SimpleNamespace(monotonic=count(0, 5).__next__))

    async def crowd():
        workers = Held()
        await workers.ask("first")
        await workers.ask("b1 b2", BACKGROUND)
        await workers.ask("h1 h2 h3 h4 h5 h6", HEAVY)
        await workers.ask("live")
        assert await workers.finish() == "first live h1 b1 h2 h3 h4 h5 b2 h6"

    asyncio.run(crowd())


@scene
async def test_addresses_take_turns_and_so_do_the_players_at_one():
    workers = Held()
    await workers.ask("first")
    await workers.ask("a1 a2 a3", caller=Caller("school", "a"))
    await workers.ask("b1 b2", caller=Caller("school", "b"))
    current_caller.set(Caller("home", "c"))
    await workers.ask("c1 c2")
    assert await workers.finish() == "first a1 c1 b1 c2 a2 b2 a3"


@pytest.mark.parametrize("priority", Priority)
def test_nobody_can_take_the_last_worker_from_other_peoples_live_play(priority):
    async def crowd():
        workers = Held(2)
        await workers.ask("a1 a2 a3", priority, Caller("here", "a"))
        await workers.ask("live", caller=Caller("here", "b"))
        assert workers.started == ["a1", "live"]
        await workers.finish()

    asyncio.run(crowd())


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("priority", [HEAVY, BACKGROUND])
def test_endless_live_play_does_not_keep_slower_jobs_waiting_for_ever(size, priority):
    async def crowd():
        workers = Held(size)
        await workers.ask("first", caller=Caller("flood"))
        await workers.ask("slow1 slow2", priority)
        for number in range(4 * MOST_OVERTAKES):
            await workers.ask("live", caller=Caller("flood", str(number % 2)))
            workers.tasks[number] = workers.tasks.pop("live")
        order = (await workers.finish()).split()
        assert order.index("slow1") == MOST_OVERTAKES + 1
        assert MOST_OVERTAKES < order.index("slow2") - order.index("slow1") < 2 * MOST_OVERTAKES

    asyncio.run(crowd())


@scene
async def test_abandoned_jobs_are_stopped_or_never_started():
    workers = Held()
    await workers.ask("running waiting wanted")
    for name in "waiting", "running":
        workers.tasks[name].cancel()
    await settle()
    assert workers.stopped == ["running"] and workers.counts["abandoned"] == 2
    assert await workers.finish() == "running wanted"


@scene
async def test_a_shared_job_runs_once_as_urgently_as_anyone_wants_it_and_outlives_a_quitter():
    workers = Held()
    await workers.ask("first h", HEAVY)
    await workers.ask("ahead", BACKGROUND, key="night 2")
    await workers.ask("needed", key="night 2")
    workers.tasks["ahead"].cancel()
    assert await workers.finish() == "first ahead h"
    assert workers.tasks["needed"].result() == "ahead"


@scene
async def test_a_full_queue_refuses_whoever_has_most_in_it():
    workers = Held(most_waiting=3)
    await workers.ask("a0 a1 a2 a3 a4", caller=Caller("a"))
    await workers.ask("b1", caller=Caller("b"))
    await workers.ask("heavy", HEAVY, Caller("a"))
    assert await workers.finish() == "a0 a1 b1 a2 heavy"
    assert [name for name, task in workers.tasks.items() if isinstance(task.exception(), Busy)] == [
        "a3",
        "a4",
    ]
