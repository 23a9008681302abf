"""Tables' JSON through orjson, which is several times as fast as the standard library."""

import orjson

from threekeeps.tables.codec import Codec


def _prepare(value: object) -> orjson.Fragment:
    # Copied, as orjson's result holds on to 4 KB however short it is.
    return orjson.Fragment(bytes(memoryview(orjson.dumps(value))))


ORJSON = Codec(orjson.dumps, orjson.loads, _prepare)
