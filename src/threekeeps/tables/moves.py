"""What a seated player does in a game: act, undo, resign, and ask about a move."""

from collections.abc import Awaitable, Callable
from functools import partial

from threekeeps.core.actions import Action
from threekeeps.core.errors import BadInput, IllegalAction
from threekeeps.core.position import Json, Search
from threekeeps.store.people import Player
from threekeeps.tables import thinking
from threekeeps.tables.refusals import Forbidden, TooLate
from threekeeps.tables.room import Draft, Room
from threekeeps.tables.seating import add_return, come_back
from threekeeps.tables.seats import held_by
from threekeeps.tables.showing import offered
from threekeeps.tables.table import Table, act_entry
from threekeeps.tables.workers import Workers

MOST_VERSIONS = 50_000

Searcher = Callable[[Search], Awaitable[Json]]


async def act(room: Room, player: Player, version: int, given: object, search: Searcher) -> Table:
    async def decide(draft: Draft) -> None:
        table = draft.table
        _check_turn(table, player, version)
        if version >= MOST_VERSIONS:
            raise BadInput(f"A table takes at most {MOST_VERSIONS:,} moves. This one can only be given up.")
        action = _check_action(table, given)
        add_return(draft, player)
        await _add_action(draft, action, search)
        await add_others_steps(draft, search)

    try:
        return await room.change(decide)
    except (TooLate, Forbidden):
        await come_back(room, player)  # Too late for this move, but plainly no longer away.
        raise


async def add_others_steps(draft: Draft, search: Searcher) -> None:
    """In a scripted lesson, every seat but the learner's plays itself."""
    while (step := draft.table.next_step) and draft.table.game.to_act != 0:
        await _add_action(draft, draft.table.game.check(step.action), search)


async def undo(room: Room, player: Player, version: int) -> Table:
    async def decide(draft: Draft) -> None:
        table = draft.table
        if table.game.to_act not in _check_seated(table, player, version):
            cause = "the game is over" if table.finished else "it is not your turn"
            raise BadInput(f"There is nothing for you to undo: {cause}.")
        add_return(draft, player)
        draft.add({"do": "undo"})

    return await room.change(decide)


async def resign(room: Room, player: Player, seat: int | None = None) -> Table:
    """On a shared screen that is the acting seat, unless one is named."""

    async def decide(draft: Draft) -> None:
        table = draft.table
        you = _check_seated(table, player)
        if table.finished:
            raise IllegalAction("The game is over.")
        to_act = table.game.to_act
        chosen = seat if seat is not None else to_act if to_act is not None and to_act in you else you[0]
        if chosen not in you:
            raise Forbidden("That seat is not yours to resign.")
        _add_resignation(draft, chosen)

    return await room.change(decide)


async def give_up(room: Room, player: Player) -> None:
    """Resign every seat that the player still holds, if the game is live."""

    async def decide(draft: Draft) -> None:
        for seat in held_by(draft.table.seats, player):
            if not draft.table.finished:
                _add_resignation(draft, seat)

    await room.change(decide)


def why_not(table: Table, player: Player | None, given: object) -> str | None:
    """Why the player could not make this move now, or None if they could."""
    try:
        _check_turn(table, player, table.version)
        _check_action(table, given)
    except (Forbidden, IllegalAction) as refusal:
        return str(refusal)
    return None


async def suggest(table: Table, player: Player, workers: Workers) -> Json:
    """What ``hard`` would do, knowing only what the player knows."""
    game = table.game
    _check_turn(table, player, table.version)
    if game.players == 1:
        raise Forbidden(f"{game.rules.title} has hints instead of suggestions.")
    if any(seat.kind != "bot" for n, seat in enumerate(table.seats) if n != game.to_act):
        raise Forbidden("Moves are suggested only when every other seat is a bot's.")
    legal = [action.index for action in offered(table)]
    seed = thinking.bot_seed(table.setup.seed, table.step)
    index = (
        legal[0]
        if len(legal) == 1
        else await workers.run(partial(thinking.suggest, game.view(game.to_act), legal, seed))
    )
    return {"action": game.rules.actions[index].fields, "version": table.version}


def _check_seated(table: Table, player: Player | None, version: int | None = None) -> tuple[int, ...]:
    you = held_by(table.seats, player)
    if not you:
        resigned = any(seat.belongs_to(player) for seat in table.seats)
        raise Forbidden(
            "You have resigned from this game." if resigned else "You have no seat at this table."
        )
    if version is not None and version != table.version:
        which = "a stale version" if version < table.version else "a version that has not come"
        raise TooLate(f"That was for {which}: the table is now at version {table.version}.")
    return you


def _check_turn(table: Table, player: Player | None, version: int) -> None:
    you = _check_seated(table, player, version)
    if table.finished:
        raise IllegalAction("The game is over." if table.game.result else "The lesson is over.")
    if table.game.to_act not in you:
        raise Forbidden("It is not your turn.")


def _check_action(table: Table, given: object) -> Action:
    action = table.game.check(given)
    if table.lesson and action not in offered(table):
        raise IllegalAction("The rules allow that, but the lesson asks for another move.")
    return action


async def _add_action(draft: Draft, action: Action, search: Searcher) -> None:
    needed = draft.table.game.position.search_for(action)
    draft.add(act_entry(action.fields, await search(needed) if needed else None))


def _add_resignation(draft: Draft, seat: int) -> None:
    table = draft.table
    draft.add({"do": "resign", "seat": seat, "plays_on": table.game.rules.bot_plays_on and not table.lesson})
