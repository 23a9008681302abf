"""Tactics for soldiers that move or strike, and muster where their owner likes, as in the second edition."""

from threekeeps.core.halving import Heat
from threekeeps.games.holdings.bots.judge import LogisticJudge
from threekeeps.games.holdings.bots.second.judge import WEIGHTS, features
from threekeeps.games.holdings.bots.second.style import EASY, EXPERT, HARD, NORMAL, SWINGS
from threekeeps.games.holdings.bots.second.turn import Turn
from threekeeps.games.holdings.bots.tactics import Tactics

TACTICS = Tactics(
    turn=Turn,
    easy=EASY,
    normal=NORMAL,
    hard=HARD,
    expert=EXPERT,
    swings=SWINGS,
    candidates=10,
    heats=(Heat(5, 1, 1), Heat(2, 1, 2)),
    judge=LogisticJudge(features, WEIGHTS),
    win_search=300,
    last_tries=12,
)
