"""Where several people meet: one server on SQLite, or two on PostgreSQL, with a clock that tests move."""

import itertools
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from tests.browser.support import SEEDS
from tests.server.push_service import PushService, push_service
from tests.server.support import Clock, Visitor, running
from tests.store.support import empty_store


class Servers(NamedTuple):
    addresses: list[str]
    clock: Clock
    store: str
    pushes: PushService


@contextmanager
def serving(kind, folder):
    store, clock = empty_store(kind, folder), Clock()
    with ExitStack() as stack:
        count = 2 if kind == "postgresql" else 1
        pushes = stack.enter_context(push_service())
        settings = {"clock": clock, "seeds": SEEDS, "push_hosts": [pushes.origin]}
        addresses = [stack.enter_context(running(store, **settings)) for _ in range(count)]
        yield Servers(addresses, clock, store, pushes)


class Venue:
    """Each newcomer gets the next server. Pass paths between people, since their origins may differ."""

    def __init__(self, servers, new_page):
        self.servers, self.clock, self.store, self.pushes = servers
        self._new_page = new_page
        self._next = itertools.cycle(self.servers)

    def page(self, *device, **options):
        """Another person's browser."""
        return self._new_page(*device, origin=next(self._next), **options)

    def visitor(self, name=None):
        """A person who needs no browser, and so costs far less."""
        return Visitor(next(self._next), name)
