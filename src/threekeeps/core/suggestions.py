"""A suggested move, with the reason for it."""

from threekeeps.core.actions import Action
from threekeeps.core.analysis import Explanation
from threekeeps.core.chances import analysis_of
from threekeeps.core.game import Game
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules
from threekeeps.core.turns import expert_turn


def suggestion(rules: Rules, view: Json, seed: str) -> tuple[Action, Explanation]:
    """``expert``'s next action, and the idea of its whole turn. It is given the acting seat's view alone."""
    world = rules.sample(view, f"suggestion {seed}")
    plan = list(expert_turn(Game(rules, None, world.copy()), seed))
    return plan[0], analysis_of(rules).explain_plan(world, plan)
