"""The built-in opponents."""

from collections.abc import Callable
from functools import partial
from typing import Any

from threekeeps.core.bots import LEVELS, Bot, RandomBot
from threekeeps.games.kingskeep.actions import ACTIONS

BOTS: dict[str, Callable[[str], Bot[Any]]] = {level: partial(RandomBot, ACTIONS) for level in LEVELS}
