"""Starting a run: from its set-up, from a puzzle, or from a night of an earlier run."""

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json, Search
from threekeeps.core.rules import Setup
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.creatures import traits_of
from threekeeps.games.dawn.night.puzzle import (
    NO_FORECAST,
    read_nights_left,
    read_pieces,
    read_puzzle,
    write_nights_left,
    write_pieces,
    write_puzzle,
)
from threekeeps.games.dawn.night.standing import EMPTY_YARD
from threekeeps.games.dawn.night.yard import restocked
from threekeeps.games.dawn.rules.editions import Edition
from threekeeps.games.dawn.rules.notes import Night
from threekeeps.games.dawn.rules.options import Options
from threekeeps.games.dawn.rules.run import Run, read_night
from threekeeps.games.dawn.rules.searches import deal_search, night_search
from threekeeps.games.dawn.view.view import ViewableRun

_PRACTICE = Options(max_nights=1, practice=True)


def opening(edition: Edition, setup: Setup) -> Search:
    if "puzzle" in setup.options:
        return dict
    return night_search(deal_search(edition.dealer, _source(setup), 1, NO_FORECAST), {}, restocked({}))


def start(edition: Edition, setup: Setup, search_result: Json | None) -> ViewableRun:
    settings = dict(setup.options)
    puzzle, plan, nights_left = (settings.pop(name, None) for name in ("puzzle", "plan", "nights_left"))
    if puzzle:
        return prepared(edition, puzzle, plan, nights_left, Options(**settings))
    night = read_night(search_result or {}, 1, EMPTY_YARD, restocked({}), ())
    return ViewableRun(edition, _source(setup), Options(**settings), night)


def prepared(
    edition: Edition,
    puzzle: Json,
    plan: list[Json] | None = None,
    nights_left: Json | None = None,
    options: Options = _PRACTICE,
) -> ViewableRun:
    """A run of one given night. Its pieces stay put, and its hints fall back on ``plan``."""
    faced = read_puzzle(puzzle)
    ages, known = (
        read_nights_left(nights_left or {}, faced.pieces),
        None if plan is None else read_pieces(plan),
    )
    night = Night(1, faced, ages, faced.bank, {}, known, new_traits=tuple(traits_of(faced.creatures)))
    return ViewableRun(edition, Source(""), options, night)


def _source(setup: Setup) -> Source:
    if date := setup.options.get("date"):
        return Source(date, watch=True)
    return Source(setup.seed, level=setup.options.get("level"))


def retry_options(run: Run, night: object) -> Json:
    """The options of a practice game on one night of a finished run, as the player first faced it."""
    if not run.result:
        raise BadInput("A night can be practised only once its run is over.")
    for earlier in run.nights:
        if type(night) is int and earlier.number == night:
            plan = {} if earlier.plan is None else {"plan": write_pieces(earlier.plan)}
            ages = {"nights_left": write_nights_left(earlier.nights_left)} if earlier.nights_left else {}
            return {"puzzle": write_puzzle(earlier.faced), **plan, **ages}
    raise BadInput(f"That run has no night {brief(night)}: its last was night {run.tonight.number}.")
