"""Who is connected through other servers."""

import asyncio

from tests.tables.memory import ADA, in_memory
from threekeeps.tables import starting
from threekeeps.tables.presence import Presence


class SlowPeers:
    def __init__(self):
        self.answers = asyncio.Queue()

    async def elsewhere(self, table_ids, now):
        self.answers.put_nowait(answer := asyncio.Future())
        return dict.fromkeys(table_ids, await answer)


def test_an_older_read_does_not_overwrite_a_newer_one():
    async def scene():
        async with in_memory() as service:
            room = await starting.start_table(service, ADA, "holdings", None, None, {"seats": ["me"] * 2})
            presence = Presence(peers := SlowPeers(), service.clock, service.background)
            reads = [asyncio.create_task(presence.refresh([room])) for _ in range(2)]
            older, newer = [await peers.answers.get() for _ in reads]
            newer.set_result(["bo"])
            await reads[1]
            older.set_result([])
            await reads[0]
            assert room.present == {"bo"}

    asyncio.run(scene())
