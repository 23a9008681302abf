"""Bots' turns are queued at one server, alone and then with two idle ones on the same PostgreSQL."""

import asyncio
import time
from contextlib import ExitStack

from benchmarks.crowd.common import Figure, duration, jobs, scaled
from benchmarks.server_load import Client, Server

LONGEST_SECONDS = 300


async def play_out(turns, count):
    """The CPU that all the servers used, the time, and how many turns each began."""
    from tests.postgres import new_database
    from tests.store.support import sql

    store = new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(store, "--metrics")) for _ in range(count)]
        client = await Client.connect(servers[0], "Ada")
        cpu, began = sum(server.cpu_seconds() for server in servers), time.perf_counter()
        for _ in range(turns):
            await client.start("kingskeep", ["bot:hard", "me"])
        async with asyncio.timeout(LONGEST_SECONDS):
            while sql(store, "SELECT 1 FROM tables WHERE bot_to_act LIMIT 1"):
                await asyncio.sleep(0.5)
        seconds = time.perf_counter() - began
        await asyncio.sleep(1)  # So that any turn still being thought about twice is counted.
        cpu = sum(server.cpu_seconds() for server in servers) - cpu
        return cpu, seconds, [await jobs(server, "thought", "bots") for server in servers]


async def measure(scale):
    turns = scaled(200, scale)
    alone, seconds, _ = await play_out(turns, 1)
    yield Figure(f"{turns} turns on one server: CPU; time", f"{duration(alone)}; {duration(seconds)}")
    cpu, seconds, thought = await play_out(turns, 3)
    yield Figure("On three", f"{duration(cpu)}; {duration(seconds)}")
    yield Figure("Their CPU, as a multiple of one's", f"{cpu / alone:.2f}")
    yield Figure("Turns thought about", str(sum(thought)), "Each once", sum(thought) == turns)
    yield Figure("… by each server", ", ".join(map(str, thought)), "Shared", min(thought) > turns / 10)
