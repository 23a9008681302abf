"""One address uploads records, and starts tables of bots, until it is refused."""

import asyncio

import orjson

import threekeeps
from benchmarks.crowd.common import Figure, new_server
from benchmarks.server_load import Client
from threekeeps.server.limits import MOST_RECORD_BYTES, RATES


async def until_refused(ask, most):
    answers = []
    try:
        while len(answers) < most:
            answers.append(await ask())
    except RuntimeError as refusal:
        if '"quota"' not in str(refusal):
            raise
    return answers


async def measure(scale):
    padded = threekeeps.new("holdings", seed=1).record() | {"note": "x" * (MOST_RECORD_BYTES - 1000)}
    record = orjson.Fragment(orjson.dumps(padded))
    # The rate on tables would refuse both sooner, but only for the minute.
    with new_server("--rate", "tables=1000000", command=("threekeeps", "serve")) as server:
        client = await Client.connect(server, "Ada")
        megabytes = 2 * len(await until_refused(lambda: client.ask("POST", "/api/records", record), 100))
        quota = RATES["uploads"]
        yield Figure("Uploaded before a refusal", f"{megabytes} MB", f"{quota} MB", megabytes == quota)
        tables = await until_refused(lambda: client.start("kingskeep", ["bot:hard"] * 2), 2 * RATES["bots"])
        yield Figure(
            "Tables of bots started before one",
            str(len(tables)),
            str(RATES["bots"]),
            len(tables) == RATES["bots"],
        )
        for table in tables:
            await client.ask("POST", f"/api/tables/{table['id']}/stop")
        await asyncio.sleep(1)
        cpu = server.cpu_seconds()
        await asyncio.sleep(3)
        share = (server.cpu_seconds() - cpu) / 3
        yield Figure("Use of a core once all are stopped", f"{share:.0%}", "Under 5%", share < 0.05)
