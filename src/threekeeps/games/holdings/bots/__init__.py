"""The opponents."""

from collections.abc import Callable
from functools import partial

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.games.holdings.actions import ACTIONS, Deed
from threekeeps.games.holdings.bots.players import Planner
from threekeeps.games.holdings.bots.search import Searcher
from threekeeps.games.holdings.bots.style import EASY, NORMAL

BOTS: dict[str, Callable[[str], Bot[Deed]]] = {
    "random": partial(RandomBot, ACTIONS),
    "easy": partial(Planner, EASY),
    "normal": partial(Planner, NORMAL),
    "hard": Searcher,
}
