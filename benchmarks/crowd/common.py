"""What the loads share."""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

import httpx

from benchmarks.server_latency import watch_memory
from benchmarks.server_load import Client, Server

BYSTANDERS = 10
BYSTANDER_PACE = 0.2


class Figure(NamedTuple):
    what: str
    value: str
    aim: str = ""
    met: bool = True


def within(what, seconds, aim):
    return Figure(what, duration(seconds), f"Within {duration(aim)}", seconds <= aim)


def duration(seconds):
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s".replace(".0 s", " s")


def percentile(values, rank):
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def scaled(count, scale):
    return max(round(count * scale), 2)


@contextmanager
def new_store():
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/games.db"


@contextmanager
def new_server(*flags, **more):
    with new_store() as store, Server(store, *flags, **more) as server:
        yield server


async def timed(work):
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def jobs(server, event, pool):
    """From a server that was started with --metrics."""
    await asyncio.sleep(1)  # It samples its counts four times a second.
    text = httpx.get(f"{server.url}/metrics", trust_env=False, timeout=60).text
    name = f'threekeeps_jobs_total{{event="{event}",pool="{pool}"}}'
    lines = [line for line in text.splitlines() if line.startswith(name)]
    return round(sum(float(line.split()[-1]) for line in lines))


class Bystanders(NamedTuple):
    delays: list[float]
    mebibytes: list[float]

    def figures(self, during):
        what = f"Other tables' {len(self.delays):,} moves {during}"
        yield within(f"{what}: 99th percentile", percentile(self.delays, 99), 0.1)
        yield Figure("… the slowest", duration(max(self.delays)))


@asynccontextmanager
async def bystanders(server):
    """Tables that play at a steady pace. A delay runs from when a move was due, so no stall is hidden."""
    seen = Bystanders([], [])

    async def play(number, client, table):
        chance, due = random.Random(number), time.perf_counter() + BYSTANDER_PACE * number / BYSTANDERS
        while True:
            await asyncio.sleep(due - time.perf_counter())
            table = await client.act(table, chance.choice(table["legal_actions"]))
            seen.delays.append(time.perf_counter() - due)
            due += BYSTANDER_PACE
            if table["result"]:
                table = await client.start("holdings", ["me", "me"])

    clients = [await Client.connect(server, "Ada") for _ in range(BYSTANDERS)]
    tables = [await client.start("holdings", ["me", "me"]) for client in clients]
    async with asyncio.TaskGroup() as group:
        works = [*map(play, range(BYSTANDERS), clients, tables), watch_memory(server, seen.mebibytes)]
        tasks = list(map(group.create_task, works))
        yield seen
        await asyncio.sleep(BYSTANDER_PACE)
        seen.mebibytes.append(server.mebibytes())
        for task in tasks:
            task.cancel()
