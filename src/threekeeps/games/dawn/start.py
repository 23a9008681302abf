"""Starting a run: from its set-up, from a puzzle, or from a night of an earlier run."""

from functools import partial

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json, Search
from threekeeps.core.rules import Setup
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.puzzle import read_pieces, read_puzzle, write_pieces, write_puzzle
from threekeeps.games.dawn.night.yard import restocked
from threekeeps.games.dawn.rules.editions import Edition
from threekeeps.games.dawn.rules.notes import Night
from threekeeps.games.dawn.rules.options import Options
from threekeeps.games.dawn.rules.run import Leftovers, Run, night_after
from threekeeps.games.dawn.rules.searches import search_night
from threekeeps.games.dawn.view.view import ViewableRun

_NOTHING = Leftovers({}, {}, restocked({}))
_PRACTICE = Options(max_nights=1, practice=True)


def opening(edition: Edition, setup: Setup) -> Search:
    if "puzzle" in setup.options:
        return dict
    return partial(search_night, edition.dealer, _source(setup), 1, _NOTHING.standing, _NOTHING.bank)


def start(edition: Edition, setup: Setup, search_result: Json | None) -> ViewableRun:
    settings = dict(setup.options)
    puzzle, plan = settings.pop("puzzle", None), settings.pop("plan", None)
    if puzzle:
        return prepared(edition, puzzle, plan, Options(**settings))
    return ViewableRun(
        edition, _source(setup), Options(**settings), night_after(_NOTHING, 1, search_result or {})
    )


def prepared(
    edition: Edition, puzzle: Json, plan: list[Json] | None = None, options: Options = _PRACTICE
) -> ViewableRun:
    """A run of one given night. Its pieces stay put, and its hints fall back on ``plan``."""
    faced = read_puzzle(puzzle)
    night = Night(1, faced, {}, faced.bank, {}, None if plan is None else read_pieces(plan))
    return ViewableRun(edition, Source(""), options, night)


def _source(setup: Setup) -> Source:
    if date := setup.options.get("date"):
        return Source(date, watch=True)
    return Source(setup.seed)


def retry_options(run: Run, night: object) -> Json:
    """The options of a practice game on one night of a finished run, as the player first faced it."""
    if not run.result:
        raise BadInput("A night can be practised only once its run is over.")
    for earlier in run.nights:
        if type(night) is int and earlier.number == night:
            plan = {} if earlier.plan is None else {"plan": write_pieces(earlier.plan)}
            return {"puzzle": write_puzzle(earlier.faced), **plan}
    raise BadInput(f"That run has no night {brief(night)}: its last was night {run.tonight.number}.")
