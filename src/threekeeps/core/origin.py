"""Games that begin part of the way through another, with the hidden facts drawn afresh.

The option ``origin`` holds the earlier game's moves rather than its position. So a record can be checked, and
nobody can hand in a position that the rules could not reach.
"""

from collections.abc import Callable
from typing import Any, Protocol

from threekeeps.core.actions import ActionTable
from threekeeps.core.errors import BadInput
from threekeeps.core.position import Json, Position

MOST_NESTED = 5
MOST_ACTIONS = 1000
"""In all the games that lead up to one. They are played in one go whenever it is loaded.

Stored games rely on both limits, so they may rise but never fall.
"""

_FIELDS = {"seed": str, "options": dict, "actions": list, "seat": int}


class _Rules(Protocol):
    """The part of ``Rules`` that is needed here. That class calls this module, so it cannot be imported."""

    @property
    def title(self) -> str: ...
    @property
    def actions(self) -> ActionTable[Any]: ...
    @property
    def sample(self) -> Callable[[Any, str], Position[Any]]: ...
    def setup(self, seed: object, players: object, options: Json) -> Any: ...
    def first_position(self, setup: Any, search_result: Json | None) -> Position[Any]: ...


def read_origin(rules: _Rules, players: int, given: Any) -> Json:
    """In its stored form. Its actions are checked only when they are played. Raises BadInput."""
    if players == 1:
        raise BadInput(f"{rules.title} cannot be played on from an earlier game.", "not_a_match")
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
    earlier = rules.setup(given["seed"], players, given["options"])
    if earlier.players != players:
        raise BadInput(f"The earlier game was for {earlier.players} players, not {players}.")
    moves = [dict(rules.actions.read(action).fields) for action in given["actions"]]
    return {"seed": earlier.seed, "options": earlier.options, "actions": moves, "seat": given["seat"]}


def position_from_origin(rules: _Rules, origin: Json, players: int, seed: str) -> Position[Any]:
    """All that the origin's seat could see stays. The rest comes from the new game's seed."""
    position = rules.first_position(rules.setup(origin["seed"], players, origin["options"]), None)
    for number, action in enumerate(map(rules.actions.read, origin["actions"]), 1):
        if position.result or action not in position.legal_actions():
            raise BadInput(f"Action {number} of the earlier game is not legal.")
        position.play(action)
    if position.result:
        raise BadInput("The game was over by then. Choose an earlier step.", "game_over")
    return rules.sample(position.view(origin["seat"]), seed)
