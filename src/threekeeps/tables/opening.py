"""Starting tables: matches, lessons and rematches. Till Dawn's modes are in ``dawn``."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from threekeeps.core.errors import BadInput
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules, Setup
from threekeeps.store.people import Player
from threekeeps.tables.hall import Hall, new_table_id
from threekeeps.tables.moves import add_others_steps
from threekeeps.tables.refusals import Forbidden
from threekeeps.tables.room import Draft, Room
from threekeeps.tables.seats import Seat, read_seat


def first_draft(rules: Rules, mode: str, setup: Setup, seats: Sequence[Seat], found: Json | None) -> Draft:
    entry = {
        "do": "begin",
        "game": rules.id,
        "edition": setup.edition,
        "mode": mode,
        "seed": setup.seed,
        "options": setup.options,
        "seats": [asdict(seat) for seat in seats],
        "found": found,
    }
    return Draft.begin(new_table_id(), entry)


async def deal(hall: Hall, rules: Rules, mode: str, setup: Setup, seats: Sequence[Seat]) -> Draft:
    search = rules.opening_search(setup)
    return first_draft(rules, mode, setup, seats, await hall.searchers.run(search) if search else None)


async def match(
    hall: Hall, host: Player, rules: Rules, seats: Sequence[str], names: Sequence[str | None] | None
) -> Room:
    setup = rules.setup(hall.seeds(), len(seats))
    if names is not None and len(names) != len(seats):
        raise BadInput(
            f"There are {len(seats)} seats, so there must be {len(seats)} names, not {len(names)}."
        )
    seated = [read_seat(seat, names[n] if names else None, rules, host) for n, seat in enumerate(seats)]
    return await hall.seat(await deal(hall, rules, "match", setup, seated))


async def lesson(hall: Hall, learner: Player, rules: Rules, name: object) -> Room:
    setup = rules.setup(hall.seeds(), options={"lesson": name})
    seats = [
        read_seat("me", None, rules, learner),
        *[Seat("bot", "Rival", level="easy")] * (setup.players - 1),
    ]
    draft = await deal(hall, rules, "tutorial", setup, seats)
    await add_others_steps(draft, hall.searchers.run)
    return await hall.seat(draft)


async def rematch(hall: Hall, room: Room, player: Player) -> Room:
    """The same company, each one seat earlier. Whoever asks gets the same new table."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        if not any(seat.belongs_to(player) for seat in table.seats):
            raise Forbidden("Only those who played can ask for a rematch.")
        if table.mode != "match":
            raise BadInput("Only a match has a rematch. Start a new game instead.")
        if not table.finished:
            raise BadInput("The game is not over yet.")
        if table.rematch:
            return
        rotated = (*table.seats[1:], table.seats[0])
        seats = [
            seat if seat.kind == "bot" else replace(seat, level=None, lent=False, resigned=False)
            for seat in rotated
        ]
        rules = table.game.rules
        new = await deal(hall, rules, "match", rules.setup(hall.seeds(), len(seats)), seats)
        draft.add({"do": "rematch", "table": new.table.id})
        draft.others = [new]

    new_id = (await room.change(decide)).rematch
    assert new_id is not None
    new_room = await hall.room(new_id)
    hall.wake_bots(new_room)
    return new_room
