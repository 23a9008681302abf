"""A crowd starts the watch at midnight. Run as a module, this is the server, with its clock moved."""

import argparse
import asyncio
import time
from datetime import UTC, datetime

from benchmarks.crowd.common import Figure, duration, new_server, scaled, timed, within
from benchmarks.server_load import Client

MIDNIGHT = datetime(2030, 6, 11, tzinfo=UTC)
SECONDS_BEFORE = 10


async def measure(scale):
    with new_server(command=(__name__,)) as server:
        crowd = [await Client.connect(server, "Ada") for _ in range(scaled(300, scale))]
        while (await crowd[0].ask("GET", "/api/dawn/watch"))["date"] < MIDNIGHT.date().isoformat():
            await asyncio.sleep(0.02)
        starts = [client.ask("POST", "/api/tables", {"game": "dawn", "mode": "daily"}) for client in crowd]
        cpu, began = server.cpu_seconds(), time.perf_counter()
        waits = await asyncio.gather(*map(timed, starts), return_exceptions=True)
        last, cpu = time.perf_counter() - began, server.cpu_seconds() - cpu
    answered = [wait for wait in waits if isinstance(wait, float)]
    refused = len(crowd) - len(answered)
    yield Figure(f"Refused, of {len(crowd)}", str(refused), "None", not refused)
    yield Figure("The first is answered in", duration(min(answered)))
    yield within("The last", last, 2)
    yield Figure("CPU meanwhile, workers included", duration(cpu))


def serve(port, database):
    from threekeeps.server.running import run
    from threekeeps.server.state import Settings
    from threekeeps.store.location import read_url

    shift = MIDNIGHT.timestamp() - SECONDS_BEFORE - time.time()
    run(read_url(database), port, 1, Settings(clock=lambda: time.time() + shift), lambda port: None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--database")
    serve(**vars(parser.parse_args()))
