"""Copying a SQLite store while a server may be writing to it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from threekeeps.core.errors import BadInput
from threekeeps.store.errors import cause_of
from threekeeps.store.location import sqlite_file


def back_up(url: URL, target: Path) -> int:
    """Write one moment of the store to a new file, whole or not at all. Returns how many tables it holds."""
    source = sqlite_file(url)
    if source is None:
        raise BadInput("This command copies SQLite stores. Back up PostgreSQL with pg_dump.")
    try:
        if not source.is_file():
            raise BadInput(f"There is no database at {source}.")
        if target.exists():
            raise BadInput(f"{target} already exists, and a backup overwrites nothing.")
        if not target.parent.is_dir():
            raise BadInput(f"There is no folder {target.parent}.")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft.db")
            draft.touch(0o600)
            count = _copy(source, draft)
            draft.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise BadInput(f"{source} could not be copied to {target}: {cause_of(error)}.") from error
    return count


def _copy(source: Path, draft: Path) -> int:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
        # SQLite's backup waits for ever on a lock; a read gives up, and then pins the moment to copy.
        live.execute("BEGIN")
        count: int = live.execute("SELECT count(*) FROM tables").fetchone()[0]
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # One file, with no log beside it.
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError("the database is damaged")
    return count
