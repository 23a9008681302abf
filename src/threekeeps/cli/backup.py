"""`threekeeps backup`."""

from pathlib import Path
from typing import Annotated

import typer

from threekeeps.cli.serve import DatabaseUrl


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make. It must not exist yet.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the SQLite store safely, even while it is being served."""
    from threekeeps.store.backup import back_up
    from threekeeps.store.location import read_url

    count = back_up(read_url(database), file)
    print(f"Copied {count:,} game{'s' * (count != 1)} to {file}")
