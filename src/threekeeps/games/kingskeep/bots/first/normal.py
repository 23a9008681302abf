"""The normal bot: rules of thumb for every choice."""

from threekeeps.games.kingskeep.bots.base import KeepBot, Legal
from threekeeps.games.kingskeep.bots.first.appraisal import Appraisal
from threekeeps.games.kingskeep.bots.first.decks import Style
from threekeeps.games.kingskeep.bots.first.march import Plan, best_line, point_in
from threekeeps.games.kingskeep.bots.first.odds import losses_by_roll, with_rerolls
from threekeeps.games.kingskeep.bots.first.posting import openness, post_guard
from threekeeps.games.kingskeep.rules.actions import (
    ATTACK,
    DECLINE,
    DRAW_CARD,
    OPEN_CHEST,
    REROLL,
    KeepAction,
)
from threekeeps.games.kingskeep.rules.battle import forecast
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.view.position import KeepPosition


class NormalBot(KeepBot):
    style = Style()

    def __init__(self, edition: Edition, seed: str) -> None:
        super().__init__(edition, seed)
        self._planned_for: object = None
        self._plan: Plan = {}

    def decide(self, state: KeepPosition, legal: Legal) -> KeepAction:
        if OPEN_CHEST in legal:
            return OPEN_CHEST
        if state.phase == "turn":
            return self.take_turn(state, legal)
        if state.phase == "challenge":
            # Even a hopeless attack weakens the King, and every overthrow brings another chance.
            return next(action for action in (DRAW_CARD, ATTACK, DECLINE) if action in legal)
        if state.phase in ("gift", "retreat"):
            return max(legal, key=Appraisal(state, self.style).of)
        if state.attack:
            return self.march(state, legal)
        return self.post_guard(state, legal)

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        worths = Appraisal(state, self.style).of_all(legal)
        return max(worths, key=worths.__getitem__)

    def march(self, state: KeepPosition, legal: Legal) -> KeepAction:
        return best_line(state, legal, sure=True).get(point_in(state)) or self.advance(state, legal)

    def advance(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """A step of an attack that is not sure to win."""
        attack = under_way(state)
        if REROLL in legal:
            losses = losses_by_roll(state, attack.army)
            if -losses[attack.roll] < with_rerolls([-loss for loss in losses], attack.rerolls - 1):
                return REROLL
        point, this_attack = point_in(state), (state.round, state.seat, state.ruler, attack.army, attack.roll)
        if self._planned_for != this_attack or (self._plan and self._plan.get(point) not in legal):
            self._planned_for, self._plan = this_attack, best_line(state, legal, sure=False)
        return self._plan.get(point) or max(legal, key=lambda action: _plunder(state, action))

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """Put guards where the cheapest attacks pass, or out of the way if the next attack is likely ours."""
        if state.ruler is None and Appraisal(state, self.style).lead > 0:
            return post_guard(state, legal, lambda board: -openness(board), 1, hinder=False)
        return post_guard(state, legal, openness, 1 if state.ruler is None else 5)


def _plunder(state: State, action: KeepAction) -> float:
    """With the King out of reach: shoot, beat the richest guard, and step to the smallest battle."""
    if action.type in ("shoot", "defeat"):
        return state.guard_at(action.space).wealth
    attack = under_way(state)
    space = action.space if action.space >= 0 else attack.path[-1] if attack.path else 0
    battle = forecast(attack.army, attack.strength, state.seniors, state.apprentices, space)
    return -99 if action is REROLL else -battle.even
