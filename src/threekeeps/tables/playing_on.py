"""Playing on against bots from any step of a finished game. It counts for nothing."""

from threekeeps.core.errors import BadInput, Forbidden, brief
from threekeeps.tables.draft import Draft
from threekeeps.tables.loading import first_position
from threekeeps.tables.room import Room
from threekeeps.tables.seats import read_seat
from threekeeps.tables.service import TableService
from threekeeps.tables.starting import begin_entry
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table

MODE = "play_on"
USUAL_LEVEL = "hard"


async def play_on(
    service: TableService, table: Table, player: Player, step: int, seat: int, level: str | None = None
) -> Room:
    """The player takes ``seat``. With no ``level``, bots keep theirs and people give way to ``hard``."""
    if not table.finished:
        raise Forbidden("A game can be played on from an earlier step only once it is over.", "game_not_over")
    rules, record = table.game.rules, table.game.shared_record()
    if not 0 <= step <= len(record["actions"]):
        raise BadInput(
            f"There is no step {brief(step)}: this game's steps are 0 to {len(record['actions'])}.",
            "no_such_step",
        )
    origin = {
        "seed": record["seed"],
        "options": record["options"],
        "actions": record["actions"][:step],
        "seat": seat,
    }
    setup = rules.setup(service.seeds(), len(table.seats), {"origin": origin})
    levels = [it.level if it.kind == "bot" else USUAL_LEVEL for it in table.seats]
    seats = [
        read_seat("me" if number == seat else f"bot:{own if level is None else level}", None, rules, player)
        for number, own in enumerate(levels)
    ]
    begin = begin_entry(rules, MODE, setup, seats, None)
    draft = Draft.new_table(begin, player, service.clock, position=await first_position(begin))
    return await service.rooms.create(draft)
