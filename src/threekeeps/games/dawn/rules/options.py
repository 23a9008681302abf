"""The options of a run, and the form in which they are stored."""

from dataclasses import dataclass

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json
from threekeeps.games.dawn.night.puzzle import (
    read_nights_left,
    read_pieces,
    read_puzzle,
    write_nights_left,
    write_pieces,
    write_puzzle,
)
from threekeeps.games.dawn.rules.editions import Edition, read_date

_LIMITS = ("max_nights", "max_actions")
_SWITCHES = ("hints", "par", "practice")
_NAMES = (*_LIMITS, *_SWITCHES, "date", "puzzle", "plan", "nights_left")
_OF_ONE_NIGHT = ("level", "retries")
HIGHEST_LIMIT = 1_000_000


@dataclass(frozen=True)
class Options:
    max_nights: int | None = None
    max_actions: int | None = None
    hints: bool = True
    par: bool = True
    practice: bool = False
    date: str | None = None
    level: int | None = None
    retries: bool = False


def read_options(edition: Edition, given: Json) -> Json:
    """The options that were set, checked and tidied. Raises BadInput."""
    names = _NAMES + _OF_ONE_NIGHT if edition.levels else _NAMES
    for name in given:
        if name not in names:
            game = f"Edition {edition.number} of Till Dawn" if name in _OF_ONE_NIGHT else "Till Dawn"
            raise BadInput(f"{game} has no option {brief(name)}. Its options are: {', '.join(names)}.")
    options = {name: given[name] for name in names if given.get(name) is not None}
    for name, value in options.items():
        if name in _LIMITS and (type(value) is not int or not 1 <= value <= HIGHEST_LIMIT):
            raise BadInput(f"{name} must be a whole number from 1 to {HIGHEST_LIMIT:,}, not {brief(value)}.")
        if name in (*_SWITCHES, "retries") and type(value) is not bool:
            raise BadInput(f"{name} must be true or false, not {brief(value)}.")
    if "date" in options:
        options["date"] = read_date(options["date"]).isoformat()
    if "level" in options:
        options = _with_level(edition, options)
    if "puzzle" in options:
        return _with_puzzle(options)
    if "plan" in options:
        raise BadInput("A plan can be given only with its puzzle.")
    if "nights_left" in options:
        raise BadInput("nights_left can be given only with its puzzle.")
    if options.get("retries") and "level" not in options:
        raise BadInput("Only a level of One night or a puzzle can have retries. In a run, a fall is the end.")
    return options


def _with_level(edition: Edition, options: Json) -> Json:
    level = options["level"]
    if type(level) is not int or not 1 <= level <= len(edition.levels):
        raise BadInput(f"level must be a whole number from 1 to {len(edition.levels)}, not {brief(level)}.")
    if "date" in options or "puzzle" in options or options.get("max_nights", 1) != 1:
        raise BadInput("A level is one night of its own, so it takes no date, puzzle or max_nights.")
    return options | {"max_nights": 1}


def _with_puzzle(options: Json) -> Json:
    if "date" in options:
        raise BadInput("A game is either a date's watch or one puzzle, not both.")
    if options.get("max_nights", 1) != 1 or not options.get("practice", True):
        raise BadInput("A puzzle is always one night of practice.")
    puzzle = read_puzzle(options["puzzle"])
    options |= {"puzzle": write_puzzle(puzzle), "max_nights": 1, "practice": True}
    if "plan" in options:
        plan = read_pieces(options["plan"])
        if not puzzle.is_answered_by(plan):
            raise BadInput("The plan that was given does not hold the puzzle from its bank.")
        options["plan"] = write_pieces(plan)
    if "nights_left" in options:
        options["nights_left"] = write_nights_left(read_nights_left(options["nights_left"], puzzle.pieces))
    return options
