"""The built-in opponents."""

from collections.abc import Callable
from functools import partial
from typing import Any

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.games.kingskeep.actions import ACTIONS
from threekeeps.games.kingskeep.bots.easy import EasyBot
from threekeeps.games.kingskeep.bots.hard import HardBot
from threekeeps.games.kingskeep.bots.normal import NormalBot

BOTS: dict[str, Callable[[str], Bot[Any]]] = {
    "random": partial(RandomBot, ACTIONS),
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
}
