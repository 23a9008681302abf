"""Describing routes in the OpenAPI document with the types of the ``wire`` modules."""

from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import typing_extensions

from threekeeps.tables import wire


@cache
def model(hint: Any) -> Any:
    """The same type for pydantic, which refuses the standard library's TypedDict on Python 3.11."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        keys = {key: model(each) for key, each in get_type_hints(hint, include_extras=True).items()}
        twin = typing_extensions.TypedDict(hint.__name__, keys)  # type: ignore[misc]
        twin.__doc__ = hint.__doc__
        return twin
    if origin is None or origin is Literal:
        return hint
    inner = tuple(map(model, arguments))
    return (Union if origin is UnionType else origin)[inner if len(inner) > 1 else inner[0]]


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": model(wire.ErrorAnswer), "description": "Refused, with the cause. Nothing has changed."},
    503: {"model": model(wire.ErrorAnswer), "description": "The store or a worker failed. Try again."},
}
