"""A game fit for programs: it always ends, and it offers no help."""

import threekeeps
from threekeeps.core.game import Game
from threekeeps.core.position import Json

MAX_NIGHTS = 30
MAX_ACTIONS_A_NIGHT = 60

# The matches need no limits: their rules end them. Par is for people, and takes a search.
_LIMITS: dict[str, Json] = {
    "dawn": {"max_nights": MAX_NIGHTS, "max_actions": MAX_ACTIONS_A_NIGHT, "hints": False, "par": False}
}


def begin(game: str, seed: int | str, players: int) -> Game:
    return threekeeps.new(game, seed, players, **_LIMITS.get(game, {}))
