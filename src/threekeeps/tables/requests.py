"""Reading a request and wording its refusal, for the server's routes and the static site's alike."""

import json
from collections.abc import Mapping

from threekeeps.core.errors import BadInput, Forbidden, Refusal, brief
from threekeeps.core.modes import Fields
from threekeeps.games import GAMES, game_type
from threekeeps.tables import errors
from threekeeps.tables.presenter import Viewpoint
from threekeeps.tables.room import Room
from threekeeps.tables.starting import MATCH_FIELDS, TUTORIAL_FIELDS
from threekeeps.tables.storage import CommitUnknown, Player, StoreFailure

Query = Mapping[str, str]

_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_STATUS: dict[type[Refusal], int] = {
    errors.NotSignedIn: 401,
    Forbidden: 403,
    errors.NotFound: 404,
    errors.TooLate: 409,
    errors.Damaged: 410,
    BadInput: 422,
    errors.Busy: 429,
    errors.Unavailable: 503,
}


def read_viewpoint(query: Query, player: Player | None, room: Room | None = None) -> Viewpoint:
    """Read before anything changes, so that a faulty query refuses the whole request."""
    viewpoint = Viewpoint(player, whole_number(query, "seat"), flag(query, "previews"))
    if room:
        viewpoint.check(room.table)
    return viewpoint


def flag(query: Query, name: str) -> bool:
    given = query.get(name, "false")
    if given.lower() not in _FLAGS:
        raise BadInput(f"The parameter {name} is true or false, not {brief(given)}.", "bad_field")
    return _FLAGS[given.lower()]


def whole_number(query: Query, name: str) -> int | None:
    given = query.get(name)
    if given is None:
        return None
    if not given.isdecimal() or len(given) > 18:
        raise BadInput(f"The parameter {name} is a whole number from 0 up, not {brief(given)}.", "bad_field")
    return int(given)


def every_modes_fields() -> Fields:
    """What a request for a new table may have besides its game, edition and mode. Each may be null."""
    own = [mode.fields for game in GAMES for mode in game_type(game).modes]
    kinds: dict[str, object] = {}
    for fields in MATCH_FIELDS, TUTORIAL_FIELDS, *own:
        for name, kind in fields.items():
            kinds[name] = kind | kinds.get(name)
    return kinds


def status_of(problem: Refusal) -> int:
    return next((status for kind, status in _STATUS.items() if isinstance(problem, kind)), 400)


def store_failed(problem: StoreFailure) -> Refusal:
    if isinstance(problem, CommitUnknown):
        return errors.Unavailable(
            f"That may have been done: {problem}. Check before you try again.", "store_failed"
        )
    return errors.Unavailable(
        f"That cannot be done just now: {problem}. Try again in a moment.", "store_failed"
    )


def not_an_object() -> BadInput:
    return BadInput("The body must be a JSON object.", "bad_body")


def missing_field(name: object) -> BadInput:
    return BadInput(f"The field {brief(name)} is missing.", "missing_field")


def unknown_field(name: object) -> BadInput:
    return BadInput(f"This request has no field {brief(name)}.", "unknown_field")


def bad_field(name: object, given: object, advice: str) -> BadInput:
    quoted = json.dumps(given) if given is None or isinstance(given, bool) else brief(given)
    return BadInput(f"The field {brief(name)} cannot be {quoted}. {advice}.", "bad_field")
