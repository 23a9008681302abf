"""The opponents."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.core.estimate import Estimate
from threekeeps.games.holdings.bots import first, second
from threekeeps.games.holdings.bots.expert import Expert
from threekeeps.games.holdings.bots.features import features
from threekeeps.games.holdings.bots.planner import Planner
from threekeeps.games.holdings.bots.search import Searcher
from threekeeps.games.holdings.bots.tactics import Tactics
from threekeeps.games.holdings.rules.actions import HoldingsAction, actions_of
from threekeeps.games.holdings.rules.editions import Edition

_ESTIMATES = [
    Estimate(features, Path(__file__).parent / name / "chances.json") for name in ("first", "second")
]


def tactics_for(edition: Edition) -> Tactics[Any]:
    return second.TACTICS if edition.move_or_strike else first.TACTICS


def estimate_for(edition: Edition) -> Estimate:
    return _ESTIMATES[edition.move_or_strike]


def bots_of(edition: Edition) -> dict[str, Callable[[str], Bot[HoldingsAction]]]:
    tactics = tactics_for(edition)
    return {
        "random": partial(RandomBot, actions_of(edition)),
        "easy": partial(Planner, edition, tactics, tactics.easy),
        "normal": partial(Planner, edition, tactics, tactics.normal),
        "hard": partial(Searcher, edition, tactics),
        "expert": partial(Expert, edition, tactics, estimate_for(edition)),
    }
