import asyncio
from functools import partial

import pytest

from tests.server.support import Clock
from tests.tables.memory import ADA, InlineWorkers, MemoryStorage, in_memory
from threekeeps import BadInput, new
from threekeeps.core.rules import read_seed
from threekeeps.core.searches import CompoundSearch
from threekeeps.tables import starting
from threekeeps.tables.background import Background
from threekeeps.tables.errors import TimedOut
from threekeeps.tables.search_runner import SearchRunner
from threekeeps.tables.service import TableService


class GatedWorkers(InlineWorkers):
    def __init__(self):
        super().__init__()
        self.gate = asyncio.Event()

    async def execute(self, job):
        result = await super().execute(job)
        await self.gate.wait()
        return result


async def settle():
    for _ in range(50):
        await asyncio.sleep(0)


def test_equal_searches_run_once_and_each_caller_gets_its_own_result():
    async def scene():
        searches = SearchRunner(workers := GatedWorkers(), Background())
        one, twin = ["a", 1], ["a", 1]
        equal = [partial(dict, x=one, y=one), partial(dict, x=one, y=twin), partial(dict, x=twin, y=twin)]
        quitter, *waiting = [asyncio.create_task(searches.run(search)) for search in equal]
        await settle()
        quitter.cancel()
        workers.gate.set()
        first, second = await asyncio.gather(*waiting)
        first.clear()
        assert second == await searches.run(equal[0]) == {"x": one, "y": one} and len(workers.jobs) == 1

    asyncio.run(scene())


def test_the_cache_drops_what_was_used_longest_ago_and_keeps_no_failure(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.search_runner.MOST_CACHED_BYTES", 3000)

    async def scene():
        searches = SearchRunner(workers := InlineWorkers(), Background())
        for letter in "abacab":
            await searches.run(partial(dict, text=letter * 1000))
        assert [job.keywords["text"][0] for job in workers.jobs] == list("abcb")
        for _ in range(2):
            with pytest.raises(BadInput):
                await searches.run(partial(read_seed, 1.5))
        assert len(workers.jobs) == 6

    asyncio.run(scene())


def test_a_likely_search_waits_for_real_ones_and_its_result_serves_as_a_part():
    async def scene():
        searches = SearchRunner(workers := GatedWorkers(), Background())
        real, outdated, likely = [partial(dict, night=number) for number in range(3)]
        running = asyncio.create_task(searches.run(real))
        await settle()
        searches.run_ahead("table", [outdated])
        searches.run_ahead("table", [likely])
        await settle()
        assert workers.jobs == [real]
        workers.gate.set()
        await running
        await settle()
        assert workers.jobs == [real, likely]
        whole = CompoundSearch((likely,), partial(dict, par=2))
        assert await searches.run(whole) == whole() == {"night": 2, "par": 2}
        assert workers.jobs.count(likely) == 1

    asyncio.run(scene())


def test_a_crowd_gets_the_watch_dealt_once_and_its_likely_searches_run_once(monkeypatch):
    likely = partial(dict, night=2)
    monkeypatch.setattr(type(new("dawn", seed=1).position), "likely_searches", lambda run: [likely])

    async def scene():
        async with in_memory(clock=Clock()) as service:
            counts = []
            for name in "abc":
                player = ADA._replace(id=name, ids=frozenset(name))
                await starting.start_table(service, player, "dawn", None, "daily", {})
                await settle()
                counts.append(len(service.searches.workers.jobs))
            assert len(service.storage.rows) == 3 and len(set(counts)) == 1
            assert service.searches.workers.jobs[-1] is likely

    asyncio.run(scene())


def test_a_bot_that_thinks_for_too_long_moves_at_random_and_is_not_asked_again():
    class Impatient(InlineWorkers):
        async def execute(self, job):
            if "hard" in job.args:
                self.jobs.append(job)
                raise TimedOut("Too long.")
            return job()

    async def scene():
        workers = Impatient()
        async with TableService(MemoryStorage(), workers, workers).running() as service:
            room = await starting.start_table(
                service, ADA, "holdings", None, None, {"seats": ["bot:hard", "me"]}
            )
            await settle()
            assert room.table.game.to_act == 1 and len(workers.jobs) == 1

    asyncio.run(scene())
