"""This server beside another version's: python -m benchmarks.server_compare OTHER_CHECKOUT/src

The two take turns at the same load, so that both meet the same noise. Each figure is a median.
"""

import argparse
import random
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.server_load import MATCHES, Client, Server, run, verdict
from benchmarks.server_moves import measure, play

TABLES = 50
MOST_RATIO = 1.1


async def play_followed(client, number, count):
    """As a browser does: each move also comes back on a socket."""
    chance = random.Random(number)
    while True:
        table = await client.start(MATCHES[number % 2], ["me", "me"])
        async with client.follow(table) as socket:
            while not table["result"]:
                await socket.recv()
                table = await client.act(table, chance.choice(table["legal_actions"]))
                count["moves"] += 1


def report(label, theirs, ours):
    theirs, ours = statistics.median(theirs), statistics.median(ours)
    print(
        f"| {label} | {theirs:,.0f} | {ours:,.0f} | {ours / theirs:.2f} | {verdict(ours / theirs <= MOST_RATIO)} |"
    )


async def main(other, seconds, rounds):
    if not (other / "threekeeps").is_dir():
        raise SystemExit(f"{other} is not the src folder of a checkout.")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        servers = [
            stack.enter_context(Server(f"sqlite:///{folder}/{number}.db", source=source))
            for number, source in enumerate([other.resolve(), None])
        ]
        for server in servers:  # A version may load its games on first use.
            await (await Client.connect(server)).ask("GET", "/api/games")
        print("| | Theirs | Ours | Ratio | Within 10% |\n|---|---|---|---|---|")
        report("CPU to start and load the games, ms", *[[server.cpu_seconds() * 1000] for server in servers])
        report("Memory then, MiB", *[[server.mebibytes()] for server in servers])
        for label, work in ("a move", play), ("a move with a socket", play_followed):
            runs = [
                [await measure(server, work, "Ada", TABLES, seconds) for server in servers]
                for _ in range(rounds)
            ]
            each = list(zip(*runs, strict=True))
            report(f"CPU for {label}, µs", *[[cpu for _, cpu in column] for column in each])
            report(f"Time for {label}, µs", *[[1e6 / rate for rate, _ in column] for column in each])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the src folder of the other version")
    parser.add_argument("--seconds", type=float, default=2, help="of each run")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each load on each server")
    run(main(**vars(parser.parse_args())))
