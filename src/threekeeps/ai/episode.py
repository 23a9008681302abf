"""A game fit for programs: it always ends, and it offers no help."""

from threekeeps.core.game import Game
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules

MAX_NIGHTS = 30
MAX_ACTIONS_A_NIGHT = 60

# The matches need no limits: their rules end them. Par is for people, and takes a search.
_LIMITS: dict[str, Json] = {
    "dawn": {"max_nights": MAX_NIGHTS, "max_actions": MAX_ACTIONS_A_NIGHT, "hints": False, "par": False}
}


def begin(rules: Rules, seed: int | str, players: int) -> Game:
    setup = rules.setup(seed, players, dict(_LIMITS.get(rules.id, {})))
    search = rules.opening_search(setup)
    return Game.begin(rules, setup, search() if search else None)
