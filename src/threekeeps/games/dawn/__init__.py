"""Till Dawn: a solo puzzle of creatures that move exactly as their cards say."""

from threekeeps.core.game_type import GameType
from threekeeps.core.rules import Rules
from threekeeps.games.dawn.actions import ACTIONS
from threekeeps.games.dawn.bots import BOTS
from threekeeps.games.dawn.cards import catalogue
from threekeeps.games.dawn.drawing import draw
from threekeeps.games.dawn.editions import FIRST_DATE, edition_on, read_date
from threekeeps.games.dawn.events import tell
from threekeeps.games.dawn.lessons import LESSONS
from threekeeps.games.dawn.options import read_options
from threekeeps.games.dawn.previews import previews
from threekeeps.games.dawn.puzzle import read_puzzle
from threekeeps.games.dawn.sample import sample
from threekeeps.games.dawn.solver import examine
from threekeeps.games.dawn.start import opening, retry_options, start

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

RULES = Rules(
    id="dawn",
    title="Till Dawn",
    players=range(1, 2),
    edition=1,
    actions=ACTIONS,
    start=start,
    sample=sample,
    tell=tell,
    draw=draw,
    progress=lambda run: f"Night {run.tonight.number}",
    bots=BOTS,
    previews=previews,
    lessons=LESSONS,
    read_options=read_options,
    opening=opening,
    catalogue=catalogue,
    # Par is for people, and takes a search.
    episode_options={"max_nights": 30, "max_actions": 60, "hints": False, "par": False},
)

GAME = GameType(
    (RULES,), lambda options: edition_on(read_date(options["date"])) if options.get("date") is not None else 1
)
