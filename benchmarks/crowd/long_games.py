"""Strangers ask for all the events of a long run, or open its replay, while other tables play."""

import asyncio
from functools import cache

import orjson

from benchmarks.crowd.common import Figure, bystanders, duration, jobs, new_store, timed
from benchmarks.crowd.long_records import long_run
from benchmarks.server_load import Client, Server

READERS = 3
VIEWERS = 10


class Drain(Client):
    """It counts an answer's bytes and keeps none, so that it does not stall the generator."""

    received = 0

    def on_body(self, body):
        self.received += len(body)
        self._body = b"null"


@cache
def records(scale):
    return {"300 nights": long_run(round(300 * scale)), "2 MB": long_run(most_bytes=2 * 2**20 * scale)}


async def upload(server, record):
    table = await (await Client.connect(server)).ask("POST", "/api/records", record)
    return f"/api/tables/{table['id']}"


async def measure_history(scale):
    texts = {name: orjson.Fragment(orjson.dumps(record)) for name, record in records(scale).items()}
    with new_store() as store:
        with Server(store) as server:
            async with bystanders(server) as alone:
                await asyncio.sleep(4)
            async with bystanders(server) as others:
                paths = {name: await upload(server, text) for name, text in texts.items()}
        for figure in *alone.figures("with nothing else to do"), *others.figures("during the uploads"):
            yield figure
        with Server(store) as server:
            for name, path in paths.items():
                readers = [await Drain.connect(server) for _ in range(READERS)]
                async with bystanders(server) as others:
                    seconds = await timed(
                        asyncio.gather(*[it.ask("GET", f"{path}?since=0") for it in readers])
                    )
                size = f"{readers[0].received / 1e6:.0f} MB each in {duration(seconds)}"
                yield Figure(f"**{name}**: {READERS} answers to `since=0`", size)
                for figure in others.figures("meanwhile"):
                    yield figure
                peak = max(others.mebibytes)
                yield Figure("Peak memory", f"{peak:.0f} MiB", "Under 300 MiB", peak < 300)
                page = await Drain.connect(server)
                await page.ask("GET", f"{path}/log")
                yield Figure("What the Log button asks for, uncompressed", f"{page.received / 1000:.0f} KB")


async def measure_replay(scale):
    record = records(scale)["2 MB"]
    with new_store() as store:
        with Server(store) as server:
            path = await upload(server, record)
        with Server(store, "--metrics") as server:
            viewers = [await Client.connect(server) for _ in range(VIEWERS)]
            last = f"{path}/replay?seat=all&step={len(record['actions'])}"
            async with bystanders(server) as others:
                seconds = await timed(asyncio.gather(*[viewer.ask("GET", last) for viewer in viewers]))
                again = await timed(viewers[0].ask("GET", last))
            built = await jobs(server, "started", "searches")
    yield Figure(f"Times built, for {VIEWERS} people", str(built), "Once", built == 1)
    yield Figure(
        f"Opening its {len(record['actions']):,} steps; any step after",
        f"{duration(seconds)}; {duration(again)}",
    )
    for figure in others.figures("meanwhile"):
        yield figure
    yield Figure("Peak memory, workers included", f"{max(others.mebibytes):.0f} MiB")
