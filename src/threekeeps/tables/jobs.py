"""Jobs for workers. This module imports only the rules, so that a worker process starts quickly."""

import logging
from collections.abc import Callable
from typing import Any

from threekeeps.core.chance import Chance
from threekeeps.core.errors import BadRecord
from threekeeps.core.game import Game
from threekeeps.core.position import Json, Position
from threekeeps.core.replay import replay
from threekeeps.core.rules import Rules
from threekeeps.games import game_type

logger = logging.getLogger(__name__)

MOST_UPLOADED_ACTIONS = 20_000

_MOST_ACTIONS_AT_ONCE = 60

Turn = list[tuple[int, Json | None]]
"""Each action's index, and what its search found."""


def bot_seed(table_seed: str, step: int) -> str:
    """The same at the same moment, whichever server asks, and no clue to the game's own chance."""
    return str(Chance(table_seed, "seat a bot", step).below(1 << 64))


def play_turn(rules: Rules, position: Position[Any], level: str, seed: str, effort: float = 1.0) -> Turn:
    """A bot's actions until the turn passes."""
    game = Game(rules, None, position.copy())
    seat, bot = game.to_act, rules.bot(level, seed)
    bot.effort = effort
    moves: Turn = []
    while game.to_act == seat and len(moves) < _MOST_ACTIONS_AT_ONCE:
        try:
            action = game.check(bot.choose(game.view(seat), game.legal_actions()))
        except Exception:
            # The same seed would fail the same way for ever, and the table with it.
            logger.exception("The %s %s bot failed, so it moves at random.", level, rules.id)
            action = rules.bot("random", f"{seed} {len(moves)}").choose(game.view(seat), game.legal_actions())
        search = game.position.search_for(action)
        search_result = search() if search else None
        game.play(action, search_result)
        moves.append((action.index, search_result))
    return moves


def check_upload(given: object, read: Callable[[Any], object] | None) -> Json:
    record = read(given) if read else given
    actions = record.get("actions") if isinstance(record, dict) else None
    if isinstance(actions, list) and len(actions) > MOST_UPLOADED_ACTIONS:
        raise BadRecord(
            f"A record can be opened here only up to {MOST_UPLOADED_ACTIONS:,} actions.", "record_too_long"
        )
    return check_record(record)


def check_record(record: object) -> Json:
    """The record as this version would write it. Raises BadRecord."""
    *_, game = replay(record, game_type)
    return game.record()
