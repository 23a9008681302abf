import pytest

from tests.server.support import Visitor, running


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    with running(tmp_path_factory.mktemp("server") / "games.db") as url:
        yield url


@pytest.fixture
def ada(base):
    return Visitor(base, "Ada")
