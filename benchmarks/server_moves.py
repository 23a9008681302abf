"""Committed moves a second, beside a bare route with one durable insert: python -m benchmarks.server_moves

Every table plays whole games of King's Keep or Two Holdings at random, as fast as it is answered, with both
seats on one connection. The time spent starting new tables counts against the figure.
"""

import argparse
import random
import statistics
import tempfile
from collections import Counter

import psutil

from benchmarks.server_load import MATCHES, Client, Server, cpu_seconds, for_seconds, run, verdict


async def play(client, number, count):
    chance = random.Random(number)
    while True:
        table = await client.start(MATCHES[number % 2], ["me", "me"])
        while not table["result"]:
            table = await client.act(table, chance.choice(table["legal_actions"]))
            count["moves"] += 1


def inserting(route):
    async def insert(client, number, count):
        while True:
            await client.ask(
                "POST", f"/{route}/{number}", {"version": 1, "action": {"type": "move", "at": "m7"}}
            )
            count["moves"] += 1

    return insert


def all_cpu_seconds(server):
    """The server's, its workers' and that of any PostgreSQL on this machine."""
    postgres = [it for it in psutil.process_iter(["name", "ppid"]) if it.info["name"] == "postgres"]
    pids = {it.pid for it in postgres}
    return server.cpu_seconds() + sum(cpu_seconds(it) for it in postgres if it.info["ppid"] not in pids)


async def measure(server, work, tables, seconds):
    """Moves a second, and the CPU microseconds for each."""
    clients = [await Client.connect(server, "Ada" if work is play else None) for _ in range(tables)]
    count, cpu = Counter(), all_cpu_seconds(server)
    await for_seconds(seconds, [work(client, number, count) for number, client in enumerate(clients)])
    cpu = all_cpu_seconds(server) - cpu
    for client in clients:
        client.transport.close()
    return count["moves"] / seconds, cpu / count["moves"] * 1e6


async def main(seconds, rounds, database, workers):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(database or f"sqlite:///{folder}/games.db", "--workers", workers) as ours,
        Server(f"{folder}/bare.db", command=["benchmarks.server_bare"]) as bare,
    ):
        rivals = [(ours, play), (bare, inserting("inline")), (bare, inserting("threaded"))]
        await measure(ours, play, 4, 1)  # To warm up.
        print("| Tables | Moves a second | Bare route | Share | CPU a move | Bare CPU | Half or more |")
        print("|---|---|---|---|---|---|---|")
        for tables in 50, 200:
            runs = [[await measure(*rival, tables, seconds) for rival in rivals] for _ in range(rounds)]
            (rate, cpu), *others = [statistics.median_low(column) for column in zip(*runs, strict=True)]
            bare_rate, bare_cpu = max(others)
            share = rate / bare_rate
            print(
                f"| {tables} | {rate:,.0f} | {bare_rate:,.0f} | {share:.0%} "
                f"| {cpu:.0f} µs | {bare_cpu:.0f} µs | {verdict(share >= 0.5)} |"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="of each run")
    parser.add_argument(
        "--rounds", type=int, default=3, help="interleaved runs, of which the median is taken"
    )
    parser.add_argument("--database", help="an empty PostgreSQL database, in place of SQLite")
    parser.add_argument("--workers", default="1", help="server processes")
    run(main(**vars(parser.parse_args())))
