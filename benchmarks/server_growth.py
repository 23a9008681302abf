"""What must not grow, and what starting costs: python -m benchmarks.server_growth

A move's cost is the median time to its answer, with one move in flight. The two sides of each comparison
take turns, so that both meet the same noise.
"""

import argparse
import asyncio
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing

from benchmarks.server_load import MATCHES, Client, Server, run, verdict
from threekeeps.tables.service import IDLE_SECONDS, UPKEEP_SECONDS


async def timed(client, table, action, times):
    began = time.perf_counter()
    table = await client.act(table, action)
    times.append(time.perf_counter() - began)
    return table


def compare(label, first, second):
    first, second = statistics.median(first) * 1e6, statistics.median(second) * 1e6
    print(f"{label}: {first:.0f} µs, then {second:.0f} µs ({second / first:.2f} times)")


async def drag_out(client, table, times):
    """One step and its undo, which makes a game as long as one likes without changing the position."""
    table = await timed(client, table, table["legal_actions"][0], times)
    return await client.ask("POST", f"/api/tables/{table['id']}/undo", {"version": table["version"]})


async def length_of_game(server, client):
    short, long = [await client.ask("POST", "/api/tables", {"game": "dawn", "seed": 1}) for _ in range(2)]
    while long["version"] < 10_000:
        piece = long["legal_actions"][0]
        long = await client.act(await client.act(long, piece), {"type": "take_back", "at": piece["at"]})
    early, late = [], []
    for _ in range(200):
        short, long = await drag_out(client, short, early), await drag_out(client, long, late)
    compare("The same move at the start of a run, and after 10,000", early, late)
    for game in MATCHES:
        early, late, chance = [], [], random.Random(1)
        while len(early) < 200:
            table, times = await client.start(game, ["me", "me"]), []
            while not table["result"]:
                table = await timed(client, table, chance.choice(table["legal_actions"]), times)
            early += times[: len(times) // 4]
            late += times[-(len(times) // 4) :]
        compare(f"{game}, the first quarter of whole games and the last", early, late)


def stock(path, source, games):
    """A store of finished games, copied from those that were really played."""
    with closing(sqlite3.connect(source)) as played, closing(sqlite3.connect(path)) as store, store:
        played.backup(store)
        ids = [row[0] for row in store.execute("SELECT id FROM tables WHERE finished")]
        for number in range(games):
            pair = random.Random(number).randbytes(16).hex(), ids[number % len(ids)]
            for table, key in ("log", "table_id"), ("seats", "table_id"), ("tables", "id"):
                _, *others = [column[1] for column in store.execute(f"PRAGMA table_info({table})")]
                store.execute(
                    f"INSERT INTO {table} SELECT ?, {', '.join(others)} FROM {table} WHERE {key} = ?", pair
                )


async def size_of_store(folder, games):
    for name, count in ("few", games), ("many", games * 10):
        stock(f"{folder}/{name}.db", f"{folder}/games.db", count)
    with Server(f"sqlite:///{folder}/few.db") as few, Server(f"sqlite:///{folder}/many.db") as many:
        clients = [await Client.connect(server, "Ada") for server in (few, many)]
        times, tables, chance = ([], []), [None, None], random.Random(2)
        for _ in range(1500):
            for side, client in enumerate(clients):
                table = tables[side] or await client.start("kingskeep", ["me", "me"])
                table = await timed(client, table, chance.choice(table["legal_actions"]), times[side])
                tables[side] = None if table["result"] else table
        compare(f"With {games:,} stored games, and with {games * 10:,}", *times)
        print(f"Ready with {games * 10:,} stored games in {many.seconds_to_start:.2f} s")


async def main(games):
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/games.db") as server:
        ready, idle = server.seconds_to_start, server.mebibytes()
        print(f"Ready on a new database in {ready:.2f} s (2 s: {verdict(ready <= 2)})")
        print(f"Idle in {idle:.0f} MiB (150 MiB: {verdict(idle < 150)})")
        await length_of_game(server, await Client.connect(server, "Ada"))
        busy, left = server.mebibytes(), time.monotonic()
        await size_of_store(folder, games)
        await asyncio.sleep(left + IDLE_SECONDS + 2 * UPKEEP_SECONDS - time.monotonic())
        idle, workers = server.mebibytes(), len(server.process.children())
        print(f"After play {busy:.0f} MiB with workers; once idle again {idle:.0f} MiB and {workers} workers")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="stored in the smaller store")
    run(main(**vars(parser.parse_args())))
