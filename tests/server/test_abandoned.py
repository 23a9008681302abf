import json
import socket
import time
from functools import partial
from urllib.parse import urlsplit

from tests.server.support import Clock, Visitor, running, until
from threekeeps.server.worker_pool import WorkerPool
from threekeeps.tables.workers import Priority


def test_puzzles_whose_callers_hang_up_are_dropped_and_never_held_up_a_start(tmp_path, monkeypatch):
    pools, execute = set(), WorkerPool.execute

    async def endless_puzzles(pool, job):
        pools.add(pool)
        is_puzzle = getattr(job.func, "__name__", "") == "examine"
        return await execute(pool, partial(time.sleep, 3600) if is_puzzle else job)

    monkeypatch.setattr(WorkerPool, "execute", endless_puzzles)
    with running(tmp_path / "games.db", clock=Clock()) as base:
        callers = [socket.create_connection(("127.0.0.1", urlsplit(base).port)) for _ in range(4)]
        for caller, tile in zip(callers, ["a1", "b1", "c1", "d1"], strict=True):
            body = json.dumps({"puzzle": {"creatures": [{"kind": "seeker", "at": tile}]}})
            head = f"POST /api/dawn/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
            caller.sendall(f"{head}\r\n\r\n{body}".encode())
        (pool,) = until(lambda: pools)
        until(lambda: pool.waiting(Priority.HEAVY) == 3)
        assert Visitor(base, "Ada").start("dawn")["legal_actions"]
        for caller in callers:
            caller.close()
        until(lambda: pool.counts["abandoned"] == 4 and not pool.running)
