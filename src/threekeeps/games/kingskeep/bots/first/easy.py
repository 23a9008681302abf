"""The easy bot: a beginner, who buys the biggest card in reach and marches straight at the throne."""

from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.first.normal import NormalBot
from threekeeps.games.kingskeep.rules.actions import ATTACK, CLEAR_GROUP, DONE, PASS, REROLL, KeepAction
from threekeeps.games.kingskeep.rules.battle import forecast, muster
from threekeeps.games.kingskeep.rules.board import INWARD
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.view.position import KeepPosition

_FEELS_STRONG = 22
_ENOUGH_MINERS = 4


class EasyBot(NormalBot):
    """It never counts the cost of a route, thins its deck only when idle, and posts guards anywhere."""

    def take_turn(self, state: KeepPosition, legal: Legal) -> KeepAction:
        player, cards = state.seats[state.seat], state.edition.cards
        if ATTACK in legal and muster(state.edition, player.hand, state.bonus).strength >= _FEELS_STRONG:
            return ATTACK
        miners = sum(card in state.edition.miners for card in state.owned(state.seat))

        def appeal(action: KeepAction) -> float:
            if action.type == "commit":
                return 1.5 + self.chance.fraction() if action.card == SINGLE_MERCENARY else -1
            if action.slot < 0:
                return {PASS: 0, ATTACK: 0.5 if player.wealth > 20 else -1, CLEAR_GROUP: 1.2}[action]
            card = cards[state.group[action.slot]]
            if action.type == "kill":
                return card.wealth
            if card.yields:
                return card.yields if miners < _ENOUGH_MINERS else -1
            return 2.5 if card.id == CHEST else card.strength or -1

        return max(legal, key=appeal)

    def advance(self, state: KeepPosition, legal: Legal) -> KeepAction:
        attack = under_way(state)

        def appeal(action: KeepAction) -> float:
            if action.type == "enter":
                return -forecast(attack.army, 0, state.seniors, state.apprentices, action.space).even
            if action is REROLL:
                return -5
            if action.type == "fight":
                return 1
            deeper = INWARD[attack.path[-1]] >> action.space & 1
            return 2 + deeper if deeper or action.type != "move" else self.chance.fraction()

        return max(legal, key=appeal)

    def post_guard(self, state: KeepPosition, legal: Legal) -> KeepAction:
        return self.chance.choice([action for action in legal if action is not DONE])
