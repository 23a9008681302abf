"""How tables read and write JSON. A server hands in a faster library."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple


class Codec(NamedTuple):
    encode: Callable[[Any], bytes]
    decode: Callable[[str], Any]
    """Raises ValueError."""
    prepare: Callable[[Any], Any]
    """A stand-in for a value that will be encoded many times, as part of others."""


STANDARD = Codec(
    lambda value: json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(),
    json.loads,
    lambda value: value,
)
