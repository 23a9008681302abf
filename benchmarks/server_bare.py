"""The yardstick for ``server_moves``: a bare FastAPI route that makes one durable SQLite insert."""

import argparse
import sqlite3
import threading

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Move(BaseModel):
    version: int
    action: dict


def bare_app(path):
    app, lock = FastAPI(), threading.Lock()
    store = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    store.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (id, version, action)"
    )

    def insert(id, move):
        with lock:
            store.execute("INSERT INTO moves VALUES (?, ?, ?)", (id, move.version, str(move.action)))
        return {"version": move.version + 1}

    # Which is quicker depends on the disk, so both are measured and the quicker one counts.
    @app.post("/inline/{id}")
    async def inline(id: str, move: Move):
        return insert(id, move)

    @app.post("/threaded/{id}")
    def threaded(id: str, move: Move):
        return insert(id, move)

    app.get("/healthz")(lambda: {})
    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--database")
    given = parser.parse_args()
    uvicorn.run(bare_app(given.database), port=given.port, log_level="warning", access_log=False)
