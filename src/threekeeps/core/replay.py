"""Reading a record: every move is checked again, and no search is run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, get_args, get_type_hints

from threekeeps.core.errors import BadInput, BadRecord, brief
from threekeeps.core.game import Game
from threekeeps.core.game_type import GameType
from threekeeps.core.position import Json
from threekeeps.core.records import FORMAT, to_json
from threekeeps.core.wire import Cause, Outcome, SeatOutcome

_KINDS = {int: "a whole number", str: "text", list: "a list", dict: "an object"}
_SEAT_VALUES = {key: get_args(kind) or (True, False) for key, kind in get_type_hints(SeatOutcome).items()}


def replay(record: object, game_type: Callable[[str], GameType]) -> Iterator[Game]:
    """Yield one game again and again: at its start, then after each move. Raises BadRecord."""
    if not isinstance(record, dict):
        raise BadRecord(f"A record is a JSON object, not {brief(record)}.")
    _check_version("format", _field(record, "format", int), FORMAT)
    with _blame("its game"):
        kind = game_type(_field(record, "game", str))
    edition = _field(record, "edition", int)
    _check_version(f"{kind.newest.title} edition", edition, kind.newest.edition)
    rules = kind.rules(edition)
    searches = _field(record, "searches", dict)
    with _blame("its set-up"):
        seed, players = _field(record, "seed", str), _field(record, "players", int)
        setup = rules.setup(seed, players, _field(record, "options", dict))
        game = Game.begin(rules, setup, _search_result(searches, 0, needed=bool(rules.opening_search(setup))))
    yield game
    for number, given in enumerate(_field(record, "actions", list), 1):
        with _blame(f"action {number}"):
            action = game.check(given)
            game.play(action, _search_result(searches, number, needed=bool(game.position.search_for(action))))
        yield game
    if record.get("resigned") is not None:
        with _blame("its resignation"):
            seat = _field(record, "resigned", int)
            if not 0 <= seat < game.players:
                raise BadInput(f"There is no seat {brief(seat)}.")
            game.resign(seat)
        yield game
    # A record may be cut short on purpose, to go back in a game: only a finished one must agree.
    if game.result and record.get("result") not in (None, to_json(game.result)):
        raise BadRecord("The record is damaged: its actions do not lead to its result.")
    game.outcome = _outcome(record.get("outcome"), game)


def _outcome(given: Any, game: Game) -> Outcome | None:
    """One that does not fit the game is passed over, as the key was once free for anyone to use."""
    try:
        seats = [{key: seat[key] for key in _SEAT_VALUES} for seat in given["seats"]]
        cause = given["cause"]
    except (TypeError, KeyError):
        return None
    winners = [number for number, seat in enumerate(seats) if seat["result"] == "won"]
    fits = (
        game.result is not None
        and len(seats) == game.players > 1
        and set(winners) <= set(game.result.winners)
        and cause in get_args(Cause)
        and all(seat[key] in values for seat in seats for key, values in _SEAT_VALUES.items())
    )
    outcome: Any = {"cause": cause, "winners": winners, "seats": seats}
    return outcome if fits else None


def _field(record: Json, name: str, kind: type) -> Any:
    if name not in record:
        raise BadRecord(f'The record is damaged: it has no "{name}".')
    if type(record[name]) is not kind:
        raise BadRecord(f'The record is damaged: "{name}" must be {_KINDS[kind]}, not {brief(record[name])}.')
    return record[name]


def _check_version(what: str, number: int, newest: int) -> None:
    if number > newest:
        raise BadRecord(
            f"The record is from a newer version of Three Keeps: it has {what} {brief(number)}, "
            f"and this version reads up to {newest}. Upgrade to open it."
        )
    if number < 1:
        raise BadRecord(f"The record is damaged: there is no {what} {brief(number)}.")


def _search_result(searches: Json, number: int, *, needed: bool) -> Json | None:
    if not needed:
        return None
    found = searches.get(str(number))
    if not isinstance(found, dict):
        raise BadInput("What its search found is missing.")
    try:
        own: Json = to_json(found)
    except (RecursionError, TypeError) as error:
        raise BadInput("What its search found is not plain JSON.") from error
    return own


@contextmanager
def _blame(where: str) -> Iterator[None]:
    try:
        yield
    except BadRecord:
        raise
    except BadInput as error:
        raise BadRecord(f"The record is damaged at {where}. {error}") from error
