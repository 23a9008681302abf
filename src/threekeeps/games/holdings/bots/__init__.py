"""The opponents."""

from collections.abc import Callable
from functools import partial
from typing import Any

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.games.holdings.bots import first, second
from threekeeps.games.holdings.bots.planner import Planner
from threekeeps.games.holdings.bots.search import Searcher
from threekeeps.games.holdings.bots.tactics import Tactics
from threekeeps.games.holdings.rules.actions import HoldingsAction, actions_of
from threekeeps.games.holdings.rules.editions import Edition


def tactics_for(edition: Edition) -> Tactics[Any]:
    return second.TACTICS if edition.move_or_strike else first.TACTICS


def bots_of(edition: Edition) -> dict[str, Callable[[str], Bot[HoldingsAction]]]:
    tactics = tactics_for(edition)
    return {
        "random": partial(RandomBot, actions_of(edition)),
        "easy": partial(Planner, edition, tactics, tactics.easy),
        "normal": partial(Planner, edition, tactics, tactics.normal),
        "hard": partial(Searcher, edition, tactics),
    }
