"""Tables with no server: a store in memory, and workers that run each job on the spot."""

from collections import defaultdict

from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Conflict, Player, StoredTable
from threekeeps.tables.workers import Workers

ADA = Player("ada", "Ada", frozenset(["ada"]))


class MemoryStorage:
    peers = None

    def __init__(self):
        self.logs, self.rows, self.seats, self.attempts = defaultdict(list), {}, {}, {}
        self.members = defaultdict(dict)

    async def append(self, appends):
        if any(len(self.logs[it.row.id]) + len(it.entries) != it.row.length for it in appends):
            raise Conflict
        for row, entries, seats, joined, attempt, *_ in appends:
            self.logs[row.id] += entries
            self.rows[row.id], self.seats[row.id] = row, seats or self.seats[row.id]
            for player_id in joined:
                self.members[player_id][row.id] = True
                if attempt:
                    self.attempts[player_id, row.game, attempt] = row.id

    async def entries(self, table_id, first):
        return len(self.logs[table_id]), list(enumerate(self.logs[table_id]))[first:]

    async def awaiting_bots(self, updated_by):
        return [row.id for row in self.rows.values() if row.bot_to_act]

    async def tables_of(self, player, listed=None):
        ids = [id for id, on_list in self.members[player.id].items() if on_list or not listed]
        return [StoredTable(self.rows[id], self.seats[id]) for id in ids]

    async def attempt(self, player, game, key):
        return self.rows.get(self.attempts.get((player.id, game, key)))

    async def clear(self, player, table_id):
        if table_id in self.members[player.id]:
            self.members[player.id][table_id] = False
        return table_id in self.members[player.id]


class MemoryReviews:
    def __init__(self):
        self.kept = {}

    async def get(self, table_id, version):
        return self.kept.get((table_id, version))

    async def put(self, table_id, version, review):
        self.kept[table_id, version] = review


class InlineWorkers(Workers):
    def __init__(self, size=1, most_waiting=None):
        super().__init__(size, most_waiting)
        self.jobs = []

    async def execute(self, job):
        self.jobs.append(job)
        return job()


def in_memory(storage=None, **settings):
    workers = InlineWorkers()
    return TableService(
        storage or MemoryStorage(), workers, workers, seeds=lambda: "seed", **settings
    ).running()
