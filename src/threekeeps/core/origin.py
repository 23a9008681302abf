"""Games that begin part of the way through another, with the hidden facts drawn afresh.

The option ``origin`` holds the earlier game's moves rather than its position. So a record can be checked, and
nobody can hand in a position that the rules could not reach.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from threekeeps.core.actions import Action
from threekeeps.core.errors import BadInput
from threekeeps.core.position import Position

MOST_NESTED = 5
MOST_ACTIONS = 1000
"""In all the games that lead up to one. They are played again whenever it is loaded.

Stored games rely on both limits, so they may rise but never fall.
"""

_FIELDS = {"seed": str, "options": dict, "actions": list, "seat": int}


def check_origin(given: Any, players: int) -> None:
    """Its shape and its length. Its actions are checked only when they are played. Raises BadInput."""
    link, nested, actions = given, 0, 0
    while link is not None or not nested:
        if not isinstance(link, dict) or {key: type(value) for key, value in link.items()} != _FIELDS:
            raise BadInput("An origin has exactly a seed, options, a list of actions and a seat.")
        nested, actions = nested + 1, actions + len(link["actions"])
        if nested > MOST_NESTED or actions > MOST_ACTIONS:
            raise BadInput(
                f"A game can be played on at most {MOST_NESTED} times over, "
                f"and from at most {MOST_ACTIONS:,} actions in.",
                "record_too_long",
            )
        link = link["options"].get("origin")
    if not 0 <= given["seat"] < players:
        raise BadInput(f"This game's seats are 0 to {players - 1}.", "no_such_seat")


def play_origin(position: Position[Any], actions: Iterable[Action]) -> Iterator[Position[Any]]:
    """Yield the one position after each of the earlier game's actions. Raises BadInput."""
    for number, action in enumerate(actions, 1):
        if position.result or action not in position.legal_actions():
            raise BadInput(f"Action {number} of the earlier game is not legal.")
        position.play(action)
        yield position
    if position.result:
        raise BadInput("The game was over by then. Choose an earlier step.", "game_over")
