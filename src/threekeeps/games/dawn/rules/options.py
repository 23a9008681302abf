"""The options of a run, and the form in which they are stored."""

from dataclasses import dataclass

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json
from threekeeps.games.dawn.night.puzzle import read_pieces, read_puzzle, write_pieces, write_puzzle
from threekeeps.games.dawn.rules.editions import read_date

_LIMITS = ("max_nights", "max_actions")
_SWITCHES = ("hints", "par", "practice")
_NAMES = (*_LIMITS, *_SWITCHES, "date", "puzzle", "plan")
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


def read_options(given: Json) -> Json:
    """The options that were set, checked and tidied. Raises BadInput."""
    for name in given:
        if name not in _NAMES:
            raise BadInput(f"Till Dawn has no option {brief(name)}. Its options are: {', '.join(_NAMES)}.")
    options = {name: given[name] for name in _NAMES if given.get(name) is not None}
    for name, value in options.items():
        if name in _LIMITS and (type(value) is not int or not 1 <= value <= HIGHEST_LIMIT):
            raise BadInput(f"{name} must be a whole number from 1 to {HIGHEST_LIMIT:,}, not {brief(value)}.")
        if name in _SWITCHES and type(value) is not bool:
            raise BadInput(f"{name} must be true or false, not {brief(value)}.")
    if "date" in options:
        options["date"] = read_date(options["date"]).isoformat()
    if "puzzle" in options:
        return _with_puzzle(options)
    if "plan" in options:
        raise BadInput("A plan can be given only with its puzzle.")
    return options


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
    return options
