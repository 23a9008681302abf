"""A hundred people play a dear bot in King's Keep, while ten others play cheap ones."""

import asyncio
import random
import statistics
import time
from collections import defaultdict

import orjson

from benchmarks.crowd.common import Figure, duration, new_server, percentile, scaled, within
from benchmarks.server_load import Client, for_seconds

SECONDS = 20
PERSON_THINKS = 1


async def play(client, number, level, waits):
    chance = random.Random(number)
    await asyncio.sleep(chance.random() * PERSON_THINKS)
    while True:
        body = {"game": "kingskeep", "edition": 2, "seats": ["me", f"bot:{level}"]}
        table = await client.ask("POST", "/api/tables", body)
        async with client.follow(table) as socket:
            while not table["result"]:
                while table["to_act"] == 0:
                    table = await client.act(table, chance.choice(table["legal_actions"]))
                began, version = time.perf_counter(), table["version"]
                try:
                    while table["to_act"] == 1 or table["version"] < version:
                        table = orjson.loads(await socket.recv())
                finally:  # A wait that the end cuts short counts too, or a starved table would go unseen.
                    waits.append(time.perf_counter() - began)
                await asyncio.sleep(PERSON_THINKS)


async def measure(scale):
    with new_server() as server:
        offered = (await (await Client.connect(server)).ask("GET", "/api/games?edition=2"))["games"]
    (levels,) = (game["levels"] for game in offered if game["id"] == "kingskeep")
    for dear in [level for level in levels if level in ("hard", "expert")]:
        people, waits = scaled(100, scale), defaultdict(list)
        with new_server() as server:
            seats = [dear] * people + ["easy", "normal"] * 5
            clients = [await Client.connect(server, "Ada") for _ in seats]
            games = [play(clients[n], n, level, waits[level]) for n, level in enumerate(seats)]
            cpu = server.cpu_seconds()
            await for_seconds(SECONDS * max(scale, 0.4), games)
            cpu = server.cpu_seconds() - cpu
        what = f"**{people} play `{dear}`**: its median answer, of {len(waits[dear]):,}"
        what += f" (the slowest took {duration(max(waits[dear]))})"
        yield within(what, statistics.median(waits[dear]), 2)
        answers = sum(map(len, waits.values()))
        yield Figure("CPU for a person's turn and its answer, workers included", duration(cpu / answers))
        for level in "easy", "normal":
            yield within(
                f"`{level}` meanwhile: 99% of {len(waits[level])} answers", percentile(waits[level], 99), 1
            )
