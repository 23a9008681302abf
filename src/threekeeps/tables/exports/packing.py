"""The workers' part of an export: from a stored log to one game of the file."""

from collections.abc import Sequence
from typing import NamedTuple

from threekeeps.tables.codec import STANDARD
from threekeeps.tables.errors import Damaged
from threekeeps.tables.exports.wire import ExportedGame
from threekeeps.tables.loading import replayed
from threekeeps.tables.table import Table

StoredLog = tuple[int, Sequence[tuple[int, str]]]
"""What ``TableStorage.entries`` answers."""


class ToPack(NamedTuple):
    table_id: str
    game: ExportedGame
    """As its rows tell it, with no record yet."""
    log: StoredLog | None
    """None if its record may not leave the store."""


def pack(games: Sequence[ToPack]) -> list[bytes]:
    """Each game as JSON."""
    return [STANDARD.encode(_with_record(*each)) for each in games]


def _with_record(table_id: str, game: ExportedGame, log: StoredLog | None) -> ExportedGame:
    table: Table | None = None
    try:
        for table in replayed(table_id, None, *(log or (0, ())), STANDARD):
            if len(table.seats) != len(game["seats"]):
                continue  # An empty seat is yet to be removed.
            for seat, exported in zip(table.seats, game["seats"], strict=True):
                if seat.resigned and seat.level:
                    # An undo may take back actions that came before the resignation.
                    earlier = exported["resigned_after"]
                    exported["resigned_after"] = table.step if earlier is None else min(earlier, table.step)
    except Damaged:
        return game
    if table is None:
        return game
    # The game may have moved on since its rows were read.
    game["finished"], game["result"], game["outcome"] = table.finished, table.result, table.outcome
    game["attempt"] = table.begin.get("attempt")
    game["record"] = table.game.record() | ({"outcome": table.outcome} if table.outcome else {})
    return game
