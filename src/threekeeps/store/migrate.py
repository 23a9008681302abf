"""Bringing a database up to today's schema, or saying why that cannot be done."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from threekeeps.core.errors import BadInput
from threekeeps.store.schema import metadata

MIGRATIONS = Path(__file__).parent / "migrations"

_MIGRATION_LOCK = 0x3_6EE9


def revisions() -> list[str]:
    """Read from the file names, as importing Alembic would add a third to every start."""
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def is_current(connection: Connection) -> bool:
    """Whether the schema is today's. Raises BadInput if it is newer, or another program's."""
    names = set(inspect(connection).get_table_names())
    if not names or (
        connection.dialect.name != "sqlite" and names.isdisjoint([*metadata.tables, "alembic_version"])
    ):
        return False
    if not {"alembic_version", "log"} <= names:
        raise BadInput("it holds another program's tables")
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = revisions()
    if revision not in known:
        raise BadInput(
            f"it is from a newer version of Three Keeps (schema {revision}, and this version reads up to "
            f"{known[-1]}), so upgrade to use it"
        )
    return bool(revision == known[-1])


def take_turn(connection: Connection) -> None:
    """Servers that start together upgrade the store one at a time, each until its transaction ends."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})


def migrate(connection: Connection) -> None:
    """Upgrade inside the caller's transaction, so that a failure or a kill changes nothing."""
    take_turn(connection)
    if is_current(connection):
        return
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    upgrade(config, "head")
