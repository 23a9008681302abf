"""The games. Each is a package here that offers ``GAME``, and is loaded when first asked for."""

import copyreg
from collections.abc import Sequence
from importlib import import_module
from typing import Any, TypeVar

from threekeeps.core.bots import Bot
from threekeeps.core.errors import BadInput, brief
from threekeeps.core.game_type import GameType
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules, read_seed

GAMES = ("dawn", "kingskeep", "holdings")

T = TypeVar("T")


def game_type(game: object) -> GameType:
    if game not in GAMES:
        raise BadInput(f"There is no game {brief(game)}. The games are: {', '.join(GAMES)}.", "no_such_game")
    found: GameType = import_module(f"{__name__}.{game}").GAME
    return found


def rules_of(game: object, edition: object = None) -> Rules:
    """The rules of one edition of a game: the first, unless another is named. Raises BadInput."""
    return game_type(game).rules(edition)


def rules_of_view(view: object) -> Rules:
    """The rules of the game and edition that a view names. Raises BadInput."""
    if not isinstance(view, dict):
        raise BadInput(f"A view is a dict from Game.view, not {brief(view)}.")
    return rules_of(view.get("game"), view.get("edition"))


class AnyEditionBot:
    """A built-in bot that plays whichever edition its view names."""

    def __init__(self, game: str, level: str, seed: object = None) -> None:
        self._game, self._level, self._seed = game, level, read_seed(seed)
        self._bots: dict[int, Bot[Any]] = {1: rules_of(game).bot(level, self._seed)}

    def choose(self, view: Json, legal_actions: Sequence[T]) -> T:
        """One of ``legal_actions``, which may be actions or their JSON."""
        edition = view.get("edition", 1) if isinstance(view, dict) else 1
        if type(edition) is not int or edition not in self._bots:
            self._bots[edition] = rules_of(self._game, edition).bot(self._level, self._seed)
        return self._bots[edition].choose(view, legal_actions)


# Rules hold functions and tables, so a pickled game names them and does not carry them.
copyreg.pickle(Rules, lambda rules: (rules_of, (rules.id, rules.edition)))
