"""Where the store is: the default place, and reading a database URL."""

import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from threekeeps.core.errors import BadInput

_FORMS = "A database URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
# The text is not repeated, as it may hold a password.
_UNREADABLE = f"That database URL cannot be read. {_FORMS}"
_POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg")
# Several hosts, or a socket's folder written with %2F, which SQLAlchemy does not read.
_LIBPQ_HOSTS = re.compile(r"[^/?]*[,%]")


def read_url(given: str | None) -> URL:
    """None is the SQLite file in the user's data folder. Raises BadInput."""
    if given is None:
        return URL.create("sqlite", database=str(user_data_path("threekeeps", False) / "threekeeps.db"))
    scheme, _, rest = given.partition("://")
    if scheme in _POSTGRESQL and _LIBPQ_HOSTS.match(rest.rpartition("@")[2]):
        return _read_with_libpq(f"postgresql://{rest}")
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise BadInput(_UNREADABLE) from None
    if url.drivername in _POSTGRESQL:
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
    if file := sqlite_file(url):
        return str(file)
    place = {name: url.query[name] for name in ("host", "port") if name in url.query}
    return unquote(str(URL.create("postgresql", url.username, None, url.host, url.port, url.database, place)))


def require_psycopg() -> None:
    if not find_spec("psycopg"):
        raise BadInput("PostgreSQL needs the postgres extra: pip install 'threekeeps[postgres]'")


def _read_with_libpq(given: str) -> URL:
    require_psycopg()
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    try:
        query = {name: str(value) for name, value in conninfo_to_dict(given).items()}
    except (ProgrammingError, UnicodeError):
        raise BadInput(_UNREADABLE) from None
    hosts, ports = query.get("host", "").split(","), query.get("port", "").split(",")
    if len(ports) == 1:  # It serves for every host.
        ports *= len(hosts)
    if len(ports) != len(hosts) or not all(port.isdecimal() for port in ports if port):
        raise BadInput(_UNREADABLE)
    query.pop("port", None)
    if any(ports):
        query["port"] = ",".join(ports)
    user, password, name = (query.pop(key, None) for key in ("user", "password", "dbname"))
    return URL.create("postgresql+psycopg", user, password, database=name, query=query)
