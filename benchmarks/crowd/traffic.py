"""The bytes that a whole game of Two Holdings takes, and the memory that compressing them takes."""

import asyncio
import gc
from contextlib import suppress
from types import SimpleNamespace

import orjson

import threekeeps
from benchmarks import server_latency
from benchmarks.crowd.common import Figure, new_server, percentile, scaled, within
from benchmarks.server_load import Client, for_seconds

SECONDS = 20


async def counting_proxy(server):
    """A stand-in for the server, which counts every byte that comes back through it."""
    proxy = SimpleNamespace(received=0)

    async def carry(reader, writer, counted):
        with suppress(ConnectionError):
            while data := await reader.read(2**16):
                proxy.received += len(data) * counted
                writer.write(data)
        writer.close()

    async def connect(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, far_writer, False), carry(far_reader, writer, True))

    proxy.listener = await asyncio.start_server(connect, "127.0.0.1", 0)
    proxy.port = proxy.listener.sockets[0].getsockname()[1]
    return proxy


async def whole_game(server, edition, seed):
    """As the page plays it. Gives the bytes received, and the bytes of the tables in them."""
    proxy, bot, plain = await counting_proxy(server), threekeeps.bot("holdings", "normal", seed=seed), 0
    client = await Client.connect(proxy, "Ada")
    body = {"game": "holdings", "edition": edition, "seats": ["me", "bot:normal"]}
    table = await client.ask("POST", "/api/tables", body)
    async with client.follow(table, "?previews=true&heartbeat=true") as socket:
        while not table.get("result"):
            plain += len(frame := await socket.recv())
            if (table := orjson.loads(frame)).get("legal_actions"):
                move = {
                    "version": table["version"],
                    "action": bot.choose(table["view"], table["legal_actions"]),
                }
                await client.ask("POST", f"/api/tables/{table['id']}/actions?previews=true&brief=true", move)
    client.transport.close()
    proxy.listener.close()
    return proxy.received, plain


async def measure(scale):
    with new_server() as server:
        for edition in 1, 2:
            games = [await whole_game(server, edition, seed) for seed in range(scaled(5, scale))]
            most, plain = max(games)
            what = f"Edition {edition}: the most of {len(games)} games, for {plain / 1e6:.1f} MB of tables"
            yield Figure(what, f"{most / 1000:.0f} KB", "Under 500 KB", most < 500_000)

    tables, delays, sizes = scaled(500, scale), [], []
    with new_server() as server:
        seated, go, games = asyncio.Semaphore(0), asyncio.Event(), []
        for number in range(tables):
            games.append(asyncio.ensure_future(server_latency.play(server, number, delays, seated, go)))
            await asyncio.wait_for(seated.acquire(), 60)
        gc.freeze()  # The generator's own pauses would be counted as the server's.
        go.set()
        bots = [server_latency.watch_bots(server, number, {"moves": 0}) for number in range(4)]
        await for_seconds(
            SECONDS * max(scale, 0.3), [*games, *bots, server_latency.watch_memory(server, sizes)]
        )
    what = f"{tables} tables with two compressed sockets each: peak memory, workers included"
    yield Figure(what, f"{max(sizes):.0f} MiB", "Under 300 MiB", max(sizes) < 300)
    yield within(f"99% of their {len(delays):,} moves reach the other player", percentile(delays, 99), 0.1)
