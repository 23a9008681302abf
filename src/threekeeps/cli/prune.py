"""`threekeeps prune`."""

import time
from typing import Annotated

import typer

from threekeeps.cli.serve import DatabaseUrl
from threekeeps.core.words import counted


def prune(
    days: Annotated[
        int, typer.Option(metavar="N", min=0, max=100_000, help="Only what is at least this many days old.")
    ] = 30,
    bots: Annotated[bool, typer.Option("--bots", help="Also finished tables of bots alone.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Remove them. Without it, nothing changes.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Remove the opened records that nobody keeps. The server may be running."""
    from threekeeps.store import pruning
    from threekeeps.store.location import read_url
    from threekeeps.store.migrate import is_current
    from threekeeps.tables.uploads import DAY_SECONDS

    then = time.time() - days * DAY_SECONDS
    with pruning.beside_a_server(read_url(database)) as engine, engine.connect() as connection:
        if not is_current(connection):
            print("Nothing to remove: this version has not served this store yet.")
            return
        uploads = pruning.unkept_uploads(connection, then)
        bot_tables = pruning.finished_bot_tables(connection, then) if bots else {}
        if not uploads and not bot_tables:
            print(f"Nothing to remove that is {counted(days, 'day')} old.")
            return
        for table_id, size in uploads.items():
            print(f"{table_id}  an opened record that nobody keeps, {size / 1024:,.0f} KB")
        for table_id, length in bot_tables.items():
            print(f"{table_id}  a finished table of bots, {counted(length - 1, 'move')}")
        if not yes:
            print(f"Would remove {counted(len(uploads) + len(bot_tables), 'table')}. To do so, add --yes.")
            return
        removed = 0
        for table_id in *uploads, *bot_tables:
            removed += pruning.remove_unless_kept(connection, table_id)
            connection.commit()
            time.sleep(0.02)  # SQLite's lock has no queue, so a server's writer needs a gap to get in.
        print(f"Removed {counted(removed, 'table')}.")
