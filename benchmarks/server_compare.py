"""This server beside another version's: python -m benchmarks.server_compare OTHER_CHECKOUT/src

Each plays the same number of moves at 50 tables, in rounds taken in turn so that both meet the same noise.
Each figure is a median, and so is each ratio: that of the rounds' own ratios.
Starting a table when a game ends counts against it.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from benchmarks.server_load import MATCHES, Client, Server, run, verdict

TABLES = 50
MOST_RATIO = 1.1


async def playing(server, number, followed):
    """One random move at each step. If ``followed``, it also comes back on a socket, as in a browser."""
    client, chance = await Client.connect(server, "Ada"), random.Random(number)
    while True:
        table = await client.start(MATCHES[number % 2], ["me", "me"])
        async with client.follow(table) if followed else nullcontext() as socket:
            while not table["result"]:
                if socket:
                    await socket.recv()
                table = await client.act(table, chance.choice(table["legal_actions"]))
                yield


async def measure(server, tables, moves):
    """The server's CPU, and the time, in microseconds a move."""

    async def play(table):
        for _ in range(moves):
            await anext(table)

    cpu, began = server.cpu_seconds(), time.perf_counter()
    await asyncio.gather(*map(play, tables))
    spent = server.cpu_seconds() - cpu, time.perf_counter() - began
    return [seconds * 1e6 / (moves * len(tables)) for seconds in spent]


async def start(store, source):
    with Server(store, source=source) as server:
        await (await Client.connect(server)).ask("GET", "/api/games")  # A version may load them on first use.
        return server.cpu_seconds() * 1000, server.mebibytes()


def report(labels, runs):
    """Each run has their figures and ours, one for each label."""
    for column, label in enumerate(labels):
        theirs, ours = [statistics.median(each[side][column] for each in runs) for side in (0, 1)]
        ratio = statistics.median(each[1][column] / each[0][column] for each in runs)
        print(f"| {label} | {theirs:,.0f} | {ours:,.0f} | {ratio:.2f} | {verdict(ratio <= MOST_RATIO)} |")


async def compare_moves(servers, followed, moves, rounds):
    sides = [(server, [playing(server, number, followed) for number in range(TABLES)]) for server in servers]
    for side in sides:
        await measure(*side, 2)  # To warm up.
    runs = [[await measure(*side, moves) for side in sides] for _ in range(rounds)]
    label = "a move with a socket" if followed else "a move"
    report([f"CPU for {label}, µs", f"Time for {label}, µs"], runs)
    await asyncio.gather(*[table.aclose() for _, tables in sides for table in tables])


async def main(other, moves, rounds):
    if not (other / "threekeeps").is_dir():
        raise SystemExit(f"{other} is not the src folder of a checkout.")
    sources = other.resolve(), None
    print("| | Theirs | Ours | Ratio | Within 10% |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        stores = [f"sqlite:///{folder}/{name}.db" for name in ("theirs", "ours")]
        sides = list(zip(stores, sources, strict=True))
        starts = [[await start(*side) for side in sides] for _ in range(rounds)]
        report(["CPU to start and load the games, ms", "Memory then, MiB"], starts)
        with Server(stores[0], source=sources[0]) as theirs, Server(stores[1]) as ours:
            for followed in False, True:
                await compare_moves([theirs, ours], followed, moves, rounds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the src folder of the other version")
    parser.add_argument("--moves", type=int, default=20, help="at each table in a round")
    parser.add_argument(
        "--rounds", type=int, default=15, help="of each load, and of starting, on each server"
    )
    run(main(**vars(parser.parse_args())))
