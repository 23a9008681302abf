"""The opponents."""

from functools import partial

from threekeeps.core.bots import LEVELS, RandomBot
from threekeeps.games.holdings.actions import ACTIONS

BOTS = dict.fromkeys(LEVELS, partial(RandomBot, ACTIONS))
