"""Kill the server with SIGKILL under load, again and again: python -m benchmarks.server_kills

After each kill, every table must hold every move that was acknowledged, by answer or by socket, exactly as it
was told. Every table must then play on, those where a bot was thinking included, and no worker may survive.
"""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import orjson
import psutil
import websockets

from benchmarks.server_load import MATCHES, Client, Server, run

PATIENCE = 120


@dataclass
class Told:
    """All that one table's client was ever told."""

    table: dict
    events: dict = field(default_factory=dict)
    versions: int = 0

    def hear(self, table):
        self.versions += table["version"] > self.table["version"]
        self.table = table
        for version, events in by_version(table["events"]).items():
            self.events[table["view_seat"], version] = events


def by_version(events):
    grouped = {}
    for event in events:
        grouped.setdefault(event["version"], []).append(event)
    return grouped


def seats_for(number):
    return ["me", "bot:hard" if number < 2 else "bot:normal"] if number < 4 else ["me", "me"]


async def play(client, number, history, chance, moved):
    """Until the server dies. ``moved`` is set once the table has gone past where the last kill left it."""
    while True:
        if not history or history[-1].table["result"]:
            history.append(Told(await client.start(MATCHES[number % 2], seats_for(number))))
        told = history[-1]
        table = told.table
        if table["legal_actions"]:
            told.hear(await client.act(table, chance.choice(table["legal_actions"])))
        else:
            async with client.follow(table) as socket:
                while not told.table["legal_actions"] and not told.table["result"]:
                    told.hear(orjson.loads(await socket.recv()))
        moved.set()


async def check(client, told):
    """The stored table has all that was told, and no less."""
    path, seen = f"/api/tables/{told.table['id']}", told.table["view_seat"]
    stored = {seat: await client.ask("GET", f"{path}?since=0&seat={seat}") for seat in told.table["you"]}
    table = await client.get(told.table)
    assert table["version"] >= told.table["version"], f"{path} lost a move."
    if table["version"] == told.table["version"]:
        assert (table["view_seat"], table["view"]) == (seen, told.table["view"]), f"{path} came back changed."
    events = {seat: by_version(shown["events"]) for seat, shown in stored.items()}
    for (seat, version), heard in told.events.items():
        assert seat is None or events[seat][version] == heard, f"{path} has another move {version}."
    told.table = table


async def survive(database, kills, tables, seed, report=print):
    chance, count, token = random.Random(seed), Counter(), None
    histories = [[] for _ in range(tables)]
    unchecked = [0] * tables
    for life in range(kills + 1):
        with Server(database) as server:
            token = token or (await Client.connect(server, "Ada")).token
            clients = [await Client.connect(server) for _ in histories]
            for number, (client, history) in enumerate(zip(clients, histories, strict=True)):
                client.token = token
                for told in history[0 if life == kills else unchecked[number] :]:
                    await check(client, told)
                unchecked[number] = max(len(history) - 1, 0)
            moved = [asyncio.Event() for _ in histories]
            games = [
                asyncio.ensure_future(
                    play(client, number, histories[number], random.Random(chance.random()), moved[number])
                )
                for number, client in enumerate(clients)
            ]
            playing_on = asyncio.gather(*(event.wait() for event in moved))
            await asyncio.wait([playing_on, *games], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)
            assert playing_on.done(), f"A table did not play on: {[game for game in games if game.done()]}"
            await asyncio.sleep(chance.uniform(0.3, 0.9))
            workers = server.process.children(recursive=True)
            server.kill()
            for ending in await asyncio.gather(*games, return_exceptions=True):
                if not isinstance(ending, OSError | websockets.WebSocketException):
                    raise ending
            await outlast(workers)
        if life < kills:
            thinking = sum(not h[-1].table["legal_actions"] and not h[-1].table["result"] for h in histories)
            moves = sum(told.versions for history in histories for told in history)
            count.update(kills=1, thinking=thinking)
            count["moves"], count["tables"] = moves, sum(map(len, histories))
            report(
                f"Kill {life + 1}: {moves:,} moves acknowledged so far, {thinking} tables waiting on a bot"
            )
    return count


async def outlast(workers):
    async with asyncio.timeout(PATIENCE):
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                while worker.status() != psutil.STATUS_ZOMBIE:
                    await asyncio.sleep(0.01)


async def main(kills, tables, seed, database):
    with tempfile.TemporaryDirectory() as folder:
        count = await survive(database or f"sqlite:///{folder}/games.db", kills, tables, seed)
    print(
        f"{count['kills']} kills, {count['moves']:,} acknowledged moves at {count['tables']:,} tables: "
        f"none lost. Every table played on, {count['thinking']} times with a bot's turn cut short."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", help="an empty PostgreSQL database, in place of SQLite")
    run(main(**vars(parser.parse_args())))
