"""A line to the tests' PostgreSQL that can be cut in the middle of a commit."""

import select
import socket
import threading
from contextlib import contextmanager, suppress

from sqlalchemy import make_url


class Relay:
    def __init__(self, store, port):
        self._database_port = make_url(store).port
        self.url = store.replace(f":{self._database_port}/", f":{port}/")
        self.lose = None
        """The "request" or the "answer" of the next commit that adds to a log."""
        self.stay_down = self.down = False

    def accept(self, listener):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._pass_on, args=(listener.accept()[0],), daemon=True).start()

    def _pass_on(self, client):
        with (
            client,
            socket.create_connection(("127.0.0.1", self._database_port)) as database,
            suppress(OSError),
        ):
            adding = False
            while not self.down:
                source = select.select([client, database], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                adding |= b'"do":' in data
                if self.lose and adding and source is client and b"COMMIT" in data:
                    if self.lose == "answer":
                        database.sendall(data)
                        database.recv(65536)
                    self.lose, self.down = None, self.stay_down
                    return
                adding &= b"COMMIT" not in data
                (database if source is client else client).sendall(data)


@contextmanager
def relay_to(store):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        relay = Relay(store, listener.getsockname()[1])
        threading.Thread(target=relay.accept, args=(listener,), daemon=True).start()
        yield relay
        listener.shutdown(socket.SHUT_RDWR)
