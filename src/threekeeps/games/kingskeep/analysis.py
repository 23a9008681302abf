"""What the chances, Suggest and the review need of King's Keep."""

from functools import partial

from threekeeps.core.analysis import Analysis
from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.bots.base import KeepBot
from threekeeps.games.kingskeep.bots.chances import estimate_for
from threekeeps.games.kingskeep.bots.first.lookahead import HastyBot
from threekeeps.games.kingskeep.bots.second.normal import NormalBot
from threekeeps.games.kingskeep.explanations.choices import explain_choice
from threekeeps.games.kingskeep.explanations.plans import explain_plan
from threekeeps.games.kingskeep.rules.actions import CLEAR_GROUP, KeepAction
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.view.position import KeepPosition

_QUICK_BOTS: dict[str, type[KeepBot]] = {"first": HastyBot, "second": NormalBot}


def analysis_for(edition: Edition) -> Analysis[KeepPosition, KeepAction]:
    play_turn = partial(_play_turn, _QUICK_BOTS[edition.bots])
    luck = "the die, the draw and hidden cards"
    return Analysis(estimate_for(edition.bots), play_turn, explain_plan, explain_choice, samples=8, luck=luck)


def _play_turn(make: type[KeepBot], state: KeepPosition, chance: Chance) -> None:
    """With no thought of clearing the group, which is the slow part of a turn."""
    bot, turn, state.chance = make(state.edition, ""), (state.seat, state.round), chance
    while state.result is None and (state.seat, state.round) == turn:
        state.play(bot.decide(state, [each for each in state.legal_actions() if each is not CLEAR_GROUP]))
