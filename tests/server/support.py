"""The real server on a free loopback port, and a small client for it."""

import itertools
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime

import httpx
import uvicorn
from websockets.sync.client import connect

from threekeeps.server.app import create_app
from threekeeps.server.running import configure, listen
from threekeeps.server.state import Settings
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
def running(database, *, clock=time.time, seeds=None, port=0, **more):
    """Serve in a thread, and give the base URL. ``database`` is a SQLite file's path, or a URL."""
    url = read_url(database if "://" in str(database) else f"sqlite:///{database}")
    settings = Settings(clock=clock, seeds=seeds or counting_seeds(), cores=2, **more)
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


class Clock:
    """It moves only when told to."""

    def __init__(self, moment="2030-06-10T12:00:00"):
        self.set(moment)

    def set(self, moment):
        self.now = datetime.fromisoformat(f"{moment}+00:00").timestamp()

    def __call__(self):
        return self.now


_lines = httpx.HTTPTransport(verify=False)


class Refused(str):
    """A refusal's sentence, with its ``code``."""

    def __new__(cls, answer):
        refused = super().__new__(cls, answer["error"])
        refused.code = answer["code"]
        return refused


class Visitor:
    """A program at the server. With a name it is a player. Requests assert their status, and give JSON."""

    def __init__(self, base, name=None, token=None):
        self.base, self.token = base, token
        if name:
            self.token = self.post("/api/players", {"name": name})["token"]

    def at(self, base):
        """The same player at another server."""
        return Visitor(base, token=self.token)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def send(self, method, path, body=None, headers=None, **more):
        client = httpx.Client(transport=_lines, base_url=self.base, timeout=120, trust_env=False)
        return client.request(method, path, json=body, headers=self.headers | (headers or {}), **more)

    def ask(self, method, path, body=None, status=200, **more):
        """The answer, or for a refusal a ``Refused``."""
        response = self.send(method, path, body, **more)
        assert response.status_code == status, response.text
        return response.json() if status == 200 else Refused(response.json())

    def get(self, path, status=200, **params):
        return self.ask("GET", path, status=status, params=params)

    def post(self, path, body=None, status=200, **params):
        return self.ask("POST", path, body, status, params=params)

    def start(self, game, *seats, status=200, **body):
        return self.post("/api/tables", {"game": game, **({"seats": seats} if seats else {}), **body}, status)

    def look(self, table, route="", status=200, **params):
        return self.get(f"/api/tables/{table['id']}{route}", status, **params)

    def do(self, table, verb, body=None, status=200, **params):
        return self.post(f"/api/tables/{table['id']}/{verb}", body, status, **params)

    def act(self, table, action=None, status=200, **params):
        """An action's JSON, or its type alone; without one, the first that is legal."""
        action = {"type": action} if isinstance(action, str) else action or table["legal_actions"][0]
        return self.do(table, "actions", {"version": table["version"], "action": action}, status, **params)

    def undo(self, table, status=200):
        return self.do(table, "undo", {"version": table["version"]}, status)

    def await_turn(self, table):
        """The table once it is this player's turn, or over."""
        return until(lambda: (now := self.look(table)) and (now["legal_actions"] or now["result"]) and now)

    def play(self, table, moves, seed=0):
        """Random moves, fewer if the game ends."""
        chance = random.Random(seed)
        for _ in range(moves):
            table = table if table["legal_actions"] else self.await_turn(table)
            if table["result"]:
                break
            table = self.act(table, chance.choice(table["legal_actions"]))
        return table

    def end_turn(self, table):
        """In King's Keep or Two Holdings, the quietest moves until the turn passes."""
        seat = table["to_act"]
        while table["to_act"] == seat:
            quiet = [action for action in table["legal_actions"] if action["type"] in ("pass", "end")]
            table = self.act(table, quiet[0] if quiet else None)
        return table

    def hold_by_hints(self, table):
        while table["events"][-1].get("outcome") != "holds":
            table = self.act(table, "hint")
        return self.act(table, "hold")

    @contextmanager
    def follow(self, table, query="", **more):
        url = f"ws{self.base.removeprefix('http')}/api/tables/{table['id']}/live{query}"
        with connect(
            url, additional_headers=self.headers, proxy=None, open_timeout=60, max_queue=None, **more
        ) as socket:
            yield socket


def hear(socket, wanted=lambda table: True):
    """The next table from a socket that is ``wanted``."""
    while not wanted(table := json.loads(socket.recv(timeout=60))):
        pass
    return table


def seat_friends(base, game="holdings", *others):
    """Ada in seat 0 and Ben in seat 1, with the table as Ada sees it."""
    ada, ben = Visitor(base, "Ada"), Visitor(base, "Ben")
    table = ada.start(game, "me", "open", *others)
    ben.do(table, "join")
    return ada, ben, ada.look(table)


def at_once(*calls):
    """The results of calls that are let go together."""
    gate = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (gate.wait(), call())[1], calls))
