"""Describing answers in the OpenAPI document with the types of the ``wire`` modules.

FastAPI's ``response_model`` would build their schemas at every start. These wait until they are asked for.
"""

from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import typing_extensions
from pydantic import TypeAdapter

from threekeeps.core.position import Json
from threekeeps.tables import wire

_SCHEMAS = "#/components/schemas/"
_MARK = "x-answer"
_ERROR = {"content": {"application/json": {"schema": {"$ref": f"{_SCHEMAS}{wire.ErrorAnswer.__name__}"}}}}

ERRORS: dict[int | str, Json] = {
    "4XX": _ERROR | {"description": "Refused, with the cause. Nothing has changed."},
    503: _ERROR | {"description": "The store or a worker failed. Try again."},
}

_answer_types: list[Any] = [wire.ErrorAnswer]


def returns(answer_type: Any, **more: Any) -> Json:
    """A route's ``openapi_extra``, with a mark that ``describe_answers`` turns into a schema."""
    _answer_types.append(answer_type)
    return {_MARK: len(_answer_types) - 1, **more}


def describe_answers(document: Json) -> None:
    schemas, shared = TypeAdapter.json_schemas(
        [(n, "serialization", TypeAdapter(_for_pydantic(each))) for n, each in enumerate(_answer_types)],
        ref_template=_SCHEMAS + "{model}",
    )
    document["components"]["schemas"] |= shared["$defs"]
    for path in document["paths"].values():
        for operation in path.values():
            if _MARK in operation:
                schema = schemas[operation.pop(_MARK), "serialization"]
                operation["responses"]["200"]["content"] = {"application/json": {"schema": schema}}


@cache
def _for_pydantic(hint: Any) -> Any:
    """Pydantic refuses the standard library's TypedDict on Python 3.11."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        keys = {key: _for_pydantic(each) for key, each in get_type_hints(hint, include_extras=True).items()}
        twin = typing_extensions.TypedDict(hint.__name__, keys)  # type: ignore[misc]
        twin.__doc__ = hint.__doc__
        return twin
    if origin is None or origin is Literal:
        return hint
    inner = tuple(map(_for_pydantic, arguments))
    return (Union if origin is UnionType else origin)[inner if len(inner) > 1 else inner[0]]
