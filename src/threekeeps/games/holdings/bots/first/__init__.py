"""Tactics for soldiers that spend each step freely, as in the first edition. Released: never retune them."""

from threekeeps.core.halving import Heat
from threekeeps.games.holdings.bots.first.judge import WEIGHTS, features
from threekeeps.games.holdings.bots.first.style import EASY, NORMAL, SWINGS
from threekeeps.games.holdings.bots.first.turn import Turn
from threekeeps.games.holdings.bots.judge import LogisticJudge
from threekeeps.games.holdings.bots.tactics import Tactics

TACTICS = Tactics(
    turn=Turn,
    easy=EASY,
    normal=NORMAL,
    hard=NORMAL,
    expert=NORMAL,
    swings=SWINGS,
    candidates=24,
    heats=(Heat(10, 1, 1), Heat(4, 2, 2), Heat(2, 3, 2)),
    judge=LogisticJudge(features, WEIGHTS),
    win_search=2000,
    last_tries=100,
    released=True,
)
