"""Reading a request's JSON. It imports little, as a worker reads the largest bodies."""

import orjson

from threekeeps.core.errors import BadInput

MOST_JSON_DEPTH = 20


def read_json(text: bytes) -> object:
    """Raises BadInput."""
    try:
        read = orjson.loads(text)
    except orjson.JSONDecodeError as fault:
        raise (
            _too_deep() if "depth" in fault.msg else BadInput(f"The body is not JSON: {fault}.", "not_json")
        ) from None
    if text.count(b"[") + text.count(b"{") <= MOST_JSON_DEPTH:
        return read
    level = [read]
    for _ in range(MOST_JSON_DEPTH):
        nests = [
            value.values() if type(value) is dict else value for value in level if type(value) in (dict, list)
        ]
        level = [value for nest in nests for value in nest]
    if any(type(value) in (dict, list) for value in level):
        raise _too_deep()
    return read


def _too_deep() -> BadInput:
    return BadInput(f"The body is nested too deeply: the limit is {MOST_JSON_DEPTH} levels.", "too_deep")
