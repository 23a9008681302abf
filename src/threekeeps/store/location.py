"""Where the store is: the default place, and reading a database URL."""

from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from threekeeps.core.errors import BadInput

_FORMS = "A database URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."


def read_url(given: str | None) -> URL:
    """None is the SQLite file in the user's data folder. Raises BadInput."""
    if given is None:
        return URL.create("sqlite", database=str(user_data_path("threekeeps", False) / "threekeeps.db"))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        # The text is not repeated, as it may hold a password.
        raise BadInput(f"That database URL cannot be read. {_FORMS}") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite":
        raise BadInput(f"Three Keeps cannot use a {url.drivername} database. {_FORMS}")
    if url.host or url.database in (None, "", ":memory:"):
        raise BadInput("A SQLite database needs a file: sqlite:///relative/path or sqlite:////absolute/path.")
    return URL.create("sqlite", database=str(Path(url.database or "").expanduser().resolve()))


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def describe(url: URL) -> str:
    """The place, without a password."""
    return str(
        sqlite_file(url) or URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    )
