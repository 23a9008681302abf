import pytest

from tests.store.support import KINDS, empty_store


@pytest.fixture(params=KINDS)
def store(request, tmp_path):
    """The URL of an empty database, once for each kind."""
    return empty_store(request.param, tmp_path)
