"""The hard bot: it takes the action that leaves it the best chance to win, reckoning with its rivals."""

from math import inf

from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.second.judgement import Holding, Judge, Weights
from threekeeps.games.kingskeep.bots.second.normal import NormalBot
from threekeeps.games.kingskeep.bots.second.odds import odds_of
from threekeeps.games.kingskeep.bots.second.turns import after
from threekeeps.games.kingskeep.rules.actions import ATTACK, KeepAction

_LAST_PATIENT_ROUND = 12


class HardBot(NormalBot):
    """It counts its rivals' cards, takes what they are saving for, keeps wealth for a challenge when one of
    them is close, and leaves alone a throne that it would lose."""

    weights = Weights()
    posts_tried = 10
    extra_cards = inf
    spite = 0.6  # How much of the gain that a rival is denied counts.

    def value(self, judge: Judge, holding: Holding) -> float:
        return judge.chance(holding)

    def values(self, judge: Judge, legal: Legal) -> dict[KeepAction, float]:
        state, denied = judge.state, self._denied(judge)
        values = {
            action: judge.chance(after(judge, action), denied.get(action.slot, 0))
            for action in legal
            if action is not ATTACK
        }
        if ATTACK in legal:
            odds = odds_of(state, state.army_in_hand(state.seat), min(1, self.edition.figures.sidesteps or 0))
            # Patience runs out, so that no game stalls.
            haste = 0.05 * max(0, state.round - _LAST_PATIENT_ROUND)
            crowned = judge.chance_as_ruler(odds.margin) + haste if odds.wins else 0
            values[ATTACK] = odds.wins * crowned + (1 - odds.wins) * self.value_of_failing(
                judge, odds.arrives
            )
        return values

    def _denied(self, judge: Judge) -> dict[int, float]:
        """The slot that the next seat most wants to bribe, and the worth that its loss would cost them."""
        rival, cards = judge.holdings[judge.rivals[0]], self.edition.cards
        pile = [cards[name].yields for name in rival.first]
        wealth = rival.wealth + self.edition.figures.hand * sum(pile) / max(1, len(pile))
        offers = [
            (judge.worth(rival.changed(-cards[name].cost, name)), slot)
            for slot, name in enumerate(judge.state.group)
            if cards[name].cost <= wealth
        ]
        otherwise = judge.worth(rival.changed(5))
        (best, slot), (second, _), *_ = sorted([*offers, (otherwise, -2), (otherwise, -2)], reverse=True)
        return {slot: self.spite * (best - second) / len(judge.rivals)}
