"""One visitor sends hard puzzles to the solver, and then hangs up."""

import asyncio
import random
import statistics

from benchmarks.crowd.common import Figure, duration, jobs, new_server, timed, within
from benchmarks.server_load import Client

PUZZLES = 12
STARTS = 9


def hard_puzzle(seed):
    chance = random.Random(seed)
    edge = [f"{column}{row}" for column in "abcdefghi" for row in "19"]
    creatures = [
        {
            "kind": chance.choice(["seeker", "flanker", "moth", "mimic"]),
            "at": at,
            "quirk": "breaker",
            "pace": pace,
        }
        for at in chance.sample(edge, 14)
        for pace in [chance.choice(["slow", "normal", "fast"])]
    ]
    return {"creatures": creatures, "bank": {"wall": 4, "lantern": 2, "pit": 3, "decoy": 2}}


def solve(client, puzzle):
    return client.ask("POST", "/api/dawn/solve", {"puzzle": puzzle})


async def median_start(client, batch):
    """Each seed is new, so each start needs a worker."""
    bodies = [{"game": "dawn", "seed": f"{batch} {number}"} for number in range(STARTS)]
    return statistics.median([await timed(client.ask("POST", "/api/tables", body)) for body in bodies])


async def measure(scale):
    with new_server("--metrics") as server:
        ada, ben = await Client.connect(server, "Ada"), await Client.connect(server, "Ben")
        yield Figure("One such puzzle, alone", duration(await timed(solve(ada, hard_puzzle("alone")))))
        yield Figure("Another player's start, with none waiting", duration(await median_start(ada, "quiet")))
        senders = [await Client.connect(server) for _ in range(PUZZLES)]
        sent = [asyncio.ensure_future(solve(it, hard_puzzle(number))) for number, it in enumerate(senders)]
        await asyncio.sleep(0.2)
        easy = asyncio.ensure_future(solve(ben, {"creatures": [{"kind": "seeker", "at": "e1"}]}))
        yield within(f"… with {PUZZLES} waiting", await median_start(ada, "crowded"), 1)
        await easy
        ahead = sum(puzzle.done() for puzzle in sent)
        yield Figure("Of those, solved before another caller's puzzle", str(ahead), "At most 2", ahead <= 2)
        for sender, puzzle in zip(senders, sent, strict=True):
            puzzle.cancel()
            sender.transport.close()
        dropped, left = await jobs(server, "abandoned", "searches"), PUZZLES - ahead
        yield Figure(f"Dropped, of the {left} that are then abandoned", str(dropped), "All", dropped >= left)
        yield within("A start after that", await median_start(ada, "after"), 1)
