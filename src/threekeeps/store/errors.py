"""Putting a database driver's errors into words."""

import logging
import sqlite3

from sqlalchemy.exc import DBAPIError

from threekeeps.tables.storage import StoreFailure

logger = logging.getLogger(__name__)

_POSTGRESQL_CAUSES = {
    "25006": "the database is read-only",
    "53100": "the database's disk is full",
    "55P03": "the database is locked",
    "57014": "the database took too long",
}


def failure(error: DBAPIError) -> StoreFailure:
    """The host's log gets the driver's words. PostgreSQL's name machines and users, so players do not."""
    logger.warning("The database failed: %s.", cause_of(error))
    if isinstance(error.orig, sqlite3.Error):
        return StoreFailure(cause_of(error))
    state = getattr(error.orig, "sqlstate", None)
    lost = state is None or state.startswith(("08", "57P"))
    otherwise = "the connection to the database was lost" if lost else f"the database gave error {state}"
    return StoreFailure(_POSTGRESQL_CAUSES.get(state or "", otherwise))


def cause_of(error: BaseException) -> str:
    """The driver's own first line, without the statement or its values, which may hold secrets."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0].rstrip(".")
