"""The real server on a free loopback port, and a small client for it."""

import itertools
import threading
import time
from contextlib import contextmanager

import uvicorn

from threekeeps.server.app import Settings, create_app
from threekeeps.server.running import configure, listen
from threekeeps.store.database import Database
from threekeeps.store.location import read_url


def until(condition, seconds=60):
    """Wait for a condition, and give its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.005)
    return value


def counting_seeds(prefix="seed"):
    numbers = itertools.count()
    return lambda: f"{prefix}-{next(numbers)}"


@contextmanager
def running(database, *, clock=time.time, seeds=None, rates=None, port=0):
    """Serve in a thread, and give the base URL. ``database`` is a SQLite file's path, or a URL."""
    url = read_url(database if "://" in str(database) else f"sqlite:///{database}")
    settings = Settings(rates=rates, clock=clock, seeds=seeds or counting_seeds(), cores=2)
    with listen("127.0.0.1", port) as listener:
        base = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = uvicorn.Server(configure(create_app(Database(url), settings), log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            until(lambda: server.started or not thread.is_alive())
            assert server.started
            yield base
        finally:
            server.should_exit = True
            thread.join()
