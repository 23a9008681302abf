"""The built-in opponents. An edition names the set that suits it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.games.kingskeep.bots.base import KeepBot
from threekeeps.games.kingskeep.bots.first import easy, hard, normal
from threekeeps.games.kingskeep.rules.edition import Edition

_SETS: dict[str, dict[str, Callable[[Edition, str], KeepBot]]] = {
    "first": {"easy": easy.EasyBot, "normal": normal.NormalBot, "hard": hard.HardBot},
}


def bots_for(edition: Edition) -> dict[str, Callable[[str], Bot[Any]]]:
    thinking = {level: partial(make, edition) for level, make in _SETS[edition.bots].items()}
    return {"random": partial(RandomBot, edition.actions), **thinking}
