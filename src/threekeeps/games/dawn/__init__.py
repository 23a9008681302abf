"""Till Dawn: a solo puzzle of creatures that move exactly as their cards say."""

from functools import partial

from threekeeps.core.game_type import GameType
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules
from threekeeps.games.dawn.bots.levels import BOTS
from threekeeps.games.dawn.lessons import lessons_for
from threekeeps.games.dawn.modes.starts import MODES, ROUTES
from threekeeps.games.dawn.modes.statistics import score_text, statistics
from threekeeps.games.dawn.night.puzzle import read_puzzle
from threekeeps.games.dawn.rules.actions import ACTIONS
from threekeeps.games.dawn.rules.editions import EDITIONS, FIRST, FIRST_DATE, Edition, edition_on, read_date
from threekeeps.games.dawn.rules.options import read_options
from threekeeps.games.dawn.rules.run import Run
from threekeeps.games.dawn.solving.solver import examine
from threekeeps.games.dawn.start import opening, retry_options, start
from threekeeps.games.dawn.view.catalogue import catalogue
from threekeeps.games.dawn.view.drawing import draw
from threekeeps.games.dawn.view.events import tell
from threekeeps.games.dawn.view.previews import previews
from threekeeps.games.dawn.view.sample import sample

__all__ = [
    "FIRST_DATE",
    "GAME",
    "RULES",
    "edition_on",
    "examine",
    "read_date",
    "read_puzzle",
    "retry_options",
]


def _progress(run: Run) -> str:
    if level := run.options.level:
        return run.edition.levels[level - 1].name
    return f"Night {run.tonight.number}"


def rules_for(edition: Edition) -> Rules:
    return Rules(
        id="dawn",
        title="Till Dawn",
        players=range(1, 2),
        edition=edition.number,
        actions=ACTIONS,
        start=partial(start, edition),
        sample=partial(sample, edition),
        tell=partial(tell, edition),
        draw=draw,
        progress=_progress,
        bots=BOTS,
        previews=previews,
        lessons=lessons_for(edition),
        read_options=partial(read_options, edition),
        opening=partial(opening, edition),
        catalogue=partial(catalogue, edition),
        # Par is for people, and takes a search.
        episode_options={"max_nights": 30, "max_actions": 60, "hints": False, "par": False},
    )


def _default_edition(options: Json) -> int:
    """A watch follows its date. Anything else is edition 1."""
    return FIRST.number if options.get("date") is None else edition_on(read_date(options["date"]))


GAME = GameType(
    tuple(map(rules_for, EDITIONS)),
    _default_edition,
    modes=MODES,
    routes=ROUTES,
    statistics=statistics,
    score_text=score_text,
)
RULES = GAME.rules(FIRST.number)
