"""Tables are tested as players meet them, through a real server, on both kinds of database."""

import pytest

from tests.server.support import Clock, Visitor, running
from tests.store.support import KINDS, empty_store


@pytest.fixture(scope="session", params=KINDS)
def _served(request, tmp_path_factory):
    store, clock = empty_store(request.param, tmp_path_factory.mktemp("tables")), Clock()
    with running(store, clock=clock, seeds=lambda: "a secret seed") as base:
        yield base, clock, store


@pytest.fixture
def base(_served, clock):
    return _served[0]


@pytest.fixture
def clock(_served):
    _served[1].now = Clock().now
    return _served[1]


@pytest.fixture
def served_store(_served):
    return _served[2]


@pytest.fixture
def ada(base):
    return Visitor(base, "Ada")


@pytest.fixture(params=KINDS)
def store(request, tmp_path):
    """An empty database, for a test that runs its own server."""
    return empty_store(request.param, tmp_path)
