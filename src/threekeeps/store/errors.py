"""Putting a database driver's errors into words."""

import sqlite3

from sqlalchemy.exc import DBAPIError, IntegrityError

from threekeeps.core.errors import BadInput
from threekeeps.tables.storage import Conflict, StoreFailure

_UNTRANSLATABLE_CHARACTER = "22P05"
_POSTGRESQL_CAUSES = {
    "25006": "the database is read-only",
    "53100": "the database's disk is full",
    "55P03": "the database is locked",
    "57014": "the database took too long",
}


def translate(error: Exception) -> Exception:
    """What the store's callers are told of an error. The driver's own stays as its cause."""
    if not isinstance(error, DBAPIError):
        return error
    told: Exception
    if isinstance(error, IntegrityError):
        told = Conflict(cause_of(error))
    elif state_of(error) == _UNTRANSLATABLE_CHARACTER:
        message = "This server's database is not in UTF-8, and cannot store one of those characters."
        told = BadInput(message, "unstorable_text")
    else:
        told = StoreFailure(_plain_cause(error))
    told.__cause__ = error
    return told


def state_of(error: DBAPIError) -> str | None:
    """PostgreSQL's code for an error."""
    return getattr(error.orig, "sqlstate", None)


def cause_of(error: BaseException) -> str:
    """The driver's own first line, without the statement or its values, which may hold secrets."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0].rstrip(".")


def _plain_cause(error: DBAPIError) -> str:
    """PostgreSQL's own words name machines and users, so players do not get them."""
    if isinstance(error.orig, sqlite3.Error):
        return cause_of(error)
    state = state_of(error)
    if state is None or state.startswith(("08", "57P")):
        return "the connection to the database was lost"
    return _POSTGRESQL_CAUSES.get(state, f"the database gave error {state}")
