"""Reading an export file's layout. The games' moves are checked in ``unpacking``."""

import json
import math
from types import NoneType
from typing import Any, NamedTuple, NoReturn

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json
from threekeeps.tables.exports.wire import FORMAT, KIND
from threekeeps.tables.moves import MOST_VERSIONS
from threekeeps.tables.room_cache import TABLE_ID

MOST_GAMES = 10_000

_WORDS = {
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
    bool: "true or false",
    NoneType: "null",
}


class Packed(NamedTuple):
    """One game of the file, as text, which is cheap to hand to a worker."""

    number: int
    id: str
    text: str | None
    """None if it came with no record, or is a match that the player only hosted."""
    moves: int = 0


def split(file: bytes | str) -> list[Packed]:
    """Raises BadInput."""
    try:
        whole = json.loads(file, parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"The file is damaged or cut short: it is not JSON ({error}).", "bad_export") from None
    if not isinstance(whole, dict) or whole.get("kind") != KIND:
        is_record = isinstance(whole, dict) and "actions" in whole
        advice = " It looks like the record of one game: open it as a record." if is_record else ""
        raise BadInput(f"That file is not an export from Three Keeps.{advice}", "bad_export")
    try:
        version = field(whole, "format", int)
        if version < 1:
            raise BadInput(f"There is no format {brief(version)}.")
        games = field(whole, "games", list) if version <= FORMAT else []
    except BadInput as error:
        raise BadInput(f"The file is damaged. {error}", "bad_export") from None
    if version > FORMAT:
        raise BadInput(
            f"The file is from a newer version of Three Keeps: it has format {brief(version)}, "
            f"and this version reads up to {FORMAT}. Upgrade to import it.",
            "bad_export",
        )
    if len(games) > MOST_GAMES:
        raise BadInput(f"A file can bring at most {MOST_GAMES:,} games.", "bad_export")
    packed: dict[str, Packed] = {}
    for number, game in enumerate(games, 1):
        try:
            each = _packed(number, game)
        except BadInput as error:
            refuse(number, error)
        except RecursionError:
            refuse(number, "It is nested too deeply.")
        packed.setdefault(each.id, each)
    return list(packed.values())


def field(holder: object, name: str, *kinds: type) -> Any:
    if not isinstance(holder, dict):
        raise BadInput(f"It has {brief(holder)} where an object belongs.")
    if name not in holder:
        raise BadInput(f'It has no "{name}".')
    if type(holder[name]) not in kinds:
        wanted = " or ".join(_WORDS[kind] for kind in kinds)
        raise BadInput(f'Its "{name}" must be {wanted}, not {brief(holder[name])}.')
    return holder[name]


def refuse(number: int, cause: object) -> NoReturn:
    raise BadInput(
        f"Nothing was imported, as game {number} of the file cannot be read. {cause}", "bad_export"
    )


def _packed(number: int, game: Json) -> Packed:
    origin = field(game, "id", str)
    if not TABLE_ID.fullmatch(origin):
        raise BadInput(f"Its id cannot be {brief(origin)}.")
    yours = [field(seat, "yours", bool) for seat in field(game, "seats", list)]
    record = field(game, "record", dict, NoneType)
    if record is None or not (any(yours) or game.get("mode") == "replay"):
        return Packed(number, origin, None)
    moves = len(field(record, "actions", list))
    if moves > MOST_VERSIONS:
        raise BadInput(f"A table takes at most {MOST_VERSIONS:,} moves.")
    return Packed(number, origin, json.dumps(game, separators=(",", ":")), moves)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{brief(text)} is no number")
    return number
