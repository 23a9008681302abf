"""How soon a move reaches the other player: python -m benchmarks.server_latency

Each table has two players with a socket each, and a move every 2 s. At other tables hard bots play each
other throughout. A move's time runs from sending it until the other player's socket has it.
"""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time
from collections import Counter

import orjson

from benchmarks.server_load import MATCHES, Client, Server, for_seconds, run, verdict

PACE = 2.0
BOT_TABLES = 4


async def latest(socket, version):
    while (table := orjson.loads(await socket.recv()))["version"] < version:
        pass
    return table


async def play(server, number, delays, seated, go):
    chance = random.Random(number)
    clients = [await Client.connect(server, name) for name in ("Ada", "Ben")]
    due = None
    while True:
        table = await clients[0].start(MATCHES[number % 2], ["me", "open"])
        await clients[1].ask("POST", f"/api/tables/{table['id']}/join")
        async with clients[0].follow(table) as first, clients[1].follow(table) as second:
            sockets = first, second
            seen = [await latest(socket, 0) for socket in sockets]
            if due is None:
                seated.release()
                await go.wait()
                due = time.perf_counter() + chance.random() * PACE
            while (seat := seen[0]["to_act"]) is not None:
                await asyncio.sleep(due - time.perf_counter())
                due += PACE
                table, sent = seen[seat], time.perf_counter()
                answer = asyncio.ensure_future(
                    clients[seat].act(table, chance.choice(table["legal_actions"]))
                )
                seen[1 - seat] = await latest(sockets[1 - seat], table["version"] + 1)
                delays.append(time.perf_counter() - sent)
                await answer
                seen[seat] = await latest(sockets[seat], table["version"] + 1)


async def watch_bots(server, number, count):
    client = await Client.connect(server, "Cy")
    while True:
        table = await client.start(MATCHES[number % 2], ["bot:hard", "bot:hard"])
        async with client.follow(table) as socket:
            while not table["result"]:
                table = await latest(socket, table["version"] + 1)
                count["moves"] += 1


async def watch_memory(server, sizes):
    while True:
        sizes.append(await asyncio.to_thread(server.mebibytes))
        await asyncio.sleep(2)


async def main(tables, seconds, database):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(database or f"sqlite:///{folder}/games.db") as server,
    ):
        delays, sizes, bots = [], [], Counter()
        seated, go = asyncio.Semaphore(0), asyncio.Event()
        games = []
        for number in range(tables):
            games.append(asyncio.ensure_future(play(server, number, delays, seated, go)))
            await asyncio.wait_for(seated.acquire(), 60)
        gc.freeze()  # The generator's own pauses would be counted as the server's.
        go.set()
        cpu = server.cpu_seconds()
        watchers = [watch_bots(server, number, bots) for number in range(BOT_TABLES)]
        await for_seconds(seconds, [*games, *watchers, watch_memory(server, sizes)])
        cpu = server.cpu_seconds() - cpu
    cuts = [cut * 1000 for cut in statistics.quantiles(delays, n=100)]
    print(f"{tables} tables for {seconds:g} s: {len(delays):,} moves of {tables * seconds / PACE:,.0f} due")
    print(f"Meanwhile {bots['moves']:,} moves by hard bots; the server used {cpu / seconds:.0%} of a core")
    print(f"Median {cuts[49]:.1f} ms, slowest {max(delays) * 1000:.0f} ms")
    print(f"99% within {cuts[98]:.1f} ms (100 ms: {verdict(cuts[98] <= 100)})")
    print(f"Peak memory with workers {max(sizes):.0f} MiB (300 MiB: {verdict(max(sizes) < 300)})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=45)
    parser.add_argument("--database", help="an empty PostgreSQL database, in place of SQLite")
    run(main(**vars(parser.parse_args())))
