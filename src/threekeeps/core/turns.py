"""Whole turns, in games whose actions are small steps."""

from collections.abc import Iterator
from typing import Any

from threekeeps.core.actions import Action
from threekeeps.core.game import Game
from threekeeps.core.position import Position
from threekeeps.core.rules import Rules


def turn_of(rules: Rules, position: Position[Any]) -> tuple[int | None, str]:
    """It changes when a turn ends, even if the same seat opens the next round."""
    return position.to_act, rules.progress(position)


def expert_turn(game: Game, seed: str, effort: float = 1.0) -> Iterator[Action]:
    """Plays the rest of the turn on ``game``, as ``expert`` would, yielding each action once played."""
    bot, turn = game.rules.bot("expert", seed), turn_of(game.rules, game.position)
    bot.effort = effort
    while not game.result and turn_of(game.rules, game.position) == turn:
        action = bot.choose(game.view(game.to_act), game.legal_actions())
        game.apply(action)
        yield action
