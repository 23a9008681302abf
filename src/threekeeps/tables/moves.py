"""What a seated player does in a game: act, undo, resign, and ask about a move."""

from collections.abc import Awaitable, Callable
from functools import partial

from threekeeps.core.actions import Action
from threekeeps.core.analysis import Explanation
from threekeeps.core.errors import BadInput, Forbidden, IllegalAction
from threekeeps.core.position import Json, Search
from threekeeps.core.suggestions import suggestion
from threekeeps.tables import jobs, log, wire
from threekeeps.tables.draft import Draft
from threekeeps.tables.errors import TooLate
from threekeeps.tables.presenter import offered
from threekeeps.tables.room import Room
from threekeeps.tables.seating import add_return, come_back
from threekeeps.tables.seats import held_by, owned_by
from threekeeps.tables.storage import Player
from threekeeps.tables.table import Table
from threekeeps.tables.workers import Priority, Workers

MOST_VERSIONS = 50_000

RunSearch = Callable[[Search], Awaitable[Json]]


async def act(room: Room, player: Player, version: int, given: object, search: RunSearch) -> Table:
    async def decide(draft: Draft) -> None:
        table = draft.table
        _check_turn(table, player, version)
        if version >= MOST_VERSIONS:
            raise BadInput(
                f"A table takes at most {MOST_VERSIONS:,} moves. This one can only be given up.", "move_limit"
            )
        action = _check_action(table, given)
        add_return(draft, player)
        await _add_action(draft, action, player, search)
        await add_scripted_steps(draft, search)

    try:
        return await room.change(decide)
    except (TooLate, Forbidden):
        await come_back(room, player)  # The move is refused, but it shows that the player is back.
        raise


async def add_scripted_steps(draft: Draft, search: RunSearch) -> None:
    """In a scripted lesson, every seat but the learner's plays itself."""
    while (step := draft.table.next_step) and draft.table.game.to_act != 0:
        await _add_action(draft, draft.table.game.check(step.action), None, search)


async def undo(room: Room, player: Player, version: int) -> Table:
    async def decide(draft: Draft) -> None:
        table = draft.table
        if table.game.to_act not in _check_seated(table, player, version):
            if table.finished:
                raise BadInput("There is nothing for you to undo: the game is over.", "game_over")
            raise BadInput("There is nothing for you to undo: it is not your turn.", "not_your_turn")
        add_return(draft, player)
        draft.add(log.Undo(do="undo"), player)

    return await room.change(decide)


async def resign(room: Room, player: Player, seat: int | None = None) -> Table:
    """On a shared screen that is the acting seat, unless one is named."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        you = _check_seated(table, player)
        if table.finished:
            raise IllegalAction("The game is over.", "game_over")
        to_act = table.game.to_act
        chosen = seat if seat is not None else to_act if to_act is not None and to_act in you else you[0]
        if chosen not in you:
            raise Forbidden("That seat is not yours to resign.", "not_your_seat")
        _add_resignation(draft, chosen, player)

    return await room.change(decide)


async def give_up(room: Room, player: Player) -> None:
    """Resign every seat that the player still holds, if the game is live."""

    async def decide(draft: Draft) -> None:
        for seat in held_by(draft.table.seats, player):
            if not draft.table.finished:
                _add_resignation(draft, seat, player)

    await room.change(decide)


def why_not(table: Table, player: Player | None, given: object, version: int | None = None) -> wire.Reason:
    """Why the player could not make this move now, if they could not. A stale version is refused."""
    _check_version(table, player, version)
    try:
        _check_turn(table, player)
        _check_action(table, given)
    except (Forbidden, IllegalAction) as refusal:
        return {"reason": str(refusal), "code": refusal.code}
    return {"reason": None, "code": None}


async def suggest(table: Table, player: Player, workers: Workers) -> wire.Suggestion:
    """What ``expert`` would do and why, knowing only what the player knows."""
    game = table.game
    _check_turn(table, player)
    if game.players == 1:
        raise Forbidden(f"{game.rules.title} has hints instead of suggestions.", "no_suggestions")
    if any(seat.kind != "bot" for n, seat in enumerate(table.seats) if n != game.to_act):
        raise Forbidden("Moves are suggested only when every other seat is a bot's.", "no_suggestions")
    if step := table.next_step:
        action, why = game.check(step.action), Explanation(step.say, {})
    else:
        seed = jobs.bot_seed(table.begin["seed"], table.step)
        job = partial(suggestion, game.rules, game.view(game.to_act), seed)
        action, why = await workers.run(job, Priority.HEAVY)
    return {
        "action": dict(action.fields),
        "version": table.version_for(player),
        "reason": why.text,
        "marks": dict(why.marks),
    }


def _check_version(table: Table, player: Player | None, version: int | None) -> None:
    if version is not None and version != (now := table.version_for(player)):
        which = "a stale version" if version < now else "a version that has not come"
        raise TooLate(f"That was for {which}: the table is now at version {now}.", "stale_version")


def _check_seated(table: Table, player: Player | None, version: int | None = None) -> tuple[int, ...]:
    you = held_by(table.seats, player)
    if not you:
        if owned_by(table.seats, player):
            raise Forbidden("You have resigned from this game.", "resigned")
        raise Forbidden("You have no seat at this table.", "no_seat")
    _check_version(table, player, version)
    return you


def _check_turn(table: Table, player: Player | None, version: int | None = None) -> None:
    you = _check_seated(table, player, version)
    if table.finished:
        raise IllegalAction("The game is over." if table.result else "The lesson is over.", "game_over")
    if table.game.to_act not in you:
        raise Forbidden("It is not your turn.", "not_your_turn")
    if table.seats[table.game.to_act].overdue:
        raise Forbidden("Your time ran out, so a bot is playing this turn.", "out_of_time")


def _check_action(table: Table, given: object) -> Action:
    action = table.game.check(given)
    if table.lesson and action not in offered(table):
        raise IllegalAction("The rules allow that, but the lesson asks for another move.", "not_in_lesson")
    return action


async def _add_action(draft: Draft, action: Action, by: Player | None, search: RunSearch) -> None:
    needed = draft.table.game.position.search_for(action)
    draft.add(log.act(action.fields, await search(needed) if needed else None), by)


def _add_resignation(draft: Draft, seat: int, by: Player) -> None:
    table = draft.table
    plays_on = table.game.rules.bot_plays_on and not table.lesson and table.match.plays_on_without(seat)
    draft.add(log.Resign(do="resign", seat=seat, plays_on=plays_on), by)
