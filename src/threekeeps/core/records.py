"""Writing a record, and making any of the library's values JSON-ready."""

from collections.abc import Mapping, Sequence
from typing import Any

from threekeeps.core.actions import Action
from threekeeps.core.position import Json, Result
from threekeeps.core.rules import Rules, Setup

FORMAT = 1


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
    moves: Sequence[tuple[Action, Json | None]],
    resigned: int | None,
    result: Result | None,
) -> Json:
    """Each move is an action with what its search found. Nothing is copied."""
    searches = [opening, *(search_result for _, search_result in moves)]
    return {
        "format": FORMAT,
        "game": rules.id,
        "edition": setup.edition,
        "players": setup.players,
        "options": setup.options,
        "seed": setup.seed,
        "actions": [action.fields for action, _ in moves],
        "searches": {str(number): each for number, each in enumerate(searches) if each is not None},
        "resigned": resigned,
        "result": to_json(result),
    }
