"""The games. Each is a package here that offers ``RULES``, and is loaded when first asked for."""

import copyreg
from importlib import import_module

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.rules import Rules

GAMES = ("dawn", "kingskeep", "holdings")


def rules_of(game: object) -> Rules:
    if game not in GAMES:
        raise BadInput(f"There is no game {brief(game)}. The games are: {', '.join(GAMES)}.")
    rules: Rules = import_module(f"{__name__}.{game}").RULES
    return rules


# Rules hold functions and tables, so a pickled game names them and does not carry them.
copyreg.pickle(Rules, lambda rules: (rules_of, (rules.id,)))
