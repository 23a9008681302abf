"""`threekeeps forget`."""

import asyncio
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from threekeeps.cli.serve import DatabaseUrl
from threekeeps.core.errors import BadInput, brief
from threekeeps.core.words import counted

if TYPE_CHECKING:
    from threekeeps.store.database import Database


def forget(
    player: Annotated[str, typer.Argument(metavar="PLAYER", help="Their name, or their id.")],
    yes: Annotated[bool, typer.Option("--yes", help="Remove them. Without it, nothing changes.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Remove a player's profile, keys, chat and names. Other players' games still open."""
    from threekeeps.store.database import Database
    from threekeeps.store.location import read_url, sqlite_file
    from threekeeps.tables.storage import StoreFailure

    url = read_url(database)
    if (file := sqlite_file(url)) and not file.exists():
        raise BadInput(f"There is no store at {file}.")
    with closing(Database(url, beside_a_server=True)) as opened:
        try:
            asyncio.run(_forget(opened, player, yes))
        except StoreFailure as error:
            raise BadInput(f"That could not be finished: {error}. Run it again.") from error


async def _forget(database: "Database", given: str, yes: bool) -> None:
    from threekeeps.server.worker_pool import WorkerPool
    from threekeeps.store import clubs, players
    from threekeeps.store.adapters import SqlTables
    from threekeeps.store.forgetting import SqlForgetting
    from threekeeps.tables.forgetting import forget_player
    from threekeeps.tables.service import TableService
    from threekeeps.tables.summaries import iso

    workers = WorkerPool(1)
    service = TableService(SqlTables(database), workers, workers)
    await service.background.close()  # Bots that take over a seat are left for a server to play.
    database.start(service.on_notice)
    found, lines = await database.read(players.called, given), []
    for player in found:
        rows = [table.row for table in await service.storage.tables_of(player)]
        devices = (await database.read(players.keys_of, player.ids)).devices
        facts = [
            f"{counted(len(rows), 'game')} ({sum(not row.finished for row in rows)} live)",
            counted(len(await database.read(clubs.of_player, player.id)), "club"),
            counted(devices, "device"),
            *([f"last move {iso(max(row.updated for row in rows))[:10]}"] if rows else []),
        ]
        lines.append(f"{player.name} (id {player.id}): {', '.join(facts)}")
    if not found:
        raise BadInput(f"No player has the name or the id {brief(given)}.")
    print(*lines, sep="\n")
    if len(found) > 1:
        raise BadInput(f"{len(found)} players have that name. Give one's id, after --.")
    if yes:
        await forget_player(service, SqlForgetting(database), found[0])
        print("Removed their profile, keys, chat and names, and the games that were theirs alone.")
    else:
        print("With --yes, their live games are given up, and their profile, keys, chat and names removed.")
