"""The built-in opponents. An edition names the set that suits it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from threekeeps.core.bots import Bot, RandomBot
from threekeeps.games.kingskeep.bots.base import KeepBot
from threekeeps.games.kingskeep.bots.first import easy as first_easy
from threekeeps.games.kingskeep.bots.first import expert as first_expert
from threekeeps.games.kingskeep.bots.first import hard as first_hard
from threekeeps.games.kingskeep.bots.first import normal as first_normal
from threekeeps.games.kingskeep.bots.second import easy as second_easy
from threekeeps.games.kingskeep.bots.second import expert as second_expert
from threekeeps.games.kingskeep.bots.second import hard as second_hard
from threekeeps.games.kingskeep.bots.second import normal as second_normal
from threekeeps.games.kingskeep.rules.edition import Edition

SETS: dict[str, dict[str, Callable[[Edition, str], KeepBot]]] = {
    "first": {
        "easy": first_easy.EasyBot,
        "normal": first_normal.NormalBot,
        "hard": first_hard.HardBot,
        "expert": first_expert.ExpertBot,
    },
    "second": {
        "easy": second_easy.EasyBot,
        "normal": second_normal.NormalBot,
        "hard": second_hard.HardBot,
        "expert": second_expert.ExpertBot,
    },
}


def bots_for(edition: Edition) -> dict[str, Callable[[str], Bot[Any]]]:
    thinking = {level: partial(make, edition) for level, make in SETS[edition.bots].items()}
    return {"random": partial(RandomBot, edition.actions), **thinking}
