"""The easy bot: a beginner, who bribes or kills the dearest card, and attacks too soon."""

from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.second.normal import NormalBot
from threekeeps.games.kingskeep.rules.actions import ATTACK, CLEAR_GROUP, DONE, KeepAction
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY
from threekeeps.games.kingskeep.rules.turn import dismissed_by
from threekeeps.games.kingskeep.view.position import KeepPosition

_SHEDDING = 2.5  # The appeal of losing a Single Mercenary, in wealth.


class EasyBot(NormalBot):
    """It goes by prices, never asks which cards suit each other, and posts guards anywhere."""

    looks_big = 25

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        cards, owned = self.edition.cards, state.owned(state.seat)

        def appeal(action: KeepAction) -> float:
            if action is ATTACK:
                return 99 if state.army_in_hand(state.seat).strength >= self.looks_big else -1
            if action.type == "commit":
                return _SHEDDING if action.card == SINGLE_MERCENARY else -1
            if action.slot < 0:
                return 3.5 if action is CLEAR_GROUP else 0
            card = cards[state.group[action.slot]]
            if action.type == "kill":
                return card.wealth
            if not card.strength and 0 < card.dismisses == dismissed_by(state, card):
                return card.cost + _SHEDDING * card.dismisses
            wanted = card.strength or (card.id not in owned and (card.id != CHEST or SPY in owned))
            return card.cost if wanted else -1

        return max(legal, key=appeal)

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        return self.chance.choice([action for action in legal if action is not DONE])
