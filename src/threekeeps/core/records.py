"""Writing a record, and making any of the library's values JSON-ready."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from threekeeps.core.actions import Action
from threekeeps.core.position import Json, Result
from threekeeps.core.rules import Rules, Setup

FORMAT = 1


class Move(NamedTuple):
    action: Action
    search_result: Json | None


def to_json(value: Any) -> Any:
    """A view, an action, a result, or any list or dict of them, as fresh plain JSON values."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Action):
        return dict(value.fields)
    if isinstance(value, Result):
        score = {} if value.score is None else {"score": value.score}
        return {"winners": list(value.winners), "reason": value.reason, **score}
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    raise TypeError(f"A {type(value).__name__} has no JSON form.")


def write_record(
    rules: Rules,
    setup: Setup,
    opening: Json | None,
    moves: Sequence[Move],
    resigned: int | None,
    result: Result | None,
) -> Json:
    searches = [opening, *(move.search_result for move in moves)]
    record: Json = to_json(
        {
            "format": FORMAT,
            "game": rules.id,
            "edition": setup.edition,
            "players": setup.players,
            "options": setup.options,
            "seed": setup.seed,
            "actions": [move.action for move in moves],
            "searches": {str(number): each for number, each in enumerate(searches) if each is not None},
            "resigned": resigned,
            "result": result,
        }
    )
    return record
