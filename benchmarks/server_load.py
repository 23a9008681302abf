"""What the server benchmarks share: a server process on loopback, and a client too light to be the limit."""

import asyncio
import itertools
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httptools
import orjson
import psutil
import websockets

MATCHES = ("kingskeep", "holdings")
# Below those that the system hands out, so that nobody is given one before its server has bound it.
PORTS = range(20_000, 32_000)
_next_port = itertools.count(100 * os.getpid())  # Processes start far apart.


def free_port():
    for _ in PORTS:
        port = PORTS[next(_next_port) % len(PORTS)]
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise RuntimeError("No port is free.")


def cpu_seconds(process):
    """Of a process and all below it, those that have ended too."""
    total = 0
    for one in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(one.cpu_times()[:4])
    return total


class Server:
    """``threekeeps serve``, or another command that takes ``--port``, as a process of its own.

    ``source`` is the ``src`` folder of another checkout, to run that version.
    """

    def __init__(
        self, database, *flags, port=None, source=None, command=("threekeeps", "serve", "--no-rate-limits")
    ):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        began = time.perf_counter()
        arguments = [sys.executable, "-m", *command, "--port", str(self.port), "--database", database, *flags]
        env = os.environ | ({"PYTHONPATH": str(source)} if source else {})
        self.process = psutil.Popen(arguments, stdout=subprocess.DEVNULL, env=env)
        while not self._answers():
            if self.process.poll() is not None or time.perf_counter() - began > 90:
                self.kill()
                raise RuntimeError("The server did not start.")
            time.sleep(0.01)
        self.seconds_to_start = time.perf_counter() - began

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), timeout=60) as line:
            line.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            return line.recv(100).startswith(b"HTTP/1.1 200")
        return False

    def mebibytes(self):
        """Resident memory, the workers' included."""
        total = 0
        for process in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 2**20

    def cpu_seconds(self):
        return cpu_seconds(self.process)

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.wait()


class Client(asyncio.Protocol):
    """One keep-alive connection, used for one request at a time."""

    @classmethod
    async def connect(cls, server, name=None):
        _, client = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", server.port)
        client.port = server.port
        if name:
            client.token = (await client.ask("POST", "/api/players", {"name": name}))["token"]
        return client

    def __init__(self):
        self.token = ""
        self._parser = httptools.HttpResponseParser(self)
        self._answer = None
        self._body = b""

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("The server hung up."))

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_body(self, body):
        self._body += body

    def on_message_complete(self):
        if not self._answer.done():
            self._answer.set_result((self._parser.get_status_code(), self._body))
        self._body = b""

    async def ask(self, method, path, body=None):
        """The answer's JSON. Anything but 200 is an error."""
        if self.transport.is_closing():
            raise ConnectionError("The server hung up.")
        content = b"" if body is None else orjson.dumps(body)
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(head.encode() + content)
        status, answer = await self._answer
        if status != 200:
            raise RuntimeError(f"{method} {path} answered {status}: {answer.decode()}")
        return orjson.loads(answer)

    def start(self, game, seats):
        return self.ask("POST", "/api/tables", {"game": game, "seats": seats})

    def get(self, table):
        return self.ask("GET", f"/api/tables/{table['id']}")

    def act(self, table, action):
        move = {"version": table["version"], "action": action}
        return self.ask("POST", f"/api/tables/{table['id']}/actions", move)

    def follow(self, table, query=""):
        return websockets.connect(
            f"ws://127.0.0.1:{self.port}/api/tables/{table['id']}/live{query}",
            additional_headers={"Authorization": f"Bearer {self.token}"},
            proxy=None,
            open_timeout=60,
        )


def run(main):
    try:
        import uvloop
    except ImportError:
        return asyncio.run(main)
    return uvloop.run(main)


async def for_seconds(seconds, works):
    """Run endless coroutines side by side for a while. The first failure is raised."""
    tasks = [asyncio.ensure_future(work) for work in works]
    done, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


def verdict(met):
    return "met" if met else "MISSED"
