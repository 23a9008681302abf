"""Starting tables: matches, lessons, a game's own modes, and rematches."""

from collections.abc import Collection, Mapping, Sequence

from threekeeps.core.errors import BadInput, Forbidden, brief
from threekeeps.core.modes import Fields, Mode
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules, Setup
from threekeeps.games import game_type
from threekeeps.tables import log
from threekeeps.tables.draft import Draft
from threekeeps.tables.mode_context import ModeContext
from threekeeps.tables.moves import add_scripted_steps
from threekeeps.tables.room import Room
from threekeeps.tables.seats import owned_by, read_seat, seat_in_rematch
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Conflict, Player
from threekeeps.tables.turn_clock import read_turn_seconds

MATCH_FIELDS: Fields = {"seats": list[str], "names": list[str | None], "turn_seconds": float}
TUTORIAL_FIELDS: Fields = {"lesson": str}


async def start_table(
    service: TableService,
    host: Player,
    game: str,
    edition: int | None,
    mode: str | None,
    fields: Json,
    club: str | None = None,
) -> Room:
    """``fields`` are the mode's own, with the types that it asks for. The host must be in the ``club``."""
    kind = game_type(game)
    rules = kind.rules(edition)
    own = {each.name: each for each in kind.modes}
    known = [*(own or ["match"]), "tutorial"]
    mode = mode or known[0]
    if mode not in known:
        raise BadInput(
            f"{rules.title} has no mode {brief(mode)}. Its modes are: {', '.join(known)}.", "no_such_mode"
        )
    if own and (fields := dict(fields)).pop("seats", ["me"]) != ["me"]:
        raise BadInput(f'{rules.title} is played alone: its seats can only be ["me"].', "bad_seats")
    if mode == "match":
        return await _match(service, host, rules, fields, club)
    if club is not None:
        raise BadInput("Only a match can be a club's table.", "not_a_match")
    if mode == "tutorial":
        return await _tutorial(service, host, rules, fields)
    return await _own_mode(service, host, game, edition, own[mode], fields)


async def rematch(
    service: TableService, room: Room, player: Player, names: Mapping[str, str] | None = None
) -> Room:
    """Offer the same company a new game, each one seat earlier. Whoever asks gets the same new table.

    ``names`` are the other players' present ones, by id.
    """
    present = {**(names or {}), **dict.fromkeys(player.ids, player.name)}

    async def decide(draft: Draft) -> None:
        table = draft.table
        if not owned_by(table.seats, player):
            raise Forbidden("Only those who played can ask for a rematch.", "no_seat")
        if table.mode != "match":
            raise BadInput("Only a match has a rematch. Start a new game instead.", "not_a_match")
        if not table.finished:
            raise BadInput("The game is not over yet.", "game_not_over")
        if table.rematch:
            return
        seats = [seat_in_rematch(seat, player, present) for seat in (*table.seats[1:], table.seats[0])]
        rules = table.game.rules
        begin = await _deal(service, rules, "match", rules.setup(service.seeds(), len(seats)), seats)
        begin["rematch_of"] = table.id
        if "club" in table.begin:
            begin["club"] = table.begin["club"]
        if table.turn_seconds:
            begin["turn_seconds"] = table.turn_seconds
        draft.others = [Draft.new_table(begin, player, service.clock)]
        draft.add(log.Rematch(do="rematch", table=draft.others[0].table.id), player)

    new_id = (await room.change(decide)).rematch
    assert new_id is not None
    new_room = await service.room(new_id)
    if new_room.length == 1:  # It was written through the old room, so its own does not know.
        new_room.wrote_last = True
    service.think(new_room)
    return new_room


def begin_entry(
    rules: Rules, mode: str, setup: Setup, seats: Sequence[log.FirstSeat], search_result: Json | None
) -> log.Begin:
    return log.Begin(
        do="begin",
        game=rules.id,
        edition=rules.edition,
        mode=mode,
        seed=setup.seed,
        options=setup.options,
        seats=list(seats),
        found=search_result,
    )


async def _match(service: TableService, host: Player, rules: Rules, fields: Json, club: str | None) -> Room:
    _check_fields("match", fields, MATCH_FIELDS)
    if "seats" not in fields:
        raise BadInput('A match needs its seats, such as ["me", "open", "bot:normal"].', "missing_field")
    count = len(fields["seats"])
    setup, names = rules.setup(service.seeds(), count), fields.get("names", [None] * count)
    if len(names) != count:
        raise BadInput(
            f"There are {count} seats, so there must be {count} names, not {len(names)}.", "bad_seats"
        )
    seats = [read_seat(seat, name, rules, host) for seat, name in zip(fields["seats"], names, strict=True)]
    begin = await _deal(service, rules, "match", setup, seats)
    if club:
        begin["club"] = club
    if "turn_seconds" in fields:
        if service.timeouts is None:
            raise BadInput("A clock needs a server.", "unknown_field")
        begin["turn_seconds"] = read_turn_seconds(fields["turn_seconds"])
    return await service.rooms.create(Draft.new_table(begin, host, service.clock))


async def _tutorial(service: TableService, learner: Player, rules: Rules, fields: Json) -> Room:
    _check_fields("tutorial", fields, TUTORIAL_FIELDS)
    if "lesson" not in fields:
        lessons = ", ".join(lesson.name for lesson in rules.lessons)
        raise BadInput(f"A tutorial needs its lesson: {lessons}.", "missing_field")
    setup = rules.setup(service.seeds(), options=fields)
    rivals = [log.FirstSeat(kind="bot", name="Rival", level="easy")] * (setup.players - 1)
    begin = await _deal(service, rules, "tutorial", setup, [read_seat("me", None, rules, learner), *rivals])
    draft = Draft.new_table(begin, learner, service.clock)
    await add_scripted_steps(draft, service.searches.run)
    return await service.rooms.create(draft)


async def _own_mode(
    service: TableService, player: Player, game: str, edition: int | None, mode: Mode, fields: Json
) -> Room:
    _check_fields(mode.name, fields, mode.fields)
    context = ModeContext(service, game, player)
    start = await mode.start(context, fields)
    if start.attempt and (earlier := await context.attempt(start.attempt)):
        return await service.room(earlier.id)
    rules = game_type(game).rules(start.edition or edition, start.options)
    setup = rules.setup(service.seeds() if start.seed is None else start.seed, 1, start.options)
    begin = await _deal(service, rules, mode.name, setup, [read_seat("me", None, rules, player)])
    if start.attempt:
        begin["attempt"] = start.attempt
    try:
        return await service.rooms.create(Draft.new_table(begin, player, service.clock))
    except Conflict:
        if start.attempt and (earlier := await context.attempt(start.attempt)):
            return await service.room(earlier.id)  # Another tab began it first.
        raise


async def _deal(
    service: TableService, rules: Rules, mode: str, setup: Setup, seats: Sequence[log.FirstSeat]
) -> log.Begin:
    search = rules.opening_search(setup)
    return begin_entry(rules, mode, setup, seats, await service.searches.run(search) if search else None)


def _check_fields(mode: str, fields: Json, allowed: Collection[str]) -> None:
    for name in fields:
        if name not in allowed:
            raise BadInput(f"The mode {mode} takes no {name}.", "unknown_field")
