"""Tables need no server, database or third-party package."""

import os
import subprocess
import sys
from pathlib import Path

import threekeeps

PROGRAM = """
import asyncio, importlib, importlib.util, json, pkgutil
import threekeeps, threekeeps.tables
from tests.tables.memory import ADA, in_memory
from threekeeps.tables import moves, profile, replays, starting, streaming
from threekeeps.tables.presenter import Viewpoint

assert not importlib.util.find_spec("orjson")
for module in pkgutil.iter_modules(threekeeps.tables.__path__, "threekeeps.tables."):
    importlib.import_module(module.name)

async def main():
    async with in_memory(clock=lambda: 1_900_000_000) as service:
        seats = {"seats": ["me", "bot:easy"]}
        room = await starting.start_table(service, ADA, "kingskeep", None, None, seats)
        frames, bot = asyncio.Queue(), threekeeps.bot("kingskeep", "easy", seed=1)
        service.background.start(streaming.stream(service, room, Viewpoint(ADA), None, frames.put))
        while not (table := json.loads(await frames.get()))["result"]:
            if table["legal_actions"]:
                action = bot.choose(table["view"], table["legal_actions"])
                await moves.act(room, ADA, table["version"], action, service.searches.run)
        watches = [await starting.start_table(service, ADA, "dawn", None, "daily", {}) for _ in range(2)]
        assert watches[0] is watches[1]
    async with in_memory(service.storage) as restarted:
        record = replays.record_of((await restarted.room(room.id)).table)
        assert list(threekeeps.load(record).result.winners) == table["outcome"]["winners"]
        print((await profile.statistics_of(restarted, ADA))["matches"]["kingskeep"]["played"])

asyncio.run(main())
"""


def test_a_whole_match_is_played_in_memory_with_only_the_standard_library():
    path = os.pathsep.join(map(str, [Path(threekeeps.__file__).parents[1], Path(__file__).parents[2]]))
    ran = subprocess.run(
        [sys.executable, "-S", "-c", PROGRAM],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (ran.stdout, ran.stderr) == ("1\n", "")
