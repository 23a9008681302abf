"""Ways to come by a run: from its set-up, or from a night of an earlier one."""

from functools import partial

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json, Search
from threekeeps.core.rules import Setup
from threekeeps.games.dawn.dealer import Source
from threekeeps.games.dawn.editions import EDITIONS
from threekeeps.games.dawn.findings import search_night
from threekeeps.games.dawn.options import Options
from threekeeps.games.dawn.puzzle import write_pieces, write_puzzle
from threekeeps.games.dawn.run import Leftovers, Run, night_after, prepared
from threekeeps.games.dawn.yard import restocked

_NOTHING = Leftovers({}, {}, restocked({}))


def opening(setup: Setup) -> Search:
    if "puzzle" in setup.options:
        return dict
    return partial(search_night, _source(setup), 1, _NOTHING.standing, _NOTHING.bank)


def start(setup: Setup, search_result: Json | None) -> Run:
    settings = dict(setup.options)
    puzzle, plan = settings.pop("puzzle", None), settings.pop("plan", None)
    if puzzle:
        return prepared(puzzle, plan, Options(**settings))
    return Run(_source(setup), Options(**settings), night_after(_NOTHING, 1, search_result or {}))


def _source(setup: Setup) -> Source:
    if date := setup.options.get("date"):
        return Source(EDITIONS[setup.edition], date, watch=True)
    return Source(EDITIONS[setup.edition], setup.seed)


def retry_options(run: Run, night: object) -> Json:
    """The options of a practice game on one night of a finished run, as the player first faced it."""
    if not run.result:
        raise BadInput("A night can be practised only once its run is over.")
    for earlier in run.nights:
        if type(night) is int and earlier.number == night:
            plan = {} if earlier.plan is None else {"plan": write_pieces(earlier.plan)}
            return {"puzzle": write_puzzle(earlier.faced), **plan}
    raise BadInput(f"That run has no night {brief(night)}: its last was night {run.tonight.number}.")
