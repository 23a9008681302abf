"""A table's events as lines of text, a page at a time from the newest."""

from threekeeps.tables import wire
from threekeeps.tables.presenter import Viewpoint, viewer_of
from threekeeps.tables.seats import held_by, owned_by
from threekeeps.tables.slices import sliced
from threekeeps.tables.table import Table

LINES_IN_A_PAGE = 100

_KEYS = ("type", "text", "version", "undone")


async def log_page(table: Table, viewpoint: Viewpoint, before: int | None = None) -> wire.LogPage:
    """Whole versions, the last of them just before ``before`` or else the latest."""
    seats = owned_by(table.seats, viewpoint.player)
    viewer = viewer_of(held_by(table.seats, viewpoint.player), table.game.to_act, viewpoint.seat)
    lines: list[wire.LogLine] = []
    earlier = None
    async for link in sliced(table.history.backwards(seats, 0)):
        version = link.version_for(seats)
        if before is not None and version >= before:
            continue
        if len(lines) >= LINES_IN_A_PAGE:
            earlier = version + 1
            break
        events = link.told(table.game, viewer, seats)
        lines[:0] = [{key: it[key] for key in _KEYS if key in it} for it in events if it.get("text")]  # type: ignore[misc]
    return {"lines": lines, "earlier": earlier, "version": table.history.version_for(seats)}
