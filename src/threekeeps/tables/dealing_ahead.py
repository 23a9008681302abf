"""Dealing tomorrow's dated games before midnight, when everyone starts them at once."""

from contextlib import suppress

from threekeeps.core.errors import Refusal
from threekeeps.games import GAMES, game_type
from threekeeps.tables.mode_context import ModeContext
from threekeeps.tables.service import TableService
from threekeeps.tables.summaries import iso
from threekeeps.tables.workers import Priority

SECONDS_AHEAD = 300


async def deal_ahead(service: TableService) -> None:
    """Call it often: it does nothing until shortly before midnight, and then keeps the deals in memory.

    A mode that asks nothing, and gives each player one attempt, is the same game for everyone.
    """
    soon = service.clock() + SECONDS_AHEAD
    if iso(soon)[:10] == service.today():
        return
    for kind in map(game_type, GAMES):
        context = ModeContext(service, kind.newest.id, None)
        context.now, context.today = soon, iso(soon)[:10]
        for mode in kind.modes:
            with suppress(Refusal):  # Whoever really needs it will be told.
                if not mode.fields and (start := await mode.start(context, {})).attempt:
                    rules = kind.rules(start.edition, start.options)
                    setup = rules.setup(start.seed or "ahead", 1, start.options)
                    if search := rules.opening_search(setup):
                        await service.searches.run(search, Priority.BACKGROUND)
