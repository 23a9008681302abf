"""What can go wrong in the store, apart from the driver that reported it."""

from sqlalchemy.exc import DBAPIError


class Conflict(Exception):
    """Someone else wrote the same row first. Nothing was stored."""


class StoreFailure(Exception):
    """The database is full, locked, damaged or out of reach."""


def cause_of(error: BaseException) -> str:
    """The driver's own first line, without the statement or its values, which may hold secrets."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).strip().partition("\n")[0].rstrip(".")
