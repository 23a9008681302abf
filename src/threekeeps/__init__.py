"""Three castle games. The names in ``__all__``, and ``threekeeps.envs.env``, are the public ones.

>>> import threekeeps
>>> game = threekeeps.new("kingskeep", seed=7, players=3)
>>> game.apply(threekeeps.bot("kingskeep", "normal", seed=1).choose(game.view(0), game.legal_actions()))
>>> threekeeps.load(game.record()).view(0) == game.view(0)
True
"""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any

from threekeeps.core.actions import Action
from threekeeps.core.chances import chances_of
from threekeeps.core.errors import BadInput, BadRecord, IllegalAction, UnreadableAction
from threekeeps.core.game import Game
from threekeeps.core.position import Json, Result
from threekeeps.core.records import to_json
from threekeeps.core.replay import replay
from threekeeps.core.rules import Rules, read_seed
from threekeeps.games import AnyEditionBot, game_type, rules_of_view

__all__ = [
    "Action",
    "BadInput",
    "BadRecord",
    "Game",
    "IllegalAction",
    "Result",
    "UnreadableAction",
    "bot",
    "chances",
    "load",
    "new",
    "sample",
    "to_json",
]


def new(
    game: str,
    seed: int | str | None = None,
    players: int | None = None,
    *,
    edition: int | None = None,
    **options: Any,
) -> Game:
    """Start a game. Without a seed it gets a random one; without ``players``, the fewest it takes.

    Without an ``edition`` it is the first, except that a date's watch follows its date.
    Raises BadInput for an unknown game, edition or option, or a player count that the game does not take.
    """
    rules = game_type(game).rules(edition, options)
    setup = rules.setup(seed, players, options)
    search = rules.opening_search(setup)
    return Game.begin(rules, setup, search() if search else None)


def load(record: Json) -> Game:
    """The game that ``Game.record`` wrote. Raises BadRecord if it is damaged or from a newer version."""
    *_, game = replay(record, game_type)
    return game


def bot(game: str, level: str, seed: int | str | None = None) -> AnyEditionBot:
    """A ``random``, ``easy``, ``normal``, ``hard`` or, except in Till Dawn, ``expert`` opponent.

    The same seed makes the same choices.
    """
    return AnyEditionBot(game, level, seed)


def sample(view: Json, seed: int | str | None = None) -> Game:
    """A playable game that agrees with a view, its hidden facts and future chance drawn afresh."""
    rules = rules_of_view(view)
    with _blaming_the_view(rules):
        return Game(rules, None, rules.sample(view, read_seed(seed)))


def chances(view: Json) -> list[float]:
    """Each seat's chance of winning, from a seat's or a spectator's view. What is short of 1 is a draw.

    A view gives the same answer on every machine. Raises BadInput for Till Dawn, which has no winner.
    """
    rules = rules_of_view(view)
    with _blaming_the_view(rules):
        return chances_of(rules, view)


@contextmanager
def _blaming_the_view(rules: Rules) -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise BadInput(f"That is not a whole {rules.title} view ({error!r}).") from error


def __getattr__(name: str) -> ModuleType:
    # The environments need the heavy `rl` extra, so they load on first use.
    if name == "envs":
        return import_module("threekeeps.envs")
    raise AttributeError(f"module 'threekeeps' has no attribute {name!r}")
